"""The folder that `spacy.load` takes, for a source, an installed pipeline or a user's folder."""

import re
from importlib.util import find_spec
from pathlib import Path

from selpref.corpus.sources.catalog import load_catalog
from selpref.errors import InputError
lazy from selpref.corpus.sources.unpacking import unpack_pipeline


def pipeline_sources() -> list[str]:
    return [name for name, source in load_catalog().items() if source.conda]


def find_pipeline(name: str, resources: Path) -> Path | None:
    """Where the pipeline is, or will be once unpacked. None if `name` is no pipeline."""
    if name in load_catalog():
        return resources / name if name in pipeline_sources() else None
    folders = [Path(name).expanduser()]
    if name.isidentifier() and (package := find_spec(name)):
        folders += map(Path, package.submodule_search_locations or ())
    # A pipeline's package holds it one level down, in NAME-VERSION.
    configs = (
        config
        for folder in folders
        for config in [folder / "config.cfg", *folder.glob(f"{folder.name}-*/config.cfg")]
    )
    return next((config.parent for config in configs if config.is_file()), None)


def pipeline_language(name: str) -> str | None:
    """Its code, with no download. None if `name` is no pipeline."""
    if name in pipeline_sources():
        return name.partition("_")[0]
    if folder := find_pipeline(name, Path()):
        stated = re.search(r'^lang *= *"(\w+)"', (folder / "config.cfg").read_text("utf-8"), re.M)
        return stated[1] if stated else None
    return None


def locate_pipeline(name: str, resources: Path) -> Path:
    """As `find_pipeline`, for a name that has to be one."""
    if folder := find_pipeline(name, resources):
        return folder
    raise InputError(
        f"{name!r} is no installed spaCy pipeline, no folder with a config.cfg, "
        f"and none of {', '.join(pipeline_sources())}"
    )


def pipeline_folder(name: str, resources: Path) -> Path:
    """The pipeline's folder. A source is first unpacked under `resources`, if it is not there."""
    folder = locate_pipeline(name, resources)
    if not (folder / "config.cfg").is_file():
        # Imported here, because the Snakefile imports this module and has no use for requests.

        unpack_pipeline(name, load_catalog()[name], folder)
    return folder
