import numpy as np
import pandas as pd
import pytest
from scipy.stats import spearmanr

from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.lexicon.vectors.table import Vectors
from selpref.models.contrastive import ContrastiveModel
from selpref.models.counts import CountModel
from selpref.models.similarity import SimilarityModel
from selpref.models.towers import train_towers
from selpref.studies.plausibility.coherence import coherence
from selpref.studies.plausibility.contests import contest_table, draw_contests
from selpref.studies.plausibility.ratings import correlation_table, read_ratings, split_of


def table(*rows):
    return pd.DataFrame(rows, columns=[*PAIR, "count"][: len(rows[0])])


def test_similarity_smoothing_worked_by_hand():
    matrix = np.array([[2, 0], [0, 1], [3, 4], [-1, 0]], np.float32)
    vectors = Vectors(matrix, pd.Series(range(4), ["bread", "soup", "cake", "idea"]))
    counts = table(
        ("object", "eat", "bread", 9), ("object", "eat", "soup", 1), ("object", "eat", "x", 5)
    )
    asked = table(
        *[("object", "eat", noun) for noun in ("cake", "idea", "x")], ("subject", "eat", "cake")
    )
    scores = SimilarityModel(counts, vectors, sharpness=2).score(asked)["similarity"]
    expected = [3 / 4 * 0.6**2 + 1 / 4 * 0.8**2, 0, np.nan, np.nan]
    assert scores.tolist() == pytest.approx(expected, nan_ok=True)


def test_the_contrastive_model_generalises_and_is_nearly_a_distribution(paper):
    liked = {"eat": "food", "drink": "liquid"}
    nouns = [f"{kind}{n}" for kind in liked.values() for n in range(10)]
    kinds = np.eye(4)[[0, 1] + [2] * 10 + [3] * 10] + np.random.default_rng(0).normal(
        0, 0.05, (22, 4)
    )
    vectors = Vectors(kinds.astype(np.float32), pd.Series(range(22), [*liked, *nouns]))
    slots = [(relation, verb) for relation in ("subject", "object") for verb in liked]
    counts = table(*[(*slot, f"{liked[slot[1]]}{n}", 50) for slot in slots for n in range(9)])
    settings = paper.models.contrastive.model_copy(
        update={"hidden": 16, "width": 4, "batch": 32, "steps": 300}
    )
    towers, known = train_towers(counts, vectors, settings, 0)
    model = ContrastiveModel(towers, known, CountModel.of_counts(counts), vectors, settings)
    scores = model.score(table(*[("object", "eat", noun) for noun in [*nouns, "x"]])).set_axis(
        [*nouns, "x"]
    )
    assert scores.loc["food0", "fit"] > scores.loc["food9", "fit"] > scores.loc["liquid9", "fit"]
    assert scores.loc["food0", "association"] == pytest.approx(np.log(2), abs=0.2)
    assert np.exp(scores["smoothed-LP"]).sum() == pytest.approx(1, abs=0.06)
    assert scores.loc["x"].isna().all()


def test_frequency_wins_half_of_the_contests_and_unseen_pairs_meet_unseen_rivals():
    random = np.random.default_rng(0)

    def corpus(size):
        draws = [
            ("object", f"v{random.integers(30)}", f"n{int(200 * random.random() ** 2)}")
            for _ in range(size)
        ]
        return table(*draws).value_counts().reset_index()

    counts = corpus(4000)
    contests = draw_contests(corpus(500), counts, rivals=2, seed=0)
    model, totals = CountModel.of_counts(counts), counts.groupby("noun")["count"].sum()
    real, rival = (
        pd.DataFrame(
            {"CP": model.score(contests.assign(noun=nouns))["CP"], "frequency": nouns.map(totals)}
        )
        for nouns in (contests["noun"], contests["rival"])
    )
    assert contests["seen"].equals(real["CP"] > 0) and not rival["CP"][~contests["seen"]].any()
    percent = (
        contest_table(contests, real, rival, 20, 0)
        .query("split == 'test'")
        .set_index(["pairs", "model"])["percent"]
    )
    assert percent["unseen", "CP"] == 50 < percent["seen", "CP"]
    assert percent[:, "frequency"].tolist() == pytest.approx([50, 50], abs=3)


def test_ratings_are_split_by_verb_and_missing_scores_rank_lowest(tmp_path):
    rows = [(f"Verb{n // 4}", "null", n % 7) for n in range(200)]
    (tmp_path / "a.txt").write_text("".join(f"{v}\t{n}\t{r}\n" for v, n, r in rows))
    (tmp_path / "a.csv").write_text(
        "Mine\n\nRating;Verb;Noun\n" + "".join(f"{r},0;{v};{n}\n" for v, n, r in rows)
    )
    ratings, saved = (read_ratings(tmp_path / name, "object") for name in ("a.txt", "a.csv"))
    assert ratings.values.tolist() == saved.values.tolist()
    scores = pd.DataFrame({"model": ratings["rating"].where(ratings["rating"] != 6)})
    found = correlation_table(ratings.assign(test_set="a"), scores, 20, 0).set_index("split")
    tested = split_of(ratings["verb"]) == "test"
    expected = spearmanr(scores["model"][tested].fillna(-1), ratings["rating"][tested])[0]
    assert found.loc["test", "spearman"] == pytest.approx(expected)
    assert found["pairs"].sum() == 200 and 20 <= found.loc["development", "pairs"] <= 60


def test_coherence_worked_by_hand():
    hypernyms = [frozenset(letters) for letters in ("ab", "ac", "xy", "xy", "q")]
    assert coherence(np.array([0, 0, 1, 1, 2]), hypernyms, 3, 0)[0] == pytest.approx(
        (1 / 3 + 1) / 2
    )


def test_within_strata_a_model_gets_nothing_for_knowing_the_stratum(tmp_path):
    random = np.random.default_rng(0)
    likely = np.resize([1, 1, 0, 0], 400)
    rated = pd.DataFrame({"verb": np.arange(400) // 4, "noun": "n", "rating": 5 * likely})
    rated["rating"] += random.random(400)
    rated.to_csv(tmp_path / "rated.csv", index=False)
    ratings = read_ratings(tmp_path / "rated.csv", "object", strata=2).reset_index(drop=True)
    assert ratings["stratum"].tolist() == (1 - likely).tolist()
    scores = pd.DataFrame({"coarse": 5 * likely + random.random(400)})
    found = correlation_table(ratings.assign(test_set="set"), scores, 10, 0)
    found = found.query("split == 'test'").set_index(["test_set", "model"])["spearman"]
    test = ratings.join(scores)[split_of(ratings["verb"]) == "test"]
    within = [spearmanr(own["coarse"], own["rating"])[0] for _, own in test.groupby("stratum")]
    assert found.to_dict() == pytest.approx(
        {
            ("set", "coarse"): spearmanr(test["coarse"], test["rating"])[0],
            ("set", "stratum"): spearmanr(-test["stratum"], test["rating"])[0],
            ("set-within", "coarse"): np.mean(within),
        }
    )
    assert found["set", "coarse"] > 0.7 > 0.15 > abs(found["set-within", "coarse"])
    with pytest.raises(InputError, match="do not fall into 3 equal groups"):
        read_ratings(tmp_path / "rated.csv", "object", strata=3)
