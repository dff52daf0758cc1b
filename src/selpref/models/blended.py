"""The model that agrees best with people: the corpus's evidence and a language model's, joined."""

from dataclasses import dataclass
from typing import Self

import pandas as pd

from selpref.config.section import Section
from selpref.models.contrastive import ContrastiveModel
from selpref.models.interface import Evidence, Model
from selpref.models.language_model import LanguageModel
from selpref.models.settings import ContrastiveSettings


@dataclass(frozen=True)
class BlendedModel(Model):
    """A weighted mean of the two models' `fit`. Both are in natural logarithms."""

    corpus: ContrastiveModel
    language: LanguageModel
    share: float  # the language model's
    plausibility = "fit"

    class Settings(Section):
        contrastive: ContrastiveSettings
        share: float

    @classmethod
    def fit(cls, evidence: Evidence, settings: Settings) -> Self:
        return cls(
            ContrastiveModel.load(evidence.file("contrastive"), evidence, settings.contrastive),
            LanguageModel.load(evidence.file("language_model"), evidence, None),
            settings.share,
        )

    @property
    def relations(self) -> list[str]:
        return list(filter(self.language.can_score, self.corpus.relations))

    def score(self, pairs: pd.DataFrame) -> pd.DataFrame:
        corpus, language = (own.score(pairs)["fit"] for own in (self.corpus, self.language))
        fit = (1 - self.share) * corpus + self.share * language
        return pd.DataFrame({"corpus-fit": corpus, "language-fit": language, "fit": fit})
