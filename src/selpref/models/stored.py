"""A study's fitted models by name, from the files that its models.json lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from selpref.errors import InputError
from selpref.io.manifests import Manifest
from selpref.io.tables import read_table
from selpref.lexicon.vectors.table import Vectors
from selpref.lexicon.wordnet import read_wordnet
from selpref.models.counts import CountModel, read_classes
from selpref.models.interface import PreferenceModel, read_counts
from selpref.models.profiles import Profiles
from selpref.models.settings import ModelSettings, Reading


@dataclass(frozen=True)
class StoredModels:
    manifest: Manifest
    relations: list[str]  # the models read no others

    @classmethod
    def read(cls, path: Path, relations: Iterable[str]) -> "StoredModels":
        return cls(Manifest.read(path), list(relations))

    @property
    def names(self) -> list[str]:
        classes = [path.stem for path in self.manifest.files["classes"]]
        return ["counts", *classes, "network", "constructions", "similarity", "contrastive"]

    @cached_property
    def counts(self) -> pd.DataFrame:
        return read_counts(self.manifest.file("counts"), self.relations)

    @cached_property
    def vectors(self) -> Vectors:
        return Vectors.load(self.manifest.file("vectors"))

    def load(self, name: str) -> PreferenceModel:
        """Each model is imported when asked for, as torch alone takes a second."""
        files, settings = self.manifest.files, self.manifest.settings
        own = ModelSettings(**settings["models"])
        if name == "counts":
            return CountModel.fit(self.counts)
        if name == "network":
            from selpref.models.network import PredictedModel

            return PredictedModel.load(files["networks"], self.vectors)
        if name == "constructions":
            frames, wordnet = read_table(files["frames"][0]), read_wordnet(files["wordnet"][0])
            constructions = frames.groupby("frame")["construction"].first()
            return Profiles.fit(
                frames, wordnet, Reading(**settings["reading"]), constructions
            ).ranking()
        if name == "similarity":
            from selpref.models.similarity import SimilarityModel

            return SimilarityModel(self.counts, self.vectors, own.sharpness)
        if name == "contrastive":
            from selpref.models.contrastive import ContrastiveModel

            return ContrastiveModel.load(
                files["contrastive"][0], self.counts, self.vectors, own.contrastive
            )
        for path in files["classes"]:
            if path.stem == name:
                return CountModel.of_classes(self.counts, read_classes(path), settings["replace"])
        raise InputError(f"no model is called {name!r}; choose one of {', '.join(self.names)}")


def latin_profiles(manifest: Manifest, frames: pd.DataFrame) -> Profiles:
    """The treebanks' model, from the files that latin.json lists and its `training_frames`."""
    constructions = read_table(manifest.file("constructions")).set_index("frame")["construction"]
    wordnet, reading = (
        read_wordnet(manifest.file("wordnet")),
        Reading(**manifest.settings["reading"]),
    )
    return Profiles.fit(frames, wordnet, reading, constructions)
