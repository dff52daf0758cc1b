"""Target words as an encoder's input: passages of word pieces, and where each word lies in one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from tokenizers import Tokenizer

from selpref.core.arrays import Numbers

TOKENS = ["token", "subject_token", "object_token", "oblique_token"]
LONGEST = 192  # pieces; a longer sentence is read in passages that overlap by a third


class Batch(NamedTuple):
    rows: Numbers  # of its targets, among all
    pieces: Numbers  # passages by pieces, padded with zeros
    is_piece: np.ndarray
    starts: Numbers  # targets by TOKENS: where each word starts among the flattened pieces
    sizes: Numbers  # and its number of pieces, which is 0 for an absent argument


@dataclass(frozen=True)
class Pieces:
    passages: list[list[int]]
    passage_of: Numbers  # each target
    spans: Numbers  # targets by TOKENS by start and end, within the passage

    @classmethod
    def of(cls, targets: pd.DataFrame, tokenizer: Tokenizer, config: Any) -> Self:
        """`config` is the encoder's. Of its positions, RoBERTa's kind keeps two for itself."""
        sentence_of, _ = pd.factorize(targets["sentence_id"])
        longest = min(LONGEST, getattr(config, "max_position_embeddings", LONGEST + 2) - 2)
        tokenizer.no_padding()
        tokenizer.enable_truncation(longest, stride=longest // 3)
        sentences = map(list, targets["words"][~targets["sentence_id"].duplicated()])
        encoded = tokenizer.encode_batch(list(sentences), is_pretokenized=True)
        by_sentence = [[own, *own.overflowing] for own in encoded]
        passages = list(chain.from_iterable(by_sentence))
        firsts = np.cumsum([0, *map(len, by_sentence)])

        def span(passage: int, word: int) -> tuple[int, int]:
            return (word >= 0 and passages[passage].word_to_tokens(word)) or (0, 0)

        def margin(passage: int, word: int) -> int:
            start, end = span(passage, word)
            return min(start, len(passages[passage]) - end) if end else -1

        chosen, spans = [], []
        for sentence, words in zip(sentence_of, targets[TOKENS].to_numpy().tolist(), strict=True):
            own = range(firsts[sentence], firsts[sentence + 1])
            chosen.append(own[np.argmax([margin(passage, words[0]) for passage in own])])
            spans.append([span(chosen[-1], word) for word in words])
        return cls([passage.ids for passage in passages], np.array(chosen), np.array(spans))

    def batches(self, size: int, random: np.random.Generator | None = None) -> Iterator[Batch]:
        """Of about `size` pieces, in passages of like length, so that little is padding."""
        rows_of = pd.Series(self.passage_of).groupby(self.passage_of).indices
        used = np.array(list(rows_of))
        lengths = np.array([len(self.passages[passage]) for passage in used])
        order = np.argsort(lengths + (random.uniform(0, 3, len(used)) if random else 0))
        cuts = np.flatnonzero(np.diff(np.cumsum(lengths[order]) // size)) + 1
        groups = np.split(order, cuts)
        for number in random.permutation(len(groups)) if random else range(len(groups)):
            passages, own_lengths = used[groups[number]], lengths[groups[number]]
            is_piece = np.arange(own_lengths.max()) < own_lengths[:, None]
            pieces = np.zeros(is_piece.shape, np.int64)
            pieces[is_piece] = np.concatenate([self.passages[passage] for passage in passages])
            members = [rows_of[passage] for passage in passages]
            rows = np.concatenate(members)
            line = np.repeat(np.arange(len(passages)), list(map(len, members)))
            starts, ends = np.moveaxis(self.spans[rows], 2, 0)
            yield Batch(
                rows, pieces, is_piece, starts + line[:, None] * pieces.shape[1], ends - starts
            )
