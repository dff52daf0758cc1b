"""What `selpref run` shows, in a terminal and outside one."""

import shlex
import sys

import pytest

STUDY = "{corpus: {inputs: [texts]}, parts: [counts]}"
COUNT = ["merge_counts", "--study", "mine.yaml"]


@pytest.fixture
def own(new_folder):
    folder = new_folder("display")
    (folder / "texts").mkdir()
    (folder / "texts/a.txt").write_text("The dog ate the cake.")
    (folder / "mine.yaml").write_text(STUDY)
    return folder


def last_lines(output, count):
    assert "Traceback" not in output and 'File "' not in output
    return output.splitlines()[-count:]


def test_a_terminal_gets_one_bar_and_the_log_gets_the_rest(own, shell):
    in_terminal = [sys.executable, "-c", "import pty, sys; pty.spawn(sys.argv[1:])"]
    command = shlex.join([*in_terminal, "selpref", "run", *COUNT])
    screen = shell(f"{command} </dev/null", own, TERM="xterm", COLUMNS="80", LINES="24").stdout
    assert all(shown in screen for shown in ["━", "1 of 4 jobs", "parse", "Finished 4 of 4 jobs"])
    (log,) = own.glob(".snakemake/log/*")
    assert "rule parse:" in log.read_text() and "rule parse:" not in screen


def test_a_file_gets_a_line_for_each_job(own, snakemake):
    lines = last_lines(snakemake(own, *COUNT), 5)
    assert [line.split()[-1] for line in lines[:4]] == [
        "extract",
        "parse",
        "link_occurrences",
        "merge_counts",
    ]


def test_a_failure_ends_with_its_cause_and_its_log(own, snakemake):
    (own / "texts/a.txt").write_text("Hello.")
    cause, log = last_lines(snakemake(own, *COUNT, succeeds=False), 2)
    assert cause.startswith("merge_counts failed: the corpus yields no pairs")
    assert log == "Its log is results/mine/logs/merge_counts.log"


def test_a_bug_leaves_its_traceback_in_the_log(own, snakemake, edit):
    edit("corpus/steps.py", "\nimport ", "\n{}['key']\nimport ")
    cause, log = last_lines(snakemake(own, *COUNT, succeeds=False), 2)
    assert cause == "extract failed: KeyError: 'key'"
    assert "Traceback" in (own / log.removeprefix("Its log is ")).read_text()


def test_a_job_that_is_killed_says_so(own, snakemake):
    output = snakemake(own, *COUNT, succeeds=False, FAIL_ONCE="indexing.parsing:parse_shard")
    assert last_lines(output, 2)[0].startswith("parse failed: it was stopped without a word")


def test_a_wrong_setting_is_one_line(own, snakemake):
    output = snakemake(own, "--config", "seed=-1", succeeds=False)
    assert last_lines(output, 1) == ["seed: the value should be greater than or equal to 0, not -1"]
