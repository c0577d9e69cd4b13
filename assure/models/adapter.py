"""A small tuning of the entailment model's top layers, with heads that read a claim as a whole and word by word."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import linear

from assure.models.deberta import Deberta, Layer, Tensors


class Batch(NamedTuple):
    ids: Tensor
    is_token: Tensor
    is_claim: Tensor


def as_batch(encodings: Sequence[Any], device: str) -> Batch:
    """Pad tokenised pairs to a multiple of 8: each new shape costs the matrix library time and memory."""
    length = -(-max(len(encoding.ids) for encoding in encodings) // 8) * 8
    ids = torch.zeros(len(encodings), length, dtype=torch.long)
    is_token, is_claim = torch.zeros_like(ids, dtype=torch.bool), torch.zeros_like(ids, dtype=torch.bool)
    for row, encoding in enumerate(encodings):
        size = len(encoding.ids)
        ids[row, :size], is_token[row, :size] = torch.tensor(encoding.ids), True
        is_claim[row, :size] = torch.tensor([sequence == 1 for sequence in encoding.sequence_ids])
    return Batch(ids.to(device), is_token.to(device), is_claim.to(device))


def read_claims(model: Deberta, layers: list[Layer], adapter: Tensors, batch: Batch) -> tuple[Tensor, Tensor]:
    """Logits of supported, unsupported and contradicted: for each claim, and for each token."""
    states = model.encode(batch.ids, batch.is_token, layers)
    share = batch.is_claim / batch.is_claim.sum(1, keepdim=True).clamp(min=1)
    mean = (states.float() * share[..., None]).sum(1)
    whole = model.classify(states) + linear(mean, adapter["claim.weight"], adapter["claim.bias"])
    return whole, linear(states.float(), adapter["token.weight"], adapter["token.bias"]).float()


def summarise(whole: Tensor, by_token: Tensor, is_claim: Tensor) -> Tensor:
    """Six numbers a claim: the log-odds of each fault against support, overall, at its worst token and on average."""
    odds = by_token[..., 1:] - by_token[..., :1]
    worst = odds.masked_fill(~is_claim[..., None], -20).amax(1)
    mean = (odds * is_claim[..., None]).sum(1) / is_claim.sum(1, keepdim=True).clamp(min=1)
    return torch.cat([whole[:, 1:] - whole[:, :1], worst, mean], dim=1)
