"""Groups of measures that stand in for the preferences, without seeing a verb's real pairs."""

import numpy as np
import pandas as pd

from selpref.core.statistics.shuffles import shuffle_within
from selpref.detectors.features import Features, Knowledge

# A slot has these whatever noun fills it.
VERBS_OWN = ("SPS", "usual concreteness")


def shuffle_fillers(verbs: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Verbs that have a slot exchange its fillers at random. An oblique keeps its preposition."""
    random = np.random.default_rng(seed)
    alike = {slot: verbs[slot].eq("") for slot in ("subject", "object")}
    alike["oblique"] = verbs["preposition"]
    shuffled = {slot: shuffle_within(verbs[slot], groups, random) for slot, groups in alike.items()}
    return verbs.assign(**shuffled)


def control_measures(
    verbs: pd.DataFrame, features: Features, knowledge: Knowledge, seed: int
) -> pd.DataFrame:
    """Columns (group, name), as in `features.measures`."""
    real = features.measures["preferences"]
    shuffled = knowledge.featurise(shuffle_fillers(verbs, seed)).measures["preferences"]
    own = real.loc[:, real.columns.str.endswith(VERBS_OWN)]
    return pd.concat({"verb-only": own, "shuffled-arguments": shuffled}, axis=1)
