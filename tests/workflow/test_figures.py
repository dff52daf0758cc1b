"""The figures and LaTeX tables, from the committed tables alone."""

import re
import shutil
import subprocess

import pytest

from selpref.config.study import ROOT

# ACL's page, and Times, the font of its style file.
DOCUMENT = r"""
\documentclass[11pt,twocolumn]{article}
\usepackage[a4paper,margin=2.5cm,columnsep=0.6cm]{geometry}\usepackage{booktabs,times}
\begin{document}\input{table1}\input{table2}\input{table3}\input{table4}\end{document}
"""


@pytest.fixture(scope="module")
def reference(tmp_path_factory, snakemake):
    folder = tmp_path_factory.mktemp("reference")
    shutil.copytree(ROOT / "results/reference/tables", folder / "results/reference/tables")
    snakemake(folder, "figures", "--study", "reference", OFFLINE="1")
    return folder / "results/reference"


def test_each_figure_has_three_formats_acls_width_and_its_fonts(reference):
    figures = list(reference.glob("figures/*.pdf"))
    assert len(figures) == 11
    for path in figures:
        pdf = path.read_bytes()
        points = float(re.search(rb"/MediaBox \[ 0 0 (\S+)", pdf)[1])
        assert round(points / 72 * 2.54, 2) in (7.7, 16)
        assert b"/FontFile2" in pdf and b"/Type3" not in pdf
        assert path.with_suffix(".svg").exists() and path.with_suffix(".png").exists()


@pytest.mark.parametrize("name", ["f1_by_k.svg", "f1_by_size.svg"])
def test_the_manuals_figures_are_those_of_the_tables(reference, name):
    drawn = (reference / "figures" / name).read_text("utf-8")
    assert drawn == (ROOT / "docs" / name).read_text("utf-8"), "see docs/architecture.md"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_the_tables_compile_within_a_column(reference):
    (folder := reference / "paper_tables").joinpath("all.tex").write_text(DOCUMENT)
    log = subprocess.check_output(["pdflatex", "-halt-on-error", "all"], cwd=folder, text=True)
    assert "Output written" in log and "Overfull" not in log
