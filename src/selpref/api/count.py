"""Counts from files or texts, without the workflow."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

lazy import pandas as pd

from selpref.api.arguments import Location, checked
from selpref.api.parsing import parse_and_count
from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.indexing.parallel import Output
from selpref.io.folders import check_outside_studies
lazy from selpref.io.tables import column_names, read_notes, read_table

logger = logging.getLogger(__name__)


@checked
def count(files: Any, output: Location | None = None, **options: Any) -> pd.DataFrame:
    """The counts of files or of texts, also saved as `output` if that is given.

    Files are paths, folders or globs. Texts are strings, spaCy's Docs, a Series or a DataFrame.
    The options are the command's: `language`, `arguments`, `text_column`, `input_format`,
    `encoding`, `pipeline`, `engine`, `precision` and `jobs`.
    """
    with TemporaryDirectory() as scratch:
        path = Path(output or Path(scratch, "counts.parquet")).expanduser()
        write_counts(files, path, **options)
        counts = read_table(path)
        counts.attrs = {"notes": read_notes(path), "pairs": int(counts["count"].sum())}
        return counts


def write_counts(files: Any, output: Path, **options: Any) -> None:
    _check_output(output)
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=output.parent, prefix=".count") as scratch:
        parts = Output(Path(scratch), has_documents=False)
        said = parse_and_count(files, parts, output.resolve().__eq__, **options)
        Path(scratch, "counts.parquet").replace(output)
    logger.info("%s: pairs of %s", output, said)


def _check_output(output: Path) -> None:
    """It may replace earlier counts, and nothing else."""
    if output.suffix != ".parquet" or output.is_dir():
        raise InputError(f"{output}: the output must be a file that ends in .parquet")
    check_outside_studies(output)
    if output.exists():
        if output.name == "counts.parquet" and output.with_name("corpus.json").exists():
            raise InputError(f"{output}: belongs to an indexed corpus; put the counts elsewhere")
        if column_names(output) != [*PAIR, "count"]:
            raise InputError(f"{output}: is there already, and holds something other than counts")
