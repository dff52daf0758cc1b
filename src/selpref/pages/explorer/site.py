"""Write the explorer's folder. Its data are scripts, as a page on disk may fetch nothing else."""

import json
import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from selpref.indexing.counts import read_verb_counts
from selpref.io.manifests import Manifest
from selpref.io.tables import read_table
from selpref.models.interface import Model
from selpref.models.stored import StoredModels
from selpref.pages.explorer import content
from selpref.studies.detection.targets import read_verbs
from selpref.studies.stamp import study_stamp

VERBS_A_FILE = 50


def write_explorer(
    page: list[Path],
    provenance: Path,
    folder: Path,
    verbs: int,
    counts: Path | None = None,
    corpus: Path | None = None,
    models: Path | None = None,
    latin: Path | None = None,
    errors: tuple[Path, Path, Path] | None = None,
) -> None:
    """`errors` are the detectors' targets, one detector's probabilities, and the thresholds."""
    pieces: dict[str, Any] = {}
    index: dict[str, Any] = {
        "stamp": study_stamp(read_table(provenance)),
        "verbs": [],
        "lists": {},
    }
    stored = StoredModels(Manifest.read(models)) if models else None
    if counts and corpus:
        table = read_verb_counts(counts)
        fitted = _further_models(replace(stored, loaded={"counts": table})) if stored else []
        measures, profiles = content.verb_profiles(table, verbs, Manifest.read(corpus), fitted)
        index |= {"verbs": list(profiles), "measures": measures, "verbsAFile": VERBS_A_FILE}
        slots = list(profiles.values())
        for first in range(0, len(slots), VERBS_A_FILE):
            pieces[f"verbs-{first // VERBS_A_FILE}"] = slots[first : first + VERBS_A_FILE]
    if stored:
        classes = {
            name: content.class_lists(stored.evidence(name).file("classes"))
            for name, entry in stored.entries.items()
            if "classes" in entry.files
        }
        pieces |= classes
        index["lists"]["Clusters"] = list(classes)
    if latin:
        pieces["constructions"] = content.construction_lists(Manifest.read(latin))
        index["lists"]["Constructions"] = ["constructions"]
    if errors:
        targets, probabilities, thresholds = errors
        detector = probabilities.stem.rpartition("-")[0]
        threshold = json.loads(thresholds.read_bytes())[detector]
        found = read_table(probabilities)[detector]
        pieces["errors"] = content.error_lists(read_verbs(targets), found, threshold)
        index["lists"]["Errors"] = ["errors"]

    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, piece in (pieces | {"index": index}).items():
        script = f"receive({json.dumps([name, piece], separators=(',', ':'))})"
        (folder / "data" / f"{name}.js").write_text(script, encoding="ascii")
    for path in page:
        shutil.copyfile(path, folder / path.name)


def _further_models(stored: StoredModels) -> Iterable[tuple[str, Model]]:
    """One at a time, for their memory. The counts' own measures are shown in any case."""
    return ((name, stored.load(name)) for name in stored.entries if name != "counts")
