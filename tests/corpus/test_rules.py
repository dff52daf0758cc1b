"""The rules of sources and documents, run by Snakemake without the later stages."""

import json
import shutil
import subprocess
import sys

import pytest

from selpref.config.study import ROOT

TABLES = ["results/own/tables/pages.csv", "results/own/tables/sources.csv"]


@pytest.fixture
def snakemake(tmp_path):
    (tmp_path / "pipeline").mkdir()
    (tmp_path / "pipeline" / "config.cfg").write_text("[nlp]")
    (tmp_path / "mirror" / "brown-rcv1-64m").mkdir(parents=True)
    (tmp_path / "mirror/brown-rcv1-64m/derczynski-chester-boegh-brownpaths.tar.bz2").write_text("a")

    def run(*arguments, **settings):
        study = {
            "parser": {"pipeline": "pipeline"},
            "vectors": {"input": "pipeline"},
            "parts": ["models"],
            "mirror": "mirror",
        }
        (tmp_path / "own.yaml").write_text(json.dumps(study | settings))
        command = [
            sys.executable,
            "-m",
            "snakemake",
            "-s",
            ROOT / "Snakefile",
            "--config",
            "study=own.yaml",
            "-c2",
        ]
        done = subprocess.run([*command, *arguments], cwd=tmp_path, capture_output=True, text=True)
        return done.stdout + done.stderr

    return run


def test_inputs_become_shards_and_a_new_mirror_reruns_nothing(snakemake, multistream, tmp_path):
    (tmp_path / "Zoë's notes $x=1.txt").write_text("Cats eat fish.\n\n" * 150)
    corpus = {"inputs": [multistream[0].name, "*.txt"], "shard_mb": 0.0004}
    log = snakemake(*TABLES, corpus=corpus)
    assert "(100%) done" in log, log
    assert (tmp_path / TABLES[0]).read_text() == "outcome,pages\nread,61\n"
    assert "brownpaths.tar.bz2,1,ca978112" in (tmp_path / TABLES[1]).read_text()
    assert len(list(tmp_path.glob("results/shared/documents/*.parquet"))) == 3 + 6

    shutil.move(tmp_path / "mirror", tmp_path / "moved")
    again = snakemake("-n", *TABLES, corpus=corpus, mirror="moved", contact="me@example.org")
    assert "Nothing to be done" in again


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("enwiki-sampel", "'enwiki-sampel' matches no file, and is none of demo-corpus"),
        ("*.txt", "{draft}.txt: Snakemake takes {...} and <...> for variables; rename it"),
    ],
)
def test_a_bad_input_stops_the_run_before_any_job(snakemake, tmp_path, entry, message):
    (tmp_path / "{draft}.txt").write_text("Cats eat fish.")
    log = snakemake("-n", "fetch", corpus={"inputs": [entry]})
    assert message in log
    assert "Traceback" not in log
