import os
from pathlib import Path

import pytest
from hypothesis import settings

from selpref.config.study import ROOT
from selpref.corpus.sources.pipelines import pipeline_folder
from selpref.jobs.study import load_study

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def paper():
    """The default settings."""
    return load_study({"study": "paper"})


@pytest.fixture(scope="session")
def mirror():
    """The folder of real data sets."""
    if not os.environ.get("SELPREF_MIRROR"):
        pytest.skip("needs the real data in $SELPREF_MIRROR")
    return Path(os.environ["SELPREF_MIRROR"])


@pytest.fixture(scope="session")
def pipeline():
    """From "sm", "md" or "lg" to that pipeline's folder, which is fetched on first use."""
    return lambda size: pipeline_folder(f"en_core_web_{size}", ROOT / "resources")
