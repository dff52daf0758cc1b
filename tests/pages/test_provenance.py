from importlib.metadata import version

from selpref.io.tables import read_table
from selpref.jobs.study import load_study
from selpref.pages.provenance import write_provenance
from selpref.studies.stamp import study_stamp


def test_provenance_has_the_settings_and_no_path_of_the_machine(tmp_path):
    study = load_study({"study": "paper", "seed": 3, "corpus": {"inputs": ["/home/me/a.txt", "b"]}})
    write_provenance("2024", study.model_dump(), [], tmp_path / "provenance.csv")
    provenance = read_table(tmp_path / "provenance.csv")
    values = provenance.set_index(["kind", "name"])["value"]
    assert study_stamp(provenance) == "Study: 2024"
    assert values["setting", "corpus.inputs"] == ".../a.txt, b"
    assert values["setting", "network.epochs"] == "200"
    assert values["seed", "repeated folds"] == "3, 4, 5, 6, 7"
    assert values["version", "scikit-learn"] == version("scikit-learn")
