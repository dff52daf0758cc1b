"""Each preference model's measures against novelty, raw and with frequency held fixed."""

import numpy as np
import pandas as pd

from selpref.core.relations import RELATIONS
from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.core.statistics.ranks import spearman
from selpref.studies.metaphor.datasets import look_up_scores


def model_measures(
    verbs: pd.DataFrame, items: pd.DataFrame, scores: dict[str, pd.DataFrame]
) -> pd.DataFrame:
    """The measures of each verb's item in the paper: columns (relation, model, measure)."""
    key = ["text", "sentence", "token"]
    own = verbs[key].merge(items, how="left", on=key).set_axis(verbs.index)
    return look_up_scores(own, scores, RELATIONS)


def correlation_table(
    verbs: pd.DataFrame,
    measures: pd.DataFrame,
    further: pd.DataFrame,
    frequencies: pd.DataFrame,
    bootstrap: Bootstrap,
) -> pd.DataFrame:
    """`frequencies` has the columns verb, subject and object.

    The pairs are those that one of the `measures` covers, so that a `further` one changes no row.

    `gain` is how much stronger the partial correlation is than that of the same measure without
    generalisation, on the pairs that both cover. Preferred pairs should be less novel, and the
    metaphors of a selective verb more so.
    """
    rows = []
    for relation in RELATIONS:
        own = measures[relation].drop(columns="seen", level=1)
        fixed = frequencies[["verb", relation]]
        usable = verbs["novelty"].notna() & own.notna().any(axis=1) & fixed.notna().all(axis=1)

        def correlate(values: pd.Series, kept: pd.Series, fixed: pd.DataFrame | None) -> np.ndarray:
            held = None if fixed is None else fixed[kept].to_numpy()
            novelty = verbs["novelty"][kept].to_numpy()
            return spearman(verbs["text"][kept], values[kept].to_numpy(), novelty, bootstrap, held)

        for word, side in {"verb": "verb", "noun": relation}.items():
            row = {
                "relation": relation,
                "model": "frequency",
                "measure": word,
                "pairs": usable.sum(),
            }
            rows.append(row | with_interval("raw", correlate(fixed[side], usable, None)))
        for (model, measure), values in [*own.items(), *further[relation].items()]:
            kept = usable & values.notna()
            row = {"relation": relation, "model": model, "measure": measure, "pairs": kept.sum()}
            row |= with_interval("raw", correlate(values, kept, None))
            row |= with_interval("partial", correlate(values, kept, fixed))
            if model != "none":
                plain = own["none", measure if measure in own["none"] else "LP"]
                both = kept & plain.notna()
                change = correlate(values, both, fixed) - correlate(plain, both, fixed)
                row |= with_interval("gain", change if measure == "SPS" else -change)
            rows.append(row)
    return pd.DataFrame(rows)
