"""Fitting the heads and the decision on the entailment model's states. The model itself is not changed."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from safetensors.torch import save_file
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from torch.nn.functional import cross_entropy

from assure.judges.local.calibration import CALIBRATION_FILE, HEADS_FILE, Calibration, Regression
from assure.judges.local.heads import Head, fault_odds, read
from assure.judges.local.signals import with_second_reading
from assure.models.entailment import ClaimStates, Entailment
from assure.models.weights import DEFAULT_EMBEDDINGS, DEFAULT_ENTAILMENT, PINNED

FOLDS, WIDTH, EPOCHS, BATCH = 4, 96, 8, 48
LEARNING_RATE, WEIGHT_DECAY, DROPOUT, TOKEN_WEIGHT = 2e-3, 2.0, 0.3, 4.0
# The shipped heads are averaged, which flags less than one alone, and an audit would rather flag than miss.
FLAGGED_PER_FAULT = 1.1
FAULT_SIGNALS = [
    *("faulty_whole", "faulty_worst", "faulty_mean"),
    *("coverage", "unseen_share", "similarity", "length", "quantity_missing"),
]
KIND_SIGNALS = ["unsupported_whole", "contradicted_whole", "unsupported_worst", "contradicted_worst"]


@dataclass
class Example:
    pair: dict
    states: ClaimStates
    weight: float
    """How many clauses it stands for, where only a share of its kind was kept."""

    @property
    def is_real(self) -> bool:
        return self.pair["origin"] == "ragtruth"

    @property
    def fold(self) -> int:
        return zlib.crc32(self.pair["group"].encode()) % FOLDS

    @property
    def token_labels(self) -> list[int]:
        return [
            max((label for start, end, label in self.pair["faults"] if last > start and first < end), default=0)
            for first, last in self.states.offsets
        ]


def fit(examples: Sequence[Example], entailment: Entailment) -> None:
    """The decision is fitted on each example as read by the head that never saw its document."""
    heads = [train([example for example in examples if example.fold != fold]) for fold in range(FOLDS)]
    signals = [fault_odds([heads[example.fold]], example.states) | example.pair["signals"] for example in examples]
    labels = np.array([example.pair["label"] for example in examples])
    weights = np.array([example.weight if example.is_real else 1 for example in examples])
    faulty = _regression(signals, labels > 0, FAULT_SIGNALS, weights)
    contradicted = _regression(signals, labels == 2, KIND_SIGNALS, labels > 0)

    real = {index: example for index, example in enumerate(examples) if example.is_real}
    doubts = {index: e.pair for index, e in real.items() if e.pair["focus"] and faulty.is_in_doubt(signals[index])}
    again = entailment.claim_states([(pair["focus"], pair["claim"]) for pair in doubts.values()])
    for index, states in zip(doubts, again, strict=True):
        signals[index] = with_second_reading(signals[index], fault_odds([heads[real[index].fold]], states))
    calibration = Calibration(
        entailment_revision=PINNED[DEFAULT_ENTAILMENT],
        embeddings_revision=PINNED[DEFAULT_EMBEDDINGS],
        faulty=faulty,
        contradicted=contradicted,
        threshold=_threshold([faulty.chance(signals[index]) for index in real], list(real.values())),
    )
    save_file({name: torch.stack([head[name] for head in heads]).half() for name in heads[0]}, HEADS_FILE)
    CALIBRATION_FILE.write_text(calibration.model_dump_json(indent=1) + "\n", encoding="utf-8")


def train(examples: Sequence[Example]) -> Head:
    torch.manual_seed(0)
    head = _untrained(examples[0].states.tokens.shape[1])
    token_labels = [torch.tensor(example.token_labels) for example in examples]
    batches = [rows.tolist() for _ in range(EPOCHS) for rows in torch.randperm(len(examples)).split(BATCH)]
    optimiser = torch.optim.AdamW(head.values(), LEARNING_RATE, weight_decay=WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, len(batches), pct_start=0.1, anneal_strategy="linear", cycle_momentum=False
    )
    for rows in batches:
        whole, by_token = zip(*(read(head, examples[row].states, DROPOUT) for row in rows), strict=True)
        loss = cross_entropy(torch.stack(whole), torch.tensor([examples[row].pair["label"] for row in rows]))
        loss += TOKEN_WEIGHT * cross_entropy(torch.cat(by_token), torch.cat([token_labels[row] for row in rows]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    return {name: weights.detach() for name, weights in head.items()}


def _threshold(chances: list[float], examples: Sequence[Example]) -> float:
    is_faulty, weights = [example.pair["label"] > 0 for example in examples], [example.weight for example in examples]
    print(f"AUC on held-out RAGTruth clauses: {roc_auc_score(is_faulty, chances, sample_weight=weights):.3f}")
    flagged = FLAGGED_PER_FAULT * np.average(is_faulty, weights=weights)
    # A clause that is more likely faulty than not is never called supported.
    return min(0.5, float(np.quantile(chances, 1 - flagged, weights=weights, method="inverted_cdf")))


def _regression(
    signals: list[dict[str, float]], truth: np.ndarray, names: list[str], weights: np.ndarray
) -> Regression:
    table = [[row[name] for name in names] for row in signals]
    model = LogisticRegression(max_iter=2000).fit(table, truth, sample_weight=weights.astype(float))
    return Regression(weights=dict(zip(names, model.coef_[0], strict=True)), intercept=model.intercept_[0])


def _untrained(inputs: int) -> dict[str, torch.Tensor]:
    head = {
        "hidden.weight": torch.randn(WIDTH, inputs) * 0.3 / inputs**0.5,
        "hidden.bias": torch.zeros(WIDTH),
        "token.weight": torch.randn(3, WIDTH) * 0.05,
        "token.bias": torch.zeros(3),
        # It starts as a damped copy of the entailment model's own verdict.
        "whole.weight": torch.cat([torch.zeros(3, 2 * WIDTH), torch.eye(3) * 0.3], dim=1),
        "whole.bias": torch.zeros(3),
    }
    return {name: weights.requires_grad_() for name, weights in head.items()}
