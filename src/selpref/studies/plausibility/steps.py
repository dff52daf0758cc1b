"""The jobs that judge the models, from files to files."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.core.relations import RELATIONS
from selpref.errors import InputError, TooSmall
from selpref.indexing.counts import read_counts
from selpref.indexing.sampling import sample_documents
from selpref.io.manifests import Manifest
from selpref.io.tables import write_table
from selpref.lexicon.vectors.table import Vectors
from selpref.models.counts import ClassModel
from selpref.models.interface import Evidence, Model
from selpref.models.registry import Entry
from selpref.models.stored import StoredModels, fit_model
from selpref.studies.plausibility.contests import contest_table, draw_contests
from selpref.studies.plausibility.ratings import correlation_table, read_ratings

FURTHER_MEASURES = {"counts": ["SA", "PMI", "logDice"], "contrastive": ["association"]}
RatingFiles = dict[str, tuple[Path, str, int]]  # each test set's file, relation and strata


def judge_models(
    models: Path,
    held_out: Path,
    results: Path,
    development: Path,
    contest_results: Path,
    scope: Path,
    ratings: RatingFiles,
    rivals: int,
    resamples: int,
    seed: int,
) -> None:
    """A model has no row where it cannot score the relation. `scope` says where that is."""
    rated, relations = _read_all(ratings)
    stored = StoredModels(Manifest.read(models), relations)
    counts = stored.evidence("counts").counts
    if missing := set(rated["relation"]) - set(counts["relation"].unique()):
        raise InputError(
            f"plausibility.ratings: the corpus has no pair of the relation {min(missing)}"
        )
    unseen_text = read_counts(held_out, RELATIONS).astype(dict.fromkeys(PAIR, "str"))
    contests = draw_contests(unseen_text, counts[counts["relation"].isin(RELATIONS)], rivals, seed)
    if contests.empty:
        raise TooSmall("no pair of plausibility.held_out has a counted verb and a frequent noun")
    asked = {"rated": rated, "real": contests, "rival": contests.assign(noun=contests["rival"])}
    scores, can_score = _score_all(stored, pd.concat(asked)[PAIR], counts)

    tables = []
    for _, own in rated.groupby("test_set", sort=False):
        able = scores.loc["rated"].loc[:, can_score[own["relation"].unique()].all(axis=1)]
        tables.append(correlation_table(own, able, resamples, seed))
    table = pd.concat(tables).round(4)
    for split, path in {"test": results, "development": development}.items():
        write_table(table[table["split"] == split].drop(columns="split"), path)

    by_relation = can_score.stack().rename_axis(["model", "relation"])
    won = contest_table(contests, scores.loc["real"], scores.loc["rival"], resamples, seed)
    is_able = by_relation[pd.MultiIndex.from_frame(won[["model", "relation"]])].to_numpy()
    write_table(won[is_able].round(2), contest_results)
    write_table(by_relation.reset_index(name="scored"), scope)


def learning_curve(
    vectors: Path,
    documents: Path,
    occurrences: Path,
    curve: Path,
    models: dict[str, Entry],
    ratings: RatingFiles,
    arguments: str,
    sizes: list[int],
    resamples: int,
    seed: int,
) -> None:
    """Models that need no training, on nested random samples of whole documents."""
    (rated, relations), word_vectors = _read_all(ratings), Vectors.load(vectors)
    tables = []
    samples = sample_documents(documents, occurrences, arguments, sizes, seed, relations)
    for words, counts in samples.items():
        evidence = Evidence({}, loaded={"counts": counts, "vectors": word_vectors})
        fitted = {name: fit_model(entry, evidence) for name, entry in models.items()}
        scores = pd.DataFrame(
            {name: model.score(rated)[model.plausibility] for name, model in fitted.items()}
        )
        table = correlation_table(rated, scores, resamples, seed)
        table = table.query("split == 'test' and model in @fitted")
        tables.append(table.filter(regex="test_set|model|spearman|coverage").assign(words=words))
    write_table(pd.concat(tables).round(4), curve)


def _read_all(ratings: RatingFiles) -> tuple[pd.DataFrame, list[str]]:
    """The rated pairs, and the relations that the study reads."""
    tables = [read_ratings(*where).assign(test_set=name) for name, where in ratings.items()]
    rated = pd.concat(tables, ignore_index=True)
    return rated, list(dict.fromkeys([*RELATIONS, *rated["relation"].unique()]))


def _score_all(
    stored: StoredModels, asked: pd.DataFrame, counts: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A column of scores for each measure that is judged; and for each, the relations it scores."""
    pairs = asked.drop_duplicates(ignore_index=True)
    totals = counts.groupby(["relation", "noun"])["count"].sum()
    nouns = pd.MultiIndex.from_frame(pairs[["relation", "noun"]])
    frequency = totals.reindex(nouns).fillna(0).set_axis(pairs.index)
    relations, scores, can_score = list(stored.relations or ()), {}, {}
    for name in stored.entries:
        model = stored.load(name)
        for column, values in _columns(name, model, pairs, frequency):
            scores[column], can_score[column] = values, list(map(model.can_score, relations))
    scores["noun-frequency"], can_score["noun-frequency"] = frequency, [True] * len(relations)
    places = asked.groupby(PAIR, sort=False).ngroup()
    by_row = pd.DataFrame(scores).iloc[places].set_axis(asked.index)
    return by_row, pd.DataFrame(can_score, relations).T


def _columns(
    name: str, model: Model, pairs: pd.DataFrame, frequency: pd.Series
) -> Iterator[tuple[str, pd.Series]]:
    scores = model.score(pairs)
    yield name, scores[model.plausibility].astype(float)
    for measure in FURTHER_MEASURES.get(name, []):
        yield f"{name}-{measure}", scores[measure]
    if isinstance(model, ClassModel):
        # The paper's CP is that of the whole class, and favours large ones. P(class|v) P(n|class)
        # shares it out, and is the class's exp(PMI) times P(n).
        yield f"{name}-by-word", scores["PMI"] + np.log(frequency + 0.5)
