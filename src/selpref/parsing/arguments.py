"""The verbs of a parse with their arguments (Haagsma & Bjerva 2016, section 3.1)."""

import numpy as np
import pandas as pd

from selpref.config.schema import ParserSettings
from selpref.parsing.interface import Parse


def find_arguments(parse: Parse, settings: ParserSettings) -> pd.DataFrame:
    """One row for each arc of a relation under a verb, with both words as lower-cased lemmas.

    `text` numbers the parse's texts. Tokens and character offsets count from its start.
    """
    relation_of = {label: name for name, labels in settings.relations.items() for label in labels}
    under_verb = parse.is_any("TAG", settings.verb_tags)[parse.heads]
    nouns = np.flatnonzero(parse.is_any("DEP", relation_of) & under_verb)
    verbs = parse.heads[nouns]
    text = parse.texts_of(nouns)
    return pd.DataFrame(
        {
            "text": text,
            "relation": parse.spell(parse.tokens["DEP"][nouns]).map(relation_of).astype("str"),
            "verb": parse.spell(parse.lemmas(verbs)).str.lower(),
            "noun": parse.spell(parse.lemmas(nouns)).str.lower(),
            "noun_tag": parse.spell(parse.tokens["TAG"][nouns]),
            "verb_token": verbs - parse.starts[text],
            "noun_token": nouns - parse.starts[text],
            "verb_offset": parse.offsets(verbs),
            "noun_offset": parse.offsets(nouns),
        }
    )
