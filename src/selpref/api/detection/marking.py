"""Texts with their judged words marked, for a browser or a terminal. Text stays text in both."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import pandas as pd
lazy from jinja2 import Environment

from selpref.api.detection.answers import Answers
from selpref.api.detection.inputs import Text
from selpref.api.detection.judge import MADE_UP, Judge
from selpref.api.printing import CONTROLS

Stretches = Iterator[tuple[str, Any]]  # of a text, each with its word's row, or None between words


def write_page(batches: Iterable[Answers], judge: Judge, stream: IO[str]) -> None:
    environment = Environment(autoescape=True, trim_blocks=True)
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    stream.writelines(
        template.generate(
            texts=(own for answers in batches for own in _marked(answers)),
            detector=judge.card.name,
            threshold=judge.card.thresholds[judge.column],
            caveat=MADE_UP if judge.card.is_made_up else "",
            heading=_heading,
            note=_note,
        )
    )


def highlighted(answers: Answers) -> str:
    """With the metaphors in reverse video."""
    shown = []
    for _, stretches in _marked(answers):
        for text, word in stretches:
            clean = re.sub(CONTROLS, " ", text)
            shown.append(f"\x1b[7m{clean}\x1b[0m" if word and word.metaphor else clean)
    return "".join(shown).rstrip() + "\n\n"


def _marked(answers: Answers) -> Iterator[tuple[Text, Stretches]]:
    rows: list[list[Any]] = [[] for _ in answers.texts]
    for word in answers.words.itertuples():
        rows[word.Index].append(word)
    return ((text, _stretches(text, own)) for text, own in zip(answers.texts, rows, strict=True))


def _stretches(text: Text, words: list[Any]) -> Stretches:
    done = 0
    for word in words:
        start, end = word.start - text.offset, word.end - text.offset
        yield text.text[done:start], None
        yield text.text[start:end], word
        done = end
    yield text.text[done:], None


def _heading(text: Text) -> str:
    return " \xb7 ".join(str(value) for value in text.fields.values() if pd.notna(value) and value)


def _note(word: Any) -> str:
    said = [f"probability {word.probability:.2f}"]
    if word.metaphor and pd.notna(word.novelty):
        said.append(f"novelty {word.novelty:.2f}")
    return "; ".join(filter(None, [*said, word.reason]))
