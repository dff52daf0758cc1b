"""The size of the corpus, beside that of Haagsma & Bjerva (2016, section 3.1)."""

from pathlib import Path

import pandas as pd

from selpref.io.tables import read_table, write_table
from selpref.models.interface import RELATIONS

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
    counts: Path, documents: list[Path], statistics: Path, engines: Path, kmeans: str
) -> None:
    parsed = pd.concat(map(read_table, documents))
    pairs = read_table(counts, categories=("relation", "verb", "noun"))
    write_table(corpus_statistics(pairs, len(parsed), parsed["words"].sum()), statistics)
    used = {
        "parsing": ", ".join(parsed["engine"].unique()),
        "k-means": "scikit-learn" if kmeans == "sklearn" else "selpref (torch)",
    }
    write_table(pd.DataFrame(used.items(), columns=["stage", "engine"]), engines)
