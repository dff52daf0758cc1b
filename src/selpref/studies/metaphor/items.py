"""The items to classify: verbs with a subject, an object or both (section 3.5)."""

import pandas as pd

from selpref.core.relations import ARCS, RELATIONS
from selpref.indexing.occurrences import describe_arguments
from selpref.indexing.selection import WORDS, is_counted
from selpref.lexicon.spelling import Speller
from selpref.studies.metaphor.datasets import DATASETS
from selpref.studies.metaphor.vuamc import Sentence
from selpref.syntax.arguments import find_arguments
from selpref.syntax.schemes import parsed_scheme
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser

BATCH = 1000
# A determiner that is itself an argument is a pronoun: "that works", "which she took".
PRONOUN_TAGS = ["PRP", "PRP$", "WP", "WP$", "WDT", "DT"]
VERB = ["sentence_index", "token"]


def parse_arguments(
    sentences: list[Sentence], parser: Parser, settings: ParserSettings, arguments: str = ARCS
) -> pd.DataFrame:
    """Subjects and objects, on the corpus's own tokens and sentences."""
    scheme, words = parsed_scheme(settings), WORDS[arguments]
    batches = []
    for start in range(0, len(sentences), BATCH):
        trees = parser.parse([sentence.words for sentence in sentences[start : start + BATCH]])
        found = find_arguments(trees, scheme)
        arcs = found[is_counted(found, arguments) & found["relation"].isin(RELATIONS)]
        spelt = describe_arguments(arcs, Speller(trees, settings.language, settings.lemmas), scheme)
        verbs, nouns = arcs["head"].to_numpy(), arcs["dependent"].to_numpy()
        texts = trees.texts_of(verbs)
        columns = {
            "text": start + texts,
            "relation": arcs["relation"].array,
            "verb": spelt[words["head"]],
            "noun": spelt[words["dependent"]],
            "noun_tag": spelt["dependent_tag"],
            "verb_token": verbs - trees.starts[texts],
            "noun_token": nouns - trees.starts[texts],
        }
        batches.append(pd.DataFrame(columns))
    return pd.concat(batches, ignore_index=True)


def list_verbs(sentences: list[Sentence]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "sentence_index": index,
            "text": sentence.text,
            "sentence": sentence.number,
            "token": at,
            "tag": token.tag,
            "annotated": sentence.annotated,
            "metaphor": token.metaphor,
            "sentence_text": " ".join(sentence.words),
        }
        for index, sentence in enumerate(sentences)
        for at, token in enumerate(sentence.tokens)
        if token.is_verb
    )


def find_items(verbs: pd.DataFrame, arcs: pd.DataFrame) -> pd.DataFrame:
    """One row for each verb with an argument. Of two in a relation, the nearer, then the first."""
    arcs = (
        arcs.assign(distance=lambda arcs: (arcs["noun_token"] - arcs["verb_token"]).abs())
        .rename(columns={"text": "sentence_index", "verb_token": "token"})
        .sort_values(["distance", "noun_token"])
        .drop_duplicates([*VERB, "relation"])
    )
    items = verbs.merge(arcs[[*VERB, "verb"]].drop_duplicates(), on=VERB)
    for relation in RELATIONS:
        found = items[VERB].merge(arcs[arcs["relation"] == relation], how="left", on=VERB)
        items[relation] = found["noun"]
        items[f"{relation}_pronoun"] = found["noun_tag"].isin(PRONOUN_TAGS)
    items["dataset"] = ""
    for name, relations in DATASETS.items():
        has_just_these = items[RELATIONS].notna().eq([each in relations for each in RELATIONS])
        items.loc[has_just_these.all(axis=1), "dataset"] = name
    return items.drop(columns="sentence_index").reset_index(names="item")


def count_corpus(sentences: list[Sentence], verbs: pd.DataFrame, items: pd.DataFrame) -> dict:
    return {
        "texts": len({sentence.text for sentence in sentences}),
        "sentences": len(sentences),
        "verbs": len(verbs),
        "metaphorical verbs": verbs["metaphor"].sum(),
        "unannotated verbs": (~verbs["annotated"]).sum(),
        "verbs with an argument": len(items),
    }
