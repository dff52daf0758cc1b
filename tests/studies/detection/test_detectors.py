import json

import numpy as np
import pandas as pd
import pytest
import torch
import transformers
from safetensors.torch import load_file
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics import f1_score
from sklearn.metrics.pairwise import rbf_kernel

from selpref.config.study import ROOT
from selpref.core.pretrained import load_pretrained
from selpref.detectors import fine_tuning
from selpref.detectors.bert import Bert
from selpref.detectors.calibration import calibrate, calibration_error, choose_threshold, fit_curves
from selpref.detectors.card import Card
from selpref.detectors.features import Knowledge
from selpref.detectors.interface import PROBABILITY, Targets, detector_class
from selpref.detectors.network import Network
from selpref.detectors.pieces import TOKENS
from selpref.detectors.registry import DETECTORS
from selpref.detectors.ridge import LightModel
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.evaluation import evaluate
from selpref.studies.detection.targets import read_verbs
from selpref.studies.detection.training import follow_shared_task, train_detector

TINY = ROOT / "resources/demo/network"


def train(name, folder, inputs, demo):
    train_detector(
        **inputs,
        stored=stored(name, folder),
        probabilities=folder / f"{name}-0.parquet",
        name=name,
        settings=getattr(demo.detection, name).model_dump(),
        parser=demo.parser,
        seed=0,
        device="cpu",
        encoder=TINY,
        quick=stored("quick", folder),
    )
    return folder / f"{name}-0.parquet"


def stored(name, folder):
    return folder / f"{name}-0{DETECTORS[name].suffix}"


def run_all(folder, inputs, demo):
    probabilities = [train(name, folder, inputs, demo) for name in DETECTORS]
    light, standard = demo.detection.light.model_dump(), folder / "standard.parquet"
    follow_shared_task(stored("light", folder), standard, "light", light, 0, "cpu", **inputs)
    names = "results", "development", "genres", "gains", "seeds"
    tables = [folder / f"{name}.csv" for name in names]
    evaluate(inputs["targets"], probabilities, *tables, folder / "thresholds", 20, 0, [standard])
    return folder


@pytest.fixture(scope="module")
def trained(tmp_path_factory, inputs, demo):
    return run_all(tmp_path_factory.mktemp("trained"), inputs, demo)


def test_no_test_text_reaches_any_fitting_step(trained, inputs, demo, tmp_path):
    """With other words and opposite labels in every test text, all that is fitted is the same."""
    targets = read_table(inputs["targets"])
    tested = targets["split"] == "test"
    targets.loc[tested, "metaphor"] = ~targets["metaphor"][tested]
    targets.loc[tested, ["verb", "form", "subject", "object"]] = "bread"
    targets["words"] = [
        ["x"] * len(w) if test else w for w, test in zip(targets["words"], tested, strict=True)
    ]
    write_table(targets, tmp_path / "targets.parquet")
    altered = run_all(tmp_path, inputs | {"targets": tmp_path / "targets.parquet"}, demo)
    weights = list(trained.rglob("*.safetensors"))
    assert len(weights) == 7
    for path in weights:
        first, second = load_file(path), load_file(altered / path.relative_to(trained))
        torch.testing.assert_close(first, second, rtol=0, atol=0)
    for name in "thresholds", "light-0.json", "quick-0/card.json", "development.csv":
        assert (trained / name).read_text() == (altered / name).read_text()
    assert (trained / "results.csv").read_text() != (altered / "results.csv").read_text()


def test_f1_is_scikit_learns(trained, inputs):
    tested = read_table(inputs["targets"]).query("split == 'test' and test_set == 'vua-verbs'")
    results = read_table(trained / "results.csv").set_index(["test_set", "model"])["f1"]
    thresholds = json.loads((trained / "thresholds").read_text())
    verbs = tested[tested["is_verb"]]
    cases = [("vua-verbs", name, f"{name}-0", verbs) for name in DETECTORS]
    cases += [("vua-all", "quick", "quick-0", tested)]
    cases += [("vua-verbs-standard", "light", "standard", verbs)]
    for test_set, model, file, words in cases:
        found = read_table(trained / f"{file}.parquet")[model][words.index]
        expected = 100 * f1_score(words["metaphor"], found >= thresholds[model])
        assert results[test_set, model] == pytest.approx(expected, abs=0.001)
        assert Card.read(stored(model, trained)).thresholds[PROBABILITY] == thresholds[model]
    assert ("vua-all", "light") not in results  # it judges verbs only


def test_calibration_undoes_overconfidence():
    random = np.random.default_rng(0)
    true = pd.Series(random.uniform(0.15, 0.85, 20_000))
    words = pd.DataFrame(
        {"metaphor": random.random(len(true)) < true, "is_verb": true.index % 2 == 0}
    )
    odds = (true / (1 - true)) ** 2 * np.where(words["is_verb"], 2, 0.5)
    raw = odds / (1 + odds)
    found = calibrate(raw, words, fit_curves(raw, words))
    assert found.tolist() == pytest.approx(true.tolist(), abs=0.02)
    # By hand: one bin has 0.9 for a share of 0.5, and one 0.2 for a share of 0.
    error = calibration_error(pd.Series([0.9, 0.9, 0.2, 0.2]), pd.Series([1, 0, 0, 0]))
    assert error == pytest.approx(30)


def long_sentence():
    words = ["the", "farmer", "ate", "the", "bread", "."] * 40
    tokens = {"token": [2, 122, 236], "subject_token": [1, 121, 1]}
    rows = pd.DataFrame(tokens).reindex(columns=TOKENS, fill_value=-1)
    return rows.assign(words=[words] * 3, sentence_id=0)


def test_a_word_is_found_in_a_sentence_past_the_encoders_length():
    network = Network(*load_pretrained(TINY))
    (batch,) = network.pieces_of(long_sentence()).batches(1000)
    order = np.argsort(batch.rows)
    assert network.tokenizer.decode(batch.pieces.ravel()[batch.starts[:, 0]]) == "ate ate ate"
    # The last one's subject is out of reach, and so absent.
    assert batch.sizes[order].tolist() == [[1, 1, 0, 0], [1, 1, 0, 0], [1, 0, 0, 0]]


@pytest.mark.parametrize("kind", ["bert", "roberta", "distilbert", "electra", "modernbert"])
def test_any_usual_encoder_learns_though_it_is_stored_in_half_precision(
    kind, tmp_path, demo, device
):
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=300, num_hidden_layers=2, pad_token_id=0, **sizes
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).half().save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(TINY).save_pretrained(tmp_path)
    words = long_sentence().assign(token=[1, 2, 4], metaphor=[False, True, False], is_verb=True)
    network, settings = (
        Network(*load_pretrained(tmp_path)).to(device),
        demo.detection.quick.model_copy(update={"epochs": 30}),
    )
    fine_tuning.fine_tune(network, words, settings, 0, None)
    assert (network.predict(words)[:, 0] > 0).tolist() == [False, True, False]
    # Once stored, a BERT runs without transformers. The short sentence is padded.
    network.save(tmp_path / "stored")
    loaded = Network.load(tmp_path / "stored").to(device)
    words = pd.concat([words, words.assign(words=[words["words"][0][:6]] * 3, sentence_id=1)])
    words = words.assign(subject_token=1)
    assert isinstance(loaded.encoder, Bert) == (kind == "bert")
    assert loaded.predict(words) == pytest.approx(network.predict(words), abs=0.02)


@pytest.mark.parametrize("name", DETECTORS)
def test_every_detector_keeps_the_contract(trained, inputs, name):
    """Once stored, it judges verbs as before in any order and company, and unknown words too."""
    knowledge = Knowledge.load(inputs["vectors"], inputs["norms"], inputs["counts"])
    detector = detector_class(name).load(stored(name, trained))
    card, verbs = Card.read(stored(name, trained)), read_table(inputs["targets"]).query("is_verb")
    verbs["before"] = read_table(trained / f"{name}-0.parquet")[name]
    some = verbs.dropna(subset="before").sample(9, random_state=0)

    def judge(words):
        return card.calibrated(detector.judge(Targets.of(words, knowledge)), words)[PROBABILITY]

    found = judge(some)
    assert found.index.equals(some.index)
    assert found.tolist() == pytest.approx(some["before"].tolist(), abs=0.02)
    assert judge(some.assign(verb="zzz", form="zzz", object="zzz")).between(0, 1).all()
    assert detector.judge(Targets.of(some, knowledge).only(some["token"] < 0)).empty


def test_fine_tuning_resumes(trained, inputs, demo, tmp_path, monkeypatch, caplog):
    def run():
        return train("quick", tmp_path, inputs, demo)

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
    pd.testing.assert_frame_equal(read_table(resumed), read_table(trained / "quick-0.parquet"))


def test_the_threshold_separates_the_development_verbs():
    probabilities = pd.Series(np.linspace(0, 1, 200))
    verbs = pd.DataFrame({"metaphor": probabilities > 0.3, "split": ["development", "test"] * 100})
    verbs.loc[verbs["split"] == "test", "metaphor"] = False
    assert choose_threshold(probabilities, verbs.assign(is_verb=True)) == pytest.approx(
        0.3, abs=0.02
    )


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
