"""The detector that a user asks for, with all that it needs."""

import json
import logging
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from selpref.api.arguments import Location
from selpref.api.detection.first_use import cached_quick
from selpref.api.parsing import pipeline_of
from selpref.api.stores import Store
from selpref.detectors.card import Card, card_path
from selpref.detectors.interface import PROBABILITY, WITHOUT, Detector, detector_class
from selpref.detectors.registry import DETECTORS
from selpref.errors import InputError
from selpref.io.manifests import Manifest
from selpref.syntax.engines import load_parser
from selpref.syntax.trees import Parser
lazy from selpref.detectors.features import Knowledge
lazy from selpref.detectors.ridge import LightModel

logger = logging.getLogger(__name__)

LISTING = "detector.json"
MADE_UP = "this detector learnt from the demo's made-up data, so its answers say nothing of English"


class Judge(NamedTuple):
    card: Card
    parser: Parser
    detector: Detector
    knowledge: Knowledge | None = None  # of a study, if the detector or the novelty reads it
    novelty: LightModel | None = None

    @property
    def column(self) -> str:
        """Of the detector's answers. Away from its study, one has no preferences to read."""
        is_away = DETECTORS[self.card.name].reads_corpus and not self.knowledge
        return WITHOUT if is_away else PROBABILITY


def open_judge(store: Store | None, name: Location | None) -> Judge:
    """`name` is a detector's, or its folder. By default it is the study's best, or else quick."""
    manifest, cards = None, {}
    if store and store.has(LISTING):
        manifest = store.manifest(LISTING, "detection")
        cards = {own: _card(manifest, own) for own in manifest.settings["detectors"]}
    elif store:
        store.counts  # noqa: B018 (it refuses what is no corpus at all)
    best = max(cards.values(), key=_merit).name if cards else "quick"
    chosen = str(name or best)
    if store and manifest and chosen in cards:
        judge = store.once(("detector", chosen), lambda: _of_study(manifest, cards[chosen]))
    else:
        folder = cached_quick() if chosen == "quick" else Path(chosen).expanduser().absolute()
        if not (folder.is_dir() and card_path(folder).is_file()):
            choices = ", ".join(dict.fromkeys([*cards, "quick"]))
            raise InputError(
                f"there is no detector {chosen!r} here; choose {choices}, or a detector's folder"
            )
        judge = _of_folder(folder, card_path(folder).stat().st_mtime_ns)
    if judge.card.is_made_up:
        logger.warning(MADE_UP)
    return judge


def _merit(card: Card) -> tuple[float, int]:
    return card.development_f1, list(DETECTORS).index(card.name)


def _card(manifest: Manifest, name: str) -> Card:
    """A detector that was stored before format 5 has none, and is not calibrated."""
    if card_path(manifest.file(name)).is_file():
        return Card.read(manifest.file(name))
    threshold = json.loads(manifest.file("thresholds").read_bytes())[name]
    return Card(name=name, parser=manifest.settings["parser"], thresholds={PROBABILITY: threshold})


def _of_study(manifest: Manifest, card: Card) -> Judge:
    has_novelty = "novelty" in manifest.files
    reads_corpus = has_novelty or DETECTORS[card.name].reads_corpus
    return Judge(
        card,
        load_parser(manifest.file("pipeline"), card.parser),
        detector_class(card.name).load(manifest.file(card.name)),
        Knowledge.load(*map(manifest.file, ["vectors", "norms", "counts"]))
        if reads_corpus
        else None,
        LightModel.load(manifest.file("novelty")) if has_novelty else None,
    )


@lru_cache(maxsize=1)
def _of_folder(folder: Path, version: int) -> Judge:
    card = Card.read(folder)
    parser = load_parser(pipeline_of(card.parser), card.parser)
    return Judge(card, parser, detector_class(card.name).load(folder))
