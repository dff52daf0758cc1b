"""The network of Haagsma & Bjerva (2016, section 3.4): one sigmoid layer, dropout, Adam, MSE.

Its gradient is written out, which saves autograd's passes over the hidden layer and lets both
large products go through `linear`.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

from selpref.core.tensors import linear

BETAS, EPSILON = (0.9, 0.999), 1e-8  # Kingma & Ba (2014)


@dataclass(frozen=True)
class Perceptron:
    # Row 0 has the output's bias, last. Each other row is a hidden unit: its weights on the
    # inputs, its bias, and the output's weight on it. One tensor makes one step of Adam.
    weights: Tensor

    @classmethod
    def initial(cls, inputs: int, hidden: int, generator: torch.Generator) -> Perceptron:
        """Glorot's uniform weights and zero biases, the defaults of the paper's Keras."""
        network = cls(torch.zeros(hidden + 1, inputs + 2))
        first, _, second, _ = network.layers
        for layer, fan in [(first, inputs + hidden), (second, hidden + 1)]:
            layer.uniform_(-((6 / fan) ** 0.5), (6 / fan) ** 0.5, generator=generator)
        return network

    @property
    def layers(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Views: the hidden layer's weight and bias, then the output's."""
        units = self.weights[1:]
        return units[:, :-2], units[:, -2], units[:, -1], self.weights[0, -1]

    def hidden(self, inputs: Tensor) -> Tensor:
        first, bias, _, _ = self.layers
        return linear(inputs, first.contiguous(), bias.contiguous(), activation="sigmoid")

    def predict(self, inputs: Tensor) -> Tensor:
        _, _, second, bias = self.layers
        return self.hidden(inputs) @ second + bias

    def gradient(
        self, inputs: Tensor, targets: Tensor, kept: Tensor, scale: float
    ) -> tuple[Tensor, Tensor]:
        """The gradient of the mean squared error, and that error.

        Dropout multiplies the hidden units by `kept`, which is 0 or 1, and by `scale`.
        """
        _, _, second, bias = self.layers
        second = second * scale
        hidden = self.hidden(inputs).mul_(kept)
        errors = hidden @ second + bias - targets
        pull = errors * (2 / len(errors))
        gradient = Perceptron(torch.zeros_like(self.weights))
        d_first, d_first_bias, d_second, d_bias = gradient.layers
        # Not `pull @ hidden`, which on Intel's processors rounds by the number of threads.
        pulled = hidden * pull[:, None]
        d_second.copy_(pulled.sum(dim=0) * scale)
        d_bias.copy_(pull.sum())
        # The sigmoid's slope h(1 - h) is zero for a dropped unit too.
        slopes = pulled.addcmul_(pulled, hidden, value=-1)
        d_first.copy_(linear(slopes.T, inputs.T) * second[:, None])
        d_first_bias.copy_(slopes.sum(dim=0) * second)
        return gradient.weights, errors.square().mean()


def draw_dropout(
    shape: tuple[int, int], dropout: float, generator: torch.Generator
) -> tuple[Tensor, float]:
    """Which units to keep, and the scale that makes up for the rest. `dropout` is cut to 1/256."""
    # A draw gives eight units a byte each; torch's own dropout draws for every unit.
    size, dropped = shape[0] * shape[1], int(dropout * 256)
    draws = torch.empty(-(-size // 8), dtype=torch.int64, device=generator.device)
    octets = draws.random_(-(2**63), None, generator=generator).view(torch.uint8)
    return octets[:size].view(shape).ge_(dropped), 256 / (256 - dropped)


def adam_step(weights: Tensor, gradient: Tensor, moments: Tensor, step: int, rate: float) -> None:
    """Algorithm 1 of Kingma & Ba (2014), in place. Steps count from 1."""
    mean, square = moments
    mean.lerp_(gradient, 1 - BETAS[0])
    square.mul_(BETAS[1]).addcmul_(gradient, gradient, value=1 - BETAS[1])
    spread = (square / (1 - BETAS[1] ** step)).sqrt_().add_(EPSILON)
    weights.addcdiv_(mean, spread, value=-rate / (1 - BETAS[0] ** step))
