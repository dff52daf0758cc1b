"""Count a small corpus in one job, for text that the models must not learn from."""

from pathlib import Path

import pandas as pd

from selpref.core.columns import PAIR
from selpref.corpus.documents import read_documents
from selpref.index.occurrences import parse_documents
from selpref.io.tables import write_table
from selpref.syntax.engines import load_parser
from selpref.syntax.settings import ParserSettings


def count_held_out(
    files: list[Path], pipeline: Path, counts: Path, settings: ParserSettings
) -> None:
    documents = (
        (document.text, document.trees) for file in files for document in read_documents(file)
    )
    batches = parse_documents(documents, load_parser(pipeline, settings), settings)
    pairs = pd.concat(batch.arguments[PAIR] for batch in batches)
    write_table(pairs.value_counts().sort_index().reset_index(), counts)
