"""The settings under `detection`."""

from typing import Literal

from pydantic import PositiveInt

from selpref.config.section import Section, Several
from selpref.detectors.settings import ContextualSettings, LightSettings


class DetectionSettings(Section):
    detectors: Several[Literal["light", "contextual"]]
    shared_task: str
    development: Several[str]
    test_sets: dict[str, str | None]
    concreteness: str
    seeds: PositiveInt
    light: LightSettings
    contextual: ContextualSettings
