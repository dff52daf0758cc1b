"""`selpref run`: the bundled workflow, in the current folder."""

import os
import re
import sys
from typing import NoReturn

from selpref.config.study import ROOT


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
    # Options come first, and the user's own win. The last ends the list of settings.
    bundled = ["--workflow-profile", str(ROOT / "profiles" / "default"), "--cores", "all"]
    config = ["--config", *settings] if settings else []
    return [*bundled, *config, "--snakefile", str(ROOT / "Snakefile"), *others]


def launch(study: str | None, arguments: list[str]) -> NoReturn:
    os.execv(
        sys.executable, [sys.executable, "-m", "snakemake", *snakemake_arguments(study, arguments)]
    )
