"""The paper's error analysis (section 5): pronoun arguments, light verbs, true positives."""

import numpy as np
import pandas as pd

from selpref.core.statistics.f1 import f1
from selpref.studies.metaphor.datasets import DATASETS
from selpref.studies.metaphor.paper import Paper


def error_table(items: pd.DataFrame, light_verbs: list[str], paper: Paper) -> pd.DataFrame:
    """`items` has the headline system's verdict in `predicted`."""
    rows = []
    for dataset in DATASETS:
        own = items[items["dataset"] == dataset]
        for group, inside in _groups(own, light_verbs).items():
            members, others = own[inside], own[~inside]
            reported = (dataset, group) == ("both", "light verb")
            rows.append(
                {
                    "dataset": dataset,
                    "group": group,
                    "items": len(members),
                    "share": 100 * inside.mean(),
                    "share_of_predicted": 100 * inside[own["predicted"]].mean(),
                    "metaphor": 100 * members["metaphor"].mean(),
                    "predicted": 100 * members["predicted"].mean(),
                    "paper_predicted": paper.light_verbs_predicted if reported else None,
                    "f1": _f1(members),
                    "f1_without": _f1(others),
                    "baseline_f1_without": _f1(others.assign(predicted=True)),
                }
            )
    return pd.DataFrame(rows)


def true_positives(items: pd.DataFrame, light_verbs: list[str]) -> pd.DataFrame:
    hits = items[items["metaphor"] & items["predicted"]]
    groups = _groups(hits, light_verbs)
    shown = ["dataset", "text", "sentence", "token", "verb", "subject", "object", "sentence_text"]
    return hits[shown].assign(pronoun=groups["pronoun argument"], light_verb=groups["light verb"])


def _groups(items: pd.DataFrame, light_verbs: list[str]) -> dict[str, pd.Series]:
    pronoun = items["subject_pronoun"] | items["object_pronoun"]
    light = items["verb"].isin([verb.lower() for verb in light_verbs])
    return {
        "all items": pd.Series(True, items.index),
        "pronoun argument": pronoun,
        "light verb": light,
        "pronoun or light verb": pronoun | light,
    }


def _f1(items: pd.DataFrame) -> float:
    return f1(items["metaphor"].to_numpy(), items["predicted"].to_numpy()) if len(items) else np.nan
