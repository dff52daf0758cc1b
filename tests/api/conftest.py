"""Corpora of made-up clauses. They come as spaCy's Docs with their trees, so nothing is parsed."""

import numpy as np
import pandas as pd
import pytest
from spacy.tokens import Doc
from spacy.vocab import Vocab

import selpref

VOCAB = Vocab()


@pytest.fixture(scope="session")
def doc_of():
    """From (subject, verb, object) of each sentence, to a Doc."""

    def make(clauses):
        words = [word for clause in clauses for word in (*clause, ".")]
        return Doc(
            VOCAB,
            words,
            [True, True, False, True] * len(clauses),
            lemmas=words,
            heads=[at - at % 4 + 1 for at in range(len(words))],
            deps=["nsubj", "ROOT", "dobj", "punct"] * len(clauses),
            pos=["NOUN", "VERB", "NOUN", "PUNCT"] * len(clauses),
            tags=["NN", "VBP", "NN", "."] * len(clauses),
        )

    return make


@pytest.fixture(scope="session")
def clauses():
    """Of 40 texts. The left cuts fewer taxes, and one text of the right repeats a slogan."""
    random = np.random.default_rng(0)
    nouns = ["tax", "job", "wage", "café", "o'clock", "debt", "school", "road"]
    table = pd.DataFrame(
        {
            "document": random.integers(0, 40, 1500),
            "subject": random.choice(["state", "nation", "firm"], 1500),
            "verb": random.choice(["raise", "cut", "build", "fund", "keep"], 1500),
            "object": random.choice(nouns, 1500),
        }
    )
    columns = list(table)
    usual = pd.DataFrame(
        [(at, "party", "cut", "tax") for at in range(1, 40, 2)] * 4, columns=columns
    )
    slogan = pd.DataFrame([(1, "voter", "build", "wall")] * 80, columns=columns)
    table = pd.concat([table, usual, slogan]).sort_values(
        "document", kind="stable", ignore_index=True
    )
    party = table["document"].mod(2).map({0: "left", 1: "right"})
    return table.assign(party=party, year=1990 + table["document"] // 2)


@pytest.fixture(scope="session")
def speeches(clauses, doc_of):
    texts = clauses.groupby("document")
    docs = [doc_of(own[["subject", "verb", "object"]].values.tolist()) for _, own in texts]
    return texts[["party", "year"]].first().reset_index(drop=True).assign(text=docs)


@pytest.fixture(scope="session")
def corpus(speeches, tmp_path_factory):
    """In parts so small that every query meets several, as in a large corpus."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("selpref.indexing.sorting.PART", 700)
        patch.setattr("selpref.io.queries.AT_ONCE", 900)
        patch.setattr("selpref.indexing.spacy_docs.BATCH", 7)
        return selpref.index(speeches, tmp_path_factory.mktemp("it's [a] year=1") / "corpus")
