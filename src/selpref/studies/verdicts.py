"""A claim says that a figure lies on one side of a threshold. Our 95% interval decides it.

A control is the same figure for a system that should not reach it, or under another protocol.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pandas as pd

from selpref.io.tables import read_table, write_table

KEY = ["paper", "claim", "measure"]
LEAD = ["lead", "lead_low", "lead_high"]  # by which the claim's own figure is above a control's


@dataclass(frozen=True)
class Claim:
    claim: str
    measure: str
    side: Literal["above", "below"]
    threshold: float = 0

    def judge(self, paper: float | None, ours: float, low: float, high: float) -> dict:
        found = "above" if low > self.threshold else "below" if high < self.threshold else None
        verdict = "unclear" if found is None else "holds" if found == self.side else "fails"
        figures = {"paper_figure": paper, "ours": ours, "low": low, "high": high}
        needs = f"{self.side} {self.threshold:g}"
        described = {"claim": self.claim, "measure": self.measure, "needs": needs}
        return described | figures | {"verdict": verdict}


def write_verdicts(papers: list[Path], claims: Path, controls: Path) -> None:
    """Part the rows that name a `control` from the claims, and set them in words beside those."""
    rows = pd.concat(map(read_table, papers), ignore_index=True)
    is_control = rows["control"].notna()
    table = rows[is_control]
    words = table.apply(
        lambda row: "{control}: {ours:.1f} ({low:.1f} to {high:.1f}), {verdict}".format(**row),
        axis=1,
    )
    beside = table.assign(controls=words).groupby(KEY)["controls"].agg("; ".join)
    write_table(rows[~is_control].drop(columns=["control", *LEAD]).join(beside, on=KEY), claims)
    write_table(
        table[[*KEY, "control", "needs", "ours", "low", "high", "verdict", *LEAD]], controls
    )
