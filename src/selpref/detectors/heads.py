"""The contextual detector's network: a pretrained encoder, with the verb's arguments in view.

One encoder has two heads, which learn together. The second also reads the preference measures.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from selpref.detectors.encoder import load_encoder

TOKENS = ["token", "subject_token", "object_token", "oblique_token"]


class TwoHeads(nn.Module):
    def __init__(self, encoder: str | Path, scale: pd.DataFrame) -> None:
        """`scale` has the `mean` and the `spread` of each preference measure."""
        super().__init__()
        self.tokenizer, self.encoder = load_encoder(encoder)
        self.encoder.embeddings.requires_grad_(False)
        self.mean, self.spread = scale["mean"], scale["spread"]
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
        for rows in batches_of(targets, 2048, np.random.default_rng(0)):
            found[rows] = self(targets.iloc[rows]).sigmoid().cpu().numpy()
        return found


def batches_of(
    targets: pd.DataFrame, words: int, random: np.random.Generator
) -> Iterator[np.ndarray]:
    """Rows of `targets`, by whole sentences of like length, so that little is padding."""
    if targets.empty:
        return
    sentences = list(targets.groupby("sentence_id").indices.values())
    lengths = targets["words"].map(len).to_numpy()[[rows[0] for rows in sentences]]
    order = np.argsort(lengths + random.uniform(0, 3, len(lengths)))
    cuts = np.flatnonzero(np.diff(np.cumsum(lengths[order]) // words)) + 1
    batches = np.split(order, cuts)
    for number in random.permutation(len(batches)):
        yield np.concatenate([sentences[at] for at in batches[number]])
