"""The held-out evaluation: fit on training, weigh on development, score on test."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table, write_table
from selpref.lexicon.wordnet import WordNet, read_wordnet
from selpref.models.registry import Entry
from selpref.models.settings import Reading, Smoothing
from selpref.studies.latin import contenders
from selpref.studies.latin.draws import draw_events, place_paper
from selpref.studies.latin.events import find_events
from selpref.studies.latin.heldout import contrasts, outcomes, percent_won, subsets
from selpref.studies.latin.settings import Evaluation

logger = logging.getLogger(__name__)

# For the suffix of a model's name: the parts that it learns from, before each held-out part.
LEARNT = {
    "": {"development": ["training"], "test": ["training"]},
    "+all": {"development": ["training", "extra"], "test": ["training", "extra", "development"]},
}
LEADING = ["part", "subset", "model", "against"]
Registered = dict[str, tuple[Entry, Path | None]]  # further models, with the files of added ones


def evaluate(
    frames: pd.DataFrame,
    wordnet: WordNet,
    suffix: str,
    reading: Reading,
    smoothing: Smoothing,
    settings: Evaluation,
    seed: int,
    others: Registered,
) -> Iterator[tuple[str, pd.DataFrame]]:
    """Pieces of the tables, each after the name of its table."""
    for part, learnt in LEARNT[suffix].items():
        training, held_out = frames[frames["part"].isin(learnt)], frames[frames["part"] == part]
        events = find_events(training, held_out, wordnet, settings.rivals, seed)
        logger.info("%s: %d unseen events after %s", part, len(events.table), ", ".join(learnt))
        terms = contenders.generalisations(training, wordnet, smoothing)
        if part == "development":
            weights = contenders.fit_combinations(terms, events)
            yield "weights", weights
        papers_models = contenders.papers_models(training, wordnet, reading, seed)
        models = papers_models | contenders.further_models(terms, weights)
        for name, (entry, code) in others.items():
            models[name] = contenders.registered(entry, code, training, wordnet.nouns)
        trials = {name: outcomes(model, events) for name, model in models.items()}
        for name, tried in trials.items():
            for subset, kept in subsets(tried, events, wordnet.nouns, settings.concordance):
                scores = percent_won(kept, events, settings.resamples, seed)
                yield "subsets", scores.assign(part=part, subset=subset, model=name)
        if part == "test":
            for table in contrasts(trials, events, settings.resamples, seed):
                yield "differences", table.assign(against=table["against"] + suffix)
        if part == "test" and not suffix:
            drawn = draw_events(events.table, training, settings.resamples, seed)
            for name in papers_models:
                yield "draws", pd.DataFrame(place_paper(trials[name], drawn)).assign(model=name)


def write_evaluation(
    frames: Path,
    wordnet: Path,
    heldout: Path,
    subsets: Path,
    differences: Path,
    draws: Path,
    weights: Path,
    combination: Path,
    reading: Reading,
    smoothing: Smoothing,
    settings: Evaluation,
    seed: int,
    others: Registered,
) -> None:
    found, lexicon = read_table(frames), read_wordnet(wordnet)
    paths = {"subsets": subsets, "differences": differences, "draws": draws, "weights": weights}
    pieces = defaultdict(list)
    for suffix in LEARNT:
        for name, piece in evaluate(
            found, lexicon, suffix, reading, smoothing, settings, seed, others
        ):
            piece = piece[[*piece.filter(LEADING), *piece.columns.difference(LEADING, sort=False)]]
            pieces[name].append(piece.assign(model=piece["model"].astype("str") + suffix))
    tables = {name: pd.concat(parts) for name, parts in pieces.items()}
    for name, path in paths.items():
        write_table(tables[name], path)
    write_table(tables["weights"].query("model == 'combined+all'"), combination)
    headline = tables["subsets"].query("part == 'test' and subset == 'all'")
    write_table(headline.drop(columns=["part", "subset"]), heldout)
