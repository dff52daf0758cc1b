"""Which job reads which files into how many shards. Names and sizes alone decide it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from selpref.config.schema import CorpusSettings
from selpref.errors import InputError
from selpref.fingerprints import fingerprint
from selpref.sources.catalog import File, locate

# Rough ratios, good enough to size a job.
COMPRESSION = 4
COMPRESSED = (".bz2", ".gz", ".xz", ".zst", ".parquet")
PROSE_SHARE_OF_XML = 0.2
MOST_FILES = 1000  # of one job, whose command line names them
MOST_SHARDS = 500  # of one job, which has them all open


@dataclass(frozen=True)
class Extraction:
    files: tuple[Path, ...]
    shards: int = 1
    part: tuple[int, int] | None = None  # which, of how many, of a multistream dump

    @property
    def name(self) -> str:
        return fingerprint(self.files, self.shards, self.part)


def plan_corpus(settings: CorpusSettings, resources: Path) -> list[Extraction]:
    """Each input is planned on its own, so that adding one leaves the others' shards alone."""
    plan: list[Extraction] = []
    seen: dict[Path, str] = {}
    for entry in settings.inputs:
        files = locate(entry, resources)
        texts = {path: known for path, known in files.items() if not _is_index(path)}
        if not texts:
            raise InputError(f"{entry}: is the index of a dump; name the dump itself")
        for path in texts:
            if (real := path.resolve()) in seen:
                raise InputError(f"{path}: would count twice, in {seen[real]} and in {entry}")
            seen[real] = entry
        plan += plan_files(texts, settings.shard_mb * 1e6)
    return plan


def plan_files(files: dict[Path, File], shard_bytes: float) -> Iterator[Extraction]:
    """Split the large files, and pack the small ones together."""
    pack: list[Path] = []
    packed = 0.0
    for path, known in files.items():
        size = _prose_bytes(path, known.bytes) / shard_bytes if known.bytes else 1
        shards = known.shards or math.floor(size + 0.5)
        if shards > 1 and "multistream" in path.name and path.suffix == ".bz2":
            yield from (Extraction((path,), part=(part, shards)) for part in range(shards))
        elif shards > 1:
            yield Extraction((path,), min(shards, MOST_SHARDS))
        else:
            if pack and (packed + size > 1 or len(pack) == MOST_FILES):
                yield Extraction(tuple(pack))
                pack, packed = [], 0
            pack.append(path)
            packed += size
    if pack:
        yield Extraction(tuple(pack))


def _is_index(path: Path) -> bool:
    return bool(re.search(r"multistream-index\d*\.txt", path.name))


def _prose_bytes(path: Path, size: float) -> float:
    if path.suffix in COMPRESSED:
        size *= COMPRESSION
    return size * PROSE_SHARE_OF_XML if ".xml" in path.name else size
