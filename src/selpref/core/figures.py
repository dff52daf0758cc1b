"""What all figures share: their sizes, their style and how they are saved."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import matplotlib.style
from matplotlib import rcParams
from matplotlib.figure import Figure

from selpref.io.atomic import atomic

# ACL's column and text widths, 7.7 and 16 cm, in inches.
COLUMN, PAGE = 7.7 / 2.54, 16 / 2.54
GREY = "0.45"
# By the suffixes of figures. Without dates, two runs give the same bytes.
METADATA = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}, ".png": {}}


def styled() -> AbstractContextManager[None]:
    return matplotlib.style.context(["default", Path(__file__).with_name("figures.mplstyle")])


def series(number: int, **changes: Any) -> dict[str, Any]:
    """The colour, marker and dashes of the style's nth series."""
    return list(rcParams["axes.prop_cycle"])[number] | changes


def save(figure: Figure, paths: list[Path]) -> None:
    # Lay out once, so that every format gets the same figure.
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for path in paths:
        with atomic(path) as scratch:
            figure.savefig(scratch, metadata=METADATA[path.suffix.lower()])
