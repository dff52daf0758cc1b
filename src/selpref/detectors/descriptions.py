"""What a detector sees of a verb in its sentence: its arguments and the words around it."""

import numpy as np
import pandas as pd

from selpref.studies.detection.targets import SLOTS
from selpref.syntax.arguments import PREPOSITIONAL, find_arguments
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Indices, Parse, Parser

NONE = -1
NEAR, FAR = 5, 25  # tokens on each side
BATCH = 2000  # sentences


def describe_verbs(parse: Parse, verbs: Indices, settings: ParserSettings) -> pd.DataFrame:
    """A row for each of the tokens `verbs`. Words are lower-cased lemmas, and "" where none is."""
    everywhere = np.arange(len(parse.heads))
    # A last entry answers for NONE.
    lemmas = np.append(parse.spell(parse.lemmas(everywhere)).str.lower().to_numpy(), "")
    fillers, prepositions = _fillers(parse, settings)
    particles = np.flatnonzero(parse.is_any("DEP", ["prt", "compound:prt"]))
    particle_of = np.full(len(everywhere), NONE)
    particle_of[parse.heads[particles]] = particles
    columns = {
        "form": parse.spell(parse.tokens["LOWER"][verbs]),
        "verb": lemmas[verbs],
        "tag": parse.spell(parse.tokens["TAG"][verbs]),
        "label": parse.spell(parse.tokens["DEP"][verbs]),
        "particle": lemmas[particle_of[verbs]],
        "preposition": prepositions[verbs],
    }
    starts = parse.starts[parse.texts_of(verbs)]
    for slot in SLOTS:
        tokens = fillers[slot][verbs]
        columns[slot] = lemmas[tokens]
        columns[f"{slot}_token"] = np.where(tokens == NONE, NONE, tokens - starts)
    is_content = parse.is_any("POS", ["NOUN", "PROPN", "VERB", "ADJ", "ADV"])
    roots = _roots(parse.heads)
    for name, reach in {"near": NEAR, "far": FAR}.items():
        around = (verbs[:, None] + np.arange(-reach, reach + 1)).clip(0, len(roots) - 1)
        kept = (
            is_content[around] & (roots[around] == roots[verbs, None]) & (around != verbs[:, None])
        )
        columns[name] = [
            list(lemmas[np.unique(row[keep])]) for row, keep in zip(around, kept, strict=True)
        ]
    return pd.DataFrame(columns)


def describe_targets(
    targets: pd.DataFrame, parser: Parser, settings: ParserSettings
) -> pd.DataFrame:
    """`targets`, with `words` and `token`, joined by their descriptions and a `sentence_id`."""
    targets = targets.reset_index(drop=True)
    numbers, sentences = pd.factorize(targets["words"].map(tuple))
    described = []
    for first in range(0, len(sentences), BATCH):
        parse = parser.parse([list(words) for words in sentences[first : first + BATCH]])
        rows = np.flatnonzero(numbers // BATCH == first // BATCH)
        tokens = parse.starts[numbers[rows] - first] + targets["token"].to_numpy()[rows]
        described.append(describe_verbs(parse, tokens, settings).set_axis(rows))
    return targets.assign(sentence_id=numbers).join(pd.concat(described))


def _fillers(parse: Parse, settings: ParserSettings) -> tuple[dict[str, Indices], np.ndarray]:
    """Each token's filler of each slot, and the preposition of its oblique."""
    heads = parse.heads
    arcs = find_arguments(parse, settings)
    # A passive's subject is the active's object. Of two fillers, the nearer wins.
    slot_of = {"subject": "subject", "object": "object", "passive_subject": "object"}
    is_oblique = arcs["relation"].str.startswith(PREPOSITIONAL)
    arcs = arcs.assign(
        slot=arcs["relation"].map(slot_of).where(~is_oblique, "oblique"),
        distance=(arcs["noun_token"] - arcs["verb_token"]).abs(),
    )
    arcs[["verb_token", "noun_token"]] += parse.starts[arcs["text"].to_numpy(), None]
    arcs = arcs.sort_values("distance", kind="stable").drop_duplicates(["verb_token", "slot"])
    fillers = {slot: np.full(len(heads), NONE) for slot in SLOTS}
    prepositions = np.full(len(heads), "", object)
    for slot, own in arcs.groupby("slot"):
        fillers[slot][own["verb_token"]] = own["noun_token"]
        if slot == "oblique":
            prepositions[own["verb_token"]] = own["relation"].str.removeprefix(PREPOSITIONAL)

    # "the ideas that grew" and "a broken promise": the noun stands above its verb.
    modifies = parse.is_any("DEP", ["relcl", "acl", "amod", "acl:relcl"])
    is_relative = np.append(parse.is_any("TAG", ["WDT", "WP"]), False)
    passive = parse.is_any("TAG", ["VBN"]) & (fillers["subject"] == NONE)
    for slot, gap in {"subject": ~passive, "object": passive}.items():
        own = fillers[slot]
        taken = modifies & (is_relative[own] | (gap & (own == NONE)))
        own[taken] = heads[taken]
    # "she tried to grasp and hold it": a verb without a subject has that of the verb above.
    inherits = parse.is_any("DEP", ["xcomp", "conj", "advcl"]) & ~passive
    for _ in range(2):
        taken = inherits & (fillers["subject"] == NONE)
        fillers["subject"][taken] = fillers["subject"][heads[taken]]
    return fillers, prepositions


def _roots(heads: Indices) -> Indices:
    """Each token's sentence, as its root."""
    for _ in range(len(heads).bit_length()):
        heads = heads[heads]
    return heads
