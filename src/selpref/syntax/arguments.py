"""The verbs of a parse with their arguments (Haagsma & Bjerva 2016, section 3.1)."""

import numpy as np
import pandas as pd

from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Indices, Parse

PREPOSITIONAL = "prep_"  # and the preposition: the name of such a relation


def verb_mask(parse: Parse, settings: ParserSettings) -> np.ndarray:
    return parse.is_any("TAG", settings.verb_tags) | parse.is_any("POS", settings.verb_tags)


def find_arguments(parse: Parse, settings: ParserSettings) -> pd.DataFrame:
    """One row for each argument of a verb, with both words as lower-cased lemmas.

    `text` numbers the parse's texts. Tokens and character offsets count from its start.
    """
    relation_of = {label: name for name, labels in settings.relations.items() for label in labels}
    is_verb = verb_mask(parse, settings)
    nouns = np.flatnonzero(parse.is_any("DEP", relation_of) & is_verb[parse.heads])
    relations = parse.spell(parse.tokens["DEP"][nouns]).map(relation_of).astype("str")
    found = [_describe(parse, relations, parse.heads[nouns], nouns)]
    if settings.prepositions:
        verbs, prepositions, nouns = _prepositional_objects(parse, is_verb)
        relations = PREPOSITIONAL + parse.spell(parse.tokens["LOWER"][prepositions])
        found.append(_describe(parse, relations, verbs, nouns))
    return pd.concat(found).sort_values(["text", "noun_token"], ignore_index=True)


def _prepositional_objects(parse: Parse, is_verb: np.ndarray) -> np.ndarray:
    """Three rows of tokens: verbs, prepositions and nouns."""
    heads = parse.heads
    # In spaCy's English the noun hangs below the preposition; in UD it is the other way round.
    nouns = np.flatnonzero(parse.is_any("DEP", ["pobj"]))
    markers = np.flatnonzero(parse.is_any("DEP", ["case"]))
    markers = markers[
        parse.is_any("DEP", ["obl", "obl:arg", "obl:mod", "obl:agent"])[heads[markers]]
    ]
    markers = markers[np.unique(heads[markers], return_index=True)[1]]  # the first of "out of"
    english = [heads[heads[nouns]], heads[nouns], nouns]
    found = np.hstack([english, [heads[heads[markers]], markers, heads[markers]]])
    return found[:, is_verb[found[0]] & (found[0] != found[1])]


def _describe(parse: Parse, relations: pd.Series, verbs: Indices, nouns: Indices) -> pd.DataFrame:
    text = parse.texts_of(nouns)
    return pd.DataFrame(
        {
            "text": text,
            "relation": relations,
            "verb": parse.spell(parse.lemmas(verbs)).str.lower(),
            "noun": parse.spell(parse.lemmas(nouns)).str.lower(),
            "noun_tag": parse.spell(parse.tokens["TAG"][nouns]),
            "verb_token": verbs - parse.starts[text],
            "noun_token": nouns - parse.starts[text],
            "verb_offset": parse.offsets(verbs),
            "noun_offset": parse.offsets(nouns),
        }
    )
