"""The demo through a real SLURM, which slurm.sh starts on loopback."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pytest

# sbatch is absent from a laptop, and slurmctld from most clusters' nodes.
pytestmark = pytest.mark.skipif(
    not shutil.which("slurmctld", path=f"{os.environ['PATH']}:/usr/sbin"),
    reason="needs the packages slurm-wlm and munge",
)
# This cluster keeps no accounts, and does not mind being asked every second.
OPTIONS = (
    "--slurm-status-command squeue "
    "--slurm-init-seconds-before-status-checks 1 --seconds-between-status-checks 1"
)
FIELDS = [
    "Comment",
    "JobState",
    "Account",
    "Partition",
    "NumCPUs",
    "MinMemoryNode",
    "TimeLimit",
    "TresPerJob",
]


@pytest.fixture(scope="module")
def commands():
    """The folder of the commands that talk to this cluster, and to no other."""
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        ports = [str(each.getsockname()[1]) for each in (one, two)]
    with TemporaryDirectory() as folder:  # pytest's paths are too long for a socket
        script = [Path(__file__).with_name("slurm.sh"), folder, *ports]
        with subprocess.Popen(script, stdout=subprocess.PIPE, text=True) as cluster:
            try:
                assert cluster.stdout.readline() == "ready\n"
                yield f"{folder}/bin"
            finally:
                cluster.terminate()


@pytest.fixture(scope="module")
def submitted(commands, new_folder, shell):
    folder = new_folder("cluster")
    shell(
        f"PATH={commands}:$PATH selpref run --profile profiles/slurm {OPTIONS}",
        folder,
        SELPREF_ACCOUNT="lab",
        SELPREF_PARTITION="work",
        SELPREF_GPU_PARTITION="cards",
        OFFLINE="1",
        FAIL_ONCE="indexing.merge:merge_bigrams",
        OMP_WAIT_POLICY="passive",  # since threads outnumber the real cores
    )
    return folder


@pytest.fixture(scope="module")
def jobs(submitted, commands):
    listing = subprocess.check_output([f"{commands}/scontrol", "-o", "show", "job"], text=True)
    table = pd.DataFrame(dict(re.findall(r"(\w+)=(\S*)", line)) for line in listing.splitlines())
    return table[FIELDS].set_index(
        table["Comment"].str.replace("^rule_|_wildcards.*", "", regex=True)
    )


def test_the_tables_are_those_of_a_laptop(submitted, folder, tables):
    assert tables(submitted) == tables(folder)


def test_small_steps_stay_local_and_a_shard_is_one_job(jobs):
    assert not {"list_models", "html_report", "latin_figures", "extract", "parse"} & set(jobs.index)
    assert jobs.index.str.startswith("shard").sum() == 1


def test_only_jobs_that_use_a_gpu_ask_for_one(jobs):
    on_gpu = jobs["TresPerJob"].notna()
    assert set(jobs.index[on_gpu]) == {
        "seed_kmeans",
        "kmeans",
        "score_reclustered",
        "train_network",
        "train_network_on_arcs",
        "quick",
        "novelty_context",
    }
    assert jobs["Partition"].tolist() == on_gpu.map({True: "cards", False: "work"}).tolist()
    assert set(jobs["Account"]) == {"lab"}


def test_a_job_uses_the_threads_that_it_asked_for(submitted, jobs):
    for rule, threads in {"merge_counts": 8, "novelty": 1}.items():
        assert jobs["NumCPUs"][rule] == str(threads)
        used = min(threads, len(os.sched_getaffinity(0)))  # a job sees through the node's claim
        assert f"on {used} thread" in (submitted / f"results/demo/logs/{rule}.log").read_text()


def test_a_retry_has_twice_the_memory_and_time(jobs):
    assert jobs.loc[
        "merge_bigrams", ["JobState", "MinMemoryNode", "TimeLimit"]
    ].values.tolist() == [
        ["FAILED", "4000M", "00:11:00"],
        ["COMPLETED", "8000M", "00:22:00"],
    ]
