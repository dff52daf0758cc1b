"""Write the explorer's folder. Its data are scripts, as a page on disk may fetch nothing else."""

import json
import shutil
from pathlib import Path
from typing import Any

from selpref.core.columns import PAIR
from selpref.io.manifests import Manifest
from selpref.io.tables import read_table
from selpref.models.interface import RELATIONS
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
    """`errors` are the detectors' targets, the light one's probabilities, and the thresholds."""
    pieces: dict[str, Any] = {}
    index: dict[str, Any] = {
        "stamp": study_stamp(read_table(provenance)),
        "verbs": [],
        "lists": {},
    }
    stored = StoredModels.read(models, RELATIONS) if models else None
    if counts and corpus:
        measures, profiles = content.verb_profiles(
            read_table(counts, tuple(PAIR)), verbs, Manifest.read(corpus), stored
        )
        index |= {"verbs": list(profiles), "measures": measures, "verbsAFile": VERBS_A_FILE}
        slots = list(profiles.values())
        for first in range(0, len(slots), VERBS_A_FILE):
            pieces[f"verbs-{first // VERBS_A_FILE}"] = slots[first : first + VERBS_A_FILE]
    if stored:
        classes = {
            path.stem: content.class_lists(path) for path in stored.manifest.files["classes"]
        }
        pieces |= classes
        index["lists"]["Clusters"] = list(classes)
    if latin:
        pieces["constructions"] = content.construction_lists(Manifest.read(latin))
        index["lists"]["Constructions"] = ["constructions"]
    if errors:
        threshold = json.loads(errors[2].read_bytes())["light"]
        pieces["errors"] = content.error_lists(
            read_verbs(errors[0]), read_table(errors[1])["light"], threshold
        )
        index["lists"]["Errors"] = ["errors"]

    (folder / "data").mkdir(parents=True, exist_ok=True)
    for name, piece in (pieces | {"index": index}).items():
        script = f"receive({json.dumps([name, piece], separators=(',', ':'))})"
        (folder / "data" / f"{name}.js").write_text(script, encoding="ascii")
    for path in page:
        shutil.copyfile(path, folder / path.name)
