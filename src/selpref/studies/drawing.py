"""What all figures share: their sizes, their style and how they are saved."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import matplotlib.style
from matplotlib import rcParams
from matplotlib.figure import Figure

from selpref.io.atomic import atomic

# ACL's column and text widths, 7.7 and 16 cm, in inches.
COLUMN, PAGE = 7.7 / 2.54, 16 / 2.54
GREY = "0.45"
# Without dates, two runs give the same bytes.
_METADATA = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}, ".png": {}}


def series(number: int, **changes: Any) -> dict[str, Any]:
    """The colour, marker and dashes of the style's nth series."""
    return list(rcParams["axes.prop_cycle"])[number] | changes


def save_figures(
    drawings: Mapping[str, Callable[[], Figure]], style: Path, stamp: str, paths: list[Path]
) -> None:
    """Write each path from the drawing that its stem names, in the format of its suffix."""
    with matplotlib.style.context(["default", style]):
        for name, draw in drawings.items():
            figure = draw()
            figure.suptitle(stamp, x=0.99, ha="right", size=7, color=GREY, parse_math=False)
            # Lay out once, so that every format gets the same figure.
            figure.draw_without_rendering()
            figure.set_layout_engine("none")
            for path in (path for path in paths if path.stem == name):
                with atomic(path) as scratch:
                    figure.savefig(scratch, metadata=_METADATA[path.suffix])
