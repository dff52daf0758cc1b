"""Training the network, against the loop that torch's tutorials would lead one to write."""

import torch
from timing import Row, timed
from torch import nn

from selpref.models.settings import NetworkSettings
from selpref.models.training import Examples, train

SEEDS = 3


def plain_loop(examples: Examples, settings: NetworkSettings, seed: int) -> float:
    torch.manual_seed(seed)
    first, second = (
        nn.Linear(2 * examples.vectors.shape[1], settings.hidden),
        nn.Linear(settings.hidden, 1),
    )
    for layer in (first, second):
        nn.init.xavier_uniform_(layer.weight)
        nn.init.zeros_(layer.bias)
    model = nn.Sequential(first, nn.Sigmoid(), nn.Dropout(settings.dropout), second, nn.Flatten(0))
    optimiser = torch.optim.Adam(
        model.to(examples.vectors.device).parameters(), settings.learning_rate
    )
    training, held_out = examples.split(settings.held_out, seed)
    for _ in range(settings.epochs):
        model.train()
        for batch in training[torch.randperm(len(training))].split(settings.batch):
            optimiser.zero_grad()
            nn.functional.mse_loss(
                model(examples.inputs(batch)), examples.targets[batch]
            ).backward()
            optimiser.step()
        with torch.no_grad():
            predicted = model.eval()(examples.inputs(held_out))
            loss = nn.functional.mse_loss(predicted, examples.targets[held_out]).item()
    return loss


def ours(examples: Examples, settings: NetworkSettings, seed: int) -> float:
    return train(examples, settings, seed)[1]["held_out_loss"].iloc[-1]


def measure(examples: Examples, settings: NetworkSettings) -> list[Row]:
    """The two draw different dropout masks, so their losses are compared over a few seeds."""
    totals = []
    for method in (ours, plain_loop):
        method(examples, settings.model_copy(update={"epochs": 1}), 0)
        runs = [timed(method, examples, settings, seed) for seed in range(SEEDS)]
        totals.append([sum(column) for column in zip(*runs, strict=True)])
    (seconds, loss), (peer_seconds, peer_loss) = totals
    device = "cpu" if examples.vectors.is_cpu else "gpu"
    size = f"{len(examples.pairs):,} pairs, {settings.epochs} epochs, {SEEDS} seeds"
    quality = "held-out loss over the peer's", loss / peer_loss
    return [Row("mlp", "torch", device, seconds, peer_seconds, *quality, size)]
