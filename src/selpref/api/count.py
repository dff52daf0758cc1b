"""Counts from files of text, without the workflow."""

from __future__ import annotations

import logging
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from joblib import cpu_count
from platformdirs import user_cache_path

from selpref.config.section import validate
from selpref.config.study import read_settings
from selpref.core.columns import PAIR
from selpref.core.relations import ARCS, FULL
from selpref.corpus.clutter import COPY, find_copies, passed_over, without_clutter
from selpref.corpus.settings import Reading
from selpref.corpus.sources.catalog import find_files
from selpref.corpus.sources.pipelines import pipeline_folder
from selpref.errors import InputError
from selpref.indexing.parallel import count_files
from selpref.io.fingerprints import checksum
from selpref.io.folders import is_study_folder
from selpref.syntax.settings import ParserSettings

if TYPE_CHECKING:
    import pandas as pd

    from selpref.api.stores import Location

logger = logging.getLogger(__name__)


def count(
    files: Location | Iterable[Location],
    output: Location | None = None,
    **options: str | int | None,
) -> pd.DataFrame:
    """The counts of files, folders and globs, also saved as `output` if that is given.

    The options are the command's: `language`, `arguments`, `text_column`, `input_format`,
    `encoding`, `pipeline`, `engine`, `precision` and `jobs`.
    """
    from selpref.io.tables import read_table

    with TemporaryDirectory() as scratch:
        path = Path(output or Path(scratch, "counts.parquet"))
        write_counts([files] if isinstance(files, str | os.PathLike) else files, path, **options)  # type: ignore[arg-type]
        return read_table(path)


def write_counts(
    patterns: Iterable[Location],
    output: Path,
    jobs: int | None = None,
    arguments: str = FULL,
    text_column: str = "text",
    input_format: str | None = None,
    encoding: str = "utf-8",
    **parser: str | None,
) -> None:
    if arguments not in (FULL, ARCS):
        raise InputError(f"arguments: {arguments!r} is neither {FULL} nor {ARCS}")
    overrides = {key: value for key, value in parser.items() if value}
    given = read_settings({"study": "paper", "parser": overrides})["parser"]
    settings = validate(ParserSettings, given, "parser")
    chosen = {"encoding": encoding, "format": input_format, "text_column": text_column}
    how = validate(Reading, chosen | {"language": settings.language})
    files, left_out = _corpus_files(patterns, output)
    _check_output(output)
    resources = Path("resources")  # where the workflow has put the pipeline, if it ran here
    if not (resources / settings.pipeline).is_dir():
        resources = user_cache_path("selpref")
    pipeline = pipeline_folder(settings.pipeline, resources)
    parsed = count_files(files, output, pipeline, settings, arguments, how, jobs or cpu_count())
    origin = f"parsed by {', '.join(parsed.engines)}" if parsed.engines else "from their own trees"
    logger.info("%s: pairs of %s words, %s", output, f"{parsed.words:,}", origin)
    if said := passed_over(left_out + parsed.outcomes):
        logger.warning("%s", said)


def _corpus_files(patterns: Iterable[Location], output: Path) -> tuple[list[Path], Counter[str]]:
    """Those to read, and how many are passed over."""
    found = {pattern: find_files(str(pattern), with_hidden=True) for pattern in patterns}
    if missing := [pattern for pattern, matches in found.items() if not matches]:
        raise InputError(f"{missing[0]}: matches no file")
    distinct = {file.resolve(): file for matches in found.values() for file in matches}
    if output.resolve() in distinct and output.suffix == ".parquet":
        raise InputError(f"{output}: is an input too")
    files, left_out = without_clutter(list(distinct.values()))
    if not files:
        raise InputError(f"{next(iter(found), 'files')}: nothing to read; {passed_over(left_out)}")
    copies = find_copies(files, checksum)
    left_out[COPY] = len(copies)
    return [file for file in files if file not in copies], left_out


def _check_output(output: Path) -> None:
    """It may replace earlier counts, and nothing else."""
    if output.suffix != ".parquet" or output.is_dir():
        raise InputError(f"{output}: the output must be a file that ends in .parquet")
    if study := next(filter(is_study_folder, output.resolve().parents), None):
        raise InputError(
            f"{output}: lies in the results of the study {study.name}; put it elsewhere"
        )
    if output.exists():
        from selpref.io.tables import column_names

        if column_names(output) != [*PAIR, "count"]:
            raise InputError(f"{output}: is there already, and holds something other than counts")
