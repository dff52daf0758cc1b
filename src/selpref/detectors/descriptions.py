"""What a detector sees of a word in its sentence: its arguments and the words around it."""

import numpy as np
import pandas as pd

from selpref.core.relations import OBJECT, PASSIVE_SUBJECT, PREPOSITIONAL, SUBJECT
from selpref.corpus.typography import normalise_typography
from selpref.lexicon.spelling import Speller
from selpref.syntax.arguments import find_arguments, find_particles
from selpref.syntax.schemes import parsed_scheme
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import NONE, Indices, Parser, Trees, containing

SLOTS = ["subject", "object", "oblique"]
NEAR, FAR = 5, 25  # tokens on each side
BATCH = 2000  # sentences


def describe_words(
    trees: Trees,
    tokens: Indices,
    starts: Indices,
    settings: ParserSettings,
    with_neighbours: bool = True,
) -> pd.DataFrame:
    """A row for each of the `tokens`. Words are lower-cased lemmas, and "" where none is.

    The fillers' tokens count from the start of their sentence, of those that begin at `starts`.
    """
    scheme, speller = parsed_scheme(settings), Speller(trees, settings.language, settings.lemmas)
    real = speller.lemmas(np.arange(len(trees)))["real"]
    lemmas = np.append(real.to_numpy(), "")  # a last entry answers for NONE
    particles = find_particles(trees, scheme)[tokens]
    found = find_arguments(trees, scheme, of_any_word=True).query("full")
    in_slot = {
        "subject": found["relation"].eq(SUBJECT),
        "object": found["relation"].isin([OBJECT, PASSIVE_SUBJECT]),
        "oblique": found["relation"].str.startswith(PREPOSITIONAL),
    }
    fillers = {slot: _nearest_fillers(found[in_slot[slot]], trees) for slot in SLOTS}
    oblique_relations = pd.Series(fillers["oblique"][1][tokens], dtype="str")
    columns = {
        "form": trees.read("LOWER", tokens),
        "verb": lemmas[tokens],
        "tag": trees.read("TAG", tokens),
        "label": trees.read("DEP", tokens),
        "particle": lemmas[particles],
        "whole_verb": speller.with_particles(real.iloc[tokens], particles).array,
        "preposition": oblique_relations.str.removeprefix(PREPOSITIONAL),
    }
    first = starts[containing(starts, tokens)]
    for slot in SLOTS:
        own = fillers[slot][0][tokens]
        columns[slot] = lemmas[own]
        columns[f"{slot}_token"] = np.where(own == NONE, NONE, own - first)
    for name, reach in {"near": NEAR, "far": FAR}.items() if with_neighbours else ():
        columns[name] = [list(lemmas[around]) for around in _content_words(trees, tokens, reach)]
    return pd.DataFrame(columns)


def describe_targets(
    targets: pd.DataFrame, parser: Parser, settings: ParserSettings
) -> pd.DataFrame:
    """`targets`, with `words` and `token`, joined by their descriptions and a `sentence_id`."""
    targets = targets.reset_index(drop=True)
    numbers, sentences = pd.factorize(targets["words"].map(tuple))
    described = []
    for first in range(0, len(sentences), BATCH):
        trees = parser.parse(
            [list(map(_plain, words)) for words in sentences[first : first + BATCH]]
        )
        rows = np.flatnonzero(numbers // BATCH == first // BATCH)
        tokens = trees.starts[numbers[rows] - first] + targets["token"].to_numpy()[rows]
        described.append(describe_words(trees, tokens, trees.starts, settings).set_axis(rows))
    return targets.assign(sentence_id=numbers).join(pd.concat(described))


def describe_tokens(
    trees: Trees, tokens: Indices, settings: ParserSettings, with_neighbours: bool
) -> pd.DataFrame:
    """The same columns, for tokens of running text in the sentences that the parser found."""
    starts = trees.sentence_starts
    numbers = containing(starts, tokens)
    sentences = np.split(trees.spell(trees.tokens["ORTH"]).to_numpy(), starts[1:-1])
    return describe_words(trees, tokens, starts, settings, with_neighbours).assign(
        words=pd.Series([sentences[number] for number in numbers], dtype=object),
        token=tokens - starts[numbers],
        sentence_id=numbers,
    )


def _plain(word: str) -> str:
    return normalise_typography(word)[0].strip() or word


def _nearest_fillers(arguments: pd.DataFrame, trees: Trees) -> tuple[Indices, np.ndarray]:
    """For each token, the nearest of its `arguments` or NONE, and that one's relation."""
    heads, dependents = arguments["head"].to_numpy(), arguments["dependent"].to_numpy()
    order = np.lexsort([dependents, np.abs(dependents - heads)])
    best = order[np.unique(heads[order], return_index=True)[1]]
    fillers, relations = np.full(len(trees), NONE), np.full(len(trees), "", object)
    fillers[heads[best]] = dependents[best]
    codes, names = pd.factorize(arguments["relation"])
    relations[heads[best]] = names.to_numpy(object)[codes[best]]
    return fillers, relations


def _content_words(trees: Trees, tokens: Indices, reach: int) -> list[Indices]:
    """For each token, the others within `reach` in its sentence."""
    is_content = trees.is_any("POS", ["NOUN", "PROPN", "VERB", "ADJ", "ADV"])
    sentences = containing(trees.sentence_starts, np.arange(len(trees)))
    around = (tokens[:, None] + np.arange(-reach, reach + 1)).clip(0, len(trees) - 1)
    in_sentence = sentences[around] == sentences[tokens, None]
    kept = is_content[around] & in_sentence & (around != tokens[:, None])
    return [np.unique(row[keep]) for row, keep in zip(around, kept, strict=True)]
