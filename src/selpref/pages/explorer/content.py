"""What the explorer shows, as plain lists and dictionaries."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from selpref.core.columns import PAIR
from selpref.indexing.examples import find_examples
from selpref.indexing.frames import notation, training_frames
from selpref.io.manifests import Manifest
from selpref.io.tables import read_table
from selpref.models.counts import CountModel
from selpref.models.interface import Model

MEASURES = ["count", "logDice", "PMI", "SA"]
SLOTS, FILLERS, EXAMPLES = 6, 15, 5  # for a verb, for a slot, and of those
MEMBERS = 30  # words of a class, or frames of a construction


def verb_profiles(
    counts: pd.DataFrame, most: int, corpus: Manifest, models: Iterable[tuple[str, Model]]
) -> tuple[list[str], dict[str, list]]:
    """The measures' names, and each verb's slots as [relation, pairs, fillers], by frequency.

    A filler is [noun, example, its value under each measure].
    """
    verbs = counts.groupby("verb")["count"].sum().nlargest(most).index
    own = counts[counts["verb"].isin(verbs)]
    own = own.assign(total=own.groupby(["verb", "relation"])["count"].transform("sum"))
    own = own.sort_values(
        ["total", "relation", "count"], ascending=[False, True, False], kind="stable"
    )
    slots = own.drop_duplicates(["verb", "relation"]).groupby("verb").head(SLOTS)
    own = own.groupby(["verb", "relation"]).head(FILLERS).merge(slots[["verb", "relation"]])
    pairs = own[PAIR].astype("str")
    scores = own[["count"]].join(CountModel.of_counts(counts).score(pairs)[MEASURES[1:]])
    for name, model in models:
        # A model may have the name of a measure.
        scores[f"{name} model" if name in scores else name] = model.score(pairs)[model.plausibility]
    illustrated = pairs.groupby(["verb", "relation"]).head(EXAMPLES)
    examples = find_examples(illustrated, corpus).reindex(pairs.index).fillna("")
    values = [
        [int(count), *(float(f"{value:.3g}") if math.isfinite(value) else None for value in others)]
        for count, *others in scores.to_numpy(float).tolist()
    ]
    found: dict[str, dict[tuple[str, int], list]] = {verb: defaultdict(list) for verb in verbs}
    for (relation, verb, noun), total, example, row in zip(
        pairs.to_numpy(), own["total"].tolist(), examples, values, strict=True
    ):
        found[verb][relation, total].append([noun, example, *row])
    return list(scores), {
        verb: [[*slot, fillers] for slot, fillers in own.items()] for verb, own in found.items()
    }


def class_lists(classes: Path) -> list[dict[str, Any]]:
    words = read_table(classes).groupby("class", sort=False)["word"]
    return [
        {
            "title": f"Class {number}: {len(own):,} words",
            "lines": [", ".join(own[:MEMBERS])],
            "keys": list(own),
        }
        for number, own in words
    ]


def construction_lists(latin: Manifest) -> list[dict[str, Any]]:
    frames = training_frames(latin.file("frames"))
    table = read_table(latin.file("constructions")).assign(
        written=lambda rows: rows["frame"].map(notation(frames))
    )
    members: dict[int, Counter[str]] = defaultdict(Counter)
    for number, written in zip(table["construction"], table["written"], strict=True):
        members[number][written] += 1
    return [
        {
            "title": f"Construction {number}: {own.total():,} frames",
            "lines": [f"{written} ({times})" for written, times in own.most_common(MEMBERS)],
            "keys": sorted({written.partition(" + ")[0] for written in own}),
        }
        for number, own in sorted(members.items(), key=lambda item: -item[1].total())
    ]


def error_lists(
    verbs: pd.DataFrame, probabilities: pd.Series, threshold: float
) -> list[dict[str, Any]]:
    """The test verbs that a detector gets wrong, its surest mistakes first."""
    verbs = verbs.assign(probability=probabilities, margin=(probabilities - threshold).abs())
    wrong = verbs[verbs["split"].eq("test") & (verbs["metaphor"] != (probabilities >= threshold))]
    return [
        {
            "title": f"{row.verb}: {'missed' if row.metaphor else 'false alarm'}, "
            f"probability {row.probability:.2f} ({row.test_set})",
            "lines": [
                " ".join(
                    f"«{word}»" if at == row.token else word for at, word in enumerate(row.words)
                )
            ],
            "keys": [row.verb],
        }
        for row in wrong.sort_values("margin", ascending=False, kind="stable").itertuples()
    ]
