import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from safetensors.torch import load_file
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import f1_score
from sklearn.metrics.pairwise import rbf_kernel
from tokenizers import ByteLevelBPETokenizer
from transformers import RobertaConfig, RobertaModel, RobertaTokenizerFast

from selpref.detectors import fine_tuning
from selpref.detectors.features import Knowledge
from selpref.detectors.interface import PROBABILITY, Targets, detector_class
from selpref.detectors.registry import DETECTORS
from selpref.detectors.ridge import LightModel
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.evaluation import choose_threshold, evaluate
from selpref.studies.detection.targets import read_verbs
from selpref.studies.detection.training import train_detector


@pytest.fixture(scope="module")
def tiny_encoder(tmp_path_factory, inputs, demo):
    """Settings that name a small, random RoBERTa."""
    folder = tmp_path_factory.mktemp("encoder")
    pieces = ByteLevelBPETokenizer(add_prefix_space=True)
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    sentences = read_table(inputs["targets"])["words"].map(" ".join)
    pieces.train_from_iterator(sentences, 500, special_tokens=special, show_progress=False)
    pieces.save_model(str(folder))
    RobertaTokenizerFast.from_pretrained(folder, model_max_length=64).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    RobertaModel(RobertaConfig(vocab_size=500, num_attention_heads=2, **sizes)).save_pretrained(
        folder
    )
    changes = {"encoder": str(folder), "epochs": 4, "learning_rate": 0.003, "batch_words": 64}
    return demo.detection.contextual.model_copy(update=changes)


def train(name, folder, inputs, settings):
    train_detector(
        **inputs,
        stored=stored(name, folder),
        probabilities=folder / f"{name}-0.parquet",
        name=name,
        settings=settings.model_dump(),
        seed=0,
        device="cpu",
        encoder=Path(getattr(settings, "encoder", "")),
    )
    return folder / f"{name}-0.parquet"


def stored(name, folder):
    return folder / f"{name}-0{DETECTORS[name].suffix}"


def run_both(folder, inputs, demo, tiny_encoder):
    settings = {"light": demo.detection.light, "contextual": tiny_encoder}
    probabilities = [train(name, folder, inputs, settings[name]) for name in DETECTORS]
    tables = [folder / f"{name}.csv" for name in ("results", "genres", "gains", "seeds")]
    evaluate(inputs["targets"], probabilities, *tables, folder / "thresholds", 20, 0)
    return folder


@pytest.fixture(scope="module")
def trained(tmp_path_factory, inputs, demo, tiny_encoder):
    return run_both(tmp_path_factory.mktemp("trained"), inputs, demo, tiny_encoder)


def test_no_test_text_reaches_any_fitting_step(trained, inputs, demo, tiny_encoder, tmp_path):
    """With other words and opposite labels in every test text, all that is fitted is the same."""
    targets = read_table(inputs["targets"])
    tested = targets["split"] == "test"
    targets.loc[tested, "metaphor"] = ~targets["metaphor"][tested]
    targets.loc[tested, ["verb", "form", "subject", "object"]] = "bread"
    targets["words"] = [
        ["x"] * len(w) if test else w for w, test in zip(targets["words"], tested, strict=True)
    ]
    write_table(targets, tmp_path / "targets.parquet")
    altered = run_both(
        tmp_path, inputs | {"targets": tmp_path / "targets.parquet"}, demo, tiny_encoder
    )
    weights = list(trained.rglob("*.safetensors"))
    assert len(weights) == 3
    for path in weights:
        first, second = load_file(path), load_file(altered / path.relative_to(trained))
        torch.testing.assert_close(first, second, rtol=0, atol=0)
    assert (trained / "thresholds").read_text() == (altered / "thresholds").read_text()
    assert (trained / "results.csv").read_text() != (altered / "results.csv").read_text()


def test_f1_is_scikit_learns(trained, inputs):
    verbs = read_verbs(inputs["targets"]).query("split == 'test' and test_set == 'vua-verbs'")
    results = (
        read_table(trained / "results.csv").query("test_set == 'vua-verbs'").set_index("model")
    )
    probabilities = pd.concat(
        [read_table(trained / f"{name}-0.parquet") for name in ("light", "contextual")], axis=1
    )
    thresholds = json.loads((trained / "thresholds").read_text())
    for model, column in probabilities.loc[verbs.index].items():
        expected = 100 * f1_score(verbs["metaphor"], column >= thresholds[model])
        assert results.loc[model, "f1"] == pytest.approx(expected, abs=0.001)
    assert len(results) == 6


@pytest.mark.parametrize("name", DETECTORS)
def test_every_detector_keeps_the_contract(trained, inputs, name):
    """Once stored, it judges verbs as before in any order and company, and unknown words too."""
    knowledge = Knowledge.load(inputs["vectors"], inputs["norms"], inputs["counts"])
    detector = detector_class(name).load(stored(name, trained))
    verbs = read_table(inputs["targets"]).query("is_verb")
    verbs["before"] = read_table(trained / f"{name}-0.parquet")[name].to_numpy()
    some = verbs.dropna(subset="before").sample(9, random_state=0)

    def judge(words):
        return detector.judge(Targets.of(words, knowledge))[PROBABILITY]

    found = judge(some)
    assert found.index.equals(some.index)
    assert found.tolist() == pytest.approx(some["before"].tolist(), abs=0.02)
    assert judge(some.assign(verb="zzz", form="zzz", object="zzz")).between(0, 1).all()
    assert detector.judge(Targets.of(some, knowledge).only(some["token"] < 0)).empty


def test_fine_tuning_resumes(trained, inputs, tiny_encoder, tmp_path, monkeypatch, caplog):
    def run():
        return train("contextual", tmp_path, inputs, tiny_encoder)

    def save_once(state, path, save=fine_tuning.save_weights):
        if state["progress/epochs"] > 1:
            raise KeyboardInterrupt
        save(state, path)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fine_tuning, "save_weights", save_once)
        run()
    with caplog.at_level("INFO", "selpref"):
        resumed = run()
    assert not list(tmp_path.glob("*.checkpoints"))
    assert "resuming after epoch 1" in caplog.text
    pd.testing.assert_frame_equal(read_table(resumed), read_table(trained / "contextual-0.parquet"))


def test_the_threshold_separates_the_development_verbs():
    probabilities = pd.Series(np.linspace(0, 1, 200))
    verbs = pd.DataFrame({"metaphor": probabilities > 0.3, "split": ["development", "test"] * 100})
    verbs.loc[verbs["split"] == "test", "metaphor"] = False
    assert choose_threshold(verbs, probabilities) == pytest.approx(0.3, abs=0.02)


def test_the_light_model_is_scikit_learns_ridge_on_the_stated_kernel(inputs, demo):
    verbs = read_verbs(inputs["targets"])
    features = Knowledge.load(inputs["vectors"], inputs["norms"], inputs["counts"]).featurise(verbs)
    labels, settings = verbs["metaphor"].to_numpy(), demo.detection.light
    model = LightModel.fit(features, labels, settings, 0)
    lemmas, contexts, measures = np.split(model.examples, [8, 8 + settings.dimensions], axis=1)
    v, c = np.exp(settings.sharpness * (lemmas @ lemmas.T - 1)), contexts @ contexts.T
    m = rbf_kernel(measures, gamma=0.5)
    kernel = v * (0.5 + c + m) + 0.5 * m + 0.3 * c
    ridge = KernelRidge(alpha=settings.penalty, kernel="precomputed").fit(
        kernel, labels - labels.mean()
    )
    assert model.predict(features) == pytest.approx(ridge.predict(kernel) + labels.mean(), abs=1e-3)
