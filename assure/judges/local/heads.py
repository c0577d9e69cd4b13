"""Small fitted networks that read the entailment model's states for a claim, as a whole and token by token."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import dropout, gelu, linear

from assure.judges.local.calibration import HEADS_FILE
from assure.models.entailment import ClaimStates

Head = Mapping[str, Tensor]


class Logits(NamedTuple):
    """Holds the logits of supported, unsupported and contradicted."""

    whole: Tensor
    by_token: Tensor


def read(head: Head, claim: ClaimStates, noise: float = 0.0) -> Logits:
    hidden = dropout(gelu(linear(claim.tokens.float(), head["hidden.weight"], head["hidden.bias"])), noise)
    pooled = torch.cat([hidden.mean(0), hidden.amax(0), claim.logits])
    return Logits(
        whole=linear(pooled, head["whole.weight"], head["whole.bias"]),
        by_token=linear(hidden, head["token.weight"], head["token.bias"]),
    )


def fault_odds(heads: Sequence[Head], claim: ClaimStates) -> dict[str, float]:
    """Return the log-odds of each fault against support: for the whole claim, at its worst token and on average."""
    readings = []
    for head in heads:
        whole, by_token = (logits[..., 1:] - logits[..., :1] for logits in read(head, claim))
        readings.append(torch.stack([whole, by_token.amax(0), by_token.mean(0)]))
    odds: dict[str, float] = {}
    for where, both in zip(("whole", "worst", "mean"), torch.stack(readings).mean(0).tolist(), strict=True):
        odds |= {f"unsupported_{where}": both[0], f"contradicted_{where}": both[1], f"faulty_{where}": max(both)}
    return odds


@cache
def shipped_heads() -> list[Head]:
    """Load the shipped networks, one for each fold of the fit."""
    stacked = load_file(HEADS_FILE)
    folds = len(stacked["hidden.bias"])
    return [{name: weights[fold].float() for name, weights in stacked.items()} for fold in range(folds)]
