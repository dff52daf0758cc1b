"""Write the explorer's folder. Its data are scripts, as a page on disk may fetch nothing else."""

import json
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

import pandas as pd

from selpref.api.stores import Store
from selpref.config.study import read_settings
from selpref.core.columns import PAIR, SIDES
from selpref.core.languages import LANGUAGES
from selpref.indexing.counts import read_verb_counts
from selpref.indexing.tallies import IndexedTally
from selpref.io.manifests import Manifest
from selpref.io.queries import open_database
from selpref.io.tables import read_table
from selpref.models.interface import Model
from selpref.models.registry import PRETRAINED_KINDS
from selpref.models.stored import StoredModels
from selpref.pages.explorer import descriptions, lists, subcorpora, words
from selpref.pages.settings import ExplorerSettings
from selpref.studies.stamp import study_stamp

STATIC = Path(__file__).with_name("static")
WORDS_A_FILE = 50


@dataclass(frozen=True)
class Site:
    folder: Path
    index: dict[str, Any] = field(default_factory=dict)  # what every page needs

    def write(self, name: str, piece: Any) -> None:
        (self.folder / "data").mkdir(parents=True, exist_ok=True)
        script = f"receive({json.dumps([name, piece], separators=(',', ':'))})"
        (self.folder / "data" / f"{name}.js").write_text(script, encoding="ascii")

    def finish(self, page: list[Path]) -> None:
        self.write("index", self.index)
        for path in page:
            shutil.copyfile(path, self.folder / path.name)


def explore_corpus(corpus: Store) -> None:
    """For a folder of `index`."""
    site = Site(corpus.path / "explorer", {"stamp": corpus.path.resolve().name})
    _add_corpus(site, corpus, ExplorerSettings(**read_settings({"study": "paper"})["explorer"]))
    site.finish(sorted(STATIC.iterdir()))


def write_explorer(
    page: list[Path],
    provenance: Path,
    folder: Path,
    settings: ExplorerSettings,
    threads: int,
    counts: Path | None = None,
    corpus: Path | None = None,
    models: Path | None = None,
    latin: Path | None = None,
    errors: tuple[Path, Path, Path] | None = None,
) -> None:
    """`errors` are the detectors' targets, one detector's probabilities, and the thresholds."""
    site = Site(folder, {"stamp": study_stamp(read_table(provenance))})
    stored = StoredModels(Manifest.read(models)) if models else None
    if counts and corpus:
        _add_corpus(site, Store(corpus.parent), settings, stored, threads)
    if stored:
        _add_classes(site, stored)
    if latin:
        _add_constructions(site, Manifest.read(latin))
    if errors:
        _add_errors(site, *errors)
    site.finish(page)


def _add_corpus(
    site: Site,
    store: Store,
    settings: ExplorerSettings,
    stored: StoredModels | None = None,
    threads: int | None = None,
) -> None:
    notes, most = store.notes, {"verb": settings.verbs, "noun": settings.nouns}
    with open_database(threads, site.folder) as database:
        tally = cast(IndexedTally, store.tally(database))
        divisions = list(subcorpora.divisions(database, store))
        for number, division in enumerate(divisions):
            site.write(f"field-{number}", subcorpora.typical_pairs(division, store))
        for side in SIDES:
            hits = words.commonest_words(tally, notes, side, most[side])
            pairs = words.chosen_pairs(tally, notes, side, hits.index)
            scores, about = pairs[words.MEASURES[side]], descriptions.MEASURES
            if stored and side == "verb":
                for name, description, model in _further_models(stored, store.counts):
                    scores[name] = model.score(pairs[PAIR])[model.plausibility]
                    about = about | {name: description}
            slots = words.word_pages(pairs, scores, side)
            groups = [
                subcorpora.hits_by_group(own, tally, notes.other_heads, side, hits.index)
                for own in divisions
            ]
            pages = [
                {"slots": slots[word], "groups": [own[rank].tolist() for own in groups]}
                for rank, word in enumerate(hits.index)
            ]
            for first in range(0, len(pages), WORDS_A_FILE):
                site.write(f"{side}-{first // WORDS_A_FILE}", pages[first : first + WORDS_A_FILE])
            site.index[side] = {
                "words": list(hits.index),
                "hits": hits.tolist(),
                "forms": list(
                    words.inflected_forms(pairs, side, hits.index, notes.language).items()
                ),
                "measures": [[name, about[name]] for name in scores],
            }
    catalogue = tally.index.catalogue
    site.index["corpus"] = {
        "words": int(catalogue.column("words").sum()),
        "texts": catalogue.column("text").nunique(),
        "wordsAFile": WORDS_A_FILE,
        "otherHeads": notes.other_heads,
        "fields": list(map(subcorpora.describe, divisions)),
    }


def _further_models(stored: StoredModels, counts: Path) -> Iterator[tuple[str, str, Model]]:
    """With their names and descriptions, one at a time for their memory."""
    stored = replace(stored, loaded={"counts": read_verb_counts(counts)})
    for name, entry in stored.entries.items():
        # The counts' measures are shown in any case, and a language model would take days.
        if entry.kind not in ["counts", *PRETRAINED_KINDS]:
            shown = f"{name} model" if name in descriptions.MEASURES else name
            yield shown, descriptions.describe_model(name, entry), stored.load(name)


def _add_classes(site: Site, stored: StoredModels) -> None:
    names = [name for name, entry in stored.entries.items() if "classes" in entry.files]
    for name in names:
        site.write(name, lists.class_lists(stored.evidence(name).file("classes")))
    site.index["classes"] = [[name, descriptions.describe_classes(name)] for name in names]


def _add_constructions(site: Site, latin: Manifest) -> None:
    constructions = lists.construction_lists(latin)
    site.write("constructions", constructions)
    verbs = pd.Series([frame[0] for _, frames in constructions for frame in frames])
    spellings = LANGUAGES[latin.settings["language"]].spellings
    site.index["constructions"] = {
        "verbs": list(verbs.value_counts().index),
        "spellings": [[pattern, new.replace("\\", "$")] for pattern, new in spellings],
    }


def _add_errors(site: Site, targets: Path, probabilities: Path, thresholds: Path) -> None:
    detector = probabilities.stem.rpartition("-")[0]
    threshold = json.loads(thresholds.read_bytes())[detector]
    words = read_table(targets)
    found = read_table(probabilities)[detector][words["is_verb"]]
    site.write("errors", lists.error_lists(words[words["is_verb"]], found, threshold))
    site.index["errors"] = {"detector": detector, "threshold": threshold}
