"""Learn which arguments verbs prefer. docs/python.md describes the functions."""

lazy from selpref.api.compare import compare
lazy from selpref.api.concordance import concordance
lazy from selpref.api.count import count
lazy from selpref.api.detect import detect
lazy from selpref.api.index import index
lazy from selpref.api.load import load
lazy from selpref.api.profile import profile
lazy from selpref.api.score import score

__version__ = "0.7.0"
__all__ = ["compare", "concordance", "count", "detect", "index", "load", "profile", "score"]
