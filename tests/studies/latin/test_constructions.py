import pytest
from hypothesis import given
from hypothesis import strategies as st

from selpref.lexicon.wordnet import load_wordnet
from selpref.models.frame_clustering import SMOOTHING, cluster, find_constructions, frame_features
from selpref.studies.latin.works import read_works


def cluster_plainly(frames, threshold):
    """Section 3.1 as written: each frame against every frame of every construction."""
    constructions, assigned = [], []
    for frame in frames:
        scores = []
        for members in constructions:
            score = len(members)
            for features in frame:
                shared = sum(len(features & member) for member in members)
                overlap = shared / (len(members) * len(features)) if features else 0
                score *= (overlap + SMOOTHING) / (1 + SMOOTHING)
            scores.append(score)
        scores.append(threshold)
        assigned.append(scores.index(max(scores)))
        if assigned[-1] == len(constructions):
            constructions.append([])
        constructions[assigned[-1]].append(frozenset().union(*frame))
    return assigned


def sets(members):
    return st.frozensets(st.sampled_from(members), max_size=3)


@given(
    st.lists(st.tuples(sets("abcd"), sets("efg"), sets("hijk"), sets("lm")), min_size=1),
    st.sampled_from([1, 0.5, 0.1, 0.001]),
)
def test_the_index_changes_no_assignment(frames, threshold):
    frames = frames * 3
    assert cluster(frames, threshold).tolist() == cluster_plainly(frames, threshold)


@pytest.mark.parametrize(("semantics", "threshold"), [("per_slot", 1), ("pooled", 0.01)])
def test_nor_does_it_on_a_real_treebank(mirror, paper, semantics, threshold):
    frames, _ = read_works({"training": [mirror / "ittb-forma/001-004_SN_forma.conll"]}, "latin")
    reading = paper.latin.reading.model_copy(update={"semantics": semantics})
    found = frame_features(frames.query("frame < 600"), load_wordnet("latin"), reading)
    features = [one for _, one in found]
    assert cluster(features, threshold).tolist() == cluster_plainly(features, threshold)


@pytest.mark.parametrize(
    ("lines", "changes", "expected"),
    [
        (["bibo Obj:aqua"] * 2, {}, [0, 0]),
        # poto shares 1 of its 4 synsets, and uinum 1 of its 2 properties.
        (["bibo Obj:aqua", "poto Obj:uinum"], {"threshold": 0.125}, [0, 0]),
        (["bibo Obj:aqua", "poto Obj:uinum"], {"threshold": 0.126}, [0, 1]),
        (["poto Obj:uinum", "bibo Obj:aqua"], {"threshold": 0.25}, [0, 0]),
        (["bibo Obj:aqua", "bibo Obj:aqua", "bibo Obj:uinum"], {}, [0, 0, 0]),
        (["bibo Obj:aqua Sb:equus", "bibo Obj:equus Sb:aqua"], {}, [0, 1]),
        (["bibo Obj:aqua Sb:equus", "bibo Obj:equus Sb:aqua"], {"semantics": "pooled"}, [0, 0]),
        (["sum Sb:ego"] * 2, {}, [0, 0]),
        (["sum Sb:ego"] * 2, {"unlisted_verbs": "zero"}, [0, 1]),
        (["sum Sb:ego"] * 2, {"unlisted_fillers": "zero"}, [0, 1]),
    ],
)
def test_by_hand(paper, toy, frames_of, lines, changes, expected):
    reading = paper.latin.reading.model_copy(update=changes)
    assert find_constructions(frames_of(*lines), toy, reading, 0).tolist() == expected
