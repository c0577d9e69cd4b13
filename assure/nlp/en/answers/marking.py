"""Whether an answer is right. Only here is the key's value looked at."""

import math
import re
from collections.abc import Hashable

from assure.core.folding import fold
from assure.core.items import Item
from assure.core.responses import Reading
from assure.nlp.en.answers.doubts import other_readings
from assure.nlp.en.answers.units import AnswerUnit, asked_measure, main_quantity, unit_of
from assure.nlp.en.directions import CHANGE, FALL, RISE, asks_size_of_fall
from assure.nlp.en.measures import Measure, measure_at, period_in
from assure.nlp.en.quantities import Quantity, rounds_to, same_currency

_WHOLE_MONEY = Measure("money", 1)
_AS_A_FRACTION = re.compile(r"\b(?:ratio|fraction|decimal)", re.I)


def is_correct(item: Item, reading: Reading, tolerance: float) -> bool | None:
    """Mark a reading, or return `None` if it is unread, in doubt or has no key. The item's tolerance comes first."""
    if not item.has_key:
        return None
    if reading.answer is None:
        return item.unanswerable if reading.refusal else None
    if item.unanswerable:
        return False
    if item.type != "number":
        return answer_identity(item, reading.answer) in {answer_identity(item, key) for key in item.answers}
    if marking_doubt(item, reading.answer, tolerance):
        return None
    return any(_meets(item, reading.answer, key, tolerance) for key in item.answers)


def marking_doubt(item: Item, answer: str, tolerance: float) -> str | None:
    """Say why a number cannot be marked: it is wrong as written, but right if it or the key is taken another way."""
    if item.type != "number" or any(_meets(item, answer, key, tolerance) for key in item.answers):
        return None
    doubts = (
        doubt.reason
        for key in item.answers
        for doubt in other_readings(item, answer, key)
        if _meets(item, doubt.answer, doubt.key, tolerance)
    )
    return next(doubts, None)


def answer_identity(item: Item, answer: str) -> Hashable:
    """Return a value that is equal for two answers that say the same, such as "48,200" and "48.2 thousand"."""
    if item.type == "multi":
        return frozenset(re.findall(r"\b[A-Z]\b", answer.upper()))
    value = _value(item, answer, next(iter(item.answers), "")) if item.type == "number" else None
    return fold(answer) if value is None else float(f"{value:.12g}")


def _meets(item: Item, answer: str, key: str, tolerance: float) -> bool:
    value, expected = _value(item, answer, key), main_quantity(key)
    if value is None or expected is None:
        return False
    target = _signed(item, key, expected)
    tolerance = tolerance if item.tolerance is None else item.tolerance
    if unit_of(item, key).year:
        return value == target
    return rounds_to(value, target, expected.step) or abs(value - target) <= tolerance * abs(target) * (1 + 1e-9)


def _value(item: Item, answer: str, key: str) -> float | None:
    """Return the answer in the key's unit and scale, or `None` where it counts something else."""
    number, expected, unit = main_quantity(answer), main_quantity(key), unit_of(item, key)
    if number is None or not same_currency(number.currency, unit.currency):
        return None
    target = _signed(item, key, expected) if expected else None
    fraction = target is not None and abs(target) < 1 and bool(_AS_A_FRACTION.search(item.question))
    value, period = _signed(item, answer, number), period_in(answer)
    if period and unit.period:
        value *= _times_in(unit.period, period)
    values = [value * factor for factor in _conversions(item, answer, number, unit, fraction)]
    if number.bracketed:
        values += [-value for value in values]
    return min(values, key=lambda value: _distance(value, target), default=None)


def _times_in(period: float, other: float) -> float:
    """Count a year as 52 weeks, as rates do."""
    return round(period / other) if period > other else 1 / round(other / period)


def _conversions(item: Item, answer: str, number: Quantity, unit: AnswerUnit, fraction: bool) -> list[float]:
    """Return what the answer may be multiplied by, likeliest first. A bare number may be scaled or in full."""
    measure = measure_at(answer, number.end)[0] or (_WHOLE_MONEY if number.currency else None)
    wanted = unit.measure or (_WHOLE_MONEY if unit.currency else None)
    if number.unit:
        if unit.currency or unit.measure or unit.scale != 1:
            return []
        return [1] if unit.percent else [0.01] if fraction else [1, 0.01]
    if unit.percent:
        return [] if number.scale or measure else [1, 100] if abs(number.value) <= 1 else [1]
    if measure and wanted and measure != wanted:
        # To "How many business days?", plain "days" are business days.
        asked = asked_measure(item.question)
        working = asked.working if asked and measure.working is None and asked.size == measure.size else measure.working
        expected = asked.working if asked and wanted.working is None else wanted.working
        if measure.dimension != wanted.dimension or bool(working) != bool(expected):
            return []
        return [measure.size / wanted.size * (number.scale or 1) / unit.scale]
    if number.scale:
        return [number.scale / unit.scale]
    return [1 / unit.scale, 1] if abs(number.value) >= unit.scale else [1, 1 / unit.scale]


def _signed(item: Item, text: str, number: Quantity) -> float:
    if asks_size_of_fall(item.question):
        return -abs(number.value) if RISE.search(text) else abs(number.value)
    falls = FALL.search(text) and (CHANGE.search(item.question) or "loss" in fold(text))
    return -abs(number.value) if number.bracketed or falls or text.startswith("minus ") else number.value


def _distance(value: float, target: float | None) -> tuple[float, float]:
    """Measure the gap to the key: in orders of magnitude first, then as the plain difference."""
    if not target or not value:
        return 0, 0
    return abs(math.log(abs(value / target))), abs(value - target)
