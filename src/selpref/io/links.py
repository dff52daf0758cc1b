"""A study's own names for the large files that it shares with other studies."""

import shutil
from pathlib import Path


def link_into(folder: Path, files: list[Path]) -> None:
    """Hard links take no space, and keep a file's content when its other names are deleted.

    The folder is the declared output, and not the files. Snakemake touches its outputs, which
    would make the file look new to every study that has it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        try:
            (folder / file.name).hardlink_to(file.resolve())
        except OSError:  # another disk, or one without hard links
            shutil.copyfile(file, folder / file.name)
