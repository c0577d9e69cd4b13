"""The fitted decision: from the model's reading and the other signals to the chance of each fault."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from scipy.special import expit

from assure.core.record import Record

FITTED = Path(__file__).parent / "fitted"
CALIBRATION_FILE = FITTED / "calibration.json"

Reader = Literal["small", "large"]


class Regression(Record):
    weights: dict[str, float]
    intercept: float

    def chance(self, signals: Mapping[str, float]) -> float:
        return float(expit(self.intercept + sum(weight * signals[name] for name, weight in self.weights.items())))


class Stage(Record):
    """The decision after one model's reading."""

    revision: str
    """Of the model whose states the heads were fitted on."""
    faulty: Regression
    contradicted: Regression
    """Among the faulty."""


class Calibration(Record):
    format: Literal[2] = 2
    embeddings_revision: str
    small: Stage
    large: Stage
    """It weighs both models' readings."""
    threshold: float
    """The chance of a fault above which, on held-out replies, about as many clauses are flagged as are faulty."""


@cache
def shipped_calibration() -> Calibration:
    return Calibration.model_validate_json(CALIBRATION_FILE.read_bytes())
