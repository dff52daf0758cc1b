"""The job that parses a treebank's text, and scores both kinds of argument against its trees."""

from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.relations import ARCS, FULL, OBJECT, PASSIVE_SUBJECT, RELATIONS
from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.indexing.parsing import parse_documents
from selpref.indexing.selection import WORDS, is_counted
from selpref.io.tables import write_table
from selpref.studies.grammar.gold import NOUNS, Sentence, read_gold
from selpref.syntax.engines import load_parser
from selpref.syntax.settings import ParserSettings


def score_arguments(
    treebanks: list[Path],
    pipeline: Path,
    table: Path,
    settings: ParserSettings,
    resamples: int,
    seed: int,
) -> None:
    """A pair is right if its relation and both its words are, in the same sentence."""
    parser, rows = load_parser(pipeline, settings), []
    for path in treebanks:
        sentences = list(read_gold(path))
        batches = parse_documents(((own.text, "") for own in sentences), lambda: parser, settings)
        occurrences = pd.concat(batch.occurrences for batch in batches)
        occurrences["relation"] = occurrences["relation"].replace(PASSIVE_SUBJECT, OBJECT)
        documents = pd.Series([own.document for own in sentences], dtype="category")
        bootstrap = Bootstrap(documents.nunique(), resamples, seed)
        for arguments in (ARCS, FULL):
            tallies = _tally(sentences, occurrences, arguments)
            right, found, gold = (bootstrap.totals(documents.cat.codes, own) for own in tallies)
            rows.append(
                {"treebank": path.stem, "arguments": arguments}
                | {"precision": 100 * right[0] / found[0], "recall": 100 * right[0] / gold[0]}
                | with_interval("f1", 200 * right / (found + gold))
                | {"pairs": tallies[2].sum()}
            )
    write_table(pd.DataFrame(rows).round(2), table)


def _tally(sentences: list[Sentence], occurrences: pd.DataFrame, arguments: str) -> np.ndarray:
    """For each sentence, how many pairs are right, how many were found, and how many there are."""
    verb, noun = WORDS[arguments].values()
    is_judged = (
        is_counted(occurrences, arguments)
        & occurrences["relation"].isin(RELATIONS)
        & occurrences["dependent_pos"].isin(NOUNS)
        & occurrences[verb].ne("be")
    )
    found: list[set] = [set() for _ in sentences]
    for number, *pair in occurrences.loc[
        is_judged, ["document", "relation", verb, noun]
    ].to_numpy():
        found[number].add(tuple(pair))
    pairs = zip(found, (own.pairs for own in sentences), strict=True)
    return np.array([(len(ours & gold), len(ours), len(gold)) for ours, gold in pairs]).T
