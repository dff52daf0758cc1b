"""The figure of the detectors."""

from functools import partial
from pathlib import Path

from selpref.io.tables import read_table
from selpref.studies.drawing import by_test_set, save_figures


def draw_figures(results: Path, provenance: Path, figures: list[Path]) -> None:
    drawing = partial(by_test_set, read_table(results), "f1", "F1")
    save_figures({"detection": drawing}, provenance, figures)
