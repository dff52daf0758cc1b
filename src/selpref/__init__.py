"""Learn which arguments verbs prefer. docs/commands.md describes the five functions."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from selpref.queries.compare import compare
    from selpref.queries.count import count
    from selpref.queries.detect import detect
    from selpref.queries.profile import profile
    from selpref.queries.score import score

__version__ = "0.3.0"
__all__ = ["compare", "count", "detect", "profile", "score"]


def __getattr__(name: str) -> Any:
    """Import a function on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"selpref has no {name!r}; it has {', '.join(__all__)}")
    return getattr(import_module(f"selpref.queries.{name}"), name)
