"""Where torch computes, and its fastest matrix product there."""

from typing import Literal

import torch

from selpref.config.section import Device
from selpref.errors import InputError


def choose_device(name: Device) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise InputError("device is cuda, but torch finds no GPU; choose auto or cpu")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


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
