"""Linear layers, which take nearly all of a model's time, in floating point or in 8-bit integers."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import linear

# Processors without VNNI add pairs of products in 16 bits, which weights of a full 8 bits would overflow.
_LARGEST_WEIGHT = 127 if torch.cpu.get_capabilities().get("avx512_vnni") else 63
# How much of a channel's excess moves to the weights, which have only 8 bits too.
_EVENING = 0.35


def has_int8() -> bool:
    """Say whether the processor is one that the integer kernels were written for."""
    return bool(torch.cpu.get_capabilities().get("avx2")) and torch.backends.mkldnn.is_available()  # type: ignore[no-untyped-call]


@dataclass(frozen=True)
class FloatLinear:
    weight: Tensor
    bias: Tensor

    def __call__(self, states: Tensor) -> Tensor:
        return linear(states, self.weight, self.bias)


class Int8Linear:
    """A few input channels are many times larger than the rest, and rounding to one scale would erase the rest.

    So the channels are evened out as a sample of the layer's inputs suggests, and each token gets its own scale.
    A token's result therefore does not depend on what else is in its batch.
    """

    def __init__(self, layer: FloatLinear, sample: Tensor) -> None:
        spread = sample.flatten(0, -2).square().mean(0).sqrt()
        spread = (spread + spread.median()) ** _EVENING
        weight = layer.weight * spread
        self._evening, self._bias = 1 / spread, layer.bias
        self._scales = weight.abs().amax(1).clamp(min=1e-9) / _LARGEST_WEIGHT
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._packed = torch.ops.onednn.qlinear_prepack((weight / self._scales[:, None]).round().to(torch.int8), None)

    def __call__(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2) * self._evening
        scale = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp(min=1e-9) / 127
        # The kernel takes unsigned bytes, and torch converts to signed ones four times as fast.
        rounded = rows.div_(scale).round_().to(torch.int8).view(torch.uint8).bitwise_xor_(128)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, 128, self._packed, self._scales, self._zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(self._bias, product, scale, out=product).view(*states.shape[:-1], -1)
