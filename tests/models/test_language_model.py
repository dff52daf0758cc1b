import pandas as pd
import pytest
import torch

from selpref.config.study import ROOT
from selpref.models.interface import Evidence
from selpref.models.language_model import LanguageModel, sentences


@pytest.fixture(scope="module")
def model():
    return LanguageModel.load(ROOT / "resources/demo/network", Evidence({}), None)


def plainly(model, beginning, ending):
    """One whole text at a time."""
    before, after = model.reader.tokenizer([beginning, ending])["input_ids"]
    pieces = torch.tensor([before + after], device=model.reader.network.device)
    logs = model.reader.network(pieces).logits[0].log_softmax(dim=1)
    return sum(logs[at, piece].item() for at, piece in enumerate(after, len(before) - 1))


def test_shared_passes_give_the_probabilities_of_plain_ones(model):
    beginnings = ["They will eat the", "They will eat the", "The dog", "They will eat the", "The"]
    endings = [" bread", " apple pie", " ate the meat", " apple", " dog"]
    expected = [plainly(model, *text) for text in zip(beginnings, endings, strict=True)]
    assert model.reader.log_probabilities(beginnings, endings) == pytest.approx(expected, abs=1e-4)


def test_fit_is_the_stated_formula(model):
    noun = plainly(model, "This is about the", " dog")
    frames = [
        plainly(model, "The dog", " ate") + noun,
        plainly(model, "The dog can", " eat") + noun,
        plainly(model, "It was eaten by the", " dog"),
    ]
    pair = pd.DataFrame({"relation": ["subject"], "verb": "eat", "noun": "dog"})
    assert model.score(pair)["fit"][0] == pytest.approx(sum(frames) / 3 - 0.6 * noun, abs=1e-4)


def test_verbs_are_inflected():
    assert sentences("subject", "blog", "teacher")[0] == ("The teacher", " blogged", True)
    assert sentences("object", "give up", "hope")[2] == ("The hope was", " given up", True)
    assert sentences("prep_with", "cut", "{knife}")[0] == (
        "They will cut with the",
        " {knife}",
        False,
    )
