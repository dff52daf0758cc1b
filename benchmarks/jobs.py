"""Gather what a study's jobs took, beside what the SLURM profile would ask for them.

    python benchmarks/jobs.py sample 'detection={detectors: [quick, light, contextual]}'

Run it in the folder of a study that ran from nothing, with that study's settings.
"""

import re
import subprocess
import sys
from pathlib import Path

import pandas as pd

from selpref.config.study import ROOT
from selpref.io.tables import write_table

JOB = re.compile(
    r"^(local)?rule (\w+):\n(?:    .*\n)*?    benchmark: (.*)\n(?:    .*\n)*?    resources: (.*)",
    re.M,
)


def measure(study: str, *settings: str) -> pd.DataFrame:
    command = [Path(sys.executable).with_name("selpref"), "run", "--dry-run", "--forceall"]
    options = ["--config", f"study={study}", *settings]
    rows = []
    for _, rule, path, resources in JOB.findall(
        subprocess.check_output(command + options, text=True)
    ):
        if not rule.startswith("download"):
            asked = dict(re.findall(r"(\w+)=(\d+)", resources))
            took = pd.read_csv(path, sep="\t").iloc[0]
            rows.append(
                (rule, took["s"], took["max_rss"], asked.get("runtime"), asked.get("mem_mb"))
            )
    jobs = pd.DataFrame(rows, columns=["rule", "seconds", "mb", "asked_minutes", "asked_mb"])
    by_rule = jobs.set_index("rule").astype(float).groupby("rule")
    return by_rule.max().round().astype("Int64").assign(jobs=by_rule.size()).reset_index()


if __name__ == "__main__":
    table = measure(*sys.argv[1:])
    write_table(table, ROOT / "results/reference/tables/jobs.csv")
    print(table.to_string(index=False))
