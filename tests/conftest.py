import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from selpref.config.study import ROOT
from selpref.corpus.sources.pipelines import pipeline_folder
from selpref.jobs.study import load_study

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The workflow's tests share one run of the demo, so they share one process.

    The cluster's take so long that they are better off beside those, with a demo of their own.
    """
    for item in items:
        if item.path.parent.name == "workflow":
            group = "cluster" if item.path.stem == "test_cluster" else "demo"
            item.add_marker(pytest.mark.xdist_group(group))


@pytest.fixture(scope="session")
def paper():
    """The default settings."""
    return load_study({"study": "paper"})


@pytest.fixture(scope="session", params=["cpu", "cuda"])
def device(request):
    import torch

    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("needs a GPU")
    return torch.device(request.param)


@pytest.fixture(scope="session")
def mirror():
    """The folder of real data sets."""
    if not os.environ.get("SELPREF_MIRROR"):
        pytest.skip("needs the real data in $SELPREF_MIRROR")
    return Path(os.environ["SELPREF_MIRROR"])


@pytest.fixture(scope="session")
def pipeline(tmp_path_factory):
    """From "sm", "md" or "lg" to that pipeline's folder, which is fetched on first use."""

    def fetch(size, language="en"):
        name = f"{language}_core_{'web' if language == 'en' else 'news'}_{size}"
        with FileLock(tmp_path_factory.getbasetemp().parent / f"{name}.lock"):
            return pipeline_folder(name, ROOT / "resources")

    return fetch
