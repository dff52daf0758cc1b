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
    under_verb = parse.tags.isin(settings.verb_tags)[parse.heads]
    nouns = np.flatnonzero(parse.labels.isin(list(relation_of)) & under_verb)
    verbs = parse.heads[nouns]
    text = np.searchsorted(parse.starts, nouns, side="right") - 1
    return pd.DataFrame(
        {
            "text": text,
            "relation": pd.array([relation_of[label] for label in parse.labels[nouns]], "str"),
            "verb": pd.array([lemma.lower() for lemma in parse.lemmas(verbs)], "str"),
            "noun": pd.array([lemma.lower() for lemma in parse.lemmas(nouns)], "str"),
            "noun_tag": pd.array(parse.tags[nouns].tolist(), "str"),
            "verb_token": verbs - parse.starts[text],
            "noun_token": nouns - parse.starts[text],
            "verb_offset": parse.offsets[verbs],
            "noun_offset": parse.offsets[nouns],
        }
    )
