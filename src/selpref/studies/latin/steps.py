"""The jobs of workflow/rules/latin.smk that start from frames and WordNet."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import pandas as pd

from selpref.core.columns import SLOT
from selpref.indexing.frames import training_frames
from selpref.io.tables import read_table, write_table
from selpref.lexicon.wordnet import read_wordnet
from selpref.models.frame_clustering import find_constructions
from selpref.models.profiles import Profiles
from selpref.models.settings import Reading
from selpref.studies.latin import description, published
from selpref.studies.latin.events import find_events
from selpref.studies.latin.heldout import PAPERS_TESTS, outcomes, percent_won
from selpref.studies.latin.settings import Evaluation, Examples

THRESHOLDS = [1, 0.5, 0.1, 0.01]


def describe(
    frames: Path,
    wordnet: Path,
    constructions: Path,
    summary: Path,
    sizes: Path,
    table1: Path,
    table2: Path,
    table3: Path,
    figure1: Path,
    reading: Reading,
    examples: Examples,
    seed: int,
) -> None:
    training, lexicon = training_frames(frames), read_wordnet(wordnet)
    assigned = find_constructions(training, lexicon, reading, seed)
    profiles = Profiles.fit(training, lexicon, reading, assigned)
    asked = pd.DataFrame([examples.properties[::-1], examples.nouns[::-1]], columns=SLOT)
    properties = description.ranked(profiles.over_properties(asked)[0], profiles.properties)
    nouns = description.ranked(profiles.over_nouns(asked)[1], lexicon.nouns)
    measures = description.summary(training, assigned, profiles, examples.constructions)
    rows = [
        (name, round(value, 2), published.SUMMARY.get(name)) for name, value in measures.items()
    ]
    tables = {
        constructions: assigned.reset_index(),
        summary: pd.DataFrame(rows, columns=["measure", "value", "paper"], dtype=object),
        sizes: description.construction_sizes(assigned),
        table1: description.constructions_of(examples.constructions, training, assigned),
        table2: description.top(properties, 20, published.PROPERTIES.get(examples.properties, {})),
        table3: description.top(nouns, 15, published.NOUNS.get(examples.nouns, {})),
        figure1: nouns[["rank", "probability"]],
    }
    for path, table in tables.items():
        write_table(table, path)


def other_readings(reading: Reading) -> Iterator[tuple[str, object, Reading]]:
    """The study's reading, then each that differs from it in one setting."""
    yield "none", "", reading
    for setting, field in Reading.model_fields.items():
        for value in get_args(field.annotation) or THRESHOLDS:
            if value != getattr(reading, setting):
                yield setting, value, reading.model_copy(update={setting: value})


def compare_readings(
    frames: Path, wordnet: Path, table: Path, reading: Reading, evaluation: Evaluation, seed: int
) -> None:
    found, lexicon = read_table(frames), read_wordnet(wordnet)
    training, development = (found[found["part"] == part] for part in ("training", "development"))
    events = find_events(training, development, lexicon, evaluation.rivals, seed)
    rows = []
    for setting, value, variant in other_readings(reading):
        assigned = find_constructions(training, lexicon, variant, seed)
        profiles = Profiles.fit(training, lexicon, variant, assigned)
        trials = outcomes(profiles.ranking(), events)
        scores = percent_won(trials, events, evaluation.resamples, seed).set_index("test")
        rows.append(
            {"changed": setting, "value": value, "constructions": assigned.nunique()}
            | description.likeness(profiles)
            | scores["percent"].to_dict()
            | scores.reindex(["matched"]).iloc[0][["low", "high"]].add_prefix("matched_").to_dict()
            | scores.loc[PAPERS_TESTS, "chance"].add_suffix("_chance").to_dict()
        )
    write_table(pd.DataFrame(rows).round(2), table)
