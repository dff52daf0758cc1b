"""`selpref run`: the bundled workflow, in the current folder."""

import os
import re
import sys
from pathlib import Path
from typing import NoReturn

from selpref.config.study import ROOT

SLURM = "profiles/slurm"


def snakemake_arguments(study: str | None, given: list[str]) -> list[str]:
    """The user's arguments, with all settings in one --config: a second would drop the first."""
    settings, others, in_config = [f"study={study}"] if study else [], [], False
    for argument in given:
        if argument in ("--config", "-C") or argument.startswith("--config="):
            settings += argument.split("=", 1)[1:]
            in_config = True
        elif in_config and re.match(r"\w[\w.-]*=", argument):
            settings.append(argument)
        else:
            others.append(argument)
            in_config = False
    if not Path(SLURM).exists():
        others = [str(ROOT / SLURM) if argument == SLURM else argument for argument in others]
    # Options come first, and the user's own win. The last ends the list of settings.
    bundled = ["--logger", "selpref", "--workflow-profile", str(ROOT / "profiles" / "default")]
    # On a cluster, this would hold every job to the cores of the submitting node.
    chosen = any(re.match("--profile|--executor|-e$", argument) for argument in others)
    if not (chosen or os.environ.get("SNAKEMAKE_PROFILE")):
        bundled += ["--cores", "all"]
    config = ["--config", *settings] if settings else []
    return [*bundled, *config, "--snakefile", str(ROOT / "Snakefile"), *others]


def launch(study: str | None, arguments: list[str]) -> NoReturn:
    os.execv(
        sys.executable, [sys.executable, "-Pm", "snakemake", *snakemake_arguments(study, arguments)]
    )
