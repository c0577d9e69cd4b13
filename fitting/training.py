"""Fitting both stages of the judge: the heads on each model's states, and the decision on what the heads read."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from assure.judges.local.calibration import Calibration, Regression, Stage
from assure.judges.local.heads import Heads, reading_of
from assure.judges.local.reading import is_close_call
from assure.judges.local.signals import with_large_reading
from assure.models.entailment import ClaimStates
from assure.models.loader import Models
from fitting.collection import CLAIM_SHARES, is_drawn
from fitting.heads import fold_of, train
from fitting.pairs import CONTRADICTED, EITHER_FAULT, SUPPORTED, LabelledClaim
from fitting.states import kept_states

Rows = list[dict[str, float]]


@dataclass(frozen=True)
class Balance:
    faults: float
    """Each made-up set is weighted to this share of faults, so that the look of a set says nothing of its labels."""
    real_sound: float
    """What RAGTruth's sound claims count for. Its annotators pass much that an auditor would not."""


FOR_HEADS, FOR_DECISION = Balance(faults=0.35, real_sound=1.0), Balance(faults=0.25, real_sound=0.4)
# Sets whose labels are noisy, or far from a chatbot's replies, count for less.
TRUST = {"wice": 0.5, "factcg": 0.6, "factcheck": 0.5, "expertqa": 0.5, "altered": 0.5, "figures": 0.6, "tatqa": 0.7}
# The large model is slow, so it learns from a share of the close calls.
READ_BY_LARGE = 0.27
FLAGGED_PER_FAULT = 1.35
KIND_SIGNALS = (
    "coverage",
    "best_coverage",
    "unseen_share",
    "unseen_words",
    "rival_lead",
    "quantity_missing",
    "other_year",
)


@dataclass
class Fit:
    small_heads: Heads
    large_heads: Heads
    calibration: Calibration


def fit(claims: Sequence[LabelledClaim], models: Models, held_out: str | None = None) -> Fit:
    """Fit on all but the `held_out` origin. Each claim's figure comes from the head that never saw its document."""
    for_heads, for_decision = (_weights(claims, balance, held_out) for balance in (FOR_HEADS, FOR_DECISION))
    states = kept_states(models.entailment, [(claim.brief_premise, claim.claim) for claim in claims])
    small_heads, odds = _cross_read(claims, states, for_heads, epochs=4)
    rows = [own | claim.signals for own, claim in zip(odds, claims, strict=True)]
    small = _stage(models.entailment.record.revision, claims, rows, for_decision)
    chances = np.array([small.faulty.chance(row) for row in rows])
    _report("the small model", claims, chances)

    read = close_calls(claims, chances)
    calls = [claims[index] for index in read]
    states = kept_states(models.large_entailment, [(claim.full_premise, claim.claim) for claim in calls])
    large_heads, odds = _cross_read(calls, states, for_heads[read], epochs=10)
    rows = [with_large_reading(rows[index], own) for index, own in zip(read, odds, strict=True)]
    large = _stage(models.large_entailment.record.revision, calls, rows, for_decision[read])
    _report("the small model, on close calls", calls, chances[read])
    _report("both models, on close calls", calls, np.array([large.faulty.chance(row) for row in rows]))
    calibration = Calibration(
        embeddings_revision=models.embedder.record.revision,
        small=small,
        large=large,
        threshold=_threshold(claims, chances),
    )
    return Fit(small_heads, large_heads, calibration)


def close_calls(claims: Sequence[LabelledClaim], chances: np.ndarray) -> list[int]:
    return [
        index
        for index, claim in enumerate(claims)
        if is_close_call(chances[index]) and not claim.is_settled and is_drawn(READ_BY_LARGE, "large", claim.claim)
    ]


def _cross_read(
    claims: Sequence[LabelledClaim], states: Sequence[ClaimStates], weights: np.ndarray, epochs: int
) -> tuple[Heads, Rows]:
    heads = train(claims, states, weights, epochs)
    folds = [slice(fold, fold + 1) for fold in (fold_of(claim.group) for claim in claims)]
    with torch.no_grad():
        return heads, [reading_of(heads, found, fold).odds for found, fold in zip(states, folds, strict=True)]


def _weights(claims: Sequence[LabelledClaim], balance: Balance, held_out: str | None) -> np.ndarray:
    counts = Counter((claim.origin, claim.label > SUPPORTED) for claim in claims)

    def weight(origin: str, is_faulty: bool) -> float:
        sound, faulty = counts[origin, False], counts[origin, True]
        if origin == "ragtruth":
            return (1 if is_faulty else balance.real_sound) / CLAIM_SHARES[origin][is_faulty]
        if not (sound and faulty):
            return 1
        return (sound + faulty) * (balance.faults / faulty if is_faulty else (1 - balance.faults) / sound)

    by_kind = {kind: weight(*kind) * TRUST.get(kind[0], 1) * (kind[0] != held_out) for kind in counts}
    return np.array([by_kind[claim.origin, claim.label > SUPPORTED] for claim in claims])


def _stage(revision: str, claims: Sequence[LabelledClaim], rows: Rows, weights: np.ndarray) -> Stage:
    labels = np.array([claim.label for claim in claims])
    is_open = np.array([not claim.is_settled for claim in claims])
    is_of_known_kind = (labels > SUPPORTED) & (labels != EITHER_FAULT)
    of_fault = [name for name in rows[0] if "contradicted" not in name]
    of_kind = [name for name in rows[0] if "contradicted" in name or name in KIND_SIGNALS]
    return Stage(
        revision=revision,
        faulty=_regression(rows, of_fault, labels > SUPPORTED, weights * is_open),
        contradicted=_regression(rows, of_kind, labels == CONTRADICTED, weights * is_of_known_kind),
    )


def _regression(rows: Rows, names: list[str], truth: np.ndarray, weights: np.ndarray) -> Regression:
    table = np.array([[row[name] for name in names] for row in rows], float)
    mean, spread = table.mean(0), table.std(0) + 0.1
    model = LogisticRegression(C=0.1, max_iter=2000).fit((table - mean) / spread, truth, sample_weight=weights)
    slopes = model.coef_[0] / spread
    return Regression(weights=dict(zip(names, slopes, strict=True)), intercept=model.intercept_[0] - slopes @ mean)


def _report(readers: str, claims: Sequence[LabelledClaim], chances: np.ndarray) -> None:
    origins, is_faulty = np.array([claim.origin for claim in claims]), np.array([claim.label > 0 for claim in claims])
    scores = np.where([claim.is_settled for claim in claims], 1, chances)
    mixed = [origin for origin in dict.fromkeys(origins) if len(set(is_faulty[origins == origin])) == 2]
    areas = (f"{name} {roc_auc_score(is_faulty[origins == name], scores[origins == name]):.3f}" for name in mixed)
    print(f"AUC on unseen documents with {readers}: {', '.join(areas)}")


def _threshold(claims: Sequence[LabelledClaim], chances: np.ndarray) -> float:
    """Choose it on RAGTruth, the one set whose faults are as common as a real model made them."""
    real = [index for index, claim in enumerate(claims) if claim.origin == "ragtruth"]
    is_faulty = [claims[index].label > SUPPORTED for index in real]
    weights = [1 / CLAIM_SHARES["ragtruth"][faulty] for faulty in is_faulty]
    scores = [1 if claims[index].is_settled else chances[index] for index in real]
    flagged = FLAGGED_PER_FAULT * np.average(is_faulty, weights=weights)
    # A clause that is more likely faulty than not is never called supported.
    return min(0.5, float(np.quantile(scores, 1 - flagged, weights=weights, method="inverted_cdf")))
