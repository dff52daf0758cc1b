import subprocess
import sys

import pytest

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
