"""Novelty from the sentence itself: a pretrained encoder's vectors, and the verb's surprisal."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from selpref.config.section import Device
from selpref.core.pretrained import load_pretrained
from selpref.core.statistics.bootstrap import Bootstrap, with_interval
from selpref.core.statistics.ranks import spearman
from selpref.core.tensors import choose_device
from selpref.detectors.features import Features, Knowledge
from selpref.detectors.network import AT_ONCE, word_means
from selpref.detectors.pieces import Pieces
from selpref.io.tables import read_table, write_table
from selpref.models.continuations import Continuations
from selpref.studies.novelty.prediction import TREES, folds_of, predict_fold
from selpref.studies.novelty.settings import NoveltySettings

BEFORE = 30  # words that the language model reads before the verb
MODELS = {name: TREES[name] for name in ("frequency", "words+preferences")} | {
    "frequency+surprisal": ["frequency", "surprisal"],
    "words+preferences+surprisal": [*TREES["words+preferences"], "surprisal"],
}
JOINED = ["words+preferences+surprisal", "light", "encoder"]


def study_context(
    verbs: Path,
    vectors: Path,
    norms: Path,
    counts: Path,
    encoder: Path,
    language_model: Path,
    results: Path,
    settings: NoveltySettings,
    seed: int,
    device: Device,
) -> None:
    """On the folds of the main study. `gain` is over that study's best model, `combined`."""
    every, where = read_table(verbs), choose_device(device)
    is_scored = every["novelty"].notna().to_numpy()
    scored = every[is_scored].reset_index(drop=True).astype({"text": "category"})
    surprisal = surprisals(scored, Continuations.load(language_model, where))
    encoded, novelty = encode_verbs(scored, encoder, where), scored["novelty"].to_numpy()
    features = Knowledge.load(vectors, norms, counts).featurise(scored)
    own = pd.DataFrame({("surprisal", "verb"): surprisal})
    features = Features(features.vectors, features.measures.join(own))

    place, predictions = np.cumsum(is_scored) - 1, []
    for fold in folds_of(every, "text", settings.folds, seed):
        training, held_out = (place[rows[is_scored[rows]]] for rows in fold)
        found = predict_fold(
            features, scored["verb"], novelty, training, held_out, settings.light, seed, MODELS
        )
        ridge = make_pipeline(StandardScaler(), RidgeCV(np.logspace(1, 5, 9)))
        found["encoder"] = ridge.fit(encoded[training], novelty[training]).predict(
            encoded[held_out]
        )
        found["combined+encoder"] = found[JOINED].mean(axis=1)
        predictions.append(found)
    predicted = pd.concat(predictions).sort_index()
    predicted.insert(0, "surprisal", surprisal)

    bootstrap = Bootstrap(scored["text"].nunique(), settings.resamples, seed)
    rho = {
        name: spearman(scored["text"], own, novelty, bootstrap) for name, own in predicted.items()
    }
    rows = (
        {"model": name}
        | with_interval("spearman", own)
        | with_interval("gain", own - rho["combined"])
        for name, own in rho.items()
    )
    write_table(pd.DataFrame(rows).round(4), results)


def surprisals(verbs: pd.DataFrame, reader: Continuations) -> np.ndarray:
    """Minus the log probability of each verb, after the words before it in its sentence."""
    beginnings, endings = [], []
    for words, token in zip(verbs["words"], verbs["token"], strict=True):
        before = " ".join([".", *words[:token]][-BEFORE:])
        beginnings.append(re.sub(r" (?=[,.;:!?)'\u2019]|n't)", "", before))
        endings.append(f" {words[token]}")
    return -reader.log_probabilities(beginnings, endings)


@torch.inference_mode()
def encode_verbs(verbs: pd.DataFrame, folder: Path, device: torch.device) -> np.ndarray:
    """Each verb in the input layer, the middle one and the last. The encoder has seen no label."""
    tokenizer, encoder = load_pretrained(folder)
    found = np.empty((len(verbs), 3 * encoder.to(device).config.hidden_size))
    for batch in Pieces.of(verbs, tokenizer.backend_tokenizer, encoder.config).batches(AT_ONCE):
        pieces, is_piece, starts, sizes = (torch.from_numpy(own).to(device) for own in batch[1:])
        layers = encoder(
            input_ids=pieces, attention_mask=is_piece.long(), output_hidden_states=True
        ).hidden_states
        chosen = (
            word_means(layers[at], starts[:, 0], sizes[:, 0]) for at in (0, len(layers) // 2, -1)
        )
        found[batch.rows] = torch.cat(list(chosen), dim=1).cpu().numpy()
    return found
