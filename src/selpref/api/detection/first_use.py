"""The quick detector in the user's cache, which is trained when it is first asked for."""

import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from selpref.api.parsing import pipeline_of
from selpref.config.section import validate
from selpref.config.study import read_settings
from selpref.corpus.sources.catalog import load_catalog, locate
from selpref.corpus.sources.hub import ORIGIN, download_pretrained, locate_pretrained
from selpref.io.fingerprints import fingerprint
from selpref.syntax.settings import ParserSettings
lazy from selpref.corpus.sources.download import download_source
lazy from selpref.detectors.descriptions import describe_targets
lazy from selpref.detectors.interface import Targets
lazy from selpref.detectors.shared_task import read_shared_task
lazy from selpref.detectors.training import train
lazy from selpref.models.interface import Evidence
lazy from selpref.models.stored import checkpoints_of
lazy from selpref.syntax.engines import load_parser

STUDY = "paper"  # whose settings are the defaults
NOTICE = """\
selpref is training its quick detector, once. That takes some minutes.
It will be kept in {folder}
It learns from: {citation}
Their licence: {licence}. VUAMC is for non-commercial use, so treat the detector likewise."""


def cached_quick() -> Path:
    """Its folder, which is named by all the settings that make it."""
    study, cache = read_settings({"study": STUDY}), user_cache_path("selpref")
    own = {key: study["detection"][key] for key in ("shared_task", "development", "quick")}
    folder = cache / "detectors" / f"quick-{fingerprint(own, study['parser'], study['seed'])}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):  # a second command waits for the first
            if not folder.exists():
                _train(study, cache, folder)
    return folder


def _train(study: dict, cache: Path, folder: Path) -> None:
    settings, parser = study["detection"], validate(ParserSettings, study["parser"])
    name, encoder_name = settings["shared_task"], settings["quick"]["encoder"]
    source = load_catalog()[name]
    print(NOTICE.format(folder=folder, **source.model_dump()), file=sys.stderr)
    files, encoder = list(locate(name, cache)), locate_pretrained(encoder_name, cache)
    if not all(map(Path.exists, files)):
        download_source(name, source, cache / name)
    if encoder.is_relative_to(cache) and not (encoder / ORIGIN).exists():
        download_pretrained(encoder_name, encoder)
    labelled = read_shared_task(files, settings["development"]).query("split != 'test'")
    words = describe_targets(labelled, load_parser(pipeline_of(parser), parser), parser)
    scratch = folder.with_suffix(".partial")
    with checkpoints_of(folder) as checkpoints:
        evidence = Evidence({"encoder": encoder}, None, study["seed"], study["device"], checkpoints)
        train("quick", Targets(words), evidence, settings["quick"], parser, scratch)
        scratch.rename(folder)
