import hashlib
import io
import shutil
import zipfile

import pytest
import spacy

from selpref.corpus.sources import pipelines, unpacking
from selpref.corpus.sources.catalog import Source, load_catalog
from selpref.corpus.sources.pipelines import find_pipeline, pipeline_folder
from selpref.errors import InputError

CONFIG = "xx_toy/xx_toy-1.0/config.cfg"


@pytest.fixture
def wheel(server, tmp_path, monkeypatch):
    """The catalog's only source, on the server. No conda tool is on the PATH."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(CONFIG, "wheel")
    server.files["toy.whl"] = content.getvalue()
    listing = f"{hashlib.sha256(b'conda').hexdigest()}  config.cfg\n"
    conda = {"package": "toy=1.0", "sha256": hashlib.sha256(listing.encode()).hexdigest()}
    source = Source(
        licence="", citation="", conda=conda, address=server.address, files={"toy.whl": {}}
    )
    monkeypatch.setattr(pipelines, "load_catalog", lambda: {"xx_toy": source})
    monkeypatch.setenv("PATH", str(tmp_path))
    return content.getvalue()


def install_conda(folder, script, name="mamba"):
    (folder / name).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
    (folder / name).chmod(0o755)


def bringing(content):
    config = f"$CONDA_PKGS_DIRS/{CONFIG}"
    return f'mkdir -p "$(dirname "{config}")"; printf {content} > "{config}"'


def unpacked(tmp_path):
    folder = pipeline_folder("xx_toy", tmp_path / "resources")
    assert list(folder.parent.iterdir()) == [tmp_path / "resources" / "xx_toy"]
    return (folder / "config.cfg").read_text().strip()


def test_the_release_is_unpacked_once(server, wheel, tmp_path):
    assert unpacked(tmp_path) == unpacked(tmp_path) == "wheel"
    assert len(server.requests) == 1


def test_conda_forge_comes_before_the_release(server, wheel, tmp_path):
    install_conda(tmp_path, "exit 1", "micromamba")
    install_conda(tmp_path, bringing("conda"), "conda")
    assert unpacked(tmp_path) == "conda"
    assert not server.requests


@pytest.mark.parametrize("script", ["exit 1", "exit 0", bringing("changed"), "exec sleep 9"])
def test_the_release_comes_when_conda_fails(wheel, tmp_path, monkeypatch, script):
    monkeypatch.setattr(unpacking, "CONDA_TIMEOUT", 0.5)
    install_conda(tmp_path, script)
    assert unpacked(tmp_path) == "wheel"


@pytest.mark.parametrize("name", unpacking.CONDA_TOOLS)
def test_the_real_tool_brings_a_real_pipeline(server, tmp_path, monkeypatch, name):
    if not shutil.which(name):
        pytest.skip(f"needs {name}")
    monkeypatch.setattr(unpacking, "CONDA_TOOLS", [name])
    source = load_catalog()["en_core_web_sm"].model_copy(update={"address": server.address})
    unpacking.unpack_pipeline("en_core_web_sm", source, tmp_path / "sm")
    assert spacy.load(tmp_path / "sm")("She ate it.")[0].dep_ == "nsubj"


def test_the_mirror_comes_before_conda_forge(server, wheel, tmp_path, monkeypatch):
    install_conda(tmp_path, "exit 1")
    (tmp_path / "xx_toy").mkdir()
    (tmp_path / "xx_toy" / "toy.whl").write_bytes(wheel)
    monkeypatch.setenv("SELPREF_MIRROR", str(tmp_path))
    assert unpacked(tmp_path) == "wheel"
    assert not server.requests


def test_when_all_fail_each_is_quoted_and_nothing_is_left(server, wheel, tmp_path):
    server.files.clear()
    install_conda(tmp_path, "echo no such package >&2; exit 1")
    with pytest.raises(InputError, match=r"404.*mamba failed: no such package"):
        unpacked(tmp_path)
    assert not list((tmp_path / "resources").iterdir())


def test_an_installed_pipeline_or_a_folder_stays_where_it_is(tmp_path, monkeypatch):
    config = tmp_path / CONFIG
    config.parent.mkdir(parents=True)
    config.touch()
    monkeypatch.syspath_prepend(tmp_path)
    for name in ["xx_toy", tmp_path / "xx_toy", config.parent]:
        assert pipeline_folder(str(name), tmp_path / "resources") == config.parent


@pytest.mark.parametrize("name", ["en_core_web_xl", "json", "vuamc", "a.b/c.txt"])
def test_other_names_are_refused_with_the_choices(name, tmp_path):
    assert find_pipeline(name, tmp_path) is None
    with pytest.raises(InputError, match="none of en_core_web_sm, en_core_web_md"):
        pipeline_folder(name, tmp_path)
