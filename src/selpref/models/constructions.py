"""McGillivray's model: on a study's treebanks, and on clauses of its corpus."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd

from selpref.config.section import Section
from selpref.core.languages import normalise_pairs
from selpref.errors import InputError
from selpref.indexing.counts import counted_arguments
from selpref.indexing.frames import frames_of, training_frames
from selpref.indexing.sampling import sample_clauses
from selpref.io.tables import read_table, write_table
from selpref.lexicon.wordnet import WordNet, load_wordnet, read_wordnet, save_wordnet
from selpref.models.interface import Evidence, Model
from selpref.models.profiles import Profiles
from selpref.models.ranking import PREFERENCE, listed_nouns
from selpref.models.settings import Reading
lazy from selpref.models.frame_clustering import find_constructions


@dataclass(frozen=True)
class TreebankModel(Model):
    """Its relations are slots such as A_Obj[acc]. The Latin study has found its constructions."""

    profiles: Profiles
    language: str
    plausibility = PREFERENCE

    class Settings(Section):
        language: str
        reading: Reading

    @classmethod
    def fit(cls, evidence: Evidence, settings: Settings) -> Self:
        frames = training_frames(evidence.file("frames"))
        wordnet = read_wordnet(evidence.file("wordnet"))
        assigned = read_table(evidence.file("constructions")).set_index("frame")["construction"]
        return cls(Profiles.fit(frames, wordnet, settings.reading, assigned), settings.language)

    @property
    def relations(self) -> list[str]:
        return list(self.profiles.slots["relation"].unique())

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        return self.profiles.ranking().score(normalise_pairs(pairs, self.language))


@dataclass(frozen=True)
class ConstructionModel(Model):
    frames: pd.DataFrame  # each with its construction
    profiles: Profiles
    plausibility = PREFERENCE

    class Settings(Section):
        frames: int
        reading: Reading

    @classmethod
    def fit(cls, evidence: Evidence, settings: Settings) -> Self:
        # Only training needs numba, which is slow to import.
        occurrences = evidence.file("occurrences")
        arguments = counted_arguments(evidence.file("counts"))
        clauses = sample_clauses(occurrences, arguments, settings.frames, evidence.seed)
        frames = frames_of(clauses).drop(columns="document")
        wordnet = load_wordnet("english", set(frames["noun"]))
        if listed_nouns(frames, wordnet.nouns).empty:
            raise InputError(
                "no subject or object of the corpus is a common noun of English WordNet"
            )
        assigned = find_constructions(frames, wordnet, settings.reading, evidence.seed)
        return cls._of(frames.join(assigned, on="frame"), wordnet, settings.reading)

    def save(self, folder: Path) -> None:
        write_table(self.frames, folder / "frames.parquet")
        save_wordnet(self.profiles.wordnet, folder / "wordnet.parquet")

    @classmethod
    def load(cls, folder: Path, evidence: Evidence, settings: Settings) -> Self:
        frames, wordnet = (
            evidence.files.get(role, folder / f"{role}.parquet") for role in ("frames", "wordnet")
        )
        return cls._of(read_table(frames), read_wordnet(wordnet), settings.reading)

    @classmethod
    def _of(cls, frames: pd.DataFrame, wordnet: WordNet, reading: Reading) -> Self:
        assigned = frames.groupby("frame")["construction"].first()
        return cls(frames, Profiles.fit(frames, wordnet, reading, assigned))

    @property
    def relations(self) -> list[str]:
        return list(self.frames["relation"].unique())

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        return self.profiles.ranking().score(pairs)
