"""The fitted decisions on key points and on a reply as a whole. `python -m fitting.open_answers` makes them."""

from functools import cache
from typing import Literal

from assure.core.record import Record
from assure.judges.local.calibration import FITTED, Regression

CALIBRATION_FILE = FITTED / "open_answers.json"


class PointStage(Record):
    stated: Regression
    contradicted: Regression
    """Among the points that are not stated."""


class AnswerCalibration(Record):
    format: Literal[1] = 1
    small: PointStage
    large: PointStage
    """It weighs both models' readings."""
    right: Regression


@cache
def shipped_answer_calibration() -> AnswerCalibration:
    return AnswerCalibration.model_validate_json(CALIBRATION_FILE.read_bytes())
