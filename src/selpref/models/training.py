"""Train the network epoch by epoch, with a checkpoint that a rerun resumes from."""

import hashlib
import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from selpref.io.weights import load_weights, save_weights
from selpref.models.perceptron import Perceptron, adam_step, draw_dropout
from selpref.models.settings import NetworkSettings

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Examples:
    vectors: Tensor
    pairs: Tensor  # each pair's two rows of `vectors`
    targets: Tensor

    def inputs(self, chosen: Tensor) -> Tensor:
        return self.vectors.index_select(0, self.pairs[chosen].flatten()).view(len(chosen), -1)

    def checksums(self) -> list[str]:
        return [hashlib.sha256(part.cpu().numpy().data).hexdigest() for part in vars(self).values()]

    def split(self, held_out: float, seed: int) -> tuple[Tensor, Tensor]:
        """The examples to train on, and those that are held out: at least one of each."""
        order = torch.from_numpy(np.random.default_rng(seed).permutation(len(self.pairs)))
        size = min(max(round(held_out * len(order)), 1), len(order) - 1)
        return order[size:].to(self.pairs.device), order[:size].to(self.pairs.device)


def train(
    examples: Examples, settings: NetworkSettings, seed: int, checkpoint: Path | None = None
) -> tuple[Perceptron, pd.DataFrame]:
    """The network, on the examples' device, and its losses in each epoch."""
    device = examples.vectors.device
    training, held_out = examples.split(settings.held_out, seed)
    if checkpoint and checkpoint.exists():
        state = {name: torch.tensor(array) for name, array in load_weights(checkpoint).items()}
        logger.info("resuming after epoch %d", len(state["losses"]))
    else:
        inputs = 2 * examples.vectors.shape[1]
        first = Perceptron.initial(inputs, settings.hidden, torch.Generator().manual_seed(seed))
        moments = torch.zeros(2, *first.weights.shape)
        state = {"weights": first.weights, "moments": moments, "losses": torch.zeros(0, 2)}
    state = {name: tensor.to(device, copy=True) for name, tensor in state.items()}
    network = Perceptron(state["weights"])

    for epoch in range(len(state["losses"]), settings.epochs):
        # Seeded by the epoch, so that a resumed run draws what an unbroken one would.
        epoch_seed = int(np.random.SeedSequence([seed, epoch]).generate_state(1)[0])
        generator = torch.Generator(device).manual_seed(epoch_seed)
        order = torch.randperm(len(training), generator=generator, device=device)
        batches = training[order].split(settings.batch)
        total = torch.zeros((), device=device)
        for step, batch in enumerate(batches, start=epoch * len(batches) + 1):
            dropout = draw_dropout((len(batch), settings.hidden), settings.dropout, generator)
            gradient, loss = network.gradient(
                examples.inputs(batch), examples.targets[batch], *dropout
            )
            adam_step(network.weights, gradient, state["moments"], step, settings.learning_rate)
            total += loss * len(batch)
        predicted = torch.cat([network.predict(examples.inputs(b)) for b in held_out.split(4096)])
        errors = predicted - examples.targets[held_out]
        losses = torch.stack([total / len(training), errors.square().mean()])
        state["losses"] = torch.cat([state["losses"], losses[None]])
        logger.info("epoch %d: training loss %.4f, held-out loss %.4f", epoch + 1, *losses.tolist())
        if checkpoint:
            save_weights({name: tensor.cpu() for name, tensor in state.items()}, checkpoint)

    history = pd.DataFrame(state["losses"].tolist(), columns=["training_loss", "held_out_loss"])
    history.insert(0, "epoch", history.index + 1)
    return network, history
