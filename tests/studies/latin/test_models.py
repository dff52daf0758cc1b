from math import log, log1p

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from selpref.core.languages import normalise
from selpref.lexicon.wordnet import load_wordnet
from selpref.models.combined import fit_weights
from selpref.models.frame_clustering import find_constructions
from selpref.models.generalised import Generaliser, pool
from selpref.models.profiles import Profiles
from selpref.studies.latin import baselines
from selpref.studies.latin.description import likeness
from selpref.studies.latin.works import read_works

ASKED = pd.DataFrame({"relation": ["A_Obj"], "verb": ["bibo"]})
LINES = ["bibo Obj:aqua Obj:ego", "poto Obj:uinum Obj:equus", "bibo Sb:equus", "duco Obj:equus"]


def shares(*masses):
    return pytest.approx(np.array(masses) / sum(masses), abs=1e-8)


def test_a_profile_by_hand(paper, toy, frames_of):
    """The first frame's construction has 3 frames. poto has 1 of its 4 synsets from bibo."""
    profiles = Profiles.fit(frames_of(*LINES), toy, paper.latin.reading, pd.Series([0, 1, 0, 0]))
    assert profiles.properties.tolist() == ["animal", "aqua", "equus", "potus", "uinum"]
    assert profiles.over_properties(ASKED)[0] == shares(1 / 8, 3, 1 / 8, 3 + 1 / 8, 1 / 8)
    # aqua and uinum have potus too, and equus has animal.
    sums = {"aqua": 3 + 25 / 8, "uinum": 1 / 8 + 25 / 8, "potus": 25 / 8, "equus": 1 / 8 + 1 / 8}
    assert profiles.over_nouns(ASKED)[0] == shares(*sums.values())


@pytest.mark.parametrize(
    ("changes", "masses"),
    [
        ({}, (17, 10, 9, 2)),
        ({"synonym_weight": "verb"}, (9, 6, 5, 2)),
        ({"noun_score": "lemma"}, (8, 1, 9, 1)),
        ({"noun_score": "overlap"}, (17 / 2, 10 / 2, 9, 1)),
    ],
)
def test_singletons_by_hand(paper, toy, frames_of, changes, masses):
    profiles = Profiles.fit(frames_of(*LINES), toy, paper.latin.reading.model_copy(update=changes))
    assert profiles.over_nouns(ASKED)[0] == shares(*masses)


def test_scorers_that_ignore_the_verb_by_hand(paper, toy, frames_of):
    profiles = Profiles.fit(frames_of(*LINES), toy, paper.latin.reading)
    assert baselines.properties(toy).rate(ASKED).tolist() == [[2, 2, 1, 2]]
    # As objects, aqua weighs 1, uinum 1/2 and equus 3/2.
    assert baselines.all_verbs(profiles).rate(ASKED)[0] == shares(5 / 2, 2, 3 / 2, 3)
    # poto is a synonym, so the other verb is duco. No other verb has a subject.
    other = baselines.other_verb(profiles).rate(pd.concat([ASKED, ASKED.assign(relation="A_Sb")]))
    assert other[0] == shares(0, 0, 0, 1) and not other[1].any()


def test_the_sum_finds_the_nouns_of_the_papers_table_3(mirror, paper):
    works = [*sorted(mirror.glob("ldt-1.5/*.xml")), mirror / "ittb-forma/001-004_SN_forma.conll"]
    (frames, _), wordnet = read_works({"training": works}, "latin"), load_wordnet("latin")
    constructions = find_constructions(frames, wordnet, paper.latin.reading, 0)
    found = likeness(Profiles.fit(frames, wordnet, paper.latin.reading, constructions))
    assert found["table3_nouns_in_top_15"] >= 7


def test_the_common_interface_gives_nan_for_the_unknown(paper, toy, frames_of):
    model = Profiles.fit(frames_of(*LINES), toy, paper.latin.reading).ranking()
    rows = [("A_Obj", "bibo", "aqua"), ("A_Obj", "bibo", "x"), ("A_Obj", "x", "aqua")]
    pairs = pd.DataFrame(rows, [7, 5, 3], ["relation", "verb", "noun"])
    scores = model.score(pairs)["preference"]
    assert scores.to_dict() == pytest.approx({7: 17 / 38, 5: np.nan, 3: np.nan}, nan_ok=True)


def test_generalisations_by_hand(paper, toy, frames_of):
    model = Generaliser(frames_of("bibo Obj:aqua", "poto Obj:equus"), toy, paper.latin.smoothing)
    once = log(2)
    seen, unseen = (once + 0.1) / (2 * once + 0.4), 0.1 / (2 * once + 0.4)
    aqua, potus = (log1p(once / (300 * prior)) for prior in (seen, seen + 2 * unseen))
    assert model.ratio(ASKED)[0] == pytest.approx([(aqua + potus) / 2, potus / 2, potus, 0])
    aqua, potus = log(1 / seen), log(1 / (seen + 3 * unseen))
    assert model.resnik(ASKED)[0] == pytest.approx(np.r_[aqua, potus, potus, 0] / (aqua + potus))
    aqua, potus = log(seen), log(seen + 2 * unseen)
    cosine = -potus / np.hypot(aqua, potus)
    assert model.hierarchy(ASKED)[0, [0, 2, 3]] == pytest.approx([1, cosine, 0])
    assert model.synonyms(ASKED)[0] == pytest.approx([log1p(once), 0, 0, log1p(once / 8**0.5)])
    assert model.company(ASKED)[0] == pytest.approx([1, 0, 0, 0])
    assert model.neighbours(ASKED)[0].argmin() == 3


def test_pooled_slots():
    pooled = {
        "A_Obj[acc]": "Obj",
        "P_Sb[nom]": "Obj",
        "A_Sb[acc]": "Sb",
        "P_(ab)Obj[abl]": "Sb",
        "A_(ab)Obj[abl]": "(ab)Obj[abl]",
        "P_Obj[dat]": "Obj[dat]",
    }
    slots = pd.DataFrame({"relation": list(pooled)})
    assert pool(slots)["relation"].tolist() == list(pooled.values())


def test_weights_are_scikit_learns():
    margins = np.random.default_rng(0).normal([0.5, -2, 0], [1, 9, 1], (300, 3))
    scale = np.sqrt((margins**2).mean(axis=0))
    signs = np.resize([1, -1], len(margins))
    peer = LogisticRegression(fit_intercept=False, tol=1e-8)
    peer.fit(signs[:, None] * margins / scale, signs)
    assert fit_weights(margins) == pytest.approx(peer.coef_[0] / scale, abs=1e-4)


def test_lemmas_meet_in_one_spelling():
    spelt = ["dico2", "volo#1", "os^ossis", "Jupiter", "ad-signo", "exsilium", "inpono", "e"]
    plain = ["dico", "uolo", "os", "iupiter", "assigno", "exilium", "impono", "ex"]
    assert [normalise(lemma, "latin") for lemma in spelt] == plain


def test_latin_wordnet_has_what_the_paper_quotes():
    wordnet = load_wordnet("latin")
    shared = wordnet.properties["finis"] & wordnet.properties["effectus"]
    assert shared >= {"en:attribute", "cognitio", "conscientia", "euentum"}
    synonyms = ["eo", "gradior", "grassor", "ingredior", "procedo", "prodeo", "uado"]
    assert frozenset.intersection(*map(wordnet.senses, synonyms))
