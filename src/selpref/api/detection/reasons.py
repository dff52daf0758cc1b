"""What a metaphorical verb usually takes, where the corpus shows that its filler is unusual."""

import pandas as pd

from selpref.api.stores import Store
from selpref.core.columns import PAIR
from selpref.core.dictionaries import english_lemmas
from selpref.core.relations import PREPOSITIONAL
from selpref.indexing.tallies import stored_measures
from selpref.io.queries import open_database
from selpref.lexicon.lemmas import NOUN

USUAL = 3  # fillers in a reason
FEWEST = 3  # times that a usual filler was seen
RARER = 3  # an unusual filler was seen less often than each of those, by this factor


def reasons_for(verbs: pd.DataFrame, store: Store) -> pd.Series:
    """Of the first slot that has a noun: the object, the subject, or that after a preposition.

    In "the judge changed his mind" the object is a usual one, and the subject is not to blame.
    """
    slots = {
        "object": "object",
        "subject": "subject",
        "oblique": PREPOSITIONAL + verbs["preposition"],
    }
    asked = pd.concat(
        pd.DataFrame({"relation": relation, "verb": verbs["whole_verb"], "noun": verbs[slot]})
        for slot, relation in slots.items()
    ).astype("str")
    asked = asked[asked["noun"].ne("") & ~store.notes.is_function_word(asked["noun"])]
    asked = _without_names(asked[~asked.index.duplicated()])
    with open_database() as database:
        own = store.tally(database).pairs("verb", asked["verb"].unique())
        wanted = database.table(asked.drop_duplicates(["relation", "verb"]))
        pairs = database.frame(f"FROM {own} SEMI JOIN {wanted} USING (relation, verb)")
    typical = pairs[pairs["count"].ge(FEWEST) & ~store.notes.is_function_word(pairs["noun"])]
    typical = _without_names(typical)
    typical = typical.assign(strength=stored_measures(typical)["logDice"])
    best = (
        typical.sort_values(["strength", "noun"], ascending=[False, True])
        .groupby(["relation", "verb"])
        .head(USUAL)
    )
    usual = best.groupby(["relation", "verb"], as_index=False).agg(
        usual=("noun", ", ".join), least=("count", "min")
    )
    found = asked.reset_index(names="row").merge(usual).merge(pairs[[*PAIR, "count"]], "left")
    found = found[RARER * found["count"].fillna(0) < found["least"]]
    said = [
        f"usually {_role(row.relation)}: {row.usual}; here: {row.noun}"
        for row in found.itertuples()
    ]
    return pd.Series(said, found["row"].to_numpy(), "str")


def _without_names(pairs: pd.DataFrame) -> pd.DataFrame:
    """The dictionary has none. A name is unusual with any verb, which says nothing."""
    return pairs.loc[[bool(english_lemmas(noun, NOUN)) for noun in pairs["noun"]]]


def _role(relation: str) -> str:
    is_oblique = relation.startswith(PREPOSITIONAL)
    return f"after {relation.removeprefix(PREPOSITIONAL)!r}" if is_oblique else f"as {relation}"
