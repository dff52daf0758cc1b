from hashlib import sha256
from types import SimpleNamespace

import pytest
from huggingface_hub import ModelInfo

from selpref.corpus.sources import hub
from selpref.corpus.sources.steps import list_sources
from selpref.errors import InputError
from selpref.io.tables import read_table


def test_a_network_comes_at_its_revision_and_is_listed(server, monkeypatch, tmp_path):
    files = {
        "config.json": b"{}",
        "model.safetensors": b"1",
        "pytorch_model.bin": b"2",
        "x.py": b"3",
    }
    server.files = {f"0a1b/{name}": content for name, content in files.items()}
    siblings = [
        {"rfilename": name, "lfs": {"size": 1, "sha256": sha256(own).hexdigest(), "pointerSize": 1}}
        for name, own in files.items()
    ]
    about = ModelInfo(id="a/b", sha="0a1b", siblings=siblings, cardData={"license": "mit"})
    monkeypatch.setattr(hub, "HfApi", lambda: SimpleNamespace(model_info=lambda *_, **__: about))
    monkeypatch.setattr(
        hub, "hf_hub_url", lambda _, path, revision: f"{server.address}{revision}/{path}"
    )
    hub.download_pretrained("a/b", folder := hub.locate_pretrained("a/b", tmp_path))
    assert {path.name for path in folder.iterdir()} == {
        "config.json",
        "model.safetensors",
        hub.ORIGIN,
    }
    list_sources([], {"a/b": folder}, tmp_path, tmp_path / "sources.csv")
    assert read_table(tmp_path / "sources.csv")[["source", "licence"]].values.tolist() == [
        ["a/b@0a1b", "mit"]
    ]


def test_a_missing_folder_is_not_asked_of_the_hub(tmp_path):
    with pytest.raises(InputError, match="is no folder"):
        hub.locate_pretrained(str(tmp_path / "gone"), tmp_path)
