"""From a user's files or texts to occurrences and their counts, without the workflow."""

import logging
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from joblib import cpu_count
from platformdirs import user_cache_path

from selpref.api.texts import are_files, as_items, as_records, as_table, is_doc
from selpref.config.section import validate
from selpref.config.study import read_settings
from selpref.core.relations import ARCS, FULL
from selpref.corpus.clutter import COPY, find_copies, passed_over, without_clutter
from selpref.corpus.documents import in_language
from selpref.corpus.readers.records import record_page
from selpref.corpus.settings import Reading
from selpref.corpus.sources.catalog import find_files
from selpref.corpus.sources.pipelines import pipeline_folder
from selpref.errors import InputError, reading
from selpref.indexing.parallel import TASK, Output, Parsed, pages_of, parse_pages
from selpref.io.fingerprints import checksum
from selpref.syntax.settings import ParserSettings
lazy from selpref.indexing.merge import merge_counts
lazy from selpref.indexing.spacy_docs import take_trees

logger = logging.getLogger(__name__)


def parse_and_count(
    given: Any,
    output: Output,
    is_output: Callable[[Path], bool],
    jobs: int | None = None,
    arguments: str = FULL,
    text_column: str = "text",
    input_format: str | None = None,
    encoding: str = "utf-8",
    **parser: Any,
) -> str:
    """Writes `counts.parquet` too, and says what was read. Files that `is_output` are not."""
    if arguments not in (FULL, ARCS):
        raise InputError(f"arguments: {arguments!r} is neither {FULL} nor {ARCS}")
    items, threads = as_items(given), jobs or cpu_count()
    texts, metadata = (None, None) if are_files(items) else as_table(items, text_column)
    docs = [] if texts is None else [own for own in texts if is_doc(own)]
    languages = {"language": docs[0].vocab.lang} if docs and docs[0].vocab.lang else {}
    overrides = languages | {
        key: str(own) if isinstance(own, Path) else own for key, own in parser.items() if own
    }
    settings = validate(
        ParserSettings, read_settings({"study": "paper", "parser": overrides})["parser"], "parser"
    )
    chosen = {"encoding": encoding, "format": input_format, "text_column": text_column}
    how = validate(Reading, chosen | {"language": settings.language})
    if texts is None:
        files, left_out = corpus_files(items, is_output)
        parsed = parse_pages(
            *pages_of(files, how), output, pipeline_of(settings), settings, threads
        )
    else:
        left_out, parsed = Counter(), _parse_texts(texts, metadata, how, output, settings, threads)

    merge_counts(
        output.folder / "occurrences",
        output.folder / "counts.parquet",
        threads,
        settings,
        arguments,
    )
    if said := passed_over(left_out + parsed.outcomes):
        logger.warning("%s", said)
    origin = f"parsed by {', '.join(parsed.engines)}" if parsed.engines else "from their own trees"
    return f"{parsed.words:,} words, {origin}"


def _parse_texts(
    texts: Any, metadata: Any, how: Reading, output: Output, settings: ParserSettings, threads: int
) -> Parsed:
    records = enumerate(as_records(texts, metadata, how.text_column))
    with reading("texts"):
        pages = [
            record_page(own, place + 1, "row", how)._replace(place=place) for place, own in records
        ]
        filled = [(page, own) for page, own in zip(pages, texts, strict=True) if page.text]
        if not filled:
            raise ValueError("all are empty")
        if all(is_doc(own) and own[:].doc.has_annotation("DEP") for _, own in filled):
            docs = ((page, own.as_doc() if hasattr(own, "as_doc") else own) for page, own in filled)
            return take_trees(docs, output, settings)
        checked = in_language(iter(pages), how.language)
    size = sum(len(page.text) for page in pages)
    # A worker takes seconds to start.
    return parse_pages(
        checked, size, output, pipeline_of(settings), settings, threads if size > TASK else 1
    )


def pipeline_of(settings: ParserSettings) -> Path:
    resources = Path("resources")  # where the workflow has put the pipeline, if it ran here
    if not (resources / settings.pipeline).is_dir():
        resources = user_cache_path("selpref")
    return pipeline_folder(settings.pipeline, resources)


def corpus_files(
    patterns: Any, is_output: Callable[[Path], bool]
) -> tuple[list[Path], Counter[str]]:
    """Those to read, and how many are passed over."""
    found = {pattern: find_files(str(pattern), with_hidden=True) for pattern in patterns}
    if missing := [pattern for pattern, matches in found.items() if not matches]:
        raise InputError(f"{missing[0]}: matches no file")
    distinct = {file.resolve(): file for matches in found.values() for file in matches}
    files, left_out = without_clutter([file for at, file in distinct.items() if not is_output(at)])
    if not files:
        raise InputError(f"{next(iter(found), 'files')}: nothing to read; {passed_over(left_out)}")
    copies = find_copies(files, checksum)
    left_out[COPY] = len(copies)
    return [file for file in files if file not in copies], left_out
