"""The size of the corpus, and that of Haagsma & Bjerva (2016, section 3.1)."""

from pathlib import Path

import pandas as pd

from selpref.core.relations import RELATIONS
from selpref.indexing.counts import read_counts
from selpref.indexing.sampling import list_documents
from selpref.io.tables import read_note, shard_files, write_table

PAPER = {
    "words": 1_600_000_000,
    "subject pairs": 101_000_000,
    "subject pair types": 14_000_000,
    "object pairs": 67_000_000,
    "object pair types": 7_800_000,
    "verb lemmas": 175_630,
    "noun lemmas": 1_982_512,
}


def corpus_statistics(counts: pd.DataFrame, documents: int, words: int) -> pd.DataFrame:
    ours = {"documents": documents, "words": words}
    kinds = counts["relation"].map(
        lambda name: "prepositional" if name.startswith("prep_") else name
    )
    for relation, pairs in counts.groupby(kinds)["count"]:
        ours |= {f"{relation} pairs": int(pairs.sum()), f"{relation} pair types": len(pairs)}
    as_in_paper = counts[counts["relation"].isin(RELATIONS)]
    ours |= {f"{column} lemmas": as_in_paper[column].nunique() for column in ("verb", "noun")}
    paper = pd.array([PAPER.get(measure) for measure in ours], "Int64")
    return pd.DataFrame({"measure": list(ours), "value": list(ours.values()), "paper": paper})


def describe_corpus(
    counts: Path,
    documents: Path,
    occurrences: Path,
    statistics: Path,
    engines: Path,
    kmeans: str,
    as_in_paper: bool,
) -> None:
    words = list_documents(documents)["words"]
    sizes = corpus_statistics(read_counts(counts), len(words), words.sum())
    write_table(sizes if as_in_paper else sizes.assign(paper=None), statistics)
    parsers = {read_note(shard, "engine") for shard in shard_files(occurrences)} - {""}
    used = {
        "parsing": ", ".join(sorted(parsers)) or "none: the corpus has its own trees",
        "k-means": "scikit-learn" if kmeans == "sklearn" else "selpref (torch)",
    }
    write_table(pd.DataFrame(used.items(), columns=["stage", "engine"]), engines)
