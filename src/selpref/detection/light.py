"""The light model: a few small networks that set a verb's vector against each of its arguments'."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from selpref.config.detection import LightSettings
from selpref.detection.features import Features, Knowledge
from selpref.detection.targets import WITHOUT, read_verbs
from selpref.storage import FORMAT_KEY, FORMAT_VERSION, atomic, write_table


class Network(nn.Module):
    def __init__(self, words: int, dimensions: int, measures: int, settings: LightSettings) -> None:
        super().__init__()
        width = settings.width
        self.projections = nn.Parameter(torch.randn(words, dimensions, width) / 2 / dimensions**0.5)
        self.keys = nn.Linear(dimensions, width)
        self.measured = nn.Linear(measures, width)
        self.output = nn.Sequential(
            nn.Dropout(settings.dropout),
            nn.Linear((words + 3) * width, 2 * width),
            nn.ReLU(),
            nn.Dropout(settings.dropout),
            nn.Linear(2 * width, 1),
        )

    def forward(self, vectors: Tensor, measures: Tensor) -> Tensor:
        vectors = vectors * vectors.shape[2] ** 0.5
        words = torch.einsum("bwd,wdh->bwh", vectors, self.projections).tanh()
        measured = self.measured(measures).relu()
        # Products let the verb decide which arguments, and which measures, are unusual for it.
        verb = self.keys(vectors[:, 0]).tanh()
        joined = [words.flatten(1), measured, verb * words[:, 2:].sum(1), verb * measured]
        return self.output(torch.cat(joined, dim=1))[:, 0]


@dataclass(frozen=True)
class LightModel:
    """Gives a probability if it learnt from labels that are true or false, else a score."""

    networks: nn.ModuleList
    scale: Tensor  # each measure's mean and spread in training
    is_classifier: bool

    @classmethod
    def fit(
        cls, features: Features, targets: np.ndarray, settings: LightSettings, seed: int
    ) -> "LightModel":
        measures = features.measures
        scale = np.nan_to_num([measures.mean(), measures.std().where(lambda spread: spread > 0, 1)])
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            _, words, dimensions = features.vectors.shape
            networks = _networks(words, dimensions, measures.shape[1], settings)
            model = cls(networks, torch.tensor(scale, dtype=torch.float32), targets.dtype == bool)
            for network in networks:
                model._train(
                    network, features, torch.tensor(targets, dtype=torch.float32), settings
                )
        return model

    @torch.no_grad()
    def predict(self, features: Features) -> np.ndarray:
        inputs = self._inputs(features)
        mean = torch.stack([network.eval()(*inputs) for network in self.networks]).mean(dim=0)
        return (mean.sigmoid() if self.is_classifier else mean).numpy()

    def save(self, path: Path) -> None:
        own = {"scale": self.scale, "is_classifier": torch.tensor(self.is_classifier)}
        with atomic(path) as scratch:
            save_file(self.networks.state_dict() | own, scratch, {FORMAT_KEY: str(FORMAT_VERSION)})

    @classmethod
    def load(cls, path: Path, settings: LightSettings) -> "LightModel":
        state = load_file(path)
        scale, is_classifier = state.pop("scale"), bool(state.pop("is_classifier"))
        words, dimensions, _ = state["0.projections"].shape
        networks = _networks(words, dimensions, scale.shape[1], settings)
        networks.load_state_dict(state)
        return cls(networks, scale, is_classifier)

    def _inputs(self, features: Features) -> tuple[Tensor, Tensor]:
        measures = torch.tensor(features.measures.to_numpy(np.float32))
        standard = ((measures - self.scale[0]) / self.scale[1]).nan_to_num().clamp(-5, 5)
        return torch.from_numpy(features.vectors), standard

    def _train(
        self, network: nn.Module, features: Features, targets: Tensor, settings: LightSettings
    ) -> None:
        vectors, measures = self._inputs(features)
        loss = nn.BCEWithLogitsLoss() if self.is_classifier else nn.MSELoss()
        batches = [
            batch
            for _ in range(settings.epochs)
            for batch in torch.randperm(len(targets)).split(settings.batch)
        ]
        optimiser = torch.optim.AdamW(
            network.parameters(), settings.learning_rate, weight_decay=0.1, fused=True
        )
        for step, batch in enumerate(batches):
            optimiser.param_groups[0]["lr"] = settings.learning_rate * (1 - step / len(batches))
            optimiser.zero_grad()
            loss(network(vectors[batch], measures[batch]), targets[batch]).backward()
            optimiser.step()


def _networks(words: int, dimensions: int, measures: int, settings: LightSettings) -> nn.ModuleList:
    return nn.ModuleList(
        Network(words, dimensions, measures, settings) for _ in range(settings.networks)
    )


def train_light(
    targets: Path,
    vectors: Path,
    norms: Path,
    counts: Path,
    weights: Path,
    probabilities: Path,
    settings: LightSettings,
    seed: int,
) -> None:
    verbs = read_verbs(targets)
    features = Knowledge.load(vectors, norms, counts).featurise(verbs)
    training = (verbs["split"] == "training").to_numpy()
    found = {}
    for name, own in {
        f"light{WITHOUT}": features.without("preferences"),
        "light": features,
    }.items():
        model = LightModel.fit(
            own.take(training), verbs["metaphor"].to_numpy()[training], settings, seed
        )
        found[name] = model.predict(own)
    model.save(weights)
    write_table(pd.DataFrame(found), probabilities)
