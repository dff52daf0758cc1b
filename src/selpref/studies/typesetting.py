"""Write a table for a paper as CSV, Markdown or LaTeX."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from pandas.api.types import is_float_dtype, is_numeric_dtype
from tabulate import LATEX_ESCAPE_RULES, tabulate

from selpref.io.atomic import atomic
from selpref.io.tables import write_table

EMPTY = "\N{EN DASH}"


@dataclass(frozen=True)
class Table:
    name: str  # the files' stem, and the LaTeX label
    caption: str
    frame: pd.DataFrame


def spell(frame: pd.DataFrame, decimals: int = 1) -> pd.DataFrame:
    """Every cell as the text that a reader sees."""

    def spell_column(column: pd.Series) -> list[str]:
        pattern = "{:,}" if is_numeric_dtype(column) else "{}"
        if is_float_dtype(column):
            pattern = f"{{:z,.{decimals}f}}"
        return [EMPTY if pd.isna(cell) else pattern.format(cell) for cell in column]

    return pd.DataFrame({name: spell_column(frame[name]) for name in frame})


def numeric_columns(frame: pd.DataFrame) -> list[bool]:
    return [is_numeric_dtype(dtype) for dtype in frame.dtypes]


def to_markdown(table: Table, stamp: str) -> str:
    def escape(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>|&$~#])", r"\\\1", text)

    grid = _grid(table.frame, "pipe", escape)
    return f"{escape(f'{table.caption} {stamp}.')}\n\n{grid}\n"


def to_latex(table: Table, stamp: str) -> str:
    """A float of one ACL column, which needs the booktabs package."""
    caption = f"{table.caption} {stamp}.".translate(str.maketrans(LATEX_ESCAPE_RULES))
    lines = [
        r"\begin{table}[t]",
        r"\centering\footnotesize\setlength{\tabcolsep}{1.9pt}",
        _grid(table.frame, "latex_booktabs").replace(EMPTY, "--").replace("[", "{[}"),
        rf"\caption{{{caption}}}",
        rf"\label{{tab:{table.name}}}",
        r"\end{table}",
    ]
    return "\n".join([*lines, ""])


def _grid(frame: pd.DataFrame, form: str, escape: Callable[[str], str] = str) -> str:
    cells = spell(frame).map(escape).rename(columns=escape)
    sides = ["right" if is_number else "left" for is_number in numeric_columns(frame)]
    return tabulate(cells, "keys", form, showindex=False, disable_numparse=True, colalign=sides)


def write_tables(tables: Iterable[Table], stamp: str, paths: list[Path]) -> None:
    """Write each path from the table that its stem names, in the format that its suffix names."""
    by_name = {table.name: table for table in tables}
    for path in paths:
        table = by_name[path.stem]
        if path.suffix == ".csv":
            write_table(table.frame.assign(Note=stamp), path)
        else:
            with atomic(path) as scratch:
                render = {".md": to_markdown, ".tex": to_latex}[path.suffix]
                scratch.write_text(render(table, stamp), encoding="utf-8")
