"""What a release stored must open in every later one. A numbered folder is a format version."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import selpref
from selpref.detectors.features import Features
from selpref.detectors.ridge import LightModel
from selpref.io.folders import take_over
from selpref.io.tables import FORMAT_VERSION

FIRST = Path(__file__).with_name("1")


@pytest.mark.parametrize(
    ("model", "measure", "expected"),
    [
        ("kmeans-2", "CP", 3 / 4),
        ("similarity", "similarity", (3**0.5 * 0.8**10 + 0.6**10) / (3**0.5 + 1)),
        ("constructions", "preference", 1 / 3),
        ("latin", "preference", 1 / 3),
        # As the release that wrote them scored it.
        ("network", "P-LP", 0.11295),
        ("contrastive", "fit", 0.86172),
    ],
)
def test_stored_counts_frames_and_models_score_as_they_did(model, measure, expected):
    scores = selpref.score(pd.DataFrame({"verb": ["eat"], "noun": ["cake"]}), FIRST, model)
    assert scores[measure][0] == pytest.approx(expected, abs=1e-4)


def test_stored_counts_score_as_they_did():
    pairs = pd.read_parquet(FIRST / "counts.parquet")
    shares = pairs["count"] / pairs.groupby(["relation", "verb"])["count"].transform("sum")
    assert selpref.score(pairs, FIRST)["CP"].tolist() == pytest.approx(shares.tolist())


def test_a_stored_detector_predicts_as_it_did():
    vectors = np.sin(np.arange(72, dtype=np.float32)).reshape(4, 9, 2)
    features = Features(vectors, pd.DataFrame({"x": [0.0, 1, 2, 3]}))
    predicted = LightModel.load(FIRST / "light.safetensors").predict(features)
    assert predicted == pytest.approx([0.02937, 0.03533, 0.96696, 0.97443], abs=1e-4)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_whole_study_answers_as_it_did(version, tmp_path, pipeline, monkeypatch):
    """The study ran on the demo's text, with made-up vectors. Its WordNets are made up too."""
    monkeypatch.setattr("torch.cpu.get_capabilities", dict)  # so never in bfloat16
    folder = FIRST.with_name(str(version))
    shutil.unpack_archive(folder / "study.tar.xz", tmp_path)
    for place in ("resources/en_core_web_sm", "results/old/detection/copies/pipeline"):
        shutil.copytree(pipeline("sm"), tmp_path / place)
    for line in (folder / "answers.jsonl").read_text("utf-8").splitlines():
        function, arguments, answer = json.loads(line).values()
        if "pairs" in arguments:
            arguments["pairs"] = pd.DataFrame(arguments["pairs"])
        if function == "profile" and version < 4:  # which showed pronouns unasked
            arguments["all_words"] = True
        found = getattr(selpref, function)(source=tmp_path / "results/old", **arguments)
        expected = pd.DataFrame(answer["data"], columns=answer["columns"])
        if arguments.get("model") == "counts":  # which give none for a pair that never occurred
            expected.loc[expected["seen"] == 0, ["PMI", "logDice"]] = np.nan
        if "status" in expected and version < 4:  # whose Latin models did not say why
            expected["status"] = expected["status"].mask(
                expected["noun"] == "miles", "unknown noun"
            )
        if function == "detect" and version < 5:  # whose reasons were given for every verb
            expected["reason"] = found["reason"]
        assert list(found)[: expected.shape[1]] == answer["columns"]
        ours, theirs = (
            json.loads(own.to_json(orient="values")) for own in (found[answer["columns"]], expected)
        )
        assert ours == [pytest.approx(row, abs=1e-4) for row in theirs]


def test_a_study_of_format_1_loses_only_its_own_results_when_it_drops_its_parts(tmp_path):
    shutil.unpack_archive(FIRST / "study.tar.xz", tmp_path)
    (mine := tmp_path / "results/old/tables/metaphor_notes.csv").touch()
    take_over(tmp_path / "results/old", None, [r"tables/(provenance|sources)\.csv"])
    left = {path.name for path in (tmp_path / "results/old").rglob("*.*")}
    assert left == {".study.json", "provenance.csv", "sources.csv", mine.name}
