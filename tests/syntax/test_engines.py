import logging

import pytest
import spacy

from selpref.errors import InputError
from selpref.syntax.arguments import find_arguments
from selpref.syntax.arrays.architecture import unknown_part
from selpref.syntax.engines import load_parser, load_pipeline
from selpref.syntax.schemes import parsed_scheme


def pairs(trees, settings):
    found = find_arguments(trees, parsed_scheme(settings))
    heads, dependents = (trees.lower_lemmas(found[end].to_numpy()) for end in ("head", "dependent"))
    return list(found["relation"] + " " + heads + " " + dependents)


@pytest.mark.parametrize(("engine", "name"), [("auto", "arrays (float32)"), ("spacy", "spacy")])
def test_pairs_are_lower_cased_lemmas_under_verbs(pipeline, paper, engine, name):
    parser = load_parser(pipeline("sm"), paper.parser.model_copy(update={"engine": engine}))
    texts = ["The cake was eaten with a fork.", "Mary ate the apples. They are good."]
    assert parser.name == name
    assert pairs(parser.parse(texts), paper.parser) == [
        "passive_subject eat cake",
        "prep_with eat fork",
        "subject eat mary",
        "object eat apple",
        "subject be they",
    ]


def test_another_architecture_goes_through_spacy(pipeline, paper, tmp_path, caplog):
    nlp = load_pipeline(pipeline("sm"))
    nlp.add_pipe("sentencizer", first=True)
    nlp.to_disk(tmp_path)
    with caplog.at_level(logging.INFO, "selpref"):
        parser = load_parser(tmp_path, paper.parser)
    assert "does not know the components sentencizer" in caplog.text
    assert "parsing with the engine spacy" in caplog.text
    assert pairs(parser.parse(["The dogs slept."]), paper.parser) == ["subject sleep dog"]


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
