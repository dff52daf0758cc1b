"""Section 4 of the paper: what the constructions and the profiles are like."""

import numpy as np
import pandas as pd
from scipy.special import entr

from selpref.core.arrays import Floats
from selpref.indexing.frames import notation
from selpref.lexicon.wordnet import WordNet
from selpref.models.profiles import Profiles
from selpref.studies.latin import published

BATCH = 256  # profiles held at once


def summary(
    frames: pd.DataFrame, constructions: pd.Series, profiles: Profiles, verb: str
) -> dict[str, float]:
    own = frames.loc[frames["verb"] == verb, "frame"].unique()
    fillers = frames[["verb", "relation", "noun"]]
    return {
        "frames": len(constructions),
        "constructions": constructions.nunique(),
        "percent_constructions_under_4_frames": 100 * (constructions.value_counts() < 4).mean(),
        **coverage(frames, profiles.wordnet),
        "wordnet_nouns": len(profiles.wordnet.classes),
        "wordnet_properties": len(profiles.properties),
        "profiles": len(profiles.slots),
        "entropy_uniform": np.log2(len(profiles.wordnet.classes)),
        **likeness(profiles),
        "papers_example_in_training": fillers.eq(published.EXAMPLE).all(axis=1).sum(),
        f"{verb}_frames": len(own),
        f"{verb}_constructions": constructions[own].nunique(),
    }


def likeness(profiles: Profiles) -> dict[str, float]:
    """What the paper prints of its profiles, by which a reading can be judged without any test."""
    bits = entropies(profiles)
    measures: dict[str, float] = {
        "entropy_least": bits.min(),
        "entropy_median": np.median(bits),
        "entropy_greatest": bits.max(),
    }
    (((verb, slot), printed),) = published.NOUNS.items()
    asked = pd.DataFrame({"relation": [slot], "verb": [verb]})
    profile = ranked(profiles.over_nouns(asked)[0], profiles.wordnet.nouns)
    ranks = profile.loc[profile["word"].isin(" ".join(printed.values()).split()), "rank"]
    if len(ranks):  # other works than the paper's may lack its verb
        measures["table3_nouns_in_top_15"] = (ranks <= 15).sum()
        measures["table3_median_rank"] = ranks.median()
    return measures


def coverage(frames: pd.DataFrame, wordnet: WordNet) -> dict[str, float]:
    common = frames["kind"] == "noun"
    measures = {"percent_fillers_not_common_nouns": 100 * (~common).mean()}
    for name, tokens, listed in [
        ("filler", frames.loc[common, "noun"], wordnet.classes),
        ("verb", frames.drop_duplicates("frame")["verb"], wordnet.synsets),
    ]:
        outside = tokens[~tokens.isin(list(listed))]
        measures |= {
            f"{name}_lemmas": tokens.nunique(),
            f"{name}_lemmas_outside_wordnet": outside.nunique(),
            f"percent_{name}_lemmas_outside_wordnet": 100 * outside.nunique() / tokens.nunique(),
            f"percent_{name}_tokens_outside_wordnet": 100 * len(outside) / len(tokens),
        }
    return measures


def entropies(profiles: Profiles) -> Floats:
    """In bits over the nouns, for every slot of every verb that a noun fills."""
    slots = profiles.slots
    batches = (profiles.over_nouns(slots[at : at + BATCH]) for at in range(0, len(slots), BATCH))
    return np.concatenate([entr(batch).sum(axis=1) for batch in batches]) / np.log(2)


def construction_sizes(constructions: pd.Series) -> pd.DataFrame:
    sizes = constructions.value_counts().value_counts().sort_index()
    return pd.DataFrame({"frames": sizes.index, "constructions": sizes.to_numpy()})


def constructions_of(verb: str, frames: pd.DataFrame, constructions: pd.Series) -> pd.DataFrame:
    """Table 1: the distinct frames of each construction that holds the verb; then the paper's."""
    wanted = constructions[frames.loc[frames["verb"] == verb, "frame"]].unique()
    rows = []
    for number, construction in enumerate(wanted, 1):
        members = frames[frames["frame"].map(constructions) == construction]
        rows += [("ours", number, *entry) for entry in notation(members).value_counts().items()]
    for number, printed in enumerate(published.CONSTRUCTIONS.get(verb, []), 1):
        rows += [("paper", number, frame, None) for frame in printed]
    table = pd.DataFrame(rows, columns=["source", "construction", "frame", "count"])
    return table.astype({"count": "Int64"})


def ranked(probabilities: Floats, words: pd.Index) -> pd.DataFrame:
    """A profile, the most probable first. It is empty if training has no filler for the slot."""
    table = pd.DataFrame({"word": words, "probability": probabilities}).dropna()
    table["probability"] = table["probability"].map("{:.4g}".format).astype(float)
    table = table.sort_values("probability", ascending=False, kind="stable")
    return table.set_axis(pd.RangeIndex(1, len(table) + 1, name="rank")).reset_index()


def top(profile: pd.DataFrame, rows: int, paper: dict[float, str]) -> pd.DataFrame:
    """Tables 2 and 3: a profile's first rows beside the paper's, with our rank for its words."""
    printed = pd.DataFrame(
        [(word, probability) for probability, words in paper.items() for word in words.split()],
        columns=["paper_word", "paper_probability"],
    )
    ranks = profile.set_index("word")["probability"].rank(method="min", ascending=False)
    printed["paper_word_our_rank"] = printed["paper_word"].map(ranks).astype("Int64")
    return profile.head(rows).join(printed)
