import io
import json
from math import log2

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chi2_contingency

import selpref
from selpref.api.printing import print_table
from selpref.core.columns import PAIR
from selpref.errors import InputError
from selpref.indexing.early_examples import excerpt
from selpref.io.tables import write_table
from selpref.jobs.launch import snakemake_arguments
from selpref.models.counts import CountModel

ROWS = [
    ("object", "eat", "bread", 6),
    ("object", "eat", "it", 8),
    ("object", "see", "it", 90),
    ("subject", "eat", "null", 2),
]


def save(rows, path):
    write_table(pd.DataFrame(rows, columns=[*PAIR, "count"]), path)
    return path


@pytest.fixture
def counts(tmp_path):
    return save(ROWS, tmp_path / "counts.parquet")


def test_profile_ranks_by_the_measure(counts):
    found = selpref.profile(" Eat", counts, all_words=True)
    assert found["noun"].tolist() == ["bread", "it", "null"]
    assert found["logDice"].tolist() == pytest.approx([14 + log2(12 / 20), 14 + log2(16 / 112), 14])
    assert selpref.profile(
        "eat", counts.parent, "Object", "count", top=1, all_words=True
    ).values.tolist() == [list(ROWS[1])]


@pytest.mark.parametrize("measure", ["CP", "SA", "PMI", "logDice"])
def test_a_profile_has_the_measures_of_the_full_counts(tmp_path, measure):
    draws = pd.DataFrame(
        np.random.default_rng(0).zipf(1.6, (900, 3)).clip(max=[2, 9, 99]), columns=PAIR
    )
    table = draws.astype("str").value_counts().reset_index()
    found = selpref.profile(
        "3", save(table, tmp_path / "c.parquet"), measure=measure, top=99, all_words=True
    )
    assert found[measure].tolist() == pytest.approx(
        CountModel.of_counts(table).score(found)[measure].tolist()
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"verb": "eet"}, "no verb 'eet'; did you mean eat"),
        ({"slot": "objet"}, "it has object, subject"),
        ({"top": 0}, "top: expected a whole number from 1, not 0"),
        ({"verb": ["eat"]}, "verb: expected a string, not this list"),
        ({"word": "eat"}, "one of word, verb and noun"),
        ({"tops": 3}, "unexpected keyword argument 'tops'; it takes word, source"),
        ({"where": "party=left"}, "has only counts; for sub-corpora, make it with selpref index"),
        ({"where": "party"}, "where: expected FIELD=VALUE"),
        ({"source": 3}, "expected files, strings"),
        ({"source": pd.DataFrame({"verb": ["a"], "noun": "b"})}, "no column relation"),
        ({"measure": "dice"}, "one of logDice"),
        ({"treebank": True}, "with the part latin"),
        ({"source": "nowhere"}, "nowhere: no such"),
        ({"source": __file__}, "test_queries.py"),
    ],
)
def test_a_mistake_gets_the_choices(counts, arguments, message):
    with pytest.raises(InputError, match=message):
        selpref.profile(**{"verb": "eat", "source": counts} | arguments)


@pytest.mark.parametrize(
    "saved",
    [
        "verb,noun,relation\neat,bread,\neat,null,subject\neat,cake,object\n",
        "\ufeffMy pairs;;\r\n\r\n Verb ;NOUN;Relation\r\n"
        'Eat;"bread";\r\n;;\r\neat; null;Subject\r\neat;cake\r\n',
        "relation\tverb\tnoun\t\robject\teat\tbread\t\rsubject\teat\tnull\t\robject\teat\tcake\t",
    ],
)
def test_score_reads_pairs_as_people_save_them(counts, tmp_path, saved):
    (tmp_path / "pairs é.csv").write_bytes(saved.encode())
    found = selpref.score(tmp_path / "pairs é.csv", counts)
    assert found["CP"].tolist() == pytest.approx([6 / 14, 1, np.nan], nan_ok=True)
    assert found["relation"].tolist() == ["object", "subject", "object"]


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b"verb,word\neat,pie\n", "no header with the columns verb, noun"),
        (b"verb,noun\n", "has no rows"),
        (b"verb,noun\n\neat,\n", "row 3: has no noun"),
        (b"verb,noun\neat,pie,hot\n", "row 2: has more cells"),
        (b"verb,noun,Noun\neat,a,b\n", "two columns are called noun"),
        (b'verb,noun\neat,"pie\neat,cake\n', "unexpected end"),
        (b"verb,noun,relation\neat,pie,dobj\n", "choose from object, subject"),
        (b"verb,noun\neat,caf\xe9\n", r"pairs\.csv: is not UTF-8.*encoding"),
    ],
)
def test_score_names_the_fault(counts, tmp_path, saved, message):
    (tmp_path / "pairs.csv").write_bytes(saved)
    with pytest.raises(InputError, match=message):
        selpref.score(tmp_path / "pairs.csv", counts)


def test_score_keeps_a_tables_index_and_columns(counts):
    pairs = pd.DataFrame({"verb": ["eat", "fly"], "noun": "it", "seen": "mine"}, index=[5, 5])
    found = selpref.score(pairs, counts)
    assert found.index.tolist() == [5, 5] and found["seen"].tolist() == ["mine", "mine"]
    assert found["counts_seen"].tolist() == pytest.approx([1, np.nan], nan_ok=True)


def test_compare_is_scipys_likelihood_ratio_test(counts, tmp_path):
    other = save(
        [("object", "eat", "it", 10), ("object", "eat", "rice", 30)], tmp_path / "b.parquet"
    )
    found = selpref.compare("eat", counts, other)
    test = chi2_contingency([[0, 14], [30, 10]], correction=False, lambda_="log-likelihood")
    assert found["noun"].tolist() == ["rice", "bread", "it"]
    expected = [test.statistic, 3 * test.pvalue, log2((30 / 40 + 0.5 / 14) / (0.5 / 14))]
    assert found.loc[0, ["G2", "p", "log_ratio"]].tolist() == pytest.approx(expected)


def test_log_ratio_never_contradicts_the_shares(tmp_path):
    few = save([("object", "eat", "it", 3)], tmp_path / "few.parquet")
    many = save([("object", "eat", "it", 100), ("object", "eat", "pie", 1)], tmp_path / "m.parquet")
    rise = selpref.compare("eat", few, many).set_index("noun").loc["pie"]
    assert (rise["percent_from"], round(rise["percent_to"], 2)) == (0, 0.99)
    assert rise["log_ratio"] == pytest.approx(log2(1 + 6 / 101))
    fall = selpref.compare("eat", many, few).set_index("noun").loc["pie"]
    assert fall["log_ratio"] == pytest.approx(-rise["log_ratio"])


def test_what_would_crowd_a_profile_is_shown_on_request_or_for_want_of_more(tmp_path):
    nouns = {"bread": 2, "it": 9, "1,500": 4, "19th": 3, "two": 3, "b12": 2, "fig": 1}
    rows = [("object", "eat", *own) for own in nouns.items()]
    rows += [("object", "peel", "fig", 1), ("object", "peel", "it", 5), ("object", "do", "it", 5)]
    counts = save(rows, tmp_path / "counts.parquet")

    def shown(word, **options):
        return set(selpref.profile(word, counts, **options)["noun"])

    assert shown("eat") == {"bread", "b12"}
    assert shown("eat", min_count=1) == {"bread", "b12", "fig"}
    assert shown("eat", all_words=True) == set(nouns)
    assert (shown("peel"), shown("do")) == ({"fig"}, {"it"})


def test_a_word_is_a_verb_unless_it_is_much_commoner_as_a_noun(tmp_path, caplog):
    rows = [("object", "drink", "water", 40), ("object", "water", "plant", 10)]
    rows += [("object", "pour", "drink", 100), ("object", "give up", "hope", 2)]
    counts = save(rows, tmp_path / "counts.parquet")

    def pair(*word, **options):
        return selpref.profile(*word, source=counts, **options).loc[0, ["verb", "noun"]].tolist()

    assert pair("drank") == pair("drinks") == pair("Waters") == ["drink", "water"]
    assert "waters: taken as the noun water (40 hits), and not as the verb water" in caplog.text
    assert (pair(verb="water"), pair(noun="drink")) == (["water", "plant"], ["pour", "drink"])
    assert pair("gave  up") == ["give up", "hope"]


@pytest.mark.parametrize(
    "pairs",
    [
        [("ate", "breads"), ("eat", "null", "subject"), ("see", "bread"), ("eat", "zzz")],
        {
            "Verb": ["ate", "eat", "see", "eat"],
            "NOUN": ["breads", "null", "bread", "zzz"],
            "relation": [None, "subject", "", "object"],
        },
    ],
)
def test_score_gives_lemmas_frequencies_and_a_status(counts, pairs):
    found = selpref.score(pairs, counts)
    names = ["verb_lemma", "noun_lemma", "status", "verb_frequency", "noun_frequency", "count"]
    assert found[names].values.tolist() == [
        ["eat", "bread", "scored", 16, 6, 6],
        ["eat", "null", "scored", 16, 2, 2],
        ["see", "bread", "unseen pair", 90, 6, 0],
        ["eat", "zzz", "unknown noun", 16, 0, 0],
    ]


@pytest.mark.parametrize("pair", [("eat", "bread"), ["eat bread"], pd.Series(["eat bread"] * 2)])
def test_score_takes_a_lone_pair_or_phrases(counts, pair):
    assert set(selpref.score(pair, pd.read_parquet(counts))["count"]) == {6}


def test_compare_refuses_counts_of_two_kinds(tmp_path):
    for kind in ("arcs", "full"):
        table = pd.DataFrame(ROWS, columns=[*PAIR, "count"])
        write_table(table, tmp_path / f"{kind}.parquet", arguments=kind)
    with pytest.raises(InputError, match=r"full\.parquet has full arguments"):
        selpref.compare("eat", tmp_path / "arcs.parquet", tmp_path / "full.parquet")


def test_corpus_text_stays_text_in_every_form(capfd):
    table = pd.DataFrame({"noun": ["=1+1", "a\x1b[2J\nb"], "score": [-1.5, np.nan]})
    printed = {}
    for form in ("csv", "json", "table"):
        print_table(table, form)
        printed[form] = capfd.readouterr().out
    assert pd.read_csv(io.StringIO(printed["csv"])).iloc[0].tolist() == ["'=1+1", -1.5]
    assert json.loads(printed["json"])[1] == {"noun": "a\x1b[2J\nb", "score": None}
    assert printed["table"].splitlines() == ["noun       score", "=1+1     -1.5000", "a [2J b"]


def test_an_example_is_its_sentence():
    text = "Title\nIt rained. The U.S. Army ate bread. Then " + "very " * 60 + "big dogs ran"
    assert excerpt(text, text.index("ate"), text.index("bread")) == "The U.S. Army ate bread."
    assert excerpt(text, text.index("It"), text.index("rained")) == "It rained."
    assert excerpt(text, text.index("The"), text.index("ate")) == "The U.S. Army ate bread."
    assert excerpt(text, text.index("dogs"), text.index("ran")).startswith("… very very")


def test_run_passes_one_config():
    found = snakemake_arguments(
        "a.yaml", ["-n", "--config", "seed=1", "figures", "--config=device=cpu"]
    )
    at = found.index("--config")
    assert found[at + 1 : at + 5] == ["study=a.yaml", "seed=1", "device=cpu", "--snakefile"]
    assert found[-2:] == ["-n", "figures"]
