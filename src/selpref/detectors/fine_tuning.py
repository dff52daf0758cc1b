"""Fine-tune the contextual detector epoch by epoch, with a checkpoint that a rerun resumes from."""

import logging
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR

from selpref.detectors.heads import TwoHeads, batches_of
from selpref.detectors.settings import ContextualSettings
from selpref.io.weights import load_weights, save_weights

logger = logging.getLogger(__name__)

METAPHOR_WEIGHT = 2.0
WARM_UP = 0.1  # of all steps
HEAD_RATE = 10  # times the encoder's


def fine_tune(
    model: TwoHeads,
    targets: pd.DataFrame,
    settings: ContextualSettings,
    seed: int,
    checkpoint: Path | None,
) -> None:
    random = np.random.default_rng(seed)
    epochs = [
        list(batches_of(targets, settings.batch_words, random)) for _ in range(settings.epochs)
    ]
    steps = sum(map(len, epochs))
    optimiser = _optimiser(model, settings.learning_rate)
    done = _resume(checkpoint, model, optimiser) if checkpoint and checkpoint.exists() else 0
    skipped = sum(map(len, epochs[:done]))
    schedule = LambdaLR(optimiser, lambda step: _rate(skipped + step, steps))
    usual_size = len(targets) * settings.epochs / steps
    for epoch in range(done, settings.epochs):
        model.train()
        torch.manual_seed(seed + epoch)
        for rows in epochs[epoch]:
            logits = model(targets.iloc[rows])
            labels = logits.new_tensor(targets["metaphor"].to_numpy(float)[rows])
            loss = nn.functional.binary_cross_entropy_with_logits(
                logits,
                labels[:, None].expand(-1, 2),
                reduction="sum",
                pos_weight=logits.new_tensor(METAPHOR_WEIGHT),
            ) / (2 * usual_size)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            schedule.step()
            if (step := skipped + schedule.last_epoch) % 25 == 0:
                logger.info("step %d of %d: loss %.3f", step, steps, loss.item())
        if checkpoint:
            _keep(checkpoint, model, optimiser, epoch + 1)


def _rate(step: int, steps: int) -> float:
    """The share of the learning rate, which rises and then falls."""
    return min((step + 1) / (WARM_UP * steps), (1 - step / steps) / (1 - WARM_UP))


def _optimiser(model: TwoHeads, rate: float) -> torch.optim.Optimizer:
    encoder = [weight for weight in model.encoder.parameters() if weight.requires_grad]
    heads = [weight for name, weight in model.named_parameters() if not name.startswith("encoder.")]
    groups = [{"params": encoder, "lr": rate}, {"params": heads, "lr": rate * HEAD_RATE}]
    return torch.optim.AdamW(groups, fused=True)


# torch's own files are pickles, so its states go into one safetensors file.


def _keep(checkpoint: Path, model: TwoHeads, optimiser: torch.optim.Optimizer, epochs: int) -> None:
    states = {"model": model.state_dict(), "progress": {"epochs": torch.tensor(epochs)}}
    states |= optimiser.state_dict()["state"]
    flat = {f"{owner}/{name}": own[name].cpu() for owner, own in states.items() for name in own}
    save_weights(flat, checkpoint)


def _resume(checkpoint: Path, model: TwoHeads, optimiser: torch.optim.Optimizer) -> int:
    states: dict[str, dict[str, torch.Tensor]] = defaultdict(dict)
    for key, array in load_weights(checkpoint).items():
        owner, name = key.split("/")
        states[owner][name] = torch.tensor(array)
    model.load_state_dict(states.pop("model"))
    epochs = int(states.pop("progress")["epochs"])
    moments = {int(number): own for number, own in states.items()}
    optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
    logger.info("resuming after epoch %d", epochs)
    return epochs
