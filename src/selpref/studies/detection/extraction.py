"""The job that parses the labelled sentences, and describes each labelled word."""

from pathlib import Path

import pandas as pd

from selpref.detectors.descriptions import describe_targets
from selpref.detectors.shared_task import read_shared_task
from selpref.errors import InputError
from selpref.io.tables import write_table
from selpref.studies.detection.labelled import read_test_set
from selpref.studies.detection.targets import SHARED_TASK
from selpref.syntax.engines import load_parser
from selpref.syntax.settings import ParserSettings


def extract_targets(
    shared_task: list[Path],
    pipeline: Path,
    targets: Path,
    development: list[str],
    test_sets: dict[str, list[Path]],
    parser: ParserSettings,
) -> None:
    labelled = [read_shared_task(shared_task, development).assign(test_set=SHARED_TASK)]
    labelled += [read_test_set(files).assign(test_set=name) for name, files in test_sets.items()]
    engine = load_parser(pipeline, parser)
    described = describe_targets(pd.concat(labelled), engine, parser)
    for name, files in test_sets.items():
        _check_places(
            described[described["test_set"].eq(name) & described["is_verb"]], files[0], parser
        )
    write_table(described, targets)


def _check_places(own: pd.DataFrame, path: Path, parser: ParserSettings) -> None:
    """A tagger misses few verbs, so if most are missed, the indexes count in some other way."""
    missed = own[~own["tag"].isin(parser.verb_tags)]
    if len(missed) > len(own) / 2:
        raise InputError(
            f"{path}: verb_idx points at words that are no verbs in {len(missed)} of {len(own)} "
            f"rows, such as {missed['form'].iloc[0]!r}. It counts the words between spaces from 0, "
            "not from 1"
        )
