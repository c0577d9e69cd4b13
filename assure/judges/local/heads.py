"""Small fitted networks that read an entailment model's states for a claim, as a whole and token by token."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import dropout, gelu, linear

from assure.judges.local.calibration import FITTED, Reader
from assure.models.entailment import ClaimStates

Heads = Mapping[str, Tensor]
"""The weights of several networks, one for each fold of the fit, stacked."""

# In log-odds: the doubted words run on from the worst token while they are nearly as doubtful.
_NEARLY_AS_DOUBTFUL = 1.5


class Logits(NamedTuple):
    """Holds each fold's logits of supported, unsupported and contradicted."""

    whole: Tensor
    by_token: Tensor


class ModelReading(NamedTuple):
    odds: dict[str, float]
    """The log-odds of each fault against support, by the heads and by the model itself."""
    doubted: tuple[int, int]
    """The stretch of the claim that the evidence backs least."""


def read(heads: Heads, claims: Sequence[ClaimStates], noise: float = 0.0) -> Logits:
    folds, lengths = len(heads["hidden.bias"]), torch.tensor([len(claim.tokens) for claim in claims])
    tokens = (torch.cat([claim.tokens for claim in claims]).float() - heads["input.mean"]) / heads["input.spread"]
    hidden = linear(tokens, heads["hidden.weight"].flatten(0, 1), heads["hidden.bias"].flatten())
    hidden = dropout(gelu(hidden), noise).view(len(tokens), folds, -1)
    own = torch.stack([claim.logits for claim in claims])[:, None].expand(-1, folds, -1)
    pooled = torch.cat([*(torch.segment_reduce(hidden, way, lengths=lengths) for way in ("mean", "max")), own], -1)
    return Logits(
        whole=torch.einsum("nfh,fch->nfc", pooled, heads["whole.weight"]) + heads["whole.bias"],
        by_token=torch.einsum("nfh,fch->nfc", hidden, heads["token.weight"]) + heads["token.bias"],
    )


def reading_of(heads: Heads, claim: ClaimStates, folds: slice = slice(None)) -> ModelReading:
    whole, by_token = (logits[:, folds].mean(1) for logits in read(heads, [claim]))
    whole, by_token, own = (logits[..., 1:] - logits[..., :1] for logits in (whole[0], by_token, claim.logits))
    odds: dict[str, float] = {}
    for where, both in {"whole": whole, "worst": by_token.amax(0), "mean": by_token.mean(0), "own": own}.items():
        unsupported, contradicted = both.tolist()
        odds |= {f"faulty_{where}": float(both.logsumexp(0)), f"contradicted_{where}": contradicted - unsupported}
    return ModelReading(odds, _doubted(by_token.logsumexp(1).tolist(), claim.offsets))


def _doubted(odds: Sequence[float], offsets: Sequence[tuple[int, int]]) -> tuple[int, int]:
    first = last = odds.index(max(odds))
    least = min(0, odds[first] - _NEARLY_AS_DOUBTFUL)
    while first and odds[first - 1] > least:
        first -= 1
    while last + 1 < len(odds) and odds[last + 1] > least:
        last += 1
    return offsets[first][0], offsets[last][1]


@cache
def shipped_heads(reader: Reader) -> Heads:
    return {name: weights.float() for name, weights in load_file(FITTED / f"{reader}.safetensors").items()}
