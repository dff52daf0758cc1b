import hashlib
import os

import pytest

from selpref.io import fingerprints

MODULES = {
    "stage": "from selpref import helper, settings\nfrom selpref.errors import InputError\n",
    "helper": "def f():\n    from selpref.deep import x\n",
    "deep": "from .near import y\nx = 1\n",
    "near": "",
    "settings": "",
    "errors": "",
    "figure": "import selpref.stage\n",
}


@pytest.mark.parametrize(
    ("module", "addition", "reruns"),
    [
        ("stage", "y = 2", True),
        ("deep", "y = 2", True),
        ("deep", "# a comment", False),
        ("near", "y = 2", True),
        ("helper", '    """A docstring."""', False),
        ("settings", "y = 2", False),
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


def test_a_checksum_is_remembered_until_the_file_is_replaced(tmp_path, monkeypatch):
    path, memory = tmp_path / "a", tmp_path / "memory.json"
    path.write_text("one")
    (first := fingerprints.Checksums(memory))(path)
    first.remember()
    with monkeypatch.context() as unread:
        unread.delattr(fingerprints, "checksum")
        assert fingerprints.Checksums(memory)(path) == hashlib.sha256(b"one").hexdigest()
    before = path.stat()
    (tmp_path / "b").write_text("two")
    os.utime(tmp_path / "b", ns=(before.st_atime_ns, before.st_mtime_ns))
    (tmp_path / "b").replace(path)
    assert fingerprints.Checksums(memory)(path) == hashlib.sha256(b"two").hexdigest()
