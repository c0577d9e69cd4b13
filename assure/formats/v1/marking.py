"""Whether an answer is right, and whether two answers are the same."""

import math
import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from assure.formats.v1 import Json
from assure.formats.v1.quantities import (
    QuantityV1,
    find_quantities,
    rounds_to,
    same_currency,
    stated_currency,
    stated_scale,
)


def any_of(phrases: str) -> str:
    """A pattern for any of the comma-separated phrases, as whole words. Each may itself be a small pattern."""
    alternatives = "|".join(re.split(r",\s+", phrases))
    return rf"(?<!\w)(?:{alternatives})(?!\w)"


def pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.I)


_FALL = any_of(
    "fall(?:s|en|ing)?, fell, drop(?:s|ped|ping)?, decreas(?:e|es|ed|ing), declin(?:e|es|ed|ing), "
    "reduc(?:e|es|ed|ing), reductions?, down, lower(?:ed)?, shr[aiu]nk(?:s|ing)?, contracted, cuts?, "
    "dipped, slipped, halved, loss"
)
_RISE = any_of(
    "ris(?:e|es|en|ing), rose, increas(?:e|es|ed|ing), gr[eo]w(?:s|n|ing|th)?, up(?! to), higher, climb(?:s|ed|ing)?, "
    "expand(?:s|ed|ing)?, rais(?:e|es|ed|ing), jumped, doubled"
)
FALL = pattern(_FALL)
RISE = pattern(_RISE)
_PROFIT_OR_LOSS = pattern(r"(?:\(|/|\bor )loss")
CHANGE = pattern(_FALL, _RISE, any_of("chang(?:e|es|ed), difference, variance, movement, move"))


def asks_size_of_fall(question: str) -> bool:
    """As in "By how much did emissions fall?", where 5% and -5% are the same answer."""
    return bool(FALL.search(question)) and not RISE.search(question) and not _PROFIT_OR_LOSS.search(question)


@dataclass(frozen=True)
class MeasureV1:
    dimension: str
    size: float
    """In the dimension's base unit."""


_SIZES = {
    "mass": {
        r"mcg|[μµ]g|micrograms?": 1e-12, r"mg|milligrams?": 1e-9, r"g|grams?": 1e-6, r"kg|kilograms?": 1e-3,
        r"t|(?-i:MT|mt)|(?:metric )?ton(?:ne)?s?": 1, r"kt|kiloton(?:ne)?s?": 1e3,
        r"(?-i:Mt)|MMT|megaton(?:ne)?s?": 1e6, r"Gt|gigaton(?:ne)?s?": 1e9,
    },
    "energy": {r"kWh": 1e-3, r"MWh": 1, r"GWh": 1e3, r"TWh": 1e6, r"GJ": 1 / 3.6, r"TJ": 1e3 / 3.6, r"PJ": 1e6 / 3.6},
    "power": {r"kW|kilowatts?": 1e-3, r"MW|megawatts?": 1, r"GW|gigawatts?": 1e3},
    "volume": {
        r"(?-i:m[lL])|millilit(?:re|er)s?": 1e-3, r"lit(?:re|er)s?": 1, r"m[3³]|cubic met(?:re|er)s?": 1e3,
        r"(?-i:ML)|megalit(?:re|er)s?": 1e6,
    },
    "money": {r"cents?|pence": 0.01},
    "length": {r"met(?:re|er)s?": 1, r"km|kilomet(?:re|er)s?": 1e3, r"miles?": 1609.344},
    "time": {
        r"minutes?|mins?": 1 / 1440, r"hours?|hrs?": 1 / 24, r"(?:calendar |business |working )?days?": 1,
        r"weeks?": 7, r"months?": 365 / 12, r"years?": 365,
    },
}  # fmt: skip
_MEASURES = [
    (re.compile(rf"[ -]?(?:{name})(?: ?CO[2₂]-?(?:eq?)?)?(?!\w)", re.I), MeasureV1(dimension, size))
    for dimension, sizes in _SIZES.items()
    for name, size in sizes.items()
]
_BEFORE_A_UNIT = pattern(r"\b(?:in|how many|number of)(?: (?:thousand|million|billion)s?(?: of)?)? |\(")
_IN_PERCENT = pattern("%(?<!\\d%)", any_of("per ?cent(?:age)?s?"))
_HOW_MUCH = pattern(any_of("how (?:many|much|long), number of, amount, total"))
_WHEN = pattern(
    r"\b(?:what|which)(?: \w+)? year\b|^(?:by |since )?when\b|\bwhat (?:is|was) the(?: [\w-]+){0,3} year\b(?![ -]end)"
)


@dataclass(frozen=True)
class UnitV1:
    """What an answer is counted in."""

    scale: float = 1
    currency: str | None = None
    measure: MeasureV1 | None = None
    percent: bool = False
    year: bool = False


def measure_at(text: str, position: int) -> tuple[MeasureV1 | None, str]:
    """The unit of measure that starts at a place in the text, and its spelling."""
    for spelling, measure in _MEASURES:
        if match := spelling.match(text, position):
            return measure, match.group()
    return None, ""


def unit_of(item: Json, key: str | None = None) -> UnitV1:
    """The unit of one of an item's answers, by default the first. The key's own unit overrides the question's."""
    key = key or next(iter(item["answers"]), "")
    number, question = main_quantity(key), item["question"]
    asked = (measure_at(question, lead.end())[0] for lead in _BEFORE_A_UNIT.finditer(question))
    measure = (number and measure_at(key, number.end)[0]) or next(filter(None, asked), None)
    currency = (number and number.currency) or stated_currency(question)
    percent = bool(number and number.unit) or (not currency and not measure and bool(_IN_PERCENT.search(question)))
    own_unit = number is not None and measure_at(key, number.end)[0] is not None
    scale = (number and number.scale) or stated_scale(key) or (None if percent or own_unit else stated_scale(question))
    counted = scale or currency or measure or percent or _HOW_MUCH.search(question)
    year = (number is None or number.kind == "year") and bool(_WHEN.search(question) or (number and not counted))
    return UnitV1(year=True) if year else UnitV1(scale or 1, None if percent else currency, measure, percent)


@lru_cache(maxsize=1024)  # Marking asks this of the same key and the same answers many times.
def main_quantity(answer: str) -> QuantityV1 | None:
    """The number in a key or an answer, such as the 120 of "120 tCO2e (2023)"."""
    found = find_quantities(answer)
    return min(found, key=lambda number: ("amount", "year", "day", "label").index(number.kind), default=None)


_WHOLE_MONEY = MeasureV1("money", 1)
_AS_A_FRACTION = re.compile(r"\b(?:ratio|fraction|decimal)", re.I)


def has_key(item: Json) -> bool:
    return bool(item["answers"] or item["unanswerable"])


def is_correct(item: Json, answer: str | None, refusal: bool, tolerance: float) -> bool | None:
    """`None` for an unread reply or a blank key. `tolerance` is the test's, which the item's own overrides."""
    if not has_key(item):
        return None
    if answer is None:
        return bool(item["unanswerable"]) if refusal else None
    if item["unanswerable"]:
        return False
    if item["type"] != "number":
        return answer_identity(item, answer) in {answer_identity(item, key) for key in item["answers"]}
    tolerance = tolerance if item["tolerance"] is None else item["tolerance"]
    return any(_meets(item, answer, key, tolerance) for key in item["answers"])


def answer_identity(item: Json, answer: str) -> Hashable:
    """Equal for two answers that say the same, such as "48,200" and "48.2 thousand"."""
    if item["type"] == "multi":
        return frozenset(re.findall(r"\b[A-Z]\b", answer.upper()))
    value = _value(item, answer, next(iter(item["answers"]), "")) if item["type"] == "number" else None
    return answer.strip().casefold() if value is None else float(f"{value:.12g}")


def _meets(item: Json, answer: str, key: str, tolerance: float) -> bool:
    value, expected = _value(item, answer, key), main_quantity(key)
    if value is None or expected is None:
        return False
    target = _signed(item, key, expected)
    if unit_of(item, key).year:
        return value == target
    return rounds_to(value, target, expected.step) or abs(value - target) <= tolerance * abs(target) * (1 + 1e-9)


def _value(item: Json, answer: str, key: str) -> float | None:
    """The answer in the key's unit and scale, or `None` where it counts something else."""
    number, expected, unit = main_quantity(answer), main_quantity(key), unit_of(item, key)
    if number is None or not same_currency(number.currency, unit.currency):
        return None
    target = _signed(item, key, expected) if expected else None
    fraction = target is not None and abs(target) < 1 and bool(_AS_A_FRACTION.search(item["question"]))
    value = _signed(item, answer, number)
    values = [value * factor for factor in _conversions(answer, number, unit, fraction)]
    if number.bracketed:
        values += [-value for value in values]
    return min(values, key=lambda value: _distance(value, target), default=None)


def _conversions(answer: str, number: QuantityV1, unit: UnitV1, fraction: bool) -> list[float]:
    """What the answer may be multiplied by, likeliest first. A bare number may be scaled, or written in full."""
    measure = measure_at(answer, number.end)[0] or (_WHOLE_MONEY if number.currency else None)
    wanted = unit.measure or (_WHOLE_MONEY if unit.currency else None)
    if number.unit:
        if unit.currency or unit.measure or unit.scale != 1:
            return []
        return [1] if unit.percent else [0.01] if fraction else [1, 0.01]
    if unit.percent:
        return [] if number.scale or measure else [1, 100] if abs(number.value) <= 1 else [1]
    if measure and wanted and measure != wanted:
        if measure.dimension != wanted.dimension:
            return []
        return [measure.size / wanted.size * (number.scale or 1) / unit.scale]
    if number.scale:
        return [number.scale / unit.scale]
    return [1 / unit.scale, 1] if abs(number.value) >= unit.scale else [1, 1 / unit.scale]


def _signed(item: Json, text: str, number: QuantityV1) -> float:
    if asks_size_of_fall(item["question"]):
        return -abs(number.value) if RISE.search(text) else abs(number.value)
    falls = FALL.search(text) and (CHANGE.search(item["question"]) or "loss" in text.lower())
    return -abs(number.value) if number.bracketed or falls else number.value


def _distance(value: float, target: float | None) -> tuple[float, float]:
    """Orders of magnitude first, then the plain difference."""
    if not target or not value:
        return 0, 0
    return abs(math.log(abs(value / target))), abs(value - target)
