"""A corpus folder from files or texts, without the workflow."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from joblib import cpu_count

from selpref.api.arguments import Location, checked
from selpref.api.parsing import parse_and_count
from selpref.errors import InputError
from selpref.indexing.parallel import Output
from selpref.io.folders import check_outside_studies
lazy from selpref.api.load import Corpus
lazy from selpref.indexing.sorting import build_index

logger = logging.getLogger(__name__)

# In the order of `build_index`. The manifest comes last, so that no half-made corpus has one.
PARTS = ["occurrences", "documents", "counts.parquet", "index", "corpus.json"]
OWN = [*PARTS, "explorer"]


@checked
def index(files: Any, output: Location | None = None, **options: Any) -> Corpus:
    """The opened corpus of files or of texts. Without an `output` folder, it is not kept.

    It takes what `count` takes, and has the same options.
    """
    corpus = Corpus(Path(output).expanduser()) if output else Corpus.temporary("the texts")
    folder = corpus.path.resolve()
    _check_output(folder, corpus.name)

    def is_own(path: Path) -> bool:
        return any(path.is_relative_to(folder / name) for name in OWN)

    folder.parent.mkdir(parents=True, exist_ok=True)
    # An earlier corpus stays whole until the new one is.
    with TemporaryDirectory(
        dir=folder if folder.exists() else folder.parent, prefix=".index"
    ) as name:
        scratch = Path(name)
        said = parse_and_count(files, Output(scratch, has_documents=True), is_own, **options)
        occurrences, documents, counts, sorted_hits, manifest = (scratch / part for part in PARTS)
        build_index(
            occurrences,
            documents,
            counts,
            sorted_hits,
            manifest,
            options.get("jobs") or cpu_count(),
        )
        folder.mkdir(exist_ok=True)
        for part in OWN:
            if (folder / part).exists():
                (folder / part).rename(scratch / f"earlier-{part}")
        for part in PARTS:
            (scratch / part).rename(folder / part)
    logger.info("%s: %s", corpus.name, said)
    return corpus


def _check_output(folder: Path, name: str) -> None:
    """It may replace an earlier corpus, and nothing else."""
    check_outside_studies(folder)
    if folder.is_file():
        raise InputError(f"{name}: is a file; the output is a folder")
    is_corpus = (folder / "corpus.json").is_file() and (
        folder / "index/catalogue.parquet"
    ).is_file()
    if not is_corpus and (taken := [part for part in OWN if (folder / part).exists()]):
        raise InputError(
            f"{name}: has a {taken[0]} that is no part of a corpus; name another folder"
        )
