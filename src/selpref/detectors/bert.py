"""A stored BERT, run without transformers, whose import takes as long as all else in `detect`."""

import json
from pathlib import Path
from types import SimpleNamespace

from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm, linear, scaled_dot_product_attention

USUAL = {"model_type": "bert", "hidden_act": "gelu", "is_decoder": False}


def is_usual_bert(folder: Path) -> bool:
    config = json.loads((folder / "config.json").read_bytes())
    return all(config.get(key, usual) == usual for key, usual in USUAL.items())


class Bert(nn.Module):
    """It is called as transformers' `BertModel` is, and gives its input layer and its last."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.config = SimpleNamespace(**json.loads((folder / "config.json").read_bytes()))
        for name, weight in load_file(folder / "model.safetensors").items():
            self.register_buffer(name.replace(".", "/"), weight)

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **_: bool) -> SimpleNamespace:
        words, places, types = (
            self.get_buffer(f"embeddings/{kind}_embeddings/weight")
            for kind in ("word", "position", "token_type")
        )
        summed = words[input_ids] + types[0] + places[: input_ids.shape[1]]
        states = first = self._normalise(summed, "embeddings")
        is_visible = attention_mask.bool()[:, None, None]
        for number in range(self.config.num_hidden_layers):
            layer = f"encoder/layer/{number}"
            queries, keys, values = (
                self._linear(states, f"{layer}/attention/self/{part}")
                .unflatten(2, (self.config.num_attention_heads, -1))
                .transpose(1, 2)
                for part in ("query", "key", "value")
            )
            attended = scaled_dot_product_attention(queries, keys, values, is_visible)
            states = self._add(
                states, attended.transpose(1, 2).flatten(2), f"{layer}/attention/output"
            )
            widened = gelu(self._linear(states, f"{layer}/intermediate/dense"))
            states = self._add(states, widened, f"{layer}/output")
        return SimpleNamespace(hidden_states=(first, states))

    def _add(self, states: Tensor, update: Tensor, name: str) -> Tensor:
        return self._normalise(states + self._linear(update, f"{name}/dense"), name)

    def _linear(self, inputs: Tensor, name: str) -> Tensor:
        return linear(inputs, self.get_buffer(f"{name}/weight"), self.get_buffer(f"{name}/bias"))

    def _normalise(self, states: Tensor, name: str) -> Tensor:
        weight, bias = (self.get_buffer(f"{name}/LayerNorm/{part}") for part in ("weight", "bias"))
        return layer_norm(states, weight.shape, weight, bias, self.config.layer_norm_eps)
