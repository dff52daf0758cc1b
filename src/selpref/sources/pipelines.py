"""The folder that `spacy.load` takes, for a source, an installed pipeline or a user's folder."""

import shutil
import subprocess
import zipfile
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from selpref.errors import InputError, reading
from selpref.sources.catalog import Source, load_catalog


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
        unpack_pipeline(name, load_catalog()[name], folder)
    return folder


def unpack_pipeline(name: str, source: Source, folder: Path) -> None:
    """Make `folder` from the mirror's wheel, else from conda-forge, else from spaCy's release."""
    # Imported here, because the Snakefile imports this module and has no use for requests.
    from selpref.limits import check_members
    from selpref.sources.download import download_source, in_mirror

    (wheel_name,) = source.files
    tool = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f".{name}.", dir=folder.parent) as scratch:
        tree = Path(scratch, "tree").absolute()
        if tool and not in_mirror(name, wheel_name):
            _conda_create(tool, str(source.conda), tree)
        else:
            (wheel,) = download_source(name, source, folder.parent)
            with reading(wheel), zipfile.ZipFile(wheel) as archive:
                check_members(archive.namelist())
                archive.extractall(tree)
            wheel.unlink()
        config = next(tree.rglob(f"{name}-*/config.cfg"), None)
        if config is None:
            raise InputError(f"{name}: its package holds no config.cfg")
        config.parent.replace(folder)


def _conda_create(tool: str, package: str, prefix: Path) -> None:
    channel = ["--override-channels", "--channel", "conda-forge"]
    command = [tool, "create", "--yes", "--quiet", "--prefix", str(prefix), *channel, "--no-deps"]
    done = subprocess.run([*command, package], capture_output=True, text=True)
    if done.returncode:
        raise InputError(f"{package}: {tool} failed: {done.stderr.strip() or done.stdout.strip()}")
