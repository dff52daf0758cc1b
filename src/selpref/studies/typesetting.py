"""Write a table for a paper as CSV, Markdown or LaTeX."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from pandas.api.types import is_float_dtype, is_numeric_dtype

from selpref.io.atomic import atomic
from selpref.io.tables import write_table

EMPTY = "\N{EN DASH}"
_LATEX = str.maketrans(
    {character: rf"\{character}" for character in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "[": "{[}",
        EMPTY: "--",
    }
)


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
        return re.sub(r"([\\`*_\[\]<>|&$~#])", r"\\\1", " ".join(text.split()))

    header, *rows = (" | ".join(map(escape, row)) for row in _rows(table.frame))
    rule = " | ".join("--:" if right else ":--" for right in numeric_columns(table.frame))
    lines = [f"| {line} |" for line in (header, rule, *rows)]
    return "\n".join([escape(f"{table.caption} {stamp}."), "", *lines, ""])


def to_latex(table: Table, stamp: str) -> str:
    """A float of one ACL column, which needs the booktabs package."""

    def escape(text: str) -> str:
        return " ".join(text.split()).translate(_LATEX)

    header, *rows = (" & ".join(map(escape, row)) + r" \\" for row in _rows(table.frame))
    columns = "".join("r" if right else "l" for right in numeric_columns(table.frame))
    lines = [
        r"\begin{table}[t]",
        r"\centering\footnotesize\setlength{\tabcolsep}{2.2pt}",
        rf"\begin{{tabular}}{{@{{}}{columns}@{{}}}}",
        r"\toprule",
        header,
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}",
        rf"\caption{{{escape(f'{table.caption} {stamp}.')}}}",
        rf"\label{{tab:{table.name}}}",
        r"\end{table}",
    ]
    return "\n".join([*lines, ""])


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


def _rows(frame: pd.DataFrame) -> list[list[str]]:
    return [list(map(str, frame.columns)), *spell(frame).to_numpy().tolist()]
