"""A claim says that a figure lies on one side of a threshold. Our 95% interval decides it."""

from dataclasses import dataclass
from typing import Literal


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
