"""Where torch computes, and its fastest ways there."""

import logging
from typing import Literal

import torch

from selpref.config.section import Device
from selpref.errors import InputError

logger = logging.getLogger(__name__)


def choose_device(name: Device) -> torch.device:
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    try:
        # torch also calls a card available that is too old for its kernels.
        torch.ones(1, device="cuda").item()
    except (AssertionError, RuntimeError) as error:
        cause = f"torch cannot use a GPU here ({str(error).splitlines()[0]})"
        if name == "cuda":
            raise InputError(f"device is cuda, but {cause}; choose auto or cpu") from None
        logger.warning("%s, so this runs on the CPU", cause)
        return torch.device("cpu")
    return torch.device("cuda")


def linear(
    inputs: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None = None,
    *,
    activation: Literal["none", "sigmoid"] = "none",
) -> torch.Tensor:
    """`activation(inputs @ weight.T + bias)`, without autograd."""
    # torch's own float32 product goes to MKL: 117 GFLOP/s on a Zen 5 core, against oneDNN's 259.
    # Its own sigmoid rounds differently at the end of each thread's share.
    if inputs.is_cpu and inputs.dtype == torch.float32 and len(inputs) and _HAS_ONEDNN:
        return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, activation, [], "")
    product = torch.nn.functional.linear(inputs, weight, bias)
    return product.sigmoid_() if activation == "sigmoid" else product


# oneDNN's product is no public part of torch, so a release may drop it.
_HAS_ONEDNN = (
    torch.backends.mkl.is_available()
    and torch.backends.mkldnn.is_available()
    and hasattr(torch.ops.mkldnn, "_linear_pointwise")
)
