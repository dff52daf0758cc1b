"""Text to counts, by the array engine and by spaCy's `nlp.pipe`, each on one core."""

from collections import Counter
from pathlib import Path

import pandas as pd
from spacy.language import Language
from timing import Row, timed

from selpref.core.relations import ARC
from selpref.index.occurrences import count_pairs
from selpref.index.parsing import parse_documents
from selpref.syntax.engines import load_parser, load_pipeline
from selpref.syntax.passages import passages
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser

BATCH_SIZES = [4, 8, 16, 32, 64, 128, 256]
STAGES = {"parse": "float32", "parse-reduced": "bfloat16"}


def plain_spacy(
    nlp: Language, paragraphs: list[str], batch_size: int, settings: ParserSettings
) -> list:
    """(paragraph, noun's offset, verb's offset, relation, verb, noun), token by token."""
    relations = {label: name for name, own in settings.relations.items() for label in own.labels}
    pairs = [
        (
            n,
            word.idx,
            word.head.idx,
            relations[word.dep_],
            word.head.lemma_.lower(),
            word.lemma_.lower(),
        )
        for n, doc in enumerate(nlp.pipe(paragraphs, batch_size=batch_size))
        for word in doc
        if word.dep_ in relations and {word.head.tag_, word.head.pos_} & {*settings.verb_tags}
    ]
    Counter(pair[3:] for pair in pairs)
    return pairs


def arrays(parser: Parser, paragraphs: list[str], settings: ParserSettings) -> pd.DataFrame:
    pairs = pd.concat(
        batch.occurrences
        for batch in parse_documents(((text, "") for text in paragraphs), lambda: parser, settings)
    )
    arcs = pairs[pairs["via"] == ARC]
    count_pairs(arcs)
    return arcs


def measure(texts: list[str], pipeline: Path, settings: ParserSettings) -> list[Row]:
    """Both sides start from a freshly loaded pipeline, so their caches are cold."""
    paragraphs = [passage for text in texts for _, passage in passages(text)]
    words = sum(len(paragraph.split()) for paragraph in paragraphs)
    trials = {
        size: timed(plain_spacy, load_pipeline(pipeline), paragraphs[:512], size, settings)[0]
        for size in BATCH_SIZES
    }
    best = min(trials, key=trials.__getitem__)
    peer_seconds, theirs = timed(plain_spacy, load_pipeline(pipeline), paragraphs, best, settings)
    rows = []
    for stage, precision in STAGES.items():
        chosen = settings.model_copy(update={"precision": precision})
        arrays(load_parser(pipeline, chosen), ["This loads the compiled code."], chosen)
        seconds, found = timed(arrays, load_parser(pipeline, chosen), paragraphs, chosen)
        # Ours has found implied arguments and the objects of prepositions as well, within its time.
        columns = found[found["relation"].isin(settings.relations)][
            ["document", "dependent_start", "head_start", "relation", "head", "dependent"]
        ]
        ours = set(columns.itertuples(index=False, name=None))
        same = len(ours.intersection(theirs)) / max(len(ours), len(theirs))
        size = f"{words:,} words, {pipeline.name}, one core; spaCy in batches of {best}"
        rows.append(
            Row(stage, "spacy", "cpu", seconds, peer_seconds, "same pair tokens", same, size)
        )
    return rows
