"""The jobs that train a detector, and that keep what `selpref detect` needs of a study."""

import shutil
from pathlib import Path
from typing import Any

import pandas as pd

from selpref.config.section import Device, validate
from selpref.detectors.card import Card
from selpref.detectors.features import Knowledge
from selpref.detectors.interface import PROBABILITY, WITHOUT, Targets, detector_class
from selpref.detectors.registry import DETECTORS
from selpref.detectors.training import train
from selpref.io.manifests import write_manifest
from selpref.io.tables import read_table, write_table
from selpref.models.interface import Evidence
from selpref.models.stored import checkpoints_of
from selpref.studies.detection.targets import SHARED_TASK
from selpref.syntax.settings import ParserSettings


def train_detector(
    stored: Path,
    probabilities: Path,
    name: str,
    settings: dict[str, Any],
    parser: ParserSettings,
    seed: int,
    device: Device,
    **files: Path,
) -> None:
    """`probabilities` has a row for every word, which is empty for those that were not judged."""
    every = _read_targets(name, files)
    with checkpoints_of(stored) as checkpoints:
        evidence = Evidence(files, None, seed, device, checkpoints)
        _write(train(name, every, evidence, settings, parser, stored), every, name, probabilities)


def follow_shared_task(
    usual: Path,
    probabilities: Path,
    name: str,
    settings: dict[str, Any],
    seed: int,
    device: Device,
    **files: Path,
) -> None:
    """Train on all the task's training words. None is left to calibrate on, so the `usual`
    detector lends its card.
    """
    every, kind = _read_targets(name, files), detector_class(name)
    is_test = every.words["split"] == "test"
    with checkpoints_of(probabilities) as checkpoints:
        evidence = Evidence(files, None, seed, device, checkpoints)
        detector = kind.fit(every.only(~is_test), evidence, validate(kind.Settings, settings))
        raw = detector.judge(every.only(is_test & every.words["test_set"].eq(SHARED_TASK)))
        _write(Card.read(usual).calibrated(raw, every.words), every, name, probabilities)


def _read_targets(name: str, files: dict[str, Path]) -> Targets:
    roles = ["vectors", "norms", "counts"] if DETECTORS[name].reads_corpus else []
    knowledge = Knowledge.load(*(files[role] for role in roles)) if roles else None
    return Targets.of(read_table(files["targets"]), knowledge)


def _write(found: pd.DataFrame, every: Targets, name: str, path: Path) -> None:
    names = {WITHOUT: f"{name}-{WITHOUT}", PROBABILITY: name}
    write_table(found.reindex(every.words.index).rename(columns=names), path)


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
