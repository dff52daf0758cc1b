import re
import subprocess
import sys

import pytest

from selpref.config.study import ROOT, STUDIES
from selpref.errors import InputError
from selpref.jobs.study import load_study


def test_the_paper_study_has_the_papers_hyperparameters(paper):
    assert paper.classes.k == [80, 160, 320, 640, 1280, 2560, 5120]
    assert (paper.vectors.clustered, paper.kmeans.restarts, paper.kmeans.iterations) == (
        400_000,
        10,
        500,
    )
    network = paper.network
    assert (network.hidden, network.dropout, network.batch, network.epochs) == (600, 0.5, 2000, 200)
    assert (paper.metaphor.folds, paper.metaphor.c) == (10, 1)


@pytest.mark.parametrize("path", sorted(STUDIES.iterdir()), ids=lambda path: path.stem)
def test_bundled_studies_load_by_name_and_by_path(path):
    assert (
        load_study({"study": path.stem}).name == load_study({"study": str(path)}).name == path.stem
    )


def test_the_command_line_beats_the_study_which_beats_the_defaults(tmp_path):
    (tmp_path / "mine.yaml").write_text("network: {epochs: 3, batch: 5}", "utf-8-sig")
    given = {"network": {"epochs": "7"}, "brown": {"input": "null"}}
    study = load_study({"study": str(tmp_path / "mine.yaml"), **given})
    assert (study.network.epochs, study.network.batch, study.network.hidden) == (7, 5, 600)
    assert (study.name, study.brown.input) == ("mine", None)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (
            {"network": {"epoch": 3}},
            r"network: unknown key 'epoch' \(did you mean 'epochs'.*hidden",
        ),
        ({"sutdy": "demo"}, "did you mean 'study'"),
        ({"study": "smaple"}, "'smaple' is neither a file nor one of demo, paper"),
        ({"device": "gpu"}, "device: .* 'auto', 'cpu' or 'cuda', not 'gpu'"),
        ({"classes": {"k": [80, 80]}}, "classes.k: 80 is listed twice"),
        ({"network": {"dropout": 1}}, "network.dropout: .* less than 1, not 1"),
        ({"parser": {"relations": {"agent": ["nsubj"]}}}, "'nsubj' is listed twice"),
        ({"parser": {"relations": {"object": None}}}, "the part models needs object"),
        ({"plausibility": {"ratings": {"demo-object": {"relation": "objcet"}}}}, "'objcet' is not"),
        ({"models": {"added": {"kmeans-3": {"file": "a.py"}}}}, "the name 'kmeans-3' is taken"),
        ({"models": {"added": {"../a": {"file": "a.py"}}}}, "small letters, digits and hyphens"),
        ({"detection": {"detectors": ["heavy"]}}, "'heavy' is none of light, quick, contextual"),
        ({"latin": {"evaluation": {"models": ["toy"]}}}, "'toy' is none of counts"),
    ],
)
def test_a_mistake_is_named_with_the_choices(given, message):
    with pytest.raises(InputError, match=message):
        load_study(given)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", "seed: [1", r"a\.yaml.*line 1"),
        ("a.yaml", "- seed", "key: value"),
        ("a.yaml", "# nothing yet", "has no settings"),
        ("a.yaml", "corpus: {inputs: [a]}\nseed: 1\ncorpus: {}", "'corpus' stands twice.*line 3"),
        ("a.yaml", "corpus: {inputs: [a], inputs: [b]}", "'inputs' stands twice"),
        ("sample.yaml", "seed: 1", "results/sample belongs to selpref"),
        ("{a}.yaml", "seed: 1", "letters, digits"),
    ],
)
def test_a_bad_study_file_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        load_study({"study": str(tmp_path / name)})


def test_what_the_snakefile_imports_needs_only_what_snakemake_brings():
    """With --sdm conda, the Snakefile is read outside selpref's environment."""
    rules = "".join(path.read_text() for path in (ROOT / "workflow").rglob("*.smk"))
    imports = re.findall(r"(?m)^from selpref\S* import .*", rules)
    check = "import sys; print({'numpy', 'pyarrow', 'joblib', 'lxml'} & set(sys.modules))"
    script = "\n".join([*imports, check])
    assert len(imports) > 10
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
