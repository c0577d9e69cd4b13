"""Training the heads on a model's states. The model itself is not changed."""

import zlib
from collections.abc import Sequence

import torch
from torch import Tensor

from assure.judges.local.heads import Heads, read
from assure.models.entailment import ClaimStates
from fitting.pairs import EITHER_FAULT, SUPPORTED, LabelledClaim

FOLDS, WIDTH, BATCH = 4, 96, 64
LEARNING_RATE, WEIGHT_DECAY, DROPOUT, TOKEN_WEIGHT = 1e-3, 2.0, 0.3, 4.0
# The classes that each label allows, and last those of a token whose label is not known.
ALLOWED = torch.tensor([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1], [1, 1, 1]]).log()
UNKNOWN = EITHER_FAULT + 1


def fold_of(group: str) -> int:
    return zlib.crc32(group.encode()) % FOLDS


def train(
    claims: Sequence[LabelledClaim], states: Sequence[ClaimStates], weights: Sequence[float], epochs: int
) -> Heads:
    """Train one head for each fold, all at once. Each learns from the claims of the other folds."""
    torch.manual_seed(0)
    heads = _untrained(torch.cat([found.tokens for found in states[:: len(states) // 1000 + 1]]).float())
    labels = torch.tensor([claim.label for claim in claims])
    token_labels = [_token_labels(claim, found) for claim, found in zip(claims, states, strict=True)]
    seen = torch.tensor([[fold_of(claim.group) != fold for fold in range(FOLDS)] for claim in claims])
    counts = seen * torch.tensor(weights)[:, None].float()
    counts /= counts.mean()
    batches = [rows for _ in range(epochs) for rows in torch.randperm(len(claims)).split(BATCH)]
    learnt = [weights.requires_grad_() for name, weights in heads.items() if not name.startswith("input.")]
    optimiser = torch.optim.AdamW(learnt, LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for rows in batches:
        whole, by_token = read(heads, [states[row] for row in rows], DROPOUT)
        tokens = [token_labels[row] for row in rows]
        token_counts = counts[rows].repeat_interleave(torch.tensor([len(own) for own in tokens]), 0)
        loss = _loss(whole, labels[rows], counts[rows]) + TOKEN_WEIGHT * _loss(
            by_token, torch.cat(tokens), token_counts
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    # They are stored in half precision, so the decision is fitted on that.
    return {name: weights.detach().half().float() for name, weights in heads.items()}


def _loss(logits: Tensor, labels: Tensor, counts: Tensor) -> Tensor:
    return ((logits.logsumexp(-1) - (logits + ALLOWED[labels][:, None]).logsumexp(-1)) * counts).mean()


def _token_labels(claim: LabelledClaim, states: ClaimStates) -> Tensor:
    """A fault that was marked over a whole claim says nothing of any one word."""
    is_unplaced = sum(end - start for start, end, _ in claim.faults) > 0.9 * len(claim.claim)
    if is_unplaced and claim.origin not in ("ragtruth", "altered"):
        return torch.full((len(states.offsets),), UNKNOWN)
    return torch.tensor(
        [
            max((label for start, end, label in claim.faults if last > start and first < end), default=SUPPORTED)
            for first, last in states.offsets
        ]
    )


def _untrained(sample: Tensor) -> dict[str, Tensor]:
    inputs = sample.shape[1]
    return {
        "input.mean": sample.mean(0),
        "input.spread": sample.std(0) + sample.std(0).median() / 2,
        "hidden.weight": torch.randn(FOLDS, WIDTH, inputs) * 0.3 / inputs**0.5,
        "hidden.bias": torch.zeros(FOLDS, WIDTH),
        "token.weight": torch.randn(FOLDS, 3, WIDTH) * 0.05,
        "token.bias": torch.zeros(FOLDS, 3),
        # It starts as a damped copy of the entailment model's own verdict.
        "whole.weight": torch.cat([torch.zeros(3, 2 * WIDTH), torch.eye(3) * 0.3], dim=1).repeat(FOLDS, 1, 1),
        "whole.bias": torch.zeros(FOLDS, 3),
    }
