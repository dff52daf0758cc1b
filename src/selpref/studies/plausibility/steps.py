"""The jobs that judge the models, from files to files."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd

from selpref.core.columns import PAIR
from selpref.index.sampling import sample_documents
from selpref.io.tables import write_table
from selpref.lexicon.vectors.table import Vectors
from selpref.models.counts import CountModel
from selpref.models.interface import RELATIONS, PreferenceModel, read_counts
from selpref.models.similarity import SimilarityModel
from selpref.models.stored import StoredModels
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
    ratings: RatingFiles,
    rivals: int,
    resamples: int,
    seed: int,
) -> None:
    stored, rated = StoredModels.read(models, RELATIONS), _read_all(ratings)
    contests = draw_contests(
        read_counts(held_out, RELATIONS).astype(dict.fromkeys(PAIR, "str")),
        stored.counts,
        rivals,
        seed,
    )
    asked = pd.concat(
        {
            "rated": rated[PAIR],
            "real": contests[PAIR],
            "rival": contests.assign(noun=contests["rival"])[PAIR],
        }
    )
    distinct = asked.drop_duplicates(ignore_index=True)
    totals = stored.counts.groupby(["relation", "noun"])["count"].sum()
    nouns = pd.MultiIndex.from_frame(distinct[["relation", "noun"]])
    frequency = totals.reindex(nouns).fillna(0).set_axis(distinct.index)
    columns = (_columns(name, stored.load(name), distinct, frequency) for name in stored.names)
    scores = pd.DataFrame(dict(chain.from_iterable(columns)) | {"noun-frequency": frequency})
    scores = scores.iloc[asked.groupby(PAIR, sort=False).ngroup()].set_axis(asked.index)

    table = correlation_table(rated, scores.loc["rated"], resamples, seed).round(4)
    for split, path in {"test": results, "development": development}.items():
        write_table(table[table["split"] == split].drop(columns="split"), path)
    write_table(
        contest_table(contests, scores.loc["real"], scores.loc["rival"], resamples, seed).round(2),
        contest_results,
    )


def learning_curve(
    vectors: Path,
    sharpness: float,
    documents: list[Path],
    arguments: list[Path],
    curve: Path,
    ratings: RatingFiles,
    sizes: list[int],
    resamples: int,
    seed: int,
) -> None:
    """The models that need no training, on nested random samples of whole documents."""
    word_vectors, rated = Vectors.load(vectors), _read_all(ratings)
    tables = []
    for words, counts in sample_documents(documents, arguments, sizes, seed).items():
        fitted: dict[str, PreferenceModel] = {
            "counts": CountModel.fit(counts),
            "similarity": SimilarityModel(counts, word_vectors, sharpness),
        }
        scores = pd.DataFrame(
            {name: model.score(rated)[model.plausibility] for name, model in fitted.items()}
        )
        table = correlation_table(rated, scores, resamples, seed)
        table = table.query("split == 'test' and model in @fitted")
        tables.append(table.filter(regex="test_set|model|spearman|coverage").assign(words=words))
    write_table(pd.concat(tables).round(4), curve)


def _read_all(ratings: RatingFiles) -> pd.DataFrame:
    tables = [read_ratings(*where).assign(test_set=name) for name, where in ratings.items()]
    return pd.concat(tables, ignore_index=True)


def _columns(
    name: str, model: PreferenceModel, pairs: pd.DataFrame, frequency: pd.Series
) -> Iterator[tuple[str, pd.Series]]:
    scores = model.score(pairs)
    yield name, scores[model.plausibility]
    for measure in FURTHER_MEASURES.get(name, []):
        yield f"{name}-{measure}", scores[measure]
    if isinstance(model, CountModel) and name != "counts":
        # The paper's CP is that of the whole class, and favours large ones. P(class|v) P(n|class)
        # shares it out, and is the class's exp(PMI) times P(n).
        yield f"{name}-by-word", scores["PMI"] + np.log(frequency + 0.5)
