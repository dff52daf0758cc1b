import json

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

from selpref.detectors import contextual
from selpref.detectors.features import Knowledge
from selpref.detectors.light import LightModel, train_light
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.evaluation import choose_threshold, evaluate
from selpref.studies.detection.targets import read_verbs
from selpref.studies.detection.training import train_contextual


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


def run_both(folder, inputs, demo, tiny_encoder):
    light, fine = folder / "light.parquet", folder / "contextual.parquet"
    train_light(
        **inputs,
        weights=folder / "light",
        probabilities=light,
        settings=demo.detection.light,
        seed=0,
    )
    train_contextual(
        **inputs,
        encoder=tiny_encoder.encoder,
        probabilities=fine,
        settings=tiny_encoder,
        device="cpu",
        seed=0,
    )
    tables = [folder / f"{name}.csv" for name in ("results", "genres", "gains", "seeds")]
    evaluate(inputs["targets"], [light, fine], [light], *tables, folder / "thresholds", 20, 0)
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
    for pattern in ("light", "contextual-*.safetensors"):
        first, second = (load_file(next(folder.glob(pattern))) for folder in (trained, altered))
        torch.testing.assert_close(first, second, rtol=0, atol=0)
    assert (trained / "thresholds").read_text() == (altered / "thresholds").read_text()
    assert (trained / "results.csv").read_text() != (altered / "results.csv").read_text()


def test_f1_is_scikit_learns(trained, inputs):
    verbs = read_verbs(inputs["targets"]).query("split == 'test' and test_set == 'vua-verbs'")
    results = (
        read_table(trained / "results.csv").query("test_set == 'vua-verbs'").set_index("model")
    )
    probabilities = pd.concat(
        [read_table(trained / f"{name}.parquet") for name in ("light", "contextual")], axis=1
    )
    thresholds = json.loads((trained / "thresholds").read_text())
    for model, column in probabilities.loc[verbs.index].items():
        expected = 100 * f1_score(verbs["metaphor"], column >= thresholds[model])
        assert results.loc[model, "f1"] == pytest.approx(expected, abs=0.001)
    assert len(results) == 6


def test_a_saved_model_predicts_as_before(trained, inputs):
    knowledge = Knowledge.load(inputs["vectors"], inputs["norms"], inputs["counts"])
    model = LightModel.load(trained / "light")
    alone = model.probability(knowledge.featurise(read_verbs(inputs["targets"])[5:6]))
    assert alone == pytest.approx(read_table(trained / "light.parquet")["light"][5], abs=1e-5)


def test_fine_tuning_resumes(trained, inputs, tiny_encoder, tmp_path, monkeypatch, caplog):
    def run():
        train_contextual(
            **inputs,
            probabilities=tmp_path / "p.parquet",
            encoder=tiny_encoder.encoder,
            settings=tiny_encoder,
            device="cpu",
            seed=0,
        )

    def save_once(state, path, save=contextual.save_weights):
        if state["epochs"] > 1:
            raise KeyboardInterrupt
        save(state, path)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(contextual, "save_weights", save_once)
        run()
    with caplog.at_level("INFO", "selpref"):
        run()
    assert "resuming after epoch 1" in caplog.text
    pd.testing.assert_frame_equal(
        read_table(tmp_path / "p.parquet"), read_table(trained / "contextual.parquet")
    )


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
