"""Brown classes from `paths` files, as the merge algorithm of brown-cluster writes them."""

import io
import re
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd
import smart_open

from selpref.errors import InputError, reading
from selpref.io.limits import bounded_lines, check_members
from selpref.lexicon.classes.stored import write_classes

MEMBER = "rcv1.64M-c{k}-p1.paths"  # in the archive of Derczynski, Chester & Bøgh (2015)
_LINE = re.compile(r"([01]+)\t([^\t]+)\t(\d+)\s*")


def parse_paths(lines: Iterable[str], k: int) -> pd.Series:
    """Each word's class, the most frequent word first. Classes are numbered in the tree's order."""
    entries = []
    for number, line in enumerate(lines, 1):
        if match := _LINE.fullmatch(line):
            entries.append((match[1], match[2], int(match[3])))
        elif line.strip():
            raise ValueError(f"line {number}: expected bits, word and count, separated by tabs")
    table = pd.DataFrame(entries, columns=["bits", "word", "count"])
    table = table.sort_values("count", ascending=False, kind="stable").drop_duplicates("word")
    labels, leaves = pd.factorize(table["bits"], sort=True)
    if len(leaves) != k:
        raise ValueError(f"has {len(leaves)} classes, not {k}; it is cut short or for another k")
    return pd.Series(labels, index=table["word"].to_numpy())


def read_paths(path: Path, k: int) -> pd.Series:
    with reading(path), smart_open.open(path, encoding="utf-8-sig") as stream:
        return parse_paths(bounded_lines(stream), k)


def read_archive(path: Path, ks: list[int]) -> Iterator[tuple[int, pd.Series]]:
    """Each k with its classes, in one scan of a tar archive."""
    wanted = {MEMBER.format(k=k): k for k in ks}
    seen = []
    with reading(path), tarfile.open(path) as archive:
        for member in archive:
            check_members([member.name, member.linkname])
            seen.append(member.name)
            k = wanted.pop(Path(member.name).name, None)
            if k and (stream := archive.extractfile(member)):
                with reading(f"{path}: {member.name}"):
                    labels = parse_paths(bounded_lines(io.TextIOWrapper(stream, "utf-8-sig")), k)
                yield k, labels
            if not wanted:
                return
    raise InputError(
        f"{path}: lacks {', '.join(wanted)}; its members are {', '.join(seen)}. Choose classes.k "
        "among those, or induce Brown classes from the corpus with --config 'brown={input: null}'"
    )


def convert(sources: list[Path], classes: list[Path], summaries: list[Path], ks: list[int]) -> None:
    """`sources` is one archive, or like the outputs it has a file for each of `ks`."""
    if len(sources) == 1 and {".tar", ".tgz"} & {*sources[0].suffixes}:
        found = read_archive(sources[0], ks)
    elif len(sources) == len(ks):
        found = ((k, read_paths(source, k)) for k, source in zip(ks, sources, strict=True))
    else:
        raise InputError(
            f"brown.input: names {len(sources)} files for {len(ks)} values of classes.k; "
            "write {k} where their names differ"
        )
    for k, labels in found:
        outputs = classes[ks.index(k)], summaries[ks.index(k)]
        write_classes(labels, *outputs, method="brown", algorithm="merge (paths file)", k=k)
