"""The one tree model."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["verb", "noun", "name", "pronoun", "other"]
ROOT = 0


@dataclass(slots=True, eq=False)
class Word:
    id: int
    head: int | None
    form: str
    lemma: str
    tag: str
    label: str
    part_of_speech: str = ""  # the coarse tag of CoNLL
    kind: Kind = "other"
    inflection: str = ""  # its case or, failing that, its mood
    passive: bool = False
    conjunct: bool = False  # labelled as a member of a coordination or an apposition
    children: list["Word"] = field(default_factory=list, repr=False)


def link(sentence: list[Word]) -> Counter[str]:
    """Give each word its children, and count the faults.

    A word whose head is missing becomes a root. So does one word of each cycle.
    """
    faults: Counter[str] = Counter()
    words: dict[int | None, Word] = {word.id: word for word in sentence}
    walked: dict[Word, Word] = {}
    for start in sentence:
        word = start
        while word not in walked:
            walked[word] = start
            head = words.get(word.head)
            if head is None:
                faults["dangling_heads"] += word.head != ROOT
            elif walked.get(head) is start:
                faults["cycles"] += 1
                word.head = ROOT
            else:
                word = head
    for word in sentence:
        if word.head in words:
            words[word.head].children.append(word)
    return faults
