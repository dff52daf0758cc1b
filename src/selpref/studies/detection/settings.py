"""The settings under `detection`."""

from typing import Annotated

from pydantic import PositiveInt

from selpref.config.section import Droppable, Section, Several, one_of
from selpref.detectors.registry import DETECTORS
from selpref.detectors.settings import ContextualSettings, LightSettings, TuningSettings


class DetectionSettings(Section):
    detectors: Several[Annotated[str, one_of(DETECTORS)]]
    standard: list[Annotated[str, one_of(DETECTORS)]]
    reproducible: bool
    shared_task: str
    development: Several[str]
    test_sets: Droppable[str, str]
    concreteness: str
    seeds: PositiveInt
    resamples: PositiveInt
    light: LightSettings
    quick: TuningSettings
    contextual: ContextualSettings
