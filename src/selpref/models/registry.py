"""Every preference model by name. The Snakefile reads this, so it imports none of them."""

from collections.abc import Iterable
from typing import Any

from selpref.config.section import Section
from selpref.lexicon.settings import ClassSettings
from selpref.models.settings import ModelSettings, NetworkSettings, Reading, Smoothing

KINDS = {
    "counts": "selpref.models.counts:CountModel",
    "classes": "selpref.models.counts:ClassModel",
    "network": "selpref.models.network:NetworkModel",
    "constructions": "selpref.models.constructions:ConstructionModel",
    "similarity": "selpref.models.similarity:SimilarityModel",
    "contrastive": "selpref.models.contrastive:ContrastiveModel",
    "language-model": "selpref.models.language_model:LanguageModel",
    "blended": "selpref.models.blended:BlendedModel",
    "latin": "selpref.models.constructions:TreebankModel",
    "latin-combined": "selpref.models.combined:CombinedModel",
}
PRETRAINED_KINDS = ["language-model", "blended"]  # which bring knowledge from outside the corpus
ADDED = "added"  # the kind of a user's model, whose code is in its own folder

# Within a study's folder.
COUNTS = {"counts": "counts.parquet"}
VECTORS = {"vectors": "vectors"}
OCCURRENCES = {"occurrences": "occurrences"}
TREEBANKS = {"frames": "latin/frames.parquet", "wordnet": "latin/wordnet.parquet"}


class Entry(Section):
    """All that a model is made from. One with the file `stored` has a job that trains it."""

    kind: str
    settings: dict[str, Any] | None  # None where a stored model needs none to load
    files: dict[str, str]  # by their roles


def corpus_models(
    classes: ClassSettings, network: NetworkSettings, models: ModelSettings
) -> dict[str, Entry]:
    def trained(name: str, kind: str, settings: dict[str, Any], files: dict[str, str]) -> Entry:
        return Entry(kind=kind, settings=settings, files=files | {"stored": f"models/{name}"})

    by_classes = {
        name: Entry(
            kind="classes",
            settings={"replace": classes.replace},
            files=COUNTS | {"classes": f"classes/{name}.parquet"},
        )
        for name in (f"{method}-{k}" for method in ("brown", "kmeans") for k in classes.k)
    }
    added = {
        name: trained(name, ADDED, own.settings, COUNTS | VECTORS | OCCURRENCES)
        for name, own in models.added.items()
    }
    frames = models.model_dump(include={"frames", "reading"})
    sharpness, contrastive = {"sharpness": models.sharpness}, models.contrastive.model_dump()
    parts = {"contrastive": "models/contrastive", "language_model": "models/language-model"}
    pretrained = {
        "language-model": trained("language-model", "language-model", {}, {}),
        "blended": Entry(
            kind="blended",
            settings={"contrastive": contrastive, "share": models.language_share},
            files=COUNTS | VECTORS | parts,
        ),
    }
    return {
        "counts": Entry(kind="counts", settings={}, files=COUNTS),
        **by_classes,
        "network": trained("network", "network", network.model_dump(), COUNTS | VECTORS),
        "constructions": trained("constructions", "constructions", frames, COUNTS | OCCURRENCES),
        "similarity": Entry(kind="similarity", settings=sharpness, files=COUNTS | VECTORS),
        "contrastive": trained("contrastive", "contrastive", contrastive, COUNTS | VECTORS),
        **(pretrained if models.language_model else {}),
        **added,
    }


def on_arcs(entry: Entry) -> Entry:
    """The same model as the metaphor study fits it, to its own counts."""
    moved = {
        role: f"metaphor/{entry.files[role]}" for role in {"counts", "stored"} & {*entry.files}
    }
    return entry.model_copy(update={"files": entry.files | moved})


def treebank_models(language: str, reading: Reading, smoothing: Smoothing) -> dict[str, Entry]:
    return {
        "latin": Entry(
            kind="latin",
            settings={"language": language, "reading": reading.model_dump()},
            files=TREEBANKS | {"constructions": "latin/constructions.parquet"},
        ),
        "latin-combined": Entry(
            kind="latin-combined",
            settings={"language": language, "smoothing": smoothing.model_dump()},
            files=TREEBANKS | {"weights": "latin/combination.parquet"},
        ),
    }


def modules_of(entries: Iterable[Entry]) -> list[str]:
    """Those whose code the models run."""
    return [KINDS[entry.kind].partition(":")[0] for entry in entries if entry.kind != ADDED]
