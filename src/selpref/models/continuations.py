"""How probable a language model finds a continuation, after a beginning."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import torch
from torch.nn.utils.rnn import pad_sequence

from selpref.core.arrays import Floats
from selpref.core.pretrained import load_pretrained

AT_ONCE = 1024  # pieces


@dataclass(frozen=True)
class Continuations:
    tokenizer: Any
    network: Any

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> Self:
        tokenizer, network = load_pretrained(folder, "AutoModelForCausalLM")
        return cls(tokenizer, network.to(device).eval())

    @torch.inference_mode()
    def log_probabilities(self, beginnings: Sequence[str], endings: Sequence[str]) -> Floats:
        """Of each ending, which starts with its space.

        A text is read without its last piece, so all endings of one piece share a pass.
        """
        readers: dict[tuple[int, ...], list[tuple[int, int, int]]] = {}
        for row, (before, after) in enumerate(
            zip(*map(self._pieces, (beginnings, endings)), strict=True)
        ):
            readers.setdefault((*before, *after[:-1]), []).extend(
                (row, len(before) - 1 + at, piece) for at, piece in enumerate(after)
            )
        found, texts = np.zeros(len(beginnings)), sorted(readers, key=len)
        batch_of = np.cumsum(list(map(len, texts))) // AT_ONCE
        for members in pd.Series(batch_of).groupby(batch_of).indices.values():
            batch = [texts[member] for member in members]
            asked = [(line, *own) for line, text in enumerate(batch) for own in readers[text]]
            lines, rows, places, pieces = np.array(asked).T
            np.add.at(found, rows, self._look_up(batch, lines, places, pieces))
        return found

    def _pieces(self, texts: Sequence[str]) -> list[list[int]]:
        numbers, distinct = pd.factorize(np.array(texts, object))
        # A user's "<|endoftext|>" is text, and no sign to the model.
        options = {"add_special_tokens": False, "split_special_tokens": True}
        pieces = self.tokenizer(list(distinct), **options)["input_ids"] if len(texts) else []
        return [pieces[number] for number in numbers]

    def _look_up(
        self,
        texts: list[tuple[int, ...]],
        lines: np.ndarray,
        places: np.ndarray,
        pieces: np.ndarray,
    ) -> np.ndarray:
        # Padding comes last, where a model that reads from the left never sees it.
        padded = pad_sequence(list(map(torch.tensor, texts)), batch_first=True)
        states = self.network.base_model(padded.to(self.network.device), use_cache=False)[0]
        needed, numbers = np.unique(lines * padded.shape[1] + places, return_inverse=True)
        logits = self.network.get_output_embeddings()(states.flatten(0, 1)[needed])
        return logits.log_softmax(dim=1)[numbers, pieces].cpu().numpy()
