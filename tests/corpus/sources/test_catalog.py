import hashlib
import os
from pathlib import Path

import pytest

from selpref.config.study import ROOT
from selpref.corpus.sources.catalog import load_catalog, locate
from selpref.corpus.sources.download import in_mirror, verify
from selpref.corpus.sources.steps import list_sources
from selpref.errors import InputError
from selpref.io.tables import read_table

RESOURCES = Path("resources")


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ["b.txt", "a [1].txt", "deep/c.md", ".DS_Store", ".git/config"]:
        path = Path("texts", name)
        path.parent.mkdir(exist_ok=True)
        path.write_text("abc")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("vuamc", ["resources/vuamc/2541.zip"]),
        ("demo-metaphors", [f"{ROOT}/resources/demo/metaphors.xml"]),
        ("texts", ["texts/a [1].txt", "texts/b.txt", "texts/deep/c.md"]),
        ("./texts/a [1].txt", ["texts/a [1].txt"]),
        ("texts/**/*.md", ["texts/deep/c.md"]),
    ],
)
def test_names_and_paths_give_their_files(own, name, expected):
    assert list(map(str, locate(name, RESOURCES))) == expected


@pytest.mark.parametrize("name", ["vuamk", "texts/*.xml", ""])
def test_an_unknown_name_is_refused_with_the_choices(own, name):
    with pytest.raises(InputError, match=r"matches no file, and is none of demo-corpus, .*vuamc"):
        locate(name, RESOURCES)


def test_an_empty_file_is_refused_only_if_it_is_alone(own):
    Path("texts/empty").touch()
    assert Path("texts/empty") not in locate("texts", RESOURCES)
    with pytest.raises(InputError, match="texts/empty: is empty"):
        locate("texts/empty", RESOURCES)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("adress: x", "did you mean 'address'"),
        ("files: {a: {}}", "give either `bundled`, or `address` and `files`"),
        ("address: 'https://example.org/', files: {a: {sha256: abc}}", "set.files.a.sha256"),
        ("address: 'https://example.org/', files: {../a: {}}", "should match pattern"),
        ("files: [", "line 1"),
    ],
)
def test_a_faulty_catalog_is_refused(tmp_path, keys, cause):
    path = tmp_path / "sources.yaml"
    path.write_text(f"set: {{licence: MIT, citation: none, {keys}}}")
    with pytest.raises(InputError, match=cause):
        load_catalog(path)


def test_the_docs_list_every_source_with_its_licence():
    rows = (ROOT / "docs" / "data.md").read_text(encoding="utf-8").splitlines()
    for name, source in load_catalog().items():
        assert any(f"`{name}`" in row and source.licence in row for row in rows), name


@pytest.mark.skipif(not os.environ.get("SELPREF_MIRROR"), reason="needs $SELPREF_MIRROR")
def test_the_catalog_agrees_with_the_mirror():
    for name, source in load_catalog().items():
        for file, known in source.files.items():
            if known.sha256 and (path := in_mirror(name, file)):
                assert verify(path, known, path) == known.sha256


def test_the_table_has_own_files_sources_and_pipelines(own):
    Path("texts/deep/config.cfg").write_text("abc")
    list_sources(["texts/b.txt", "demo-metaphors", "texts/deep"], {}, RESOURCES, Path("t.csv"))
    mine, demo, pipeline = read_table(Path("t.csv")).fillna("").to_numpy().tolist()
    abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    listing = hashlib.sha256(f"{abc}  c.md\n{abc}  config.cfg\n".encode()).hexdigest()
    assert mine == ["texts/b.txt", "b.txt", 3, abc, ""]
    assert (demo[1], demo[4]) == ("metaphors.xml", "MIT")
    assert pipeline == ["texts/deep", "deep/", 6, listing, ""]


def test_the_table_refuses_a_download_that_was_changed(tmp_path):
    (tmp_path / "vuamc").mkdir()
    (tmp_path / "vuamc" / "2541.zip").write_text("abc")
    with pytest.raises(InputError, match=r"2541\.zip: has 3 bytes, not 1474665"):
        list_sources(["vuamc"], {}, tmp_path, tmp_path / "t.csv")
