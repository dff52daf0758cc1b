"""The Latin rules on a user's own study, run by Snakemake."""

import subprocess
import sys

import pandas as pd
import yaml

from selpref.config.study import ROOT
from selpref.io.tables import read_table, write_table

ENGLISH = {
    "drink": "water wine milk juice beer tea coffee soda cider",
    "ride": "horse camel pony donkey mule elephant mare stallion bull",
    "build": "house temple tower bridge church barn castle palace wall",
}


def snakemake(folder, *arguments, latin):
    demo = yaml.safe_load((ROOT / "config/studies/demo.yaml").read_text())
    (folder / "own.yaml").write_text(yaml.safe_dump(demo | {"latin": latin}))
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", *arguments]
    return subprocess.run(
        [*command, "-c1", "--config", "study=own.yaml"], cwd=folder, capture_output=True, text=True
    )


def test_english_from_parses_and_conllu(tmp_path):
    def pairs(start):
        return [(verb, noun) for verb in ENGLISH for noun in ENGLISH[verb].split()[start::3]]

    parses = pd.DataFrame(pairs(0), columns=["verb", "noun"])
    parses = parses.assign(document="a", relation="object", noun_tag="NN", verb_offset=parses.index)
    write_table(parses, tmp_path / "arguments.parquet")
    clause = "1\t{0}\t{0}\tVERB\t_\t_\t0\troot\t_\t_\n2\t{1}\t{1}\tNOUN\t_\t_\t1\tobj\t_\t_\n\n"
    works = {"training": ["arguments.parquet"], "extra": []}
    for start, part in enumerate(["development", "test"], 1):
        (tmp_path / f"{part}.conllu").write_text("".join(clause.format(*p) for p in pairs(start)))
        works[part] = [f"{part}.conllu"]
    latin = {"language": "english", "works": works, "examples": {"nouns": ["drink", "A_Obj"]}}
    run = snakemake(tmp_path, "latin_profiles", "latin_heldout", latin=latin)
    assert run.returncode == 0, run.stderr
    scores = read_table(tmp_path / "results/own/tables/latin_heldout.csv")
    assert scores.set_index(["model", "test"])["percent"]["combined", "swapped"] > 80
    best = read_table(tmp_path / "results/own/tables/latin_table3.csv")["word"][0]
    assert best in ENGLISH["drink"].split()


def test_the_studys_own_corpus_can_be_a_work(tmp_path):
    run = snakemake(tmp_path, "-n", "latin_frames", latin={"works": {"training": ["corpus"]}})
    assert "rule parse:" in run.stdout


def test_a_misspelt_work_is_named_with_the_choices(tmp_path):
    run = snakemake(tmp_path, "-n", latin={"works": {"test": ["proiel/cic.conll"]}})
    assert "'proiel/cic.conll' is none of proiel/caes-gal.conll" in run.stderr + run.stdout
