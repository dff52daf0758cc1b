"""The table of occurrences. A row is one argument in one place."""

import pandas as pd

from selpref.lexicon.spelling import Speller
from selpref.syntax.arguments import find_particles
from selpref.syntax.schemes import Scheme
from selpref.syntax.trees import NONE, containing

OFFSETS = [
    f"{span}_{edge}" for span in ("sentence", "head", "dependent") for edge in ("start", "end")
]


def describe_arguments(arguments: pd.DataFrame, speller: Speller, scheme: Scheme) -> pd.DataFrame:
    """The occurrences of what `find_arguments` found, with each of the trees' texts a document.

    Words are lower-cased lemmas, and the OFFSETS count characters of the document.
    """
    trees = speller.trees
    heads, dependents = arguments["head"].to_numpy(), arguments["dependent"].to_numpy()
    head_lemmas, dependent_lemmas = speller.lemmas(heads), speller.lemmas(dependents)
    sentences = containing(trees.sentence_starts, heads)
    particles = find_particles(trees, scheme)[heads]
    head_start, head_end = trees.spans(heads)
    dependent_start, dependent_end = trees.spans(dependents)
    return pd.DataFrame(
        {
            "document": trees.texts_of(heads),
            "relation": arguments["relation"].array,
            "head": speller.with_particles(head_lemmas["real"], particles),
            "dependent": dependent_lemmas["real"],
            "particle": trees.read("LOWER", particles).where(particles != NONE, ""),
            "via": arguments["via"].array,
            "full": arguments["full"].array,
            "parser_head": head_lemmas["parser"],
            "parser_dependent": dependent_lemmas["parser"],
            "head_pos": trees.read("POS", heads),
            "dependent_pos": trees.read("POS", dependents),
            "dependent_tag": trees.read("TAG", dependents),
            "sentence_start": trees.spans(trees.sentence_starts[sentences])[0],
            "sentence_end": trees.spans(trees.sentence_starts[sentences + 1] - 1)[1],
            "head_start": head_start,
            "head_end": head_end,
            "dependent_start": dependent_start,
            "dependent_end": dependent_end,
        }
    )
