"""Pretrained networks: a folder, a bundled source, or NAME@REVISION at Hugging Face."""

import json
import re
from pathlib import Path

lazy from huggingface_hub import HfApi, hf_hub_url

from selpref.config.study import ROOT
from selpref.corpus.sources.catalog import File, Source, load_catalog
from selpref.errors import InputError
from selpref.io.atomic import atomic
lazy from selpref.corpus.sources.download import download_source

NAME = r"\w[\w.-]*(/\w[\w.-]*)?(@\w[\w.-]*)?"
ORIGIN = "origin.json"  # comes last, so a folder that has it is whole
SETTINGS = r"\w[\w.-]*\.(json|txt|model)"  # with the tokenizer's files
WEIGHTS = [r"model(-[\w-]+)?\.safetensors", r"pytorch_model(-[\w-]+)?\.bin"]


def locate_pretrained(name: str, resources: Path) -> Path:
    """Where the network is, or will be once downloaded."""
    if (source := load_catalog().get(name)) and source.bundled:
        return ROOT / source.bundled
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    if not re.fullmatch(NAME, name):
        raise InputError(f"{name!r} is no folder, and no NAME@REVISION at Hugging Face")
    return resources / "pretrained" / name


def download_pretrained(name: str, folder: Path) -> None:
    """Without a revision, the newest. Either way the folder says which it is."""
    repository, _, revision = name.partition("@")
    try:
        about = HfApi().model_info(repository, revision=revision or None, files_metadata=True)
    except Exception as error:  # its own errors and those of its HTTP library share no base
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"{name}: could not be had from Hugging Face: {cause}") from None
    offered = {file.rfilename: file for file in about.siblings or ()}
    kinds = ([file for file in offered if re.fullmatch(kind, file)] for kind in WEIGHTS)
    weights = next(filter(None, kinds), [])
    files = {
        path: File(
            address=hf_hub_url(repository, path, revision=about.sha),
            bytes=file.size or None,
            sha256=file.lfs.sha256 if file.lfs else None,
        )
        for path, file in offered.items()
        if path in weights or re.fullmatch(SETTINGS, path)
    }
    if not weights:
        raise InputError(f"{name}: has no weights that transformers can load")
    licence = str((about.card_data and about.card_data.license) or "see its model card")
    download_source(name, Source(licence=licence, citation=repository, files=files), folder)
    with atomic(folder / ORIGIN) as scratch:
        scratch.write_text(json.dumps({"name": f"{repository}@{about.sha}", "licence": licence}))


def origin_of(name: str, folder: Path) -> tuple[str, str]:
    """Its name with the revision, and its licence, as far as they are known."""
    if (folder / ORIGIN).is_file():
        origin = json.loads((folder / ORIGIN).read_bytes())
        return origin["name"], origin["licence"]
    return name, load_catalog()[name].licence if name in load_catalog() else ""
