"""Described verbs as numbers: word vectors, and measures in four groups."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from selpref.core.relations import PREPOSITIONAL
from selpref.detectors.descriptions import SLOTS
from selpref.indexing.counts import read_verb_counts
from selpref.io.user_tables import numbers, read_user_table
from selpref.lexicon.vectors.table import Vectors, unit, unit_vectors
from selpref.models.counts import CountModel

WORDS = ["verb", "form", *SLOTS, "preposition", "particle"]
CONTEXTS = ["near", "far"]
PREFERENCES = ["LP", "SPS", "SA", "PMI", "seen"]
TAGS = ["VB", "VBD", "VBG", "VBN", "VBP", "VBZ"]
LABELS = ["ROOT", "amod", "acl", "relcl", "xcomp", "ccomp", "advcl", "conj", "pcomp", "aux"]


@dataclass(frozen=True)
class Features:
    vectors: np.ndarray  # verbs by WORDS and CONTEXTS by dimensions; of length 1, or 0 if unknown
    measures: pd.DataFrame  # columns (group, name); NaN where there is none

    def take(self, rows: np.ndarray) -> Features:
        return Features(self.vectors[rows], self.measures.iloc[rows])

    def without(self, *groups: str) -> Features:
        return Features(self.vectors, self.measures.drop(columns=list(groups), level=0))


def read_norms(path: Path) -> pd.DataFrame:
    """Concreteness (Brysbaert et al. 2014) and the frequency in subtitles, by word."""
    table = read_user_table(path, ["word", "conc.m", "subtlex"]).drop_duplicates("word")
    norms = {
        "concreteness": numbers(table["conc.m"], path),
        "spoken": np.log1p(numbers(table["subtlex"], path).clip(lower=0)),
    }
    return pd.DataFrame(norms, dtype=float).set_axis(table["word"])


@dataclass(frozen=True)
class Knowledge:
    """All that is known of words before any label is seen."""

    vectors: Vectors
    norms: pd.DataFrame
    counts: pd.DataFrame

    @classmethod
    def load(cls, vectors: Path, norms: Path, counts: Path) -> Knowledge:
        return cls(Vectors.load(vectors), read_norms(norms), read_verb_counts(counts))

    def counted_verbs(self, verbs: pd.DataFrame) -> pd.Series:
        """Each with its particle, if the counts have it so."""
        whole = verbs["whole_verb"]
        return whole.where(whole.isin(self.counts["verb"].unique()), verbs["verb"])

    def featurise(self, verbs: pd.DataFrame) -> Features:
        verbs = verbs.assign(counted=self.counted_verbs(verbs)).reset_index(drop=True)
        words = pd.Index(
            pd.concat([verbs[column].explode() for column in WORDS + CONTEXTS]).dropna().unique()
        )
        table, concreteness = self._look_up(words)
        vectors, concrete = {}, {}
        for column in WORDS + CONTEXTS:
            members = verbs[column].explode().dropna()
            cells = np.ones(len(members), np.float32), (members.index, words.get_indexer(members))
            weights = csr_array(cells, shape=(len(verbs), len(words)))
            vectors[column], concrete[column] = unit(weights @ table), _mean(weights, concreteness)

        general = {f"{name} concreteness": concrete[name] for name in ["verb", *SLOTS, *CONTEXTS]}
        general |= {
            f"{name} cosine": _cosine(vectors["verb"], vectors[name]) for name in SLOTS + CONTEXTS
        }
        general |= {
            f"{name} spoken": verbs[name].map(self.norms["spoken"]) for name in ["verb", "form"]
        }
        syntax = {f"has {name}": verbs[name].ne("") for name in [*SLOTS, "particle"]}
        syntax |= {tag: verbs["tag"].eq(tag) for tag in TAGS}
        syntax |= {label: verbs["label"].eq(label) for label in LABELS}
        syntax["length"] = np.log1p(verbs["far"].map(len).astype(float))
        totals = {side: self.counts.groupby(side)["count"].sum() for side in ("verb", "noun")}
        frequency = {"verb": np.log1p(verbs["counted"].map(totals["verb"]).fillna(0))}
        for slot in SLOTS:
            frequency[slot] = np.log1p(verbs[slot].map(totals["noun"]).fillna(0)).where(
                verbs[slot] != ""
            )
        groups = {
            "words": general,
            "syntax": syntax,
            "frequency": frequency,
            "preferences": self._preferences(verbs, vectors, concrete),
        }
        measures = {
            group: pd.DataFrame(columns).astype(np.float32) for group, columns in groups.items()
        }
        return Features(np.stack(list(vectors.values()), axis=1), pd.concat(measures, axis=1))

    def _preferences(self, verbs: pd.DataFrame, vectors: dict, concrete: dict) -> dict:
        """The measures of each slot's pair, and how far its noun is from the verb's usual ones."""
        relations = {
            "subject": "subject",
            "object": "object",
            "oblique": PREPOSITIONAL + verbs["preposition"],
        }
        asked = pd.concat(
            {
                slot: pd.DataFrame(
                    {"relation": relations[slot], "verb": verbs["counted"], "noun": verbs[slot]}
                )
                for slot in SLOTS
            }
        )
        counts = self.counts[self.counts["relation"].isin(asked["relation"].unique())]
        scores = CountModel.of_counts(counts).score(asked)[PREFERENCES]
        scores.loc[asked["noun"] == "", ["LP", "SA", "PMI", "seen"]] = np.nan
        rows, usual_vectors, usual_concreteness = self._usual_fillers(counts, asked)
        found: dict = {}
        for slot, own in zip(SLOTS, np.split(rows, len(SLOTS)), strict=True):
            found |= {f"{slot} {name}": scores.loc[slot, name] for name in PREFERENCES}
            found[f"{slot} typicality"] = _cosine(usual_vectors[own], vectors[slot])
            found[f"{slot} usual concreteness"] = usual_concreteness[own]
            found[f"{slot} concreteness gap"] = concrete[slot] - usual_concreteness[own]
        return found

    def _usual_fillers(self, counts: pd.DataFrame, asked: pd.DataFrame) -> tuple[np.ndarray, ...]:
        """Each asked pair's row, in the mean vector and concreteness of its slot's fillers."""
        rows, slots = pd.MultiIndex.from_frame(asked[["relation", "verb"]]).factorize()
        counts = counts[counts["verb"].isin(asked["verb"].unique())]
        places = slots.get_indexer(pd.MultiIndex.from_frame(counts[["relation", "verb"]]))
        counts = counts[places >= 0]
        columns, nouns = pd.factorize(counts["noun"])
        table, concreteness = self._look_up(pd.Index(nouns, dtype="str"))
        # Damped, so that pronouns do not swamp the nouns.
        cells = np.log1p(counts["count"].to_numpy(np.float32)), (places[places >= 0], columns)
        weights = csr_array(cells, shape=(len(slots), len(nouns)))
        return rows, unit(weights @ table), _mean(weights, concreteness)

    def _look_up(self, words: pd.Index) -> tuple[np.ndarray, np.ndarray]:
        return unit_vectors(self.vectors, words), self.norms["concreteness"].reindex(
            words
        ).to_numpy()


def _cosine(units: np.ndarray, others: np.ndarray) -> np.ndarray:
    cosines = np.einsum("ij,ij->i", units, others)
    return np.where(cosines != 0, cosines, np.nan)


def _mean(weights: csr_array, values: np.ndarray) -> np.ndarray:
    """Each row's weighted mean of the values that are known."""
    known = weights @ np.isfinite(values).astype(float)
    return weights @ np.nan_to_num(values) / np.where(known > 0, known, np.nan)
