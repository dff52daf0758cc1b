import gzip
import io
import os
import tarfile
from pathlib import Path

import pytest

from selpref.errors import InputError
from selpref.io.tables import read_table
from selpref.lexicon.classes.paths import convert, read_paths

PATHS = {
    2: b'0\tnan\t2\n0\t"\t9\n1\tEat\t5\n',
    3: b'01\tnan\t2\n001\t"\t9\n1\tEat\t5\n',
}
CLASSES = {2: [['"', 0], ["Eat", 1], ["nan", 0]], 3: [['"', 0], ["Eat", 2], ["nan", 1]]}


def converted(folder, sources, ks):
    classes, summaries = ([folder / f"{k}.{suffix}" for k in ks] for suffix in ("parquet", "csv"))
    convert(sources, classes, summaries, ks)
    return {k: read_table(path).to_numpy().tolist() for k, path in zip(ks, classes, strict=True)}


@pytest.fixture
def archive(tmp_path):
    with tarfile.open(tmp_path / "all.tar.bz2", "w:bz2") as tar:
        members = {f"rcv1.64M-c{k}": content for k, content in PATHS.items()}
        for name, content in ({"gha.64M-c2": b"tweets"} | members).items():
            member = tarfile.TarInfo(f"paths/{name}-p1.paths")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return tmp_path / "all.tar.bz2"


def test_an_archive_gives_every_k(tmp_path, archive):
    assert converted(tmp_path, [archive], [3, 2]) == CLASSES


def test_an_archive_without_a_k_lists_its_members(tmp_path, archive):
    with pytest.raises(InputError, match=r"lacks rcv1.64M-c4-p1.paths; .*paths/gha.64M-c2"):
        converted(tmp_path, [archive], [2, 4])


def test_a_cut_archive_is_named(tmp_path, archive):
    archive.write_bytes(archive.read_bytes()[:-40])
    with pytest.raises(InputError, match=r"all\.tar\.bz2: "):
        converted(tmp_path, [archive], [2, 3])


def test_each_k_may_have_its_own_file(tmp_path):
    sources = [tmp_path / "c2.paths.gz", tmp_path / "c3.paths"]
    sources[0].write_bytes(gzip.compress(PATHS[2]))
    sources[1].write_bytes(b"\xef\xbb\xbf" + PATHS[3].replace(b"\n", b"\r\n\r\n"))
    assert converted(tmp_path, sources, [2, 3]) == CLASSES
    with pytest.raises(InputError, match="1 files for 2 values"):
        converted(tmp_path, sources[:1], [2, 3])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "has 0 classes, not 2"),
        (PATHS[3], "has 3 classes, not 2"),
        (PATHS[2][:-3], "line 3: expected bits, word and count"),
        (PATHS[2].decode().encode("utf-16"), "is not UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.paths").write_bytes(content)
    with pytest.raises(InputError, match=f"bad.paths: {cause}"):
        read_paths(tmp_path / "bad.paths", 2)


@pytest.mark.skipif("SELPREF_MIRROR" not in os.environ, reason="needs the real clusters")
def test_the_rcv1_clusters():
    path = Path(os.environ["SELPREF_MIRROR"], "brown-rcv1", "rcv1.clean-c2560.paths.bz2")
    classes = read_paths(path, 2560)
    assert len(classes) == 427_189
    assert classes[["eat", "Eat", "ate"]].nunique() == 3
