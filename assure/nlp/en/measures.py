"""Units of measure and of time, such as "tonnes", "business days" and "per month"."""

import re
from dataclasses import dataclass

from assure.nlp.en.phrases import pattern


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
