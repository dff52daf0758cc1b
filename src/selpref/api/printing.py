"""Tables for people to read. Corpus text stays text in them."""

import re
import sys
from collections.abc import Callable
from functools import partial

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from selpref.api.exports import write_text
from selpref.indexing.marks import OFFSETS

CONTROLS = "[\x00-\x08\x0b-\x1f\x7f-\x9f]"  # a terminal would obey these
WIDEST = 200  # a longer cell does not widen its whole column
AT_ONCE = 5000  # rows that are padded and printed together
ROUGH = ("per_million", "percent", "log_ratio", "G2")  # columns that need only one decimal


def print_table(table: pd.DataFrame, form: str) -> None:
    sys.stdout.flush()
    if form != "table":
        write_text([table], form, sys.stdout.buffer)
        return
    is_concordance = "marked" in table and OFFSETS[0] in table
    if is_concordance:
        table = table.assign(sentence=table["marked"]).drop(columns=["marked", *OFFSETS])
    columns = [_cells(name, column) for name, column in _with_interval(table).items()]
    for first in range(0, len(table) + 1, AT_ONCE):
        padded = (pad(cells[first : first + AT_ONCE]) for cells, pad in columns)
        rows = pc.utf8_rtrim(pc.binary_join_element_wise(*padded, "  "), " ")
        lines = "\n".join(rows.to_pylist())
        if is_concordance and sys.stdout.isatty():
            lines = re.sub(r"\[\[(\S+?)\]\]", "\x1b[1;4m\\1\x1b[0m", lines)
        print(lines)


def _with_interval(table: pd.DataFrame) -> pd.DataFrame:
    """A comparison, in fewer columns and digits."""
    ends = ["log_ratio_low", "log_ratio_high"]
    if not {"G2", "p", *ends} <= {*table}:
        return table
    low, high = (table[end].map("{:z.1f}".format, "ignore").astype("str") for end in ends)
    shown = table.drop(columns=ends).assign(p=table["p"].map("{:.2g}".format))
    shown.insert(shown.columns.get_loc("log_ratio") + 1, "interval", low + " to " + high)
    return shown


def _cells(name: str, column: pd.Series) -> tuple[pa.Array, Callable[[pa.Array], pa.Array]]:
    """As text under their heading, with the function that pads them to one width."""
    values = pa.array(column)
    is_number = pa.types.is_floating(values.type) or pa.types.is_integer(values.type)
    if pa.types.is_floating(values.type):
        digits = 1 if name.startswith(ROUGH) else 4
        values = pc.round(values.cast(pa.float64()), digits).cast(
            pa.decimal128(18, digits), safe=False
        )
    cells = pa.chunked_array(
        [[name], *pa.chunked_array(values).cast(pa.string()).chunks], pa.string()
    )
    cells = pc.replace_substring_regex(cells.fill_null(""), f"{CONTROLS}|[\t\n]", " ")
    width = min(pc.max(pc.utf8_length(cells)).as_py(), WIDEST)
    return cells, partial(pc.utf8_lpad if is_number else pc.utf8_rpad, width=width)
