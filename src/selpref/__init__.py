"""Learn which arguments verbs prefer. docs/commands.md describes the functions."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from selpref.api.compare import compare
    from selpref.api.concordance import concordance
    from selpref.api.count import count
    from selpref.api.detect import detect
    from selpref.api.index import index
    from selpref.api.load import load
    from selpref.api.profile import profile
    from selpref.api.score import score

__version__ = "0.6.0"
__all__ = ["compare", "concordance", "count", "detect", "index", "load", "profile", "score"]


def __getattr__(name: str) -> Any:
    """Import a function on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"selpref has no {name!r}; it has {', '.join(__all__)}")
    return getattr(import_module(f"selpref.api.{name}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
