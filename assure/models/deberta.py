"""Runs DeBERTa-v3 classifiers with a lean forward pass.

It gives the stock implementation's numbers. It is faster because the relative-position tables are projected once
and not in every layer of every batch, only the distances that occur are scored, and they are put in place by a
strided view and not by a gather.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import torch
from torch import Tensor
from torch.nn.functional import gelu, layer_norm, linear, scaled_dot_product_attention

from assure.models.linear import FloatLinear, Int8Linear

Tensors = Mapping[str, Tensor]

_LAYOUT = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "hidden_act": "gelu",
    "type_vocab_size": 0,
}
_LINEAR = {"mix": "attention.output.dense", "widen": "intermediate.dense", "narrow": "output.dense"}
_NORMS = {"mix": "attention.output.LayerNorm", "narrow": "output.LayerNorm"}


def is_supported(config: Mapping[str, Any]) -> bool:
    return (
        all(config.get(key) == value for key, value in _LAYOUT.items())
        and set(config["pos_att_type"]) == {"c2p", "p2c"}
        and not config.get("conv_kernel_size")
    )


@dataclass(frozen=True)
class Layer:
    linear: dict[str, Callable[[Tensor], Tensor]]
    norms: dict[str, tuple[Tensor, Tensor]]
    position_keys: Tensor
    position_queries: Tensor


class Deberta:
    def __init__(
        self, config: Mapping[str, Any], stored: Tensors, device: str, dtype: torch.dtype, sample: Tensor | None = None
    ) -> None:
        """Given a `sample` of token ids to tune them on, the linear layers run in 8-bit integers."""
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._window = config["max_position_embeddings"]
        self._device, self._dtype = device, dtype
        # The vocabulary is half of the model and only looked up, so it stays as it is stored.
        self._vocabulary = stored["deberta.embeddings.word_embeddings.weight"].to(device)
        self._input_norm = self._placed(stored, "deberta.embeddings.LayerNorm")
        self._pooler, self._classifier = self._placed(stored, "pooler.dense"), self._placed(stored, "classifier")
        table = stored["deberta.encoder.rel_embeddings.weight"].float()
        weight, bias = (stored[f"deberta.encoder.LayerNorm.{kind}"].float() for kind in ("weight", "bias"))
        table = self._normalise(table, weight, bias)
        rows = _position_rows(self._window, config["position_buckets"])
        layers = (
            self._layer(stored, f"deberta.encoder.layer.{index}", table, rows)
            for index in range(config["num_hidden_layers"])
        )
        self._layers = list(layers if sample is None else self._in_int8(layers, sample))

    def encode(self, ids: Tensor, is_token: Tensor) -> list[Tensor]:
        """Return each token's state after each layer."""
        padding = torch.zeros_like(is_token, dtype=self._dtype).masked_fill(~is_token, -1e4)[None, :, None, :]
        by_layer = [self._embed(ids)]
        for layer in self._layers:
            by_layer.append(self._through(layer, by_layer[-1], padding))
        return by_layer[1:]

    def classify(self, states: Tensor) -> Tensor:
        return linear(gelu(linear(states[:, 0], *self._pooler)), *self._classifier).float()

    def _embed(self, ids: Tensor) -> Tensor:
        return self._normalise(self._vocabulary[ids].to(self._dtype), *self._input_norm)

    def _through(self, layer: Layer, states: Tensor, padding: Tensor) -> Tensor:
        mixed = layer.linear["mix"](self._attend(layer, states, padding))
        states = self._normalise(mixed.add_(states), *layer.norms["mix"])
        narrowed = layer.linear["narrow"](gelu(layer.linear["widen"](states)))
        return self._normalise(narrowed.add_(states), *layer.norms["narrow"])

    def _in_int8(self, layers: Iterator[Layer], sample: Tensor) -> Iterator[Layer]:
        """Convert one layer at a time, as the sample passes through it, so that only one is ever held in floats."""

        def convert(layer: Layer, part: str, exact: FloatLinear, inputs: Tensor) -> Tensor:
            layer.linear[part] = Int8Linear(exact, inputs)
            return exact(inputs)

        states = self._embed(sample)
        for layer in layers:
            for part, exact in layer.linear.items():
                layer.linear[part] = partial(convert, layer, part, cast(FloatLinear, exact))
            states = self._through(layer, states, torch.zeros(()))
            yield layer

    def _attend(self, layer: Layer, states: Tensor, padding: Tensor) -> Tensor:
        batch, length, width = states.shape
        projected = layer.linear["attend"](states).view(batch, length, 3, self._heads, -1)
        queries, keys, values = projected.permute(2, 3, 0, 1, 4)
        near = slice(self._window - length, self._window + length)
        bias = _by_distance(queries, layer.position_keys[:, near]) + padding
        bias += _by_distance(keys, layer.position_queries[:, near]).transpose(-1, -2)
        mixed = scaled_dot_product_attention(queries, keys, values, bias, scale=_scale(queries.shape[-1]))
        return mixed.permute(1, 2, 0, 3).reshape(batch, length, width)

    def _normalise(self, states: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return layer_norm(states, weight.shape, weight, bias, self._epsilon)

    def _placed(self, stored: Tensors, name: str) -> tuple[Tensor, Tensor]:
        weight, bias = (stored[f"{name}.{kind}"].to(self._device, self._dtype) for kind in ("weight", "bias"))
        return weight, bias

    def _layer(self, stored: Tensors, name: str, table: Tensor, rows: Tensor) -> Layer:
        parts = {part: self._placed(stored, f"{name}.{path}") for part, path in _LINEAR.items()}
        query, key, value = (self._placed(stored, f"{name}.attention.self.{p}_proj") for p in ("query", "key", "value"))
        parts["attend"] = torch.cat([query[0], key[0], value[0]]), torch.cat([query[1], key[1], value[1]])

        def positions(projection: tuple[Tensor, Tensor], order: Tensor) -> Tensor:
            by_head = linear(table.to(self._device, self._dtype), *projection).view(len(table), self._heads, -1)
            return (by_head[order] * _scale(by_head.shape[-1])).transpose(0, 1).contiguous()

        return Layer(
            linear={part: FloatLinear(*tensors) for part, tensors in parts.items()},
            norms={part: self._placed(stored, f"{name}.{path}") for part, path in _NORMS.items()},
            position_keys=positions(key, rows.flip(0)),
            position_queries=positions(query, rows),
        )


def _scale(head_width: int) -> float:
    return 1 / math.sqrt(3 * head_width)


def _position_rows(window: int, buckets: int) -> Tensor:
    """Map each distance from -window to window to its row of the table: exact nearby, logarithmic further off."""
    distance, exact = torch.arange(-window, window + 1), buckets // 2
    far = torch.ceil(torch.log(distance.abs() / exact) / math.log((window - 1) / exact) * (exact - 1)) + exact
    bucket = torch.where(distance.abs() <= exact, distance, far * distance.sign())
    return (bucket.long() + buckets).clamp(0, 2 * buckets - 1)


def _by_distance(tokens: Tensor, positions: Tensor) -> Tensor:
    """Score each token i against each distance, and view the scores so that [i, j] is the one for j - i."""
    heads, batch, length, _ = tokens.shape
    scores = torch.bmm(tokens.flatten(1, 2), positions.transpose(1, 2))
    strides = (batch * length * 2 * length, length * 2 * length, 2 * length - 1, 1)
    return scores.as_strided((heads, batch, length, length), strides, length)
