"""Pretrained networks from their folders, and the arithmetic in which they run fastest."""

from pathlib import Path
from typing import Any

import torch
lazy import transformers

from selpref.errors import InputError


def load_pretrained(folder: Path, kind: str = "AutoModel") -> tuple[Any, Any]:
    """Its tokenizer, and its network as the class `kind` of transformers."""
    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()  # it would list the weights of heads that we omit
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, add_prefix_space=True)
        return tokenizer, getattr(transformers, kind).from_pretrained(folder, dtype=torch.float32)
    except (OSError, ValueError) as error:
        raise InputError(f"{folder}: transformers cannot load it: {error}") from None


def fast_arithmetic(device: torch.device) -> torch.autocast:
    """bfloat16 where the processor has it. Elsewhere it would be emulated, and slower."""
    has_it = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(device.type, torch.bfloat16, enabled=has_it)
