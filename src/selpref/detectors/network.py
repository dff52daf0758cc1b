"""The network of the fine-tuned detectors: an encoder, with the word's arguments in view.

It may have a second head, which also reads the preference measures. The two learn together.
"""

from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from selpref.core.pretrained import fast_arithmetic, load_pretrained
from selpref.detectors.bert import Bert, is_usual_bert
from selpref.detectors.pieces import TOKENS, Batch, Pieces
from selpref.io.tables import read_table, write_table
from selpref.io.weights import load_weights, save_weights

AT_ONCE = 2048  # pieces that are judged together


class Network(nn.Module):
    def __init__(self, tokenizer: Any, encoder: Any, scale: pd.DataFrame | None = None) -> None:
        """`scale` has the `mean` and the `spread` of each preference measure."""
        super().__init__()
        self.tokenizer, self.encoder = tokenizer, encoder
        self.scale = scale
        width = self.encoder.config.hidden_size
        self.join = nn.Sequential(nn.Dropout(0.1), nn.Linear((2 + len(TOKENS)) * width, width))
        self.heads = nn.ModuleList([nn.Sequential(nn.GELU(), nn.Linear(width, 1))])
        if scale is not None:
            self.preferences = nn.Linear(len(scale), width)
            self.heads.append(nn.Sequential(nn.GELU(), nn.Linear(width, 1)))

    def forward(self, batch: Batch, measures: Tensor) -> Tensor:
        """A logit for each target of the batch and each head."""
        pieces, is_piece, starts, sizes = (
            torch.from_numpy(own).to(measures.device) for own in batch[1:]
        )
        with fast_arithmetic(measures.device):
            layers = self.encoder(
                input_ids=pieces, attention_mask=is_piece.long(), output_hidden_states=True
            ).hidden_states
        in_context = word_means(layers[-1], starts, sizes)
        # The input layer has the word out of context: its basic sense, which a metaphor leaves.
        alone = word_means(layers[0], starts[:, :1], sizes[:, :1])
        joined = self.join(torch.cat([in_context, alone, in_context[:, :1] * alone], 1).flatten(1))
        logits = [self.heads[0](joined)]
        if self.scale is not None:
            logits.append(self.heads[1](joined + self.preferences(measures[batch.rows])))
        return torch.cat(logits, dim=1)

    def pieces_of(self, targets: pd.DataFrame) -> Pieces:
        # That of transformers wraps the one that does the work.
        tokenizer = getattr(self.tokenizer, "backend_tokenizer", self.tokenizer)
        return Pieces.of(targets, tokenizer, self.encoder.config)

    def measures_of(self, targets: pd.DataFrame) -> Tensor:
        """In standard units. One that a target lacks is the mean."""
        found = targets[[]]
        if self.scale is not None:
            found = targets.reindex(columns=self.scale.index) - self.scale["mean"]
            found = (found / self.scale["spread"]).fillna(0).clip(-5, 5)
        return torch.tensor(found.to_numpy(np.float32), device=next(self.join.parameters()).device)

    @torch.inference_mode()
    def predict(self, targets: pd.DataFrame) -> np.ndarray:
        """As `forward`, for any number of targets."""
        self.eval()
        logits = np.empty((len(targets), len(self.heads)), np.float32)
        if len(targets):
            measures = self.measures_of(targets)
            for batch in self.pieces_of(targets).batches(AT_ONCE):
                logits[batch.rows] = self(batch, measures).cpu().numpy()
        return logits

    def save(self, folder: Path) -> None:
        self.tokenizer.save_pretrained(folder / "encoder")
        self.encoder.save_pretrained(folder / "encoder")
        weights = self.state_dict()
        heads = {name: weights[name].cpu() for name in weights if not name.startswith("encoder.")}
        save_weights(heads, folder / "heads.safetensors")
        if self.scale is not None:
            write_table(self.scale.reset_index(names="measure"), folder / "scale.parquet")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """To judge with, and not to train or to save again."""
        path, encoder = folder / "scale.parquet", folder / "encoder"
        scale = read_table(path).set_index("measure") if path.exists() else None
        if is_usual_bert(encoder):
            network = cls(
                Tokenizer.from_file(str(encoder / "tokenizer.json")), Bert(encoder), scale
            )
        else:
            network = cls(*load_pretrained(encoder), scale)
        heads = load_weights(folder / "heads.safetensors")
        network.load_state_dict({name: torch.tensor(heads[name]) for name in heads}, strict=False)
        return network


def word_means(layer: Tensor, starts: Tensor, sizes: Tensor) -> Tensor:
    """A word is the mean of its pieces, and an absent argument is zero."""
    counts = sizes.flatten()
    offsets = counts.cumsum(0) - counts
    shifts = (starts.flatten() - offsets).repeat_interleave(counts)
    places = torch.arange(len(shifts), device=layer.device) + shifts
    means = nn.functional.embedding_bag(places, layer.flatten(0, 1).float(), offsets, mode="mean")
    return means.unflatten(0, starts.shape)
