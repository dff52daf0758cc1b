"""Every model of the registry, and one that a user adds, keeps one contract."""

import re
import runpy
from functools import cache

import numpy as np
import pandas as pd
import pytest

from selpref.config.study import ROOT
from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.indexing.frames import frames_of
from selpref.indexing.merge import merge_counts
from selpref.io.manifests import Manifest, write_manifest
from selpref.io.tables import write_table
from selpref.jobs.study import load_study
from selpref.lexicon.vectors.table import Vectors
from selpref.lexicon.wordnet import WordNet, save_wordnet
from selpref.models.interface import Evidence
from selpref.models.registry import ADDED, KINDS, treebank_models
from selpref.models.stored import StoredModels, fit_model, load_model

LIKED = {"eat": ["bread", "cheese", "cake", "meat"], "ride": ["horse", "camel", "pony", "mule"]}
WORDS = [*LIKED, *LIKED["eat"], *LIKED["ride"]]
COUNTED = ["subject", "object", "prep_with", "adjective"]
STUDY = load_study(
    {
        "classes": {"k": [4]},
        "network": {"hidden": 16, "batch": 4, "epochs": 200, "learning_rate": 0.02},
        "models": {"added": {"toy": {"file": "toy.py"}}},
    }
)
ENTRIES = STUDY.corpus_models | treebank_models(
    "english", STUDY.latin.reading, STUDY.latin.smoothing
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A study in which each verb has its own nouns nine times, and the other verb's once."""
    folder = tmp_path_factory.mktemp("study")
    rows = [
        (relation, verb, noun)
        for relation in COUNTED
        for verb in LIKED
        for noun in 8 * LIKED[verb] + WORDS[2:]
    ]
    occurrences = pd.DataFrame(rows, columns=["relation", "head", "dependent"]).assign(
        document=range(len(rows)), digest=0, head_start=range(len(rows)), full=True
    )
    occurrences = occurrences.assign(dependent_pos="NOUN", dependent_tag="")
    write_table(occurrences, folder / "occurrences/0.parquet")
    merge_counts(
        folder / "occurrences",
        folder / "counts.parquet",
        1,
        load_study({"study": "sample"}).parser,
        "full",
    )
    classes = np.repeat(range(4), [1, 1, 4, 4])
    matrix = np.eye(4)[classes] + np.random.default_rng(0).normal(0, 0.05, (10, 4))
    Vectors(matrix, pd.Series(range(10), WORDS)).save(folder / "vectors/vectors.safetensors")
    for name in ("brown-4", "kmeans-4"):
        write_table(
            pd.DataFrame({"word": WORDS, "class": classes}), folder / f"classes/{name}.parquet"
        )

    frames = frames_of(occurrences).assign(part="training", sentence=lambda own: own["frame"])
    write_table(frames, folder / "latin/frames.parquet")
    write_table(frames[["frame"]].assign(construction=0), folder / "latin/constructions.parquet")
    above = {noun: frozenset([noun, verb]) for verb in LIKED for noun in LIKED[verb]}
    save_wordnet(WordNet({}, above, above), folder / "latin/wordnet.parquet")
    write_table(
        pd.DataFrame({"term": ["ratio"], "weight": 1.0}), folder / "latin/combination.parquet"
    )
    write_network = runpy.run_path(str(ROOT / "resources/demo/write_network.py"))["write_network"]
    liked = [row for row in dict.fromkeys(rows) if row[2] in LIKED[row[1]]]
    write_network(12 * liked, folder / "pretrained")
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    (folder / "toy.py").write_text(re.search(r"```python\n(.*?class .*?)```", manual, re.DOTALL)[1])
    return folder


@cache
def fitted_and_loaded(name, folder):
    for part in ("contrastive", "language-model") if name == "blended" else ():
        fitted_and_loaded(part, folder)
    entry = ENTRIES[name]
    files = {role: folder / name for role, name in entry.files.items()}
    evidence = Evidence(files | {"pretrained": folder / "pretrained"})
    fitted = fit_model(entry, evidence, folder / "toy.py" if entry.kind == ADDED else None)
    if stored := files.get("stored"):
        stored.mkdir(parents=True)
        fitted.save(stored)
        (stored / "model.py").write_bytes((folder / "toy.py").read_bytes())
    return fitted, load_model(entry, Evidence(files))


@pytest.fixture(params=ENTRIES)
def both(request, folder):
    return fitted_and_loaded(request.param, folder)


@pytest.fixture
def model(both):
    return both[1]


def pairs_of(relation):
    return pd.DataFrame(
        [(relation, verb, noun) for verb in LIKED for noun in WORDS[2:]], columns=PAIR
    )


ALL_PAIRS = pd.concat(map(pairs_of, COUNTED), ignore_index=True)


def test_no_kind_of_model_is_left_out():
    assert {entry.kind for entry in ENTRIES.values()} == {*KINDS, ADDED}


def test_a_loaded_model_scores_as_the_fitted_one(both):
    pd.testing.assert_frame_equal(*(model.score(ALL_PAIRS) for model in both))


def test_no_pairs_give_no_rows_and_the_usual_columns(model):
    empty = model.score(ALL_PAIRS[:0])
    assert empty.empty and list(empty) == list(model.score(ALL_PAIRS))


def test_unknown_words_and_relations_have_no_score(model):
    unknown = [("object", "zqx", "zqx"), ("object", "zqx", "bread"), ("prep_zqx", "eat", "bread")]
    assert model.score(pd.DataFrame(unknown, columns=PAIR))[model.plausibility].isna().all()


@pytest.mark.parametrize("relation", COUNTED)
def test_a_counted_relation_is_scored_rightly_or_the_model_says_that_it_cannot(model, relation):
    scores = model.score(pairs_of(relation))[model.plausibility].to_numpy()
    if model.can_score(relation):
        (eat_food, eat_animal), (ride_food, ride_animal) = scores.reshape(2, 2, 4).mean(axis=2)
        assert eat_food > eat_animal and ride_animal > ride_food
    else:
        assert relation not in ("subject", "object") and np.isnan(scores).all()


def test_a_score_stays_with_its_row_in_any_order(model):
    shuffled = ALL_PAIRS.sample(frac=1.5, replace=True, random_state=0)
    expected = model.score(ALL_PAIRS).loc[shuffled.index]
    pd.testing.assert_frame_equal(model.score(shuffled), expected, atol=1e-5)


def test_a_folder_cannot_pass_its_own_code_off_as_a_model_of_selprefs(folder):
    models = {"contrastive": ENTRIES["toy"].model_dump()}
    write_manifest(folder / "models.json", {"models": models})
    with pytest.raises(InputError, match="is not selpref's"):
        StoredModels(Manifest.read(folder / "models.json")).load("contrastive")
