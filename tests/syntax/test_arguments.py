"""Trees, written as `word tag head label, ...`, give the arguments worked out by hand."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.strings import StringStore

from selpref.corpus.conll import Word
from selpref.jobs.study import load_study
from selpref.syntax.arguments import find_arguments
from selpref.syntax.gold import trees_of
from selpref.syntax.schemes import parsed_scheme

ADJECTIVE = {"adjective": {"heads": ["NN"], "labels": ["amod"]}}


def arguments(tree, **relations):
    rows = [word.split() for word in tree.split(", ")]
    words = [
        Word(at, int(head), form, form, tag, label)
        for at, (form, tag, head, label) in enumerate(rows, 1)
    ]
    settings = load_study(
        {"study": "paper", "parts": ["counts"], "parser": {"relations": relations}}
    )
    found = find_arguments(trees_of([words], StringStore())[0], parsed_scheme(settings.parser))
    return {
        f"{row.relation}({rows[row.head][0]}, {rows[row.dependent][0]}) {row.via}"
        for row in found.itertuples()
    }


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (  # UD hangs a preposition from its noun
            "tea NOUN 2 nsubj:pass, poured VERB 0 root, out ADP 5 case, of ADP 5 case, "
            "pots NOUN 2 obl, today NOUN 2 obl",
            {"passive_subject(poured, tea) arc", "prep_out(poured, pots) arc"},
        ),
        (  # and spaCy's English the noun from its preposition, even with a possessive below it
            "ate VBD 0 ROOT, at IN 1 prep, Joe NNP 2 pobj, 's POS 3 case, in IN 3 prep, "
            "town NN 5 pobj",
            {"prep_at(ate, Joe) arc"},
        ),
        (
            "trees NNS 0 ROOT, that WDT 3 nsubj, grew VBD 1 relcl",
            {"subject(grew, that) arc", "subject(grew, trees) antecedent"},
        ),
        ("broken VBN 2 amod, promise NN 0 ROOT", {"passive_subject(broken, promise) antecedent"}),
        (
            "she PRP 2 nsubj, tried VBD 0 ROOT, grasp VB 2 xcomp, hold VB 3 conj",
            {
                "subject(tried, she) arc",
                "subject(grasp, she) inherited",
                "subject(hold, she) inherited",
            },
        ),
        ("red JJ 2 amod, wine NN 0 ROOT", set()),
    ],
)
def test_the_default_relations(tree, expected):
    assert arguments(tree) == expected


def test_a_relation_is_one_entry_of_the_settings():
    tree = "red JJ 2 amod, wine NN 3 nsubjpass, spilt VBN 0 ROOT"
    assert arguments(tree, **ADJECTIVE) - arguments(tree) == {"adjective(wine, red) arc"}


@pytest.mark.parametrize("null", [None, "null"])
def test_null_drops_a_relation(null):
    tree = "broken VBN 2 amod, wine NN 3 nsubjpass, spilt VBN 0 ROOT"
    assert len(arguments(tree)) == 2 and not arguments(tree, passive_subject=null)


@given(st.lists(st.integers(0, 9), max_size=8))
def test_any_heads_become_a_forest(heads):
    words = [Word(at, head, "", "", "", "") for at, head in enumerate(heads, 1)]
    trees, _ = trees_of([words], StringStore())
    reached, level = [], trees.is_root.nonzero()[0]
    while len(level):
        reached += level.tolist()
        _, level = trees.children(level)
    assert sorted(reached) == list(range(len(words)))
