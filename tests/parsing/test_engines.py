import logging

import pytest
import spacy
from spacy.tokens import Doc

from selpref.errors import InputError
from selpref.syntax.arguments import find_arguments
from selpref.syntax.arrays.architecture import unknown_part
from selpref.syntax.engines import load_parser, load_pipeline
from selpref.syntax.stock import StockParser


@pytest.mark.parametrize(("engine", "name"), [("auto", "arrays (float32)"), ("spacy", "spacy")])
def test_pairs_are_lower_cased_lemmas_under_verbs(pipeline, paper, engine, name):
    parser = load_parser(pipeline("sm"), paper.parser.model_copy(update={"engine": engine}))
    texts = ["The cake was eaten with a fork.", "Mary ate the apples. They are good."]
    found = find_arguments(parser.parse(texts), paper.parser)
    assert parser.name == name
    assert found.values.tolist() == [
        [0, "passive_subject", "eat", "cake", "NN", 3, 1, 13, 4],
        [0, "prep_with", "eat", "fork", "NN", 3, 6, 13, 26],
        [1, "subject", "eat", "mary", "NNP", 1, 0, 5, 0],
        [1, "object", "eat", "apple", "NNS", 1, 3, 5, 13],
        [1, "subject", "be", "they", "PRP", 6, 5, 26, 21],
    ]


def test_another_architecture_goes_through_spacy(pipeline, paper, tmp_path, caplog):
    nlp = load_pipeline(pipeline("sm"))
    nlp.add_pipe("sentencizer", first=True)
    nlp.to_disk(tmp_path)
    with caplog.at_level(logging.INFO, "selpref"):
        parser = load_parser(tmp_path, paper.parser)
    assert "does not know the components sentencizer" in caplog.text
    assert "parsing with the engine spacy" in caplog.text
    found = find_arguments(parser.parse(["The dogs slept."]), paper.parser)
    assert found["noun"].tolist() == ["dog"]


@pytest.mark.parametrize("token", [{"LOWER": "a", "OP": "+"}, {"LIKE_NUM": True}, {}])
def test_a_rule_beyond_the_engine_is_noticed(pipeline, token):
    nlp = load_pipeline(pipeline("sm"))
    assert unknown_part(nlp) is None
    nlp.get_pipe("attribute_ruler").add([[token]], {"LEMMA": "one"})
    assert "attribute rule" in unknown_part(nlp)


def test_a_trainable_lemmatizer_is_noticed(pipeline):
    nlp = load_pipeline(pipeline("sm"))
    nlp.replace_pipe("lemmatizer", "trainable_lemmatizer")
    assert "lemmatizer" in unknown_part(nlp)


def test_a_pipeline_must_load_and_parse(paper, tmp_path):
    with pytest.raises(InputError, match="spaCy cannot load it"):
        load_parser(tmp_path, paper.parser)
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(InputError, match="no dependency parser"):
        load_parser(tmp_path, paper.parser)


def test_universal_dependencies_give_the_same_relations(paper):
    nlp = spacy.blank("xx")
    doc = Doc(
        nlp.vocab,
        ["Tea", "was", "poured", "out", "of", "pots", "by", "maids", "who", "spilt", "it"],
        pos=["NOUN", "AUX", "VERB", "ADP", "ADP", "NOUN", "ADP", "NOUN", "PRON", "VERB", "PRON"],
        heads=[2, 2, 2, 5, 5, 2, 7, 2, 9, 7, 9],
        deps=[
            "nsubj:pass",
            "aux",
            "ROOT",
            "case",
            "case",
            "obl",
            "case",
            "obl:agent",
            "nsubj",
            "acl",
            "obj",
        ],
    )
    nlp.make_doc = lambda text: doc
    found = find_arguments(StockParser(nlp).parse([doc.text]), paper.parser)
    assert found[["relation", "verb", "noun"]].values.tolist() == [
        ["passive_subject", "poured", "tea"],
        ["prep_out", "poured", "pots"],
        ["prep_by", "poured", "maids"],
        ["subject", "spilt", "who"],
        ["object", "spilt", "it"],
    ]
