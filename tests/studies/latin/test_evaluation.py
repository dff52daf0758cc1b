from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from selpref.errors import InputError
from selpref.lexicon.wordnet import WordNet
from selpref.models.ranking import Ranking
from selpref.studies.latin import baselines
from selpref.studies.latin.draws import draw_events, place_paper
from selpref.studies.latin.events import find_events
from selpref.studies.latin.heldout import outcomes, percent_won


def ignoring_the_verb(nouns, scores):
    return Ranking(nouns, lambda asked: np.tile(scores, (len(asked), 1)))


def test_events_are_unseen_listed_and_within_the_models_reach(toy, frames_of):
    training = frames_of("bibo Obj:aqua Sb:equus")
    held_out = frames_of(
        "bibo Obj:aqua Obj:uinum Obj:uinum Obj:equus Obj:unlisted",
        "poto Obj:aqua Pnom:aqua",
        "duco Obj:equus",
    )
    events = find_events(training, held_out, toy, 5, 0)
    assert events.table[["verb", "noun", "count", "new_pair"]].to_numpy().tolist() == [
        ["bibo", "equus", 1, False],
        ["bibo", "uinum", 2, True],
        ["poto", "aqua", 1, True],
    ]
    trials = outcomes(ignoring_the_verb(toy.nouns, [9.0, 3, 0, 2]), events)
    won = trials.groupby("test")["won"].agg(list)
    assert won[["mean", "median", "quartile"]].tolist() == [[0, 0, 1], [0, 1, 1], [0, 0, 1]]
    assert won["frequent"] == [1]
    with pytest.raises(InputError, match="work: no unseen noun"):
        find_events(training, training, toy, 5, 0)


def test_chance_is_the_share_of_nouns_that_pass_where_scores_tie(toy, frames_of):
    events = find_events(frames_of("bibo Obj:aqua"), frames_of("bibo Obj:uinum"), toy, 5, 0)
    for scores, chances in {(9, 0, 0, 0): [25, 25, 25], (3, 2, 1, 1): [50, 50, 25]}.items():
        trials = outcomes(ignoring_the_verb(toy.nouns, scores), events)
        assert percent_won(trials, events, 9, 0)["chance"][:3].tolist() == chances


@pytest.fixture(scope="module")
def noise(frames_of):
    """Verbs without any preference, and nouns with Zipf's frequencies."""
    random = np.random.default_rng(0)
    classes = {f"n{rank}": frozenset([f"n{rank}"]) for rank in range(800)}
    chances = 1 / np.arange(1, 801)
    lines = [
        f"v{random.integers(60) // random.integers(1, 3)} Obj:n{rank}"
        for rank in random.choice(800, 6000, p=chances / chances.sum())
    ]
    wordnet, training = WordNet({}, classes, classes), frames_of(*lines[:3000])
    events = find_events(training, frames_of(*lines[3000:]), wordnet, 5, 0)
    return wordnet.nouns, training, events


def test_frequency_passes_the_papers_test_and_no_contest(noise):
    nouns, training, events = noise
    trials = outcomes(baselines.frequency(training, nouns), events)
    percent = percent_won(trials, events, 100, 0).set_index("test")["percent"]
    assert percent["median"] > 65
    assert percent["matched"] == pytest.approx(50, abs=0.5)
    assert percent["swapped"] == 50


def test_whatever_ignores_the_verb_wins_half_of_the_swaps(noise):
    nouns, _, events = noise
    trials = outcomes(ignoring_the_verb(nouns, -np.arange(800.0)), events)
    assert trials.query("test == 'swapped'")["won"].mean() == 0.5


def test_no_rival_is_attested_in_its_slot(noise):
    nouns, training, events = noise
    known = pd.concat([training, events.table])
    for test in ("matched", "swapped"):
        event, rival = events.contests[test]
        rivals = set(zip(events.table["verb"][event], nouns[rival], strict=True))
        assert rivals.isdisjoint(zip(known["verb"], known["noun"], strict=True))


def test_intervals_resample_verbs_not_events():
    """Ten verbs win always or never, so a thousand events are ten observations."""
    verbs = np.arange(1000) % 10
    events = SimpleNamespace(table=pd.DataFrame({"verb": verbs}))
    trials = pd.DataFrame({"test": "matched", "event": range(1000), "won": verbs % 2, "chance": 0})
    scores = percent_won(trials, events, 4000, 0).iloc[0]
    assert scores[["pairs", "percent", "low", "high"]].tolist() == [1000, 50, 20, 80]


def test_draws_follow_the_papers_description(noise):
    nouns, training, events = noise
    drawn = draw_events(events.table, training, 50, 0)
    frequency = events.table["verb"].map(training["verb"].value_counts()).to_numpy()[drawn]
    assert drawn.shape == (50, 26)
    assert (frequency[:, :19] > 51).all()
    assert ((frequency[:, 19:] > 11) & (frequency[:, 19:] < 50)).all()
    assert all(events.table["verb"][draw].is_unique for draw in drawn)
    model = baselines.frequency(training, nouns)
    *_, quartile = place_paper(outcomes(model, events), drawn)
    counts = baselines.noun_counts(training, nouns)
    chance = np.mean(counts > np.quantile(counts, 0.75))
    assert chance < 0.24, "the counts should tie"
    for count, p in [(quartile["successes"], quartile["p"]), (19, quartile["paper_p"])]:
        assert p == pytest.approx(binomtest(count, 26, chance, "greater").pvalue, rel=0.05)
