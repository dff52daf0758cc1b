import io
import zipfile

import pytest

from selpref.errors import InputError
from selpref.sources import pipelines
from selpref.sources.catalog import Source
from selpref.sources.pipelines import find_pipeline, pipeline_folder

CONFIG = "xx_toy/xx_toy-1.0/config.cfg"


@pytest.fixture
def wheel(server, tmp_path, monkeypatch):
    """The catalog's only source, on the server. No conda tool is on the PATH."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(CONFIG, "wheel")
    server.files["toy.whl"] = content.getvalue()
    source = Source(
        licence="", citation="", conda="toy=1.0", address=server.address, files={"toy.whl": {}}
    )
    monkeypatch.setattr(pipelines, "load_catalog", lambda: {"xx_toy": source})
    monkeypatch.setenv("PATH", str(tmp_path))
    return content.getvalue()


def install_conda(folder, script):
    (folder / "mamba").write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
    (folder / "mamba").chmod(0o755)


def unpacked(tmp_path):
    folder = pipeline_folder("xx_toy", tmp_path / "resources")
    assert list(folder.parent.iterdir()) == [tmp_path / "resources" / "xx_toy"]
    return (folder / "config.cfg").read_text().strip()


def test_the_release_is_unpacked_once(server, wheel, tmp_path):
    assert unpacked(tmp_path) == unpacked(tmp_path) == "wheel"
    assert len(server.requests) == 1


def test_conda_forge_comes_before_the_release(server, wheel, tmp_path):
    install_conda(tmp_path, f'mkdir -p "$5/lib/xx_toy/xx_toy-1.0"; echo "$@" > "$5/lib/{CONFIG}"')
    assert unpacked(tmp_path).endswith("--channel conda-forge --no-deps toy=1.0")
    assert not server.requests


def test_the_mirror_comes_before_conda_forge(server, wheel, tmp_path, monkeypatch):
    install_conda(tmp_path, "exit 1")
    (tmp_path / "xx_toy").mkdir()
    (tmp_path / "xx_toy" / "toy.whl").write_bytes(wheel)
    monkeypatch.setenv("SELPREF_MIRROR", str(tmp_path))
    assert unpacked(tmp_path) == "wheel"
    assert not server.requests


def test_a_failing_conda_is_quoted_and_leaves_nothing(wheel, tmp_path):
    install_conda(tmp_path, "echo no such package >&2; exit 1")
    with pytest.raises(InputError, match="mamba failed: no such package"):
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
