from math import log

import numpy as np
import pandas as pd
import pytest
import torch

from selpref.core.columns import PAIR
from selpref.lexicon.vectors.table import Vectors
from selpref.models import training
from selpref.models.network import NetworkModel, make_examples
from selpref.models.perceptron import Perceptron, adam_step, draw_dropout

WORDS = ["eat", "drink", *(f"{kind}{n}" for kind in ("food", "liquid") for n in range(10))]


@pytest.fixture
def vectors():
    kinds = np.eye(4)[[0, 1] + [2] * 10 + [3] * 10]
    matrix = 2 * kinds + np.random.default_rng(0).normal(0, 0.05, kinds.shape)
    return Vectors(matrix.astype(np.float32), pd.Series(range(len(WORDS)), WORDS))


@pytest.fixture
def counts():
    liked = {"eat": "food", "drink": "liquid"}
    rows = [
        ("object", verb, noun, 20 if noun.startswith(liked[verb]) else 1)
        for verb in liked
        for noun in [*WORDS[2:], "vectorless"]
        if not noun.endswith("9")
    ]
    return pd.DataFrame(rows, columns=[*PAIR, "count"])


@pytest.fixture
def settings(paper):
    small = {"hidden": 32, "batch": 8, "epochs": 150, "learning_rate": 0.02, "held_out": 0.1}
    return paper.network.model_copy(update=small)


def test_steps_agree_with_autograd_and_torchs_adam():
    generator = torch.Generator().manual_seed(0)
    network = Perceptron.initial(6, 5, generator)
    moments = torch.zeros(2, *network.weights.shape)
    first, bias, second, last = plain = [w.clone().requires_grad_() for w in network.layers]
    optimiser = torch.optim.Adam(plain, lr=0.01)
    for step in range(1, 21):
        inputs, targets = (
            torch.randn(9, 6, generator=generator),
            torch.randn(9, generator=generator),
        )
        kept, scale = draw_dropout((9, 5), 0.5, generator)
        gradient, loss = network.gradient(inputs, targets, kept, scale)
        hidden = torch.sigmoid(inputs @ first.T + bias) * kept * scale
        expected = torch.nn.functional.mse_loss(hidden @ second + last, targets)
        optimiser.zero_grad()
        expected.backward()
        torch.testing.assert_close(loss, expected.detach())
        torch.testing.assert_close(list(Perceptron(gradient).layers), [w.grad for w in plain])
        optimiser.step()
        adam_step(network.weights, gradient, moments, step, 0.01)
    torch.testing.assert_close(list(network.layers), [weight.detach() for weight in plain])


@pytest.mark.parametrize("dropout", [0, 0.3, 0.5, 0.999])
def test_dropout_drops_its_share_and_keeps_the_mean(dropout):
    kept, scale = draw_dropout((200_001, 9), dropout, torch.Generator().manual_seed(0))
    assert kept.float().mean(dim=0).tolist() == pytest.approx([1 - dropout] * 9, abs=0.01)
    assert kept.float().mean().item() * scale == pytest.approx(1, abs=0.04)


def test_targets_are_log_probabilities_over_all_nouns(counts, vectors):
    examples = make_examples(counts, vectors, torch.device("cpu"))
    assert len(examples.pairs) == 36
    assert examples.targets[0].item() == pytest.approx(log(20 / (9 * 20 + 10)))
    assert examples.inputs(torch.tensor([0])).tolist() == [vectors.matrix[[0, 2]].ravel().tolist()]


def test_the_network_generalises_to_unseen_nouns(counts, vectors, settings, device):
    examples = make_examples(counts, vectors, device)
    network, history = training.train(examples, settings, seed=0)
    model = NetworkModel(vectors, {"object": Perceptron(network.weights.cpu())})
    asked = [("object", "eat", noun) for noun in ("food9", "liquid9", "vectorless")]
    scores = model.score(pd.DataFrame(asked, columns=PAIR))["P-LP"]
    assert scores.tolist() == pytest.approx(
        [log(20 / 190), log(1 / 190), np.nan], abs=0.7, nan_ok=True
    )
    assert history["held_out_loss"].iloc[-1] < examples.targets.var().item() / 10


def test_a_resumed_run_ends_as_an_unbroken_one(counts, vectors, settings, device, tmp_path, caplog):
    examples = make_examples(counts, vectors, device)
    four, six = (settings.model_copy(update={"epochs": epochs}) for epochs in (4, 6))
    training.train(examples, four, 0, tmp_path / "checkpoint")
    with caplog.at_level("INFO", "selpref"):
        resumed, history = training.train(examples, six, 0, tmp_path / "checkpoint")
    assert "resuming after epoch 4" in caplog.text
    unbroken, expected = training.train(examples, six, 0)
    assert torch.equal(resumed.weights, unbroken.weights)
    pd.testing.assert_frame_equal(history, expected)


def test_the_number_of_threads_changes_no_weight(paper):
    random, found = torch.Generator().manual_seed(0), []
    vectors, pairs = (
        torch.randn(50, 300, generator=random),
        torch.randint(50, (1841, 2), generator=random),
    )
    examples = training.Examples(vectors, pairs, torch.randn(1841, generator=random))
    before = torch.get_num_threads()
    for threads in (1, 2, 3):
        torch.set_num_threads(threads)
        found.append(training.train(examples, paper.network.model_copy(update={"epochs": 3}), 0)[0])
    torch.set_num_threads(before)
    assert all(network.weights.equal(found[0].weights) for network in found)
