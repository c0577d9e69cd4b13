"""The unit that a question or its key sets, and the units that replies use."""

import re
from dataclasses import dataclass
from functools import lru_cache

from assure.core.items import Item
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import Quantity, stated_currency, stated_scale
from assure.nlp.en.worded_quantities import answer_quantities


@dataclass(frozen=True)
class Measure:
    dimension: str
    size: float
    """In the dimension's base unit."""
    working: bool | None = None
    """True for business days, False for calendar days, and None where the text does not say."""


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
}  # fmt: skip
_DAYS = {
    r"seconds?|secs?": 1 / 86_400, r"minutes?|mins?": 1 / 1440, r"hours?|hrs?": 1 / 24,
    r"(?:week|work)?days?|nights?": 1, r"weeks?|wks?": 7, r"fortnights?": 14, r"months?": 365 / 12,
    r"quarters?": 365 / 4, r"years?|yrs?|annum": 365, r"decades?": 3650,
}  # fmt: skip
_WORKING = r"business|work(?:ing)?|trading|bank(?:ing)?|office|school|week(?=[ -]?day)"
_CALENDAR = r"calendar|cal\.?|consecutive|straight|running|natural|elapsed"
_TIME = pattern(
    rf"[ -]?(?:(?:{_WORKING}|{_CALENDAR}|full|whole|clear)[ -]){{0,2}}(?P<unit>{'|'.join(_DAYS)})(?!\w)"
    rf"(?: \((?:{_WORKING}|{_CALENDAR})\b[^)]{{0,30}}\)|,? \(?(?:not )?(?:[ie][nx]cluding|counting) weekends\)?)?"
)
_IS_WORKING = pattern(rf"(?:excluding|not \w+) weekends|\b(?:{_WORKING})")
_IS_CALENDAR = pattern(rf"\b(?:{_CALENDAR})", "weekends")
_RECURRING = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month", "quarterly": "quarter"}
PERIOD = pattern(
    rf"(?: (?:per|an?|each|every) | ?/ ?)(?P<unit>{'|'.join(_DAYS)})\b(?! (?:earlier|ago|before|later))",
    rf" (?P<recurring>{'|'.join(_RECURRING)}|yearly|annually)\b(?! \w)",
)
"""The "per month" of a rate."""
_MEASURES = [
    (re.compile(rf"[ -]?(?:{name})(?: ?CO[2₂]-?(?:eq?)?)?(?!\w)", re.I), Measure(dimension, size))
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
class AnswerUnit:
    """What an answer is counted in."""

    scale: float = 1
    currency: str | None = None
    measure: Measure | None = None
    percent: bool = False
    year: bool = False
    period: float | None = None
    """In days, where the answer is a rate such as "$20 a month"."""


def measure_at(text: str, position: int) -> tuple[Measure | None, str]:
    """Return the unit of measure that starts at a place in the text, and its spelling."""
    for spelling, measure in _MEASURES:
        if match := spelling.match(text, position):
            return measure, match.group()
    if time := _TIME.match(text, position):
        working = True if _IS_WORKING.search(time.group()) else False if _IS_CALENDAR.search(time.group()) else None
        return Measure("time", _in_days(time["unit"]), working), time.group()
    return None, ""


def period_in(text: str) -> float | None:
    """Return the days over which a rate is counted: 7 for "twice a week"."""
    match = PERIOD.search(text)
    return match and _in_days(match["unit"] or _RECURRING.get(match["recurring"].lower(), "year"))


def _in_days(unit: str) -> float:
    return next(days for name, days in _DAYS.items() if re.fullmatch(name, unit, re.I))


def asked_measure(question: str) -> Measure | None:
    """Return the unit that a question names, as in "How many days" and "in tonnes"."""
    asked = (measure_at(question, lead.end()) for lead in _BEFORE_A_UNIT.finditer(question))
    # "In quarter 3" and "in second place" name no unit.
    return next((measure for measure, name in asked if measure and name not in ("quarter", "second")), None)


def unit_of(item: Item, key: str | None = None) -> AnswerUnit:
    """Return the unit of one of an item's answers, by default the first.

    The key's own unit overrides the question's.
    """
    key = key or next(iter(item.answers), "")
    number, question = main_quantity(key), item.question
    measure = (number and measure_at(key, number.end)[0]) or asked_measure(question)
    currency = (number and number.currency) or stated_currency(question)
    percent = bool(number and number.unit) or (not currency and not measure and bool(_IN_PERCENT.search(question)))
    own_unit = number is not None and measure_at(key, number.end)[0] is not None
    scale = (number and number.scale) or stated_scale(key) or (None if percent or own_unit else stated_scale(question))
    counted = scale or currency or measure or percent or _HOW_MUCH.search(question)
    year = (number is None or number.kind == "year") and bool(_WHEN.search(question) or (number and not counted))
    if year:
        return AnswerUnit(year=True)
    period = period_in(key) or period_in(question)
    return AnswerUnit(scale or 1, None if percent else currency, measure, percent, period=period)


@lru_cache(maxsize=1024)  # Marking asks this of the same key and the same answers many times.
def main_quantity(answer: str) -> Quantity | None:
    """Return the number in a key or an answer, such as the 120 of "120 tCO2e (2023)"."""
    found = answer_quantities(answer)
    return min(found, key=lambda number: ("amount", "year", "day", "label").index(number.kind), default=None)
