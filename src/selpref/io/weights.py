"""A model's arrays in a safetensors file that carries its format version."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from selpref.errors import InputError
from selpref.io.atomic import atomic
from selpref.io.tables import FORMAT_KEY, FORMAT_VERSION, check_format


def save_weights(arrays: Mapping[str, ArrayLike], path: Path) -> None:
    contiguous = {name: np.asarray(array, order="C") for name, array in arrays.items()}
    with atomic(path) as scratch:
        scratch.touch()
        mode = scratch.stat().st_mode  # safetensors would hide the file from the rest of a lab
        try:
            save_file(contiguous, scratch, {FORMAT_KEY: str(FORMAT_VERSION)})
        except SafetensorError as error:
            raise OSError(error) from error
        scratch.chmod(mode)


def load_weights(path: Path, names: list[str] | None = None) -> dict[str, np.ndarray]:
    try:
        with safe_open(path, "numpy") as file:
            check_format(path, (file.metadata() or {}).get(FORMAT_KEY, 1))
            return {name: file.get_tensor(name) for name in names or file.keys()}
    except SafetensorError as error:
        raise InputError(f"{path}: {error}") from error
