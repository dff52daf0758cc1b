"""A study: the settings of all its parts, checked together."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import NonNegativeInt, model_validator

from selpref.config.section import Device, Section, Several, validate
from selpref.config.study import STUDIES, read_settings, study_file
from selpref.core.grammars import ENGLISH, grammar_of
from selpref.core.relations import RELATIONS
from selpref.corpus.settings import CorpusSettings
from selpref.corpus.sources.catalog import load_catalog
from selpref.corpus.sources.pipelines import pipeline_language
from selpref.lexicon.settings import BrownSettings, ClassSettings, KMeansSettings, VectorSettings
from selpref.models.registry import Entry, corpus_models
from selpref.models.settings import ModelSettings, NetworkSettings
from selpref.pages.settings import ExplorerSettings
from selpref.studies.detection.settings import DetectionSettings
from selpref.studies.grammar.settings import GrammarSettings
from selpref.studies.latin.settings import LatinSettings
from selpref.studies.metaphor.settings import MetaphorSettings
from selpref.studies.novelty.settings import NoveltySettings
from selpref.studies.plausibility.checks import uncounted
from selpref.studies.plausibility.settings import PlausibilitySettings
from selpref.syntax.settings import Arguments, ParserSettings

Part = Literal[
    "counts", "grammar", "models", "metaphor", "plausibility", "detection", "novelty", "latin"
]
# In an order in which each comes after those that it builds on.
BUILDS_ON: dict[Part, list[Part]] = {
    "counts": [],
    "grammar": [],
    "models": ["counts"],
    "metaphor": ["counts", "models"],
    "plausibility": ["counts", "models"],
    "detection": ["counts"],
    "novelty": ["counts", "models", "metaphor", "detection"],
    "latin": [],
}


class Study(Section):
    study: str
    seed: NonNegativeInt
    mirror: str | None
    contact: str | None
    notes: list[str]
    parts: Several[Part]
    corpus: CorpusSettings
    parser: ParserSettings
    arguments: Arguments
    grammar: GrammarSettings
    vectors: VectorSettings
    classes: ClassSettings
    kmeans: KMeansSettings
    brown: BrownSettings
    network: NetworkSettings
    device: Device
    metaphor: MetaphorSettings
    models: ModelSettings
    plausibility: PlausibilitySettings
    detection: DetectionSettings
    novelty: NoveltySettings
    explorer: ExplorerSettings
    latin: LatinSettings

    @model_validator(mode="after")
    def _latin_contenders_exist(self) -> Self:
        for name in self.latin.evaluation.models:
            if name not in self.corpus_models:
                choices = ", ".join(self.corpus_models)
                raise ValueError(f"latin.evaluation.models: {name!r} is none of {choices}")
        return self

    @model_validator(mode="after")
    def _relations_are_counted(self) -> Self:
        counted, parts = self.parser.relations, self.all_parts
        if "models" in parts and (missing := set(RELATIONS) - set(counted)):
            raise ValueError(f"the part models needs {min(missing)} in parser.relations")
        for name, rated in self.plausibility.ratings.items() if "plausibility" in parts else ():
            if problem := uncounted(rated.relation, self.parser):
                raise ValueError(f"plausibility.ratings.{name}: {problem}")
        return self

    @model_validator(mode="after")
    def _data_are_in_the_language(self) -> Self:
        """selpref's own sources for these are English, but for other languages' pipelines."""
        sources: dict[str, dict[str, Any]] = {
            "models": {"vectors.input": self.vectors.input, "brown.input": self.brown.input},
            "grammar": {"grammar.treebanks": self.grammar.treebanks[0].partition("/")[0]},
            "metaphor": {"metaphor.input": self.metaphor.input},
            "plausibility": {"plausibility.held_out": self.plausibility.held_out},
            "detection": {"detection.shared_task": self.detection.shared_task},
        }
        language = self.parser.language
        for part in self.all_parts if language != ENGLISH else ():
            for key, name in sources.get(part, {}).items():
                if name in load_catalog() and pipeline_language(name) != language:
                    raise ValueError(
                        f"the part {part} reads {name}, which is not in "
                        f"{grammar_of(language).name}; choose parts: [counts], or set {key}"
                    )
        return self

    @property
    def corpus_models(self) -> dict[str, Entry]:
        models = self.models
        if self.parser.language != ENGLISH:  # as the language model's sentences are
            models = models.model_copy(update={"language_model": None})
        return corpus_models(self.classes, self.network, models)

    @property
    def file(self) -> Path | None:
        """The user's own, or None for a study that comes with selpref."""
        path = study_file(self.study)
        return None if path.resolve().parent == STUDIES else path

    @property
    def all_parts(self) -> list[Part]:
        """The study's parts, and those that they build on."""
        wanted = {*self.parts, *(below for part in self.parts for below in BUILDS_ON[part])}
        if "latin" in wanted and any("corpus" in works for _, works in self.latin.works):
            wanted.add("counts")
        return [part for part in BUILDS_ON if part in wanted]

    @property
    def name(self) -> str:
        """The name of the study's folder under results/."""
        return Path(self.study).stem


def load_study(overrides: Mapping[str, Any]) -> Study:
    return validate(Study, read_settings(overrides))
