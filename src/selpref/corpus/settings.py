"""The settings under `corpus`."""

from typing import Annotated

from pydantic import AfterValidator, PositiveFloat

from selpref.config import encodings
from selpref.config.section import Section, Several


class CorpusSettings(Section):
    inputs: Several[str]
    encoding: Annotated[str, AfterValidator(encodings.encoding)]
    shard_mb: PositiveFloat
