"""The committed tables: the README quotes them, and the cluster's requests cover them."""

import re
import subprocess
import sys

import pandas as pd

from selpref.config.study import ROOT
from selpref.io.fingerprints import checksum
from selpref.io.tables import read_table

TABLES = ROOT / "results/reference/tables"
README = (ROOT / "README.md").read_text("utf-8")
VERDICTS = re.compile(r"\b(?:holds|fails|unclear)\b")


def table(name):
    return read_table(TABLES / f"{name}.csv")


def row(name, **keys):
    rows = table(name)
    (found,) = rows[rows[list(keys)].eq(list(keys.values())).all(axis=1)].to_dict("records")
    return found


def claim(name):
    return [row("claims", claim=name)[column] for column in ("ours", "low", "high")]


def test_every_figure_in_the_readme_is_that_of_the_tables():
    words = row("corpus", measure="words")
    median = row("claims", measure="percent above the median")
    by_size = table("metaphor_size_means").query("generalisation == 'none' and words >= 1e6")["f1"]
    expected = [
        *[words["value"] / 1e6, words["paper"] / 1e9],
        *claim("All generalization approaches fail to improve over the non-generalization setting"),
        *claim("Generalisation does worse on average"),
        *claim("Re-weighting helps"),
        *claim("Preferences beat the baseline"),
        row("claim_controls", control="verb-only")["ours"],
        row("claim_controls", control="shuffled-arguments")["ours"],
        *claim("Brown beats k-means"),
        *claim("k-means beats the network"),
        claim("Most constructions have under four frames")[0],
        *[median["ours"], float(median["needs"].split()[1]), median["paper_figure"]],
        row("claim_controls", measure=median["measure"], control="noun frequency")["ours"],
        *(row("metaphor_agreement", table=number)["correlation"] for number in (2, 3, 4)),
        *by_size.iloc[[0, -1]],
        *(
            row("novelty_gains", gain_of=gain, folds="text", threshold=0.5)["spearman"]
            for gain in (
                "the verb's measures, over frequency",
                "the pair's measures, over the verb's",
            )
        ),
        *(
            row("plausibility", model=model, test_set=test_set)["spearman"]
            for test_set in ("sp10k-object", "sp10k-object-within")
            for model in ("blended", "counts")
        ),
        *(
            row("arguments", treebank="en_ewt-ud-test", arguments=kind)["f1"]
            for kind in ("full", "arcs")
        ),
        row("benchmarks", stage="parse")["speedup"],
        *(
            row("detection", model=model, test_set="vua-verbs")["f1"]
            for model in ("quick", "contextual")
        ),
    ]
    text = README[README.index("## Findings") : README.index("## Manual")]
    quoted = re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?", text)
    assert len(quoted) == len(expected)
    # Each to as many decimals as the README gives.
    assert quoted == [
        f"{value:.{len(shown.partition('.')[2])}f}"
        for shown, value in zip(quoted, expected, strict=True)
    ]


def test_the_readme_shows_every_verdict_on_every_claim():
    controls = table("claim_controls")
    for name, own in table("claims").groupby("claim"):
        (line,) = (line for line in README.splitlines() if line.lstrip('| "').startswith(name))
        *_, verdict, comment, _ = map(VERDICTS.findall, line.split("|"))
        assert set(verdict) == set(own["verdict"])
        assert set(comment) == set(controls["verdict"][controls["claim"] == name]) - set(verdict)


def test_the_tables_are_those_of_the_run_that_provenance_describes():
    provenance = table("provenance").set_index(["kind", "name"])["value"]
    assert re.fullmatch("[0-9a-f]{40}", provenance["version", "commit"]), "a run of edited code"
    assert provenance["study", "name"] == "sample" and len(provenance["sha256"]) > 30
    assert provenance["sha256"].to_dict() == {
        name: checksum(TABLES / name) for name in provenance["sha256"].index
    }


REQUESTS = """
include: "{root}/Snakefile"
asked = {{
    step.name: {{name: ask(None, {{}}, 1) for name, ask in step.ruleinfo.resources[1].items()}}
    for step in steps()
    if not step.ruleinfo.localrule
}}
Path("asked.json").write_text(json.dumps(asked))
"""


def test_requests_leave_a_margin(tmp_path):
    """The rules of `sample` ask for this much even before they grow with their inputs."""
    (tmp_path / "Snakefile").write_text(REQUESTS.format(root=ROOT))
    command = [sys.executable, "-m", "snakemake", "--list-rules", "--config", "study=sample"]
    subprocess.run([*command, "device=cpu"], cwd=tmp_path, check=True, capture_output=True)
    asked = pd.read_json(tmp_path / "asked.json", orient="index")
    took = table("jobs").set_index("rule").reindex(asked.index)
    covered = (asked["mem_mb"] >= 1.25 * took["mb"]) & (
        60 * asked["runtime"] >= 2 * took["seconds"]
    )
    assert len(asked) > 30 and not list(asked.index[~covered])
