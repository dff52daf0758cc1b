"""Load a spaCy pipeline, and choose the engine that runs it."""

import spacy

from selpref.config.schema import ParserSettings
from selpref.parsing.interface import Parser
from selpref.parsing.stock import StockParser


def load_parser(pipeline: str, settings: ParserSettings) -> Parser:
    return StockParser(spacy.load(pipeline, exclude=["ner", "senter"]))
