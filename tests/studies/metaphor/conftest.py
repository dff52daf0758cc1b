import numpy as np
import pandas as pd
import pytest

from selpref.studies.metaphor.datasets import DATASETS, distinct_pairs, split_items


@pytest.fixture(scope="session")
def items():
    """Verbs whose metaphors, and nothing else, take the nouns odd0 to odd9."""
    random, size = np.random.default_rng(0), 900
    metaphor = random.random(size) < 0.3
    nouns = pd.Series(np.where(metaphor, "odd", "apt")) + random.integers(10, size=size).astype(str)
    table = pd.DataFrame(
        {
            "item": range(size),
            "dataset": np.resize(list(DATASETS), size),
            "text": random.integers(12, size=size).astype(str),
            "sentence": "1",
            "token": 1,
            "tag": np.where(np.arange(size) < 30, "VBZ", "VVD"),
            "annotated": np.arange(size) >= 90,
            "metaphor": metaphor,
            "sentence_text": "=<script>alert(1)</script> ate nan",
            "verb": random.choice(["eat", "take", "null", "rare"], size, p=[0.3, 0.3, 0.3, 0.1]),
            "subject_pronoun": random.random(size) < 0.2,
            "object_pronoun": False,
        }
    )
    return table.assign(
        subject=nouns.where(table["dataset"] != "object"),
        object=nouns.where(table["dataset"] != "subject"),
    )


@pytest.fixture(scope="session")
def scores(items):
    """Only Brown classes tell the metaphors, and they do not know the verb "rare"."""
    pairs, random = distinct_pairs(items), np.random.default_rng(1)

    def noise(*measures):
        return pairs.assign(**{measure: random.normal(size=len(pairs)) for measure in measures})

    counted = {
        model: noise("CP", "LP", "SPS", "SA").assign(seen=(pairs["noun"] != "odd0").astype(float))
        for model in ("none", "brown-80", "kmeans-80")
    }
    brown = counted["brown-80"]
    brown["LP"] = -5.0 * pairs["noun"].str.startswith("odd")
    brown.loc[pairs["verb"] == "rare", "CP":] = np.nan
    return counted | {"predicted": noise("P-LP")}


@pytest.fixture(scope="session")
def datasets(items, scores):
    return split_items(items, scores)
