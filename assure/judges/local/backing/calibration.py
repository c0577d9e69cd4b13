"""The fitted decisions on a citation and on a retrieval. `python -m fitting.backing` makes them."""

from functools import cache
from typing import Literal

from assure.core.record import Record
from assure.judges.local.calibration import FITTED, Regression

CALIBRATION_FILE = FITTED / "backing.json"


class BackingCalibration(Record):
    format: Literal[1] = 1
    backs: Regression
    backs_from: float
    """The chance from which a source backs its claim."""
    retrieved: Regression


@cache
def shipped_backing_calibration() -> BackingCalibration:
    return BackingCalibration.model_validate_json(CALIBRATION_FILE.read_bytes())
