import subprocess
import sys
from functools import partial

import pandas as pd
import pytest

import selpref
from selpref.errors import InputError
from selpref.io.folders import take_over
from selpref.io.tables import read_table
from selpref.jobs.launch import snakemake_arguments


@pytest.fixture
def count(pipeline, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", "import selpref.cli; selpref.cli.main()", "count"]
        command += [*arguments, "--pipeline", str(pipeline("sm"))]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(("engine", "jobs", "times"), [("auto", 2, 15_000), ("spacy", 1, 3)])
def test_count(count, tmp_path, engine, jobs, times):
    (tmp_path / "a b.txt").write_text("The dogs ate\nthe meat. The cat slept.\n\n" * times)
    (tmp_path / "wiki_00").write_text('<doc id="1" url="" title="A">\nA\n\nA cat slept.\n</doc>\n')
    files = ["a b.txt", "wiki_*", "./wiki_00"]
    done = count(*files, "-o", "out/counts.parquet", "--engine", engine, "--jobs", str(jobs))
    assert f"{8 * times + 3:,} words" in done.stderr
    assert read_table(tmp_path / "out/counts.parquet").values.tolist() == [
        ["object", "eat", "meat", times],
        ["subject", "eat", "dog", times],
        ["subject", "sleep", "cat", times + 1],
    ]
    assert len(list((tmp_path / "out").iterdir())) == 1


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ("Hello.", ["in", "-o", "c.parquet"], "yields no pairs"),
        ("", ["in", "-o", "c.parquet"], "in: holds no text"),
        ('<doc id="1" url="" title="A">\nCut', ["in", "-o", "c.parquet"], "has no </doc>"),
        ("Dogs bark.", ["out", "-o", "c.parquet"], "out: matches no file"),
        ("Dogs bark.", ["in", "-o", "in"], "ends in .parquet"),
    ],
)
def test_an_error_is_one_line_and_leaves_nothing(count, tmp_path, text, arguments, message):
    (tmp_path / "in").write_text(text)
    done = count(*arguments)
    assert done.returncode == 1
    assert message in done.stderr and done.stderr.count("\n") == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


@pytest.mark.parametrize(
    ("given", "all_cores"),
    [
        ([], True),
        (["-n"], True),
        (["--profile", "profiles/slurm"], False),
        (["-e", "slurm"], False),
    ],
)
def test_a_clusters_jobs_are_not_held_to_this_machines_cores(given, all_cores):
    assert ("--cores" in snakemake_arguments(None, given)) == all_cores


def test_an_encoding_is_one_of_text(count):
    assert "invalid encoding value: 'zip'" in count("a", "-o", "c.parquet", "--encoding=zip").stderr


def test_count_replaces_counts_and_nothing_else(tmp_path, pipeline):
    (tmp_path / "a.conllu").write_text(
        "1\tI\tI\tPRON\t_\t_\t2\tnsubj\t_\t_\n2\tgo\tgo\tVERB\t_\t_\t0\troot\t_\t_"
    )
    count = partial(selpref.count, tmp_path / "a.conllu", pipeline=str(pipeline("sm")), jobs=1)
    assert count(tmp_path / "c.parquet").equals(count(tmp_path / "c.parquet"))
    pd.DataFrame({"text": ["mine"]}).to_parquet(tmp_path / "own.parquet")
    (tmp_path / "notes.parquet").write_text("mine")
    take_over(tmp_path / "study", None, [])
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    for name, cause in {
        "own.parquet": "holds something other than counts",
        "notes.parquet": "notes.parquet: ",
        "study/counts.parquet": "lies in the results of the study study",
        "study/below/new.parquet": "lies in the results of the study study",
    }.items():
        with pytest.raises(InputError, match=cause):
            count(tmp_path / name)
    assert before == {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
