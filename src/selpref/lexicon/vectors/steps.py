"""The rule that converts a study's vectors."""

import logging
from pathlib import Path

from selpref.errors import InputError
from selpref.lexicon.vectors.pipeline import read_pipeline
from selpref.lexicon.vectors.text import read_text

logger = logging.getLogger(__name__)


def convert(sources: list[Path], vectors: Path) -> None:
    if len(sources) != 1:
        raise InputError(f"vectors.input: names {len(sources)} files, but must name one")
    (source,) = sources
    table = read_pipeline(source) if source.is_dir() else read_text(source, vectors.parent)
    logger.info("%d words, %d vectors of %d numbers", len(table.rows), *table.matrix.shape)
    table.save(vectors)
