"""The job that fine-tunes the contextual detector, and keeps its verbs' probabilities."""

from pathlib import Path

import pandas as pd
import torch

from selpref.config.section import Device
from selpref.core.tensors import choose_device
from selpref.corpus.sources.catalog import find_files
from selpref.detectors.contextual import TOKENS, Detector, fine_tune
from selpref.detectors.features import Knowledge
from selpref.detectors.settings import ContextualSettings
from selpref.io.fingerprints import checksum, code_fingerprint, fingerprint
from selpref.io.tables import read_table, write_table
from selpref.studies.detection.targets import WITHOUT


def train_contextual(
    targets: Path,
    vectors: Path,
    norms: Path,
    counts: Path,
    encoder: Path,
    probabilities: Path,
    settings: ContextualSettings,
    device: Device,
    seed: int,
) -> None:
    words = read_table(targets)
    verbs = words[words["is_verb"]]
    preferences = Knowledge.load(vectors, norms, counts).featurise(verbs).measures["preferences"]
    # Rounded, so that another machine's last digits do not orphan the checkpoint.
    words = words.join(preferences.set_axis(verbs.index).round(2))
    training = words[words["split"] == "training"]
    torch.manual_seed(seed)
    model = Detector(encoder, training[preferences.columns]).to(choose_device(device))
    # No declared output, since Snakemake deletes those when a job fails. It stays as the model.
    read = training[[*TOKENS, "metaphor", *preferences]].assign(
        words=training["words"].map(" ".join)
    )
    data = int(pd.util.hash_pandas_object(read, index=False).sum())
    pretrained = [checksum(path) for path in find_files(str(encoder))]
    key = fingerprint(data, pretrained, settings, seed, code_fingerprint(Detector.__module__))
    fine_tune(
        model, training, settings, seed, probabilities.with_name(f"contextual-{key}.safetensors")
    )
    held_out = words[words["split"] != "training"]
    found = pd.DataFrame(
        model.predict(held_out), held_out.index, [f"contextual{WITHOUT}", "contextual"]
    )
    write_table(found.reindex(verbs.index), probabilities)
