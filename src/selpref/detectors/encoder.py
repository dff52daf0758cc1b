"""The contextual detector's pretrained encoder, from a folder or from Hugging Face."""

from pathlib import Path
from typing import Any

from selpref.errors import InputError


def load_encoder(name: str | Path) -> tuple[Any, Any]:
    """Its tokenizer and its network."""
    try:
        from transformers import AutoModel, AutoTokenizer
        from transformers.utils.logging import disable_progress_bar
    except ImportError:
        raise InputError("the contextual detector needs selpref's extra `contextual`") from None
    disable_progress_bar()
    tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
    return tokenizer, AutoModel.from_pretrained(name, add_pooling_layer=False)


def save_encoder(tokenizer: Any, network: Any, folder: Path) -> None:
    tokenizer.save_pretrained(folder)
    network.save_pretrained(folder)


def download_encoder(name: str, folder: Path) -> None:
    save_encoder(*load_encoder(name), folder)
