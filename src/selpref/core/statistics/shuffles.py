"""Shuffles, by which a control keeps everything but the pairing of verbs and arguments."""

import numpy as np
import pandas as pd


def shuffle_within(values: pd.Series, groups: pd.Series, random: np.random.Generator) -> pd.Series:
    return values.groupby(groups).transform(lambda own: random.permutation(own.to_numpy()))
