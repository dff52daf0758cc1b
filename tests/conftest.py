import pytest
from hypothesis import settings

from selpref.config.study import load_study

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def paper():
    """The default settings."""
    return load_study({"study": "paper"})
