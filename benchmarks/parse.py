"""Text to counts, by the array engine and by spaCy's `nlp.pipe`, each on one core."""

from collections import Counter
from pathlib import Path

import pandas as pd
import torch
from spacy.language import Language
from timing import Row, timed

from selpref.core.relations import ARCS, DATIVE
from selpref.corpus.typography import normalise_typography
from selpref.indexing.parsing import parse_documents
from selpref.indexing.selection import count_pairs, is_counted
from selpref.lexicon.lemmas import real_lemma
from selpref.syntax.engines import load_parser, load_pipeline
from selpref.syntax.passages import passages
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser

BATCH_SIZES = [4, 8, 16, 32, 64, 128, 256]
STAGES = {"parse": "float32"}
if torch.ops.mkldnn._is_mkldnn_bf16_supported():  # elsewhere it is emulated, and slow
    STAGES["parse-reduced"] = "bfloat16"


def plain_spacy(
    nlp: Language, paragraphs: list[str], batch_size: int, settings: ParserSettings
) -> list:
    """The single arcs as (paragraph, relation, verb, noun), token by token."""
    relations = {
        label: name
        for name, own in settings.relations.items()
        for label in own.labels
        if name != DATIVE
    }
    pairs = [
        (
            n,
            relations[word.dep_],
            word.head.lemma_.lower(),
            word.lemma_.lower(),
        )
        for n, doc in enumerate(nlp.pipe(paragraphs, batch_size=batch_size))
        for word in doc
        if word.dep_ in relations and {word.head.tag_, word.head.pos_} & {*settings.verb_tags}
    ]
    Counter(pair[1:] for pair in pairs)
    return pairs


def arrays(parser: Parser, paragraphs: list[str], settings: ParserSettings) -> pd.DataFrame:
    pairs = pd.concat(
        batch.occurrences
        for batch in parse_documents(((text, "") for text in paragraphs), lambda: parser, settings)
    )
    count_pairs(pairs[pairs["full"]])
    return pairs


def measure(texts: list[str], pipeline: Path, settings: ParserSettings) -> list[Row]:
    """Both sides start from a freshly loaded pipeline, so their caches are cold."""
    paragraphs = [passage for text in texts for _, passage in passages(text)]
    plain = [normalise_typography(text)[0] for text in paragraphs]  # spaCy is given that for free
    words = sum(len(paragraph.split()) for paragraph in paragraphs)
    trials = {
        size: timed(plain_spacy, load_pipeline(pipeline), plain[:512], size, settings)[0]
        for size in BATCH_SIZES
    }
    best = min(trials, key=trials.__getitem__)
    peer_seconds, theirs = timed(plain_spacy, load_pipeline(pipeline), plain, best, settings)
    rows = []
    for stage, precision in STAGES.items():
        chosen = settings.model_copy(update={"precision": precision})
        arrays(load_parser(pipeline, chosen), ["This loads the compiled code."], chosen)
        real_lemma.cache_clear()
        seconds, found = timed(arrays, load_parser(pipeline, chosen), paragraphs, chosen)
        # Ours has found full arguments and real lemmas as well, within its time.
        arcs = found[is_counted(found, ARCS) & found["relation"].isin(settings.relations)]
        columns = arcs[["document", "relation", "parser_head", "parser_dependent"]]
        ours = Counter(columns.itertuples(index=False, name=None))
        same = (ours & Counter(theirs)).total() / max(ours.total(), len(theirs))
        size = f"{words:,} words, {pipeline.name}, one core; spaCy in batches of {best}"
        rows.append(
            Row(stage, "spacy", "cpu", seconds, peer_seconds, "same pair tokens", same, size)
        )
    return rows
