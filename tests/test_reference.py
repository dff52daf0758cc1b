"""The committed tables: the README quotes them, and the cluster's requests cover them."""

import re

import pytest

from selpref.config.study import ROOT
from selpref.fingerprints import checksum
from selpref.report.findings import distance_from_paper
from selpref.storage import read_table

TABLES = ROOT / "results/reference/tables"
README = (ROOT / "README.md").read_text("utf-8")


def table(name):
    return read_table(TABLES / f"{name}.csv")


def row(name, **keys):
    rows = table(name)
    (found,) = rows[rows[list(keys)].eq(list(keys.values())).all(axis=1)].to_dict("records")
    return found


def claim(**keys):
    found = row("claims", **keys)
    return [found["paper_figure"], found["ours"], found["low"], found["high"], found["verdict"]]


def test_every_figure_in_the_readme_is_that_of_the_tables():
    words = row("corpus", measure="words")
    best = row(
        "metaphor_cv", dataset="both", generalisation="none", features="All", weighting="balanced"
    )
    expected = [
        *[words["value"] / 1e6, words["paper"] / 1e9],
        *claim(claim="Re-weighting helps"),
        *claim(claim="Generalisation does not help"),
        *claim(claim="Brown beats k-means"),
        *claim(claim="Most constructions have under four frames")[1:],
        *claim(measure="percent above the median"),
        *[distance_from_paper(table("metaphor_cv")), best["f1"], best["paper_f1"]],
        row("metaphor_controls", dataset="both", control="verb's rate in training")["f1"],
        row("novelty_gains", gain_of="preferences, over frequency", folds="text", threshold=0.5)[
            "spearman"
        ],
        *(
            row("plausibility", model=model, test_set=f"sp10k-{slot}")["spearman"]
            for model in ("contrastive", "counts")
            for slot in ("object", "subject")
        ),
        *(
            row("latin_heldout", model=model, test="matched")["percent"]
            for model in ("constructions", "combined+all")
        ),
        row("benchmarks", stage="parse")["speedup"],
        *(
            row("detection", model=model, test_set="vua-verbs")["f1"]
            for model in ("light", "contextual")
        ),
    ]
    text = README[README.index("## Findings") : README.index("## Manual")]
    quoted = re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?|\b(?:holds|fails|unclear)\b", text)
    assert len(quoted) == len(expected)
    # Each to as many decimals as the README gives.
    assert quoted == [
        value if isinstance(value, str) else f"{value:.{len(shown.partition('.')[2])}f}"
        for shown, value in zip(quoted, expected, strict=True)
    ]


def test_the_tables_are_those_of_the_run_that_provenance_describes():
    provenance = table("provenance").set_index(["kind", "name"])["value"]
    assert re.fullmatch("[0-9a-f]{40}", provenance["version", "commit"]), "a run of edited code"
    assert provenance["study", "name"] == "sample" and len(provenance["sha256"]) > 30
    assert provenance["sha256"].to_dict() == {
        name: checksum(TABLES / name) for name in provenance["sha256"].index
    }


@pytest.mark.parametrize(
    ("took", "asked", "unit"), [("mb", "asked_mb", 1.25), ("seconds", "asked_minutes", 2 / 60)]
)
def test_requests_leave_a_margin(took, asked, unit):
    jobs = table("jobs").dropna()
    assert len(jobs) > 30 and (jobs[asked] >= unit * jobs[took]).all()
