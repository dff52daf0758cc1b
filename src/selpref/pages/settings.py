"""The settings under `explorer`."""

from pydantic import PositiveInt

from selpref.config.section import Section


class ExplorerSettings(Section):
    verbs: PositiveInt
    nouns: PositiveInt
