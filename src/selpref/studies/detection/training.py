"""The jobs that train a detector, and that keep what `selpref detect` needs of a study."""

import shutil
from pathlib import Path
from typing import Any

from selpref.config.section import Device, validate
from selpref.detectors.features import Knowledge
from selpref.detectors.interface import PROBABILITY, WITHOUT, Targets, detector_class
from selpref.io.manifests import write_manifest
from selpref.io.tables import read_table, write_table
from selpref.models.interface import Evidence
from selpref.models.stored import checkpoints_of


def train_detector(
    targets: Path,
    vectors: Path,
    norms: Path,
    counts: Path,
    stored: Path,
    probabilities: Path,
    name: str,
    settings: dict[str, Any],
    seed: int,
    device: Device,
    **files: Path,
) -> None:
    """`probabilities` has a row for every verb, which is empty for those of the training texts."""
    kind = detector_class(name)
    every = Targets.of(read_table(targets), Knowledge.load(vectors, norms, counts))
    is_training = every.words["split"] == "training"
    with checkpoints_of(stored) as checkpoints:
        evidence = Evidence(files, None, seed, device, checkpoints)
        detector = kind.fit(every.only(is_training), evidence, validate(kind.Settings, settings))
        detector.save(stored)
        found = detector.judge(every.only(~is_training)).reindex(every.verbs.index)
        names = {WITHOUT: f"{name}-{WITHOUT}", PROBABILITY: name}
        write_table(found.rename(columns=names), probabilities)


def list_detectors(
    manifest: Path,
    copies: Path,
    pipeline: Path,
    norms: Path,
    settings: dict[str, Any],
    **files: Path,
) -> None:
    """The pipeline and the norms are copied, since their owner may change or move them."""
    shutil.copytree(pipeline, copies / "pipeline")
    kept = {
        "pipeline": copies / "pipeline",
        "norms": Path(shutil.copyfile(norms, copies / "norms")),
    }
    write_manifest(manifest, settings, **files, **kept)
