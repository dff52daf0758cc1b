"""The contextual detector: a fine-tuned encoder, with the verb's arguments in view."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd
import torch

from selpref.core.tensors import choose_device
from selpref.corpus.sources.catalog import find_files
from selpref.detectors.encoder import save_encoder
from selpref.detectors.fine_tuning import fine_tune
from selpref.detectors.heads import TOKENS, TwoHeads
from selpref.detectors.interface import PROBABILITY, WITHOUT, Detector, Targets
from selpref.detectors.settings import ContextualSettings
from selpref.io.fingerprints import checksum, code_fingerprint, fingerprint
from selpref.io.tables import read_table, write_table
from selpref.io.weights import load_weights, save_weights
from selpref.models.interface import Evidence


@dataclass(frozen=True)
class ContextualDetector(Detector):
    network: TwoHeads
    Settings = ContextualSettings

    @classmethod
    def fit(cls, targets: Targets, evidence: Evidence, settings: ContextualSettings) -> Self:
        """A rerun resumes after the last finished epoch."""
        encoder, words = evidence.file("encoder"), _with_preferences(targets)
        measures = words[targets.features.measures["preferences"].columns]
        scale = pd.DataFrame({"mean": measures.mean(), "spread": measures.std() + 1e-6})
        torch.manual_seed(evidence.seed)
        network = TwoHeads(encoder, scale).to(choose_device(evidence.device))

        read = words[[*TOKENS, "metaphor", *measures]].assign(words=words["words"].map(" ".join))
        data = int(pd.util.hash_pandas_object(read, index=False).sum())
        pretrained = [checksum(path) for path in find_files(str(encoder))]
        code = code_fingerprint(fine_tune.__module__)
        key = fingerprint(data, pretrained, settings, evidence.seed, code)
        checkpoint = evidence.checkpoints and evidence.checkpoints / f"{key}.safetensors"
        fine_tune(network, words, settings, evidence.seed, checkpoint)
        return cls(network)

    def judge(self, targets: Targets) -> pd.DataFrame:
        verbs = _with_preferences(targets).loc[targets.verbs.index]
        return pd.DataFrame(self.network.predict(verbs), verbs.index, [WITHOUT, PROBABILITY])

    def save(self, path: Path) -> None:
        network = self.network
        save_encoder(network.tokenizer, network.encoder, path / "encoder")
        weights = network.state_dict()
        heads = {name: weights[name].cpu() for name in weights if not name.startswith("encoder.")}
        save_weights(heads, path / "heads.safetensors")
        scale = pd.DataFrame({"mean": network.mean, "spread": network.spread})
        write_table(scale.reset_index(names="measure"), path / "scale.parquet")

    @classmethod
    def load(cls, path: Path) -> Self:
        network = TwoHeads(
            path / "encoder", read_table(path / "scale.parquet").set_index("measure")
        )
        heads = load_weights(path / "heads.safetensors")
        network.load_state_dict({name: torch.tensor(heads[name]) for name in heads}, strict=False)
        return cls(network.to(choose_device("auto")))


def _with_preferences(targets: Targets) -> pd.DataFrame:
    """Rounded, so that another machine's last digits do not orphan a checkpoint."""
    measures = targets.features.measures["preferences"]
    return targets.words.join(measures.set_axis(targets.verbs.index).round(2))
