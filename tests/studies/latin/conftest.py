import pandas as pd
import pytest

from selpref.lexicon.wordnet import WordNet


@pytest.fixture(scope="session")
def toy():
    """A WordNet small enough to work with by hand."""
    classes = {
        "aqua": frozenset(["aqua", "potus"]),
        "uinum": frozenset(["uinum", "potus"]),
        "potus": frozenset(["potus"]),
        "equus": frozenset(["equus", "animal"]),
    }
    return WordNet({"bibo": frozenset("12"), "poto": frozenset("2345")}, classes, classes)


@pytest.fixture(scope="session")
def frames_of():
    """From lines such as "bibo Obj:aqua Sb:ego" to a table of frames."""

    def build(*lines):
        rows = [
            ("work", frame, frame, f"A_{slot}", verb, noun, "pronoun" if noun == "ego" else "noun")
            for frame, (verb, *fillers) in enumerate(map(str.split, lines))
            for slot, noun in (filler.split(":") for filler in fillers)
        ]
        columns = ["work", "sentence", "frame", "relation", "verb", "noun", "kind"]
        return pd.DataFrame(rows, columns=columns)

    return build
