import pytest

from selpref.errors import InputError
from selpref.io.folders import check_owner, take_over
from selpref.io.links import link_into
from selpref.io.manifests import Manifest, write_manifest


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*")}


def test_what_is_no_longer_made_goes_and_the_users_files_stay(tmp_path):
    take_over(tmp_path, None, [r"tables/(a|b)\.csv", "models/network"])
    for name in ["tables/a.csv", "tables/b.csv", "tables/mine.csv", "models/network/weights"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    take_over(tmp_path, None, [r"tables/a\.csv"])
    assert names(tmp_path) == {"tables", "tables/a.csv", "tables/mine.csv"}


def test_a_folder_is_one_studys_until_its_file_is_gone(tmp_path):
    poetry, news = tmp_path / "poetry.yaml", tmp_path / "news.yaml"
    poetry.touch(), news.touch()
    take_over(tmp_path / "results", poetry, [])
    check_owner(tmp_path / "results", poetry)
    with pytest.raises(InputError, match=r"has the results of .*poetry\.yaml"):
        check_owner(tmp_path / "results", news)
    poetry.unlink()
    check_owner(tmp_path / "results", news)


def test_a_link_takes_no_space_and_outlives_its_source(tmp_path):
    (source := tmp_path / "shard").write_text("text")
    link_into(tmp_path / "study", [source])
    assert source.samefile(tmp_path / "study/shard")
    source.unlink()
    assert (tmp_path / "study/shard").read_text() == "text"


def test_models_are_not_used_with_other_counts_than_their_own(tmp_path):
    (counts := tmp_path / "counts").write_text("old")
    write_manifest(tmp_path / "models.json", {}, counts=counts)
    assert Manifest.read(tmp_path / "models.json").file("counts") == counts
    counts.write_text("new")
    with pytest.raises(InputError, match="counts is gone or has changed"):
        Manifest.read(tmp_path / "models.json")
