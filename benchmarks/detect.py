"""`selpref.detect` on a book, beside a transformers loop that encodes each verb's sentence."""

from pathlib import Path

import torch
from timing import Row, timed
from transformers import AutoModel, AutoTokenizer

import selpref
from selpref.api.detection.first_use import cached_quick

SHARE = 10  # the peer reads every tenth verb, and its time is multiplied


@torch.inference_mode()
def plain_loop(tokenizer, encoder, sentences: list[str]) -> None:
    for sentence in sentences:
        encoder(**tokenizer(sentence, truncation=True, return_tensors="pt"))


def measure(book: Path) -> Row:
    """Loading is not timed. The peer has the same encoder, and is given the verbs for free."""
    folder = cached_quick() / "encoder"
    peer = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)
    selpref.detect("This loads the detector.")
    seconds, verbs = timed(selpref.detect, book)
    peer_seconds, _ = timed(plain_loop, *peer, verbs["sentence"][::SHARE].tolist())
    words = len(book.read_text("utf-8").split())
    size = f"{words:,} words of a novel, {torch.get_num_threads()} cores"
    return Row(
        "detect",
        "transformers",
        "cpu",
        seconds,
        SHARE * peer_seconds,
        "words a second",
        words // seconds,
        size,
    )
