import pytest

from selpref.io import fingerprints

MODULES = {
    "stage": "from selpref import helper\nfrom selpref.errors import InputError\n",
    "helper": "def f():\n    from selpref.deep import x\n",
    "deep": "x = 1\n",
    "errors": "",
    "figure": "import selpref.stage\n",
}


@pytest.mark.parametrize(
    ("module", "addition", "reruns"),
    [
        ("stage", "y = 2", True),
        ("deep", "y = 2", True),
        ("deep", "# a comment", False),
        ("errors", "y = 2", False),
        ("figure", "y = 2", False),
    ],
)
def test_a_stage_follows_the_code_that_it_imports(tmp_path, monkeypatch, module, addition, reruns):
    monkeypatch.setattr(fingerprints, "_SOURCE", tmp_path)
    monkeypatch.setattr(fingerprints, "_read_module", fingerprints._read_module.__wrapped__)
    (tmp_path / "selpref").mkdir()
    for name, code in MODULES.items():
        (tmp_path / "selpref" / f"{name}.py").write_text(code)
    before = fingerprints.code_fingerprint("selpref.stage")
    (tmp_path / "selpref" / f"{module}.py").write_text(MODULES[module] + addition)
    assert (fingerprints.code_fingerprint("selpref.stage") != before) == reruns
