"""A criterion, such as `>= 0.8`, and what a range of values says of it."""

import operator
import re
from dataclasses import dataclass

from assure.core.metrics import Verdict

_SIGNS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}
_SIGNS_IN_WORDS = {">=": "at least", ">": "above", "<=": "at most", "<": "below"}
_CRITERION = re.compile(r"\s*([<>]=?)\s*(-?(?:\d+(?:[.,]\d+)?|\.\d+))\s*(%?)\s*")
# So that 8 of 10, summed in floating point, is not a hair under 0.8.
_PLACES = 10


@dataclass(frozen=True)
class Criterion:
    sign: str
    threshold: float

    @classmethod
    def parse(cls, text: str) -> "Criterion":
        match = _CRITERION.fullmatch(text.replace("≥", ">=").replace("≤", "<="))
        if match is None:
            raise ValueError(f'"{text}" is not a criterion: write a sign and a number in quotes, such as ">= 0.8"')
        sign, number, percent = match.groups()
        threshold = round(float(number.replace(",", ".")) / (100 if percent else 1), _PLACES)
        if not 0 <= threshold <= 1:
            meant = f': write "{sign} {threshold / 100:g}" or "{sign} {number}%"' if 1 < threshold <= 100 else ""
            raise ValueError(f'"{text}" is out of range, since every metric lies between 0 and 1{meant}')
        criterion = cls(sign, threshold)
        if criterion.verdict(0, 1) == "not_met":
            raise ValueError(f'"{text}" can never be met, since every metric lies between 0 and 1')
        return criterion

    @property
    def is_floor(self) -> bool:
        return self.sign.startswith(">")

    @property
    def sign_in_words(self) -> str:
        return _SIGNS_IN_WORDS[self.sign]

    def allowing_for(self, miss_rate: float) -> "Criterion":
        """What a figure must meet, for this to be met although that share of the faults went unseen."""
        found = 1 - miss_rate
        threshold = 1 - (1 - self.threshold) * found if self.is_floor else self.threshold * found
        return Criterion(self.sign, round(threshold, _PLACES))

    def verdict(self, *values: float) -> Verdict:
        """Met if every value meets the criterion, and not met if none does."""
        passes = [_SIGNS[self.sign](round(value, _PLACES), self.threshold) for value in values]
        return "met" if all(passes) else "inconclusive" if any(passes) else "not_met"
