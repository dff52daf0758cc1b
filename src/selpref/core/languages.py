"""What differs between languages: how lemmas are spelt, and which of them are pronouns."""

import re
from dataclasses import dataclass
from functools import cache, partial

import pandas as pd


@dataclass(frozen=True)
class Language:
    spellings: tuple[tuple[str, str], ...] = ()  # patterns and their replacements, in order
    pronouns: frozenset[str] = frozenset()  # for treebanks that tag them as nouns or adjectives
    ranks_all_nouns: bool = True  # all of WordNet's, or only those that occur in the works


_LATIN_PRONOUNS = """
    aliqui aliquis alius alter ego hic idem ille ipse is iste meus nemo neuter nihil nos noster
    nullus qui quicumque quidam quilibet quis quisquam quisque quisquis se seipse semetipse sui
    suus tu tuus uester ullus unus unusquisque uos uterque
"""

LANGUAGES = {
    "latin": Language(
        spellings=(
            (r"(?<=\D)(#?\d+|\^.*)$", ""),  # homographs: dico2, volo#1, os^ossis
            (r"(?<=.)[-_+,]", ""),
            ("j", "i"),
            ("v", "u"),
            (r"^ad([cfglprst])", r"a\1\1"),
            (r"^(i|co)n([lmr])", r"\1\2\2"),
            (r"^(i|co)n([bp])", r"\1m\2"),
            (r"^exs|^e$", "ex"),
            (r"^a$", "ab"),
            (r"^intelligo$", "intellego"),
        ),
        pronouns=frozenset(_LATIN_PRONOUNS.split()),
    ),
    "english": Language(ranks_all_nouns=False),
}


@cache
def normalise(lemma: str, language: str) -> str:
    """The spelling under which treebanks and WordNet meet."""
    lemma = lemma.lower()
    for pattern, replacement in LANGUAGES[language].spellings:
        lemma = re.sub(pattern, replacement, lemma)
    return lemma


def normalise_pairs(pairs: pd.DataFrame, language: str) -> pd.DataFrame:
    spell = partial(normalise, language=language)
    return pairs.assign(**{side: pairs[side].map(spell).astype("str") for side in ("verb", "noun")})
