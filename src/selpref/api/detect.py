"""The light detector on a user's text, with a reason beside each label."""

import json
import re

import numpy as np
import pandas as pd
from spacy.lang.en.stop_words import STOP_WORDS

from selpref.api.stores import Location, Store
from selpref.core.columns import SLOT
from selpref.detectors.descriptions import describe_verbs
from selpref.detectors.features import Features, Knowledge
from selpref.detectors.light import LightModel
from selpref.lexicon.vectors.table import unit_vectors
from selpref.studies.detection.targets import SLOTS
from selpref.syntax.arguments import PREPOSITIONAL, verb_mask
from selpref.syntax.engines import load_parser
from selpref.syntax.passages import passages
from selpref.syntax.settings import ParserSettings
from selpref.syntax.trees import Parser

# The shared task has no labels for these.
UNJUDGED = ["be", "have", "do"]
COLUMNS = ["start", "end", "word", "verb", "subject", "object", "preposition", "oblique"]
ANSWERS = ["metaphor", "probability", "novelty", "reason"]
BATCH = 1_000_000  # characters
IRREGULAR_SPACE = re.compile(r"\s{2,}|[^\S ]")
USUAL, CANDIDATES = 3, 100  # fillers in a reason, and those that it chooses from


def detect(text: str, source: Location) -> pd.DataFrame:
    """A row for each verb of `text`, which is `text[start:end]`."""
    manifest = Store.open(source).manifest("detector.json", "detection")
    settings = ParserSettings(**manifest.settings["parser"])
    parser = load_parser(manifest.file("pipeline"), settings)
    knowledge = Knowledge.load(*map(manifest.file, ["vectors", "norms", "counts"]))
    detector = LightModel.load(manifest.file("weights"))
    scorer = LightModel.load(manifest.file("novelty")) if "novelty" in manifest.files else None
    threshold = json.loads(manifest.file("thresholds").read_bytes())["light"]

    prose, original = unwrap(text)
    pieces = pd.DataFrame(passages(prose), columns=["offset", "text"])
    found = []
    for _, batch in pieces.groupby(pieces["offset"] // BATCH):
        if len(verbs := _find_verbs(batch, parser, settings)):
            features = knowledge.featurise(verbs)
            probability = detector.probability(features)
            verbs["start"], verbs["end"] = original[verbs["start"]], original[verbs["end"] - 1] + 1
            answers = {
                "metaphor": probability >= threshold,
                "probability": probability,
                "novelty": scorer.predict(features) if scorer else np.nan,
                "reason": _reasons(verbs, features, knowledge),
            }
            found.append(verbs[COLUMNS].assign(**answers))
    return pd.concat(found, ignore_index=True) if found else pd.DataFrame(columns=COLUMNS + ANSWERS)


def unwrap(text: str) -> tuple[str, np.ndarray]:
    """A paragraph a line and one space between words, and where each character came from."""
    kept = np.ones(len(text), bool)

    def replace(space: re.Match[str]) -> str:
        breaks, before = (
            len(f"{space[0]} ".splitlines()) - 1,
            text[max(space.start() - 2, 0) : space.start()],
        )
        new = "\n" if breaks > 1 else "" if breaks and re.fullmatch(r"\w-", before) else " "
        kept[space.start() + len(new) : space.end()] = False
        return new

    return IRREGULAR_SPACE.sub(replace, text), np.flatnonzero(kept)


def _find_verbs(pieces: pd.DataFrame, parser: Parser, settings: ParserSettings) -> pd.DataFrame:
    parse = parser.parse(list(pieces["text"]))
    is_verb = verb_mask(parse, settings)
    tokens = np.flatnonzero(is_verb & ~parse.is_any("DEP", ["aux", "auxpass", "aux:pass"]))
    verbs = describe_verbs(parse, tokens, settings)
    verbs["word"] = parse.spell(parse.tokens["ORTH"][tokens])
    verbs["start"] = pieces["offset"].to_numpy()[parse.texts_of(tokens)] + parse.offsets(tokens)
    verbs["end"] = verbs["start"] + parse.tokens["LENGTH"][tokens].astype(int)
    return verbs[~verbs["verb"].isin(UNJUDGED)].reset_index(drop=True)


def _reasons(verbs: pd.DataFrame, features: Features, knowledge: Knowledge) -> list[str]:
    """What each verb usually takes, in the slot whose filler is least like the usual ones."""
    names = [f"{slot} typicality" for slot in SLOTS]
    typicality = features.measures["preferences"][names].set_axis(SLOTS, axis=1)
    # Nouns come before pronouns, and those before empty slots, of which the object says most.
    order = (typicality + 2 * verbs[SLOTS].isin(STOP_WORDS)).fillna({"object": 4}).fillna(5)
    usual = _usual_fillers(verbs["verb"], knowledge)
    reasons = []
    for row, slot in zip(verbs.itertuples(), order.idxmin(axis=1), strict=True):
        relation, role = slot, f"as {slot}"
        if slot == "oblique":
            relation, role = PREPOSITIONAL + row.preposition, f"after {row.preposition!r}"
        nouns, here = usual.get((relation, row.verb)), getattr(row, slot)
        said = f"usually {role}: {', '.join(nouns)}" if nouns else f"no noun {role} in the corpus"
        reasons.append(f"{said}; here: {here}" if here else said)
    return reasons


def _usual_fillers(verbs: pd.Series, knowledge: Knowledge) -> dict[tuple[str, str], list[str]]:
    """The most frequent common words. Of a rare verb's many single ones, the closest to it."""
    counts, common = knowledge.counts, knowledge.norms.index.difference(STOP_WORDS)
    own = counts[counts["verb"].isin(verbs.unique()) & counts["noun"].isin(common)]
    own = own.sort_values("count", ascending=False, kind="stable").groupby(SLOT).head(CANDIDATES)
    (rows, lemmas), (columns, nouns) = pd.factorize(own["verb"]), pd.factorize(own["noun"])
    cosines = unit_vectors(knowledge.vectors, lemmas) @ unit_vectors(knowledge.vectors, nouns).T
    best = own.assign(rank=np.log(own["count"]) + 2 * cosines[rows, columns])
    best = best.sort_values("rank", ascending=False, kind="stable").groupby(SLOT).head(USUAL)
    usual: dict[tuple[str, str], list[str]] = {}
    for relation, verb, noun in zip(best["relation"], best["verb"], best["noun"], strict=True):
        usual.setdefault((relation, verb), []).append(noun)
    return usual
