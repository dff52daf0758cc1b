"""The contextual detector: a pretrained encoder, fine-tuned with the verb's arguments in view.

One encoder has two heads, which learn together. The second also reads the preference measures.
"""

import logging
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from selpref.detectors.encoder import load_encoder
from selpref.detectors.settings import ContextualSettings
from selpref.io.weights import load_weights, save_weights

logger = logging.getLogger(__name__)

TOKENS = ["token", "subject_token", "object_token", "oblique_token"]
METAPHOR_WEIGHT = 2.0
WARM_UP = 0.1  # of all steps
HEAD_RATE = 10  # times the encoder's


class Detector(nn.Module):
    def __init__(self, encoder: str | Path, preferences: pd.DataFrame) -> None:
        """`preferences` are the training verbs' measures, which set their scale."""
        super().__init__()
        self.tokenizer, self.encoder = load_encoder(encoder)
        self.encoder.embeddings.requires_grad_(False)
        self.mean, self.spread = preferences.mean(), preferences.std() + 1e-6
        width = self.encoder.config.hidden_size
        self.join = nn.Sequential(nn.Dropout(0.1), nn.Linear((2 + len(TOKENS)) * width, width))
        self.preferences = nn.Linear(len(self.mean), width)
        self.heads = nn.ModuleList(nn.Sequential(nn.GELU(), nn.Linear(width, 1)) for _ in range(2))

    def forward(self, targets: pd.DataFrame) -> Tensor:
        """Two logits for each target: without the preference measures, and with them."""
        device = self.preferences.weight.device
        rows, _ = pd.factorize(targets["sentence_id"])
        sentences = [
            list(words) for words in targets["words"][~targets["sentence_id"].duplicated()]
        ]
        encoded = self.tokenizer(
            sentences, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt"
        )
        owners = [[-2 if word is None else word for word in encoded.word_ids(row)] for row in rows]
        # A word is the mean of its pieces, and an absent argument is zero.
        pieces = (
            torch.tensor(targets[TOKENS].to_numpy())[:, :, None] == torch.tensor(owners)[:, None]
        ).to(device)
        pieces = pieces / pieces.sum(dim=2, keepdim=True).clamp(min=1)
        fast = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
        with torch.autocast(device.type, torch.bfloat16, enabled=fast):
            layers = self.encoder(**encoded.to(device), output_hidden_states=True).hidden_states
        rows = torch.tensor(rows, device=device)
        in_context = pieces @ layers[-1].float()[rows]
        # The input layer has the word out of context: its basic sense, which a metaphor leaves.
        alone = pieces[:, :1] @ layers[0].float()[rows]
        joined = self.join(
            torch.cat([in_context, alone, in_context[:, :1] * alone], dim=1).flatten(1)
        )
        measures = ((targets[self.mean.index] - self.mean) / self.spread).fillna(0).clip(-5, 5)
        informed = joined + self.preferences(
            torch.tensor(measures.to_numpy(np.float32), device=device)
        )
        return torch.cat([self.heads[0](joined), self.heads[1](informed)], dim=1)

    @torch.no_grad()
    def predict(self, targets: pd.DataFrame) -> np.ndarray:
        """The two probabilities of each target."""
        self.eval()
        found = np.empty((len(targets), 2), np.float32)
        for rows in _batches(targets, 2048, np.random.default_rng(0)):
            found[rows] = self(targets.iloc[rows]).sigmoid().cpu().numpy()
        return found


def fine_tune(
    model: Detector,
    targets: pd.DataFrame,
    settings: ContextualSettings,
    seed: int,
    checkpoint: Path,
) -> None:
    """Train in place. After each epoch the weights and Adam's moments go to `checkpoint`."""
    random = np.random.default_rng(seed)
    epochs = [list(_batches(targets, settings.batch_words, random)) for _ in range(settings.epochs)]
    steps = sum(map(len, epochs))
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    groups = [
        {
            "params": [
                weight
                for name, weight in trained.items()
                if name.startswith("encoder.") == is_encoder
            ]
        }
        for is_encoder in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    done = _restore(checkpoint, trained, optimiser) if checkpoint.exists() else 0
    usual_size = len(targets) * settings.epochs / steps
    for epoch in range(done, settings.epochs):
        model.train()
        torch.manual_seed(seed + epoch)
        for step, rows in enumerate(epochs[epoch], start=sum(map(len, epochs[:epoch]))):
            rate = settings.learning_rate * min(
                (step + 1) / (WARM_UP * steps), (1 - step / steps) / (1 - WARM_UP)
            )
            optimiser.param_groups[0]["lr"], optimiser.param_groups[1]["lr"] = (
                rate,
                rate * HEAD_RATE,
            )
            logits = model(targets.iloc[rows])
            labels = logits.new_tensor(targets["metaphor"].to_numpy(float)[rows])[:, None].expand(
                -1, 2
            )
            loss = nn.functional.binary_cross_entropy_with_logits(
                logits, labels, reduction="sum", pos_weight=logits.new_tensor(METAPHOR_WEIGHT)
            ) / (2 * usual_size)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(trained.values(), 1)
            optimiser.step()
            if step % 25 == 0:
                logger.info("step %d of %d: loss %.3f", step, steps, loss.item())
        state = {"epochs": torch.tensor(epoch + 1)}
        for name, weight in trained.items():
            state |= {f"{name}/{part}": tensor for part, tensor in optimiser.state[weight].items()}
            state[name] = weight.detach()
        save_weights({name: tensor.cpu() for name, tensor in state.items()}, checkpoint)


def _restore(
    checkpoint: Path, trained: dict[str, nn.Parameter], optimiser: torch.optim.Optimizer
) -> int:
    state = {name: torch.from_numpy(array) for name, array in load_weights(checkpoint).items()}
    for name, weight in trained.items():
        weight.data.copy_(state[name])
        parts = ("step", "exp_avg", "exp_avg_sq")
        optimiser.state[weight] = {
            part: state[f"{name}/{part}"].to(weight.device, copy=True) for part in parts
        }
    logger.info("resuming after epoch %d", state["epochs"])
    return int(state["epochs"])


def _batches(
    targets: pd.DataFrame, words: int, random: np.random.Generator
) -> Iterator[np.ndarray]:
    """Rows of `targets`, by whole sentences of like length, so that little is padding."""
    sentences = list(targets.groupby("sentence_id").indices.values())
    lengths = targets["words"].map(len).to_numpy()[[rows[0] for rows in sentences]]
    order = np.argsort(lengths + random.uniform(0, 3, len(lengths)))
    cuts = np.flatnonzero(np.diff(np.cumsum(lengths[order]) // words)) + 1
    batches = np.split(order, cuts)
    for number in random.permutation(len(batches)):
        yield np.concatenate([sentences[at] for at in batches[number]])
