"""The fitted decision: from the model's reading and the other signals to the chance of each fault."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from scipy.special import expit

from assure.core.record import Record

FITTED = Path(__file__).parent / "fitted"
HEADS_FILE = FITTED / "heads.safetensors"
CALIBRATION_FILE = FITTED / "calibration.json"

_DOUBT = 0.15


class Regression(Record):
    weights: dict[str, float]
    intercept: float

    def chance(self, signals: Mapping[str, float]) -> float:
        return float(expit(self.intercept + sum(weight * signals[name] for name, weight in self.weights.items())))

    def is_in_doubt(self, signals: Mapping[str, float]) -> bool:
        return _DOUBT < self.chance(signals) < 1 - _DOUBT


class Calibration(Record):
    format: Literal[1] = 1
    entailment_revision: str
    embeddings_revision: str
    faulty: Regression
    contradicted: Regression
    """Among the faulty."""
    threshold: float
    """The chance of a fault above which, on held-out replies, about as many clauses are flagged as are faulty."""


@cache
def shipped_calibration() -> Calibration:
    return Calibration.model_validate_json(CALIBRATION_FILE.read_bytes())
