"""Fine-tune a detector's network epoch by epoch, with a checkpoint that a rerun resumes from."""

import logging
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR
from tqdm import tqdm

from selpref.core.pretrained import load_pretrained
from selpref.core.tensors import choose_device
from selpref.corpus.sources.catalog import find_files
from selpref.detectors.network import Network
from selpref.detectors.pieces import TOKENS
from selpref.detectors.settings import TuningSettings
from selpref.io.fingerprints import checksum, code_fingerprint, fingerprint
from selpref.io.weights import load_weights, save_weights
from selpref.models.interface import Evidence

logger = logging.getLogger(__name__)

METAPHOR_WEIGHT = 2.0
VERB_WEIGHT = 2.0
WARM_UP = 0.1  # of all steps
HEAD_RATE = 10  # times the encoder's


def train_network(
    words: pd.DataFrame,
    evidence: Evidence,
    settings: TuningSettings,
    scale: pd.DataFrame | None = None,
) -> Network:
    encoder = evidence.file("encoder")
    torch.manual_seed(evidence.seed)
    network = Network(*load_pretrained(encoder), scale).to(choose_device(evidence.device))
    # A checkpoint is named by all that went into it.
    columns = [*TOKENS, "metaphor", *(() if scale is None else scale.index)]
    read = words[columns].assign(words=words["words"].map(" ".join))
    data = int(pd.util.hash_pandas_object(read, index=False).sum())
    pretrained = [checksum(path) for path in find_files(str(encoder))]
    key = fingerprint(data, pretrained, settings, evidence.seed, code_fingerprint(__name__))
    checkpoint = evidence.checkpoints and evidence.checkpoints / f"{key}.safetensors"
    fine_tune(network, words, settings, evidence.seed, checkpoint)
    return network


def fine_tune(
    model: Network,
    targets: pd.DataFrame,
    settings: TuningSettings,
    seed: int,
    checkpoint: Path | None,
) -> None:
    random, pieces = np.random.default_rng(seed), model.pieces_of(targets)
    epochs = [list(pieces.batches(settings.batch_words, random)) for _ in range(settings.epochs)]
    steps = sum(map(len, epochs))
    _freeze(model.encoder, settings.frozen_layers)
    optimiser = _optimiser(model, settings.learning_rate)
    done = _resume(checkpoint, model, optimiser) if checkpoint and checkpoint.exists() else 0
    skipped = sum(map(len, epochs[:done]))
    schedule = LambdaLR(optimiser, lambda step: _rate(skipped + step, steps))
    measures = model.measures_of(targets)
    labels = measures.new_tensor(targets["metaphor"].to_numpy(float))[:, None]
    weights = measures.new_tensor(np.where(targets["is_verb"], VERB_WEIGHT, 1))[:, None]
    weights *= steps / (weights.sum() * settings.epochs * len(model.heads))
    with tqdm(desc="training", total=steps, initial=skipped, disable=None, leave=False) as bar:
        for epoch in range(done, settings.epochs):
            model.train()
            model.encoder.eval()  # without dropout, which is slow on a CPU
            torch.manual_seed(seed + epoch)
            for batch in epochs[epoch]:
                logits = model(batch, measures)
                loss = nn.functional.binary_cross_entropy_with_logits(
                    logits,
                    labels[batch.rows].expand_as(logits),
                    weights[batch.rows],
                    reduction="sum",
                    pos_weight=logits.new_tensor(METAPHOR_WEIGHT),
                )
                optimiser.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(model.parameters(), 1, foreach=True)
                optimiser.step()
                schedule.step()
                bar.update()
                if (step := skipped + schedule.last_epoch) % 25 == 0:
                    logger.info("step %d of %d: loss %.3f", step, steps, loss.item())
            if checkpoint:
                _keep(checkpoint, model, optimiser, epoch + 1)


def _freeze(encoder: nn.Module, layers: int) -> None:
    """Only the layers above these learn. Each architecture has its own name for their list."""
    stack = next(own for own in encoder.modules() if isinstance(own, nn.ModuleList))
    encoder.requires_grad_(False)
    stack[min(layers, len(stack) - 1) :].requires_grad_(True)


def _rate(step: int, steps: int) -> float:
    """The share of the learning rate, which rises and then falls."""
    return min((step + 1) / (WARM_UP * steps), (1 - step / steps) / (1 - WARM_UP))


def _optimiser(model: Network, rate: float) -> torch.optim.Optimizer:
    encoder = [weight for weight in model.encoder.parameters() if weight.requires_grad]
    heads = [weight for name, weight in model.named_parameters() if not name.startswith("encoder.")]
    groups = [{"params": encoder, "lr": rate}, {"params": heads, "lr": rate * HEAD_RATE}]
    return torch.optim.AdamW(groups, fused=True)


# torch's own files are pickles, so its states go into one safetensors file.


def _keep(checkpoint: Path, model: Network, optimiser: torch.optim.Optimizer, epochs: int) -> None:
    states = {"model": model.state_dict(), "progress": {"epochs": torch.tensor(epochs)}}
    states |= optimiser.state_dict()["state"]
    flat = {f"{owner}/{name}": own[name].cpu() for owner, own in states.items() for name in own}
    save_weights(flat, checkpoint)


def _resume(checkpoint: Path, model: Network, optimiser: torch.optim.Optimizer) -> int:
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
