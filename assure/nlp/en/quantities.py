"""Numbers in text, read as quantities: with their sign, scale, currency, unit and precision."""

import re
from dataclasses import dataclass
from typing import Literal

from assure.core.folding import fold
from assure.nlp.numerals import YEAR

Kind = Literal["amount", "year", "day", "label"]
Qualifier = Literal["about", "over", "under"]

_MOST_DIGITS = 40
SCALE_NAMES = {1e3: "thousand", 1e5: "lakh", 1e6: "million", 1e7: "crore", 1e9: "billion", 1e12: "trillion"}
SCALES = {
    **dict.fromkeys(["thousand", "thousands", "k", "000", "000s"], 1e3),
    **dict.fromkeys(["lakh", "lakhs"], 1e5),
    **dict.fromkeys(["million", "millions", "m", "mm", "mn", "mio", "mln"], 1e6),
    **dict.fromkeys(["crore", "crores"], 1e7),
    **dict.fromkeys(["billion", "billions", "b", "bn", "bln"], 1e9),
    **dict.fromkeys(["trillion", "trillions", "tn"], 1e12),
}
_SYMBOLS = {
    "US$": "USD", "U.S.$": "USD", "S$": "SGD", "A$": "AUD", "C$": "CAD", "HK$": "HKD", "NZ$": "NZD", "R$": "BRL",
    "RM": "MYR", "RMB": "CNY", "€": "EUR", "£": "GBP", "¥": "¥", "₹": "INR", "$": "$",
}  # fmt: skip
_CODES = "USD|SGD|AUD|CAD|HKD|NZD|EUR|GBP|JPY|CNY|CHF|INR|MYR|BRL|ZAR|SEK|NOK|DKK|KRW|IDR|THB"
_CURRENCY_WORDS = {"dollar": "$", "dollars": "$", "euro": "EUR", "euros": "EUR", "yen": "JPY"}
_CURRENCY = rf"(?<![A-Za-z])(?:{_CODES}|US\$|U\.S\.\$|HK\$|NZ\$|[SACR]\$|RMB|RM(?=[ ]?\d))|[$€£¥₹]"
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORD_VALUES = {word: value for value, word in enumerate(_UNITS.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_TO_99 = rf"(?:{'|'.join(_TENS.split())})(?:[- ](?:{'|'.join(_UNITS.split()[1:10])}))?|{'|'.join(_UNITS.split())}"
SPELT_NUMBER = rf"(?:{_TO_99})\b(?:[ ]hundred\b(?:(?:[ ]and)?[ ](?:{_TO_99})\b)?)?"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_QUANTITY = re.compile(
    rf"""
    (?P<sign>(?<![\w%)])[-−–\u2010-\u2012](?=[\d$€£¥₹.]|[A-Z]{{1,3}}\$))?
    (?:(?P<currency>{_CURRENCY})\ ?(?P<inner_sign>[-−])?)?
    (?P<open>\(\ ?(?=[$€£]?[\d,.]+\ ?%?\)))?(?P<inner_currency>[$€£])?
    (?:
        (?<![\d.,])10\^(?P<power>[-−+]?\d\d?\b|\([-−+]?\d\d?\))
        | (?P<digits>
            (?:\d{{1,3}}(?:[,'’\u00a0\u2009\u202f]\d{{3}}){{1,8}}|\d\d?(?:,\d\d){{1,3}},\d{{3}})(?!\d)(?:\.\d+)?
            | \d+(?:\.\d+)* | (?<![\w.])\.\d+
        )(?:(?:[eE]|\ ?[×x*·]\ ?10(?:\^|\*\*))(?P<exponent>[-−+]?\d\d?\b|\([-−+]?\d\d?\))
          | \ ?[×x*·]\ ?10(?P<raised>⁻?[{_RAISED}]{{1,2}}))?
        | \b(?P<spelt>(?i:{SPELT_NUMBER}))
    )
    (?(open)\ ?(?P<inner_percent>%)?\))
    (?:[ -]?(?P<scale>(?i:thousand|million|billion|trillion|lakh|crore)s?|(?i:mn|bn|mio|mln|bln)|MM|(?<=\d)[kKmMbB])\b)?
    (?(currency)(?:\ (?P<spaced_scale>[KMB])\b)?)
    (?:\ ?(?P<unit>%|(?i:percentage[ -]points?|per\ ?cent|pp|ppt|basis\ points?|bps)\b))?
    (?:\ (?P<trailing_currency>(?:{_CODES}|dollars?|euros?|yen)\b|€(?!\ ?\d)))?
    """,
    re.X,
)
_MARKS_OF_AN_AMOUNT = ("currency", "inner_currency", "trailing_currency", "unit", "inner_percent", "raised", "power")
MONTH = (
    r"\b(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
_AFTER_MONTH = re.compile(rf"(?!may)(?i:{MONTH}) $")
_NUMERIC_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})\b")
_YEAR_SPAN = re.compile(rf"(?<!\d)(?=20)({YEAR})[-–/]$")
_UNIT_OF_MEASURE = re.compile(r" ?(?:tonnes|tons|[kM]?tCO|[kMG]Wh?\b|[km]g\b|km\b|hours|days|litres|liters)")
_BEFORE_MONTH = re.compile(rf"(?:st|nd|rd|th)?(?: of)? {MONTH}")
_NAMED_BY_NUMBER = re.compile(
    r"\b(?:scope|tier|level|phase|stage|step|item|note|page|section|article|clause|chapter|table|figure|exhibit|form"
    r"|passage|rule|iso|ifrs|ias|asc|asu|category|question|option|appendix|paragraph|schedule|covid|no\.|pp?\.)s?"
    r"[ -](?P<list>\d+(?:\.\d+)?(?:,? and |,? or |, | ?[&+/] ?)){0,3}$",
    re.I,
)
_QUALIFIER = re.compile(
    r"(?:\b(?P<about>about|around|approximately|approx\.?|roughly|nearly|almost|circa|close to|an estimated)|~"
    r"|\b(?P<under>less than|fewer than|under|below|at most|not? more than|not exceed(?:ing)?|up to)"
    r"|\b(?P<over>more than|over|above|at least|not? (?:less|fewer) than"
    r"|exceed(?:s|ed|ing)?|in excess of|greater than)) ?$",
    re.I,
)
_STATED_SCALE = re.compile(
    rf"(?<!\d)(?<!\d )\b(thousands?|millions?|billions?|trillions?|lakhs?|crores?|mn|bn)\b"
    rf"|(?:[$€£¥] ?|\b(?:{_CODES}) ?['’]?|['’](?=0))(000s?|m|k)\b",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Quantity:
    start: int
    end: int
    value: float
    """As written, before its scale."""
    step: float
    """The last digit written: 0.01 for 1.28."""
    kind: Kind = "amount"
    """A `label` names something, as in Scope 1 or page 12; a `day` is part of a date."""
    scale: float | None = None
    currency: str | None = None
    """An ISO code, or a symbol that several currencies share."""
    unit: Literal["percent", "points"] | None = None
    qualifier: Qualifier | None = None
    bracketed: bool = False
    """Written as (4.2): negative in a table, and often an aside in prose."""
    spelt: bool = False
    fraction: bool = False
    """A share given as "a quarter" or "one in four", which may be a rough one."""

    @property
    def amount(self) -> float:
        return self.value * (self.scale or 1)

    @property
    def decimals(self) -> int:
        return len(f"{self.step:f}".rstrip("0").partition(".")[2])


def find_quantities(text: str) -> list[Quantity]:
    return [_read(match) for match in _QUANTITY.finditer(text)]


def years_in(text: str) -> frozenset[float]:
    return frozenset(quantity.value for quantity in find_quantities(text) if quantity.kind == "year")


def stated_scale(text: str) -> float | None:
    """Return the scale that a question or a table's heading sets, as in "in USD millions" or "S$'000"."""
    match = _STATED_SCALE.search(text)
    return SCALES[fold(match[1] or match[2])] if match else None


def stated_currency(text: str) -> str | None:
    match = re.search(_CURRENCY, text)
    return _currency(match.group()) if match else None


def same_currency(first: str | None, second: str | None) -> bool:
    """Return False only where both name a currency and they cannot be the same one."""
    shared = {"$": {"USD", "SGD", "AUD", "CAD", "HKD", "NZD"}, "¥": {"JPY", "CNY"}}
    if first is None or second is None or first == second:
        return True
    return second in shared.get(first, ()) or first in shared.get(second, ())


def rounds_to(exact: float, rounded: float, step: float) -> bool:
    """Say whether `rounded`, written to the nearest `step`, is a fair way to write `exact`."""
    return abs(exact - rounded) <= step / 2 * (1 + 1e-9)


def spelt_value(words: str) -> float:
    """Read a number under a thousand, such as "two hundred and fifty"."""
    value = 0
    for word in re.split("[- ]", fold(words)):
        value = value * 100 if word == "hundred" else value + _WORD_VALUES.get(word, 0)
    return float(value)


def _read(match: re.Match[str]) -> Quantity:
    value, step = _value_and_step(match)
    scale = match["scale"] or match["spaced_scale"]
    unit = fold(match["unit"] or match["inner_percent"] or "")
    if unit.startswith("b"):
        value, step = value / 100, step / 100
    before = match.string[max(0, match.start() - 40) : match.start()]
    kind = _kind(match, before, value)
    if kind == "year" and value < 100:
        value += 2000
    qualifier = _QUALIFIER.search(before) if kind == "amount" else None
    return Quantity(
        start=match.start(),
        end=match.end(),
        value=-value if kind == "amount" and (match["sign"] or match["inner_sign"]) else value,
        step=step,
        kind=kind,
        scale=SCALES[fold(scale)] if scale else None,
        currency=_currency(match["currency"] or match["inner_currency"] or match["trailing_currency"]),
        unit=None if not unit else "percent" if unit == "%" or unit.endswith("cent") else "points",
        qualifier=qualifier and ("over" if qualifier["over"] else "under" if qualifier["under"] else "about"),
        bracketed=bool(match["open"]),
        spelt=bool(match["spelt"]),
    )


def _value_and_step(match: re.Match[str]) -> tuple[float, float]:
    if match["spelt"]:
        return spelt_value(match["spelt"]), 1.0
    whole, decimals, *_ = re.sub(r"[^\d.]", "", (match["digits"] or "1")[:_MOST_DIGITS] + ".").split(".")
    exponent = int(fold(match["exponent"] or match["raised"] or match["power"] or "0").strip("()").replace("−", "-"))
    return float(f"0{whole}.{decimals}e{exponent}"), 10.0 ** (exponent - len(decimals))


def _kind(match: re.Match[str], before: str, value: float) -> Kind:
    digits, after = match["digits"] or "", match.string[match.end() : match.end() + 16]
    if digits.count(".") > 1 or len(digits) > _MOST_DIGITS:
        return "label"
    if any(match[mark] for mark in _MARKS_OF_AN_AMOUNT):
        return "amount"
    if not match["scale"] and digits.isdigit() and (in_a_date := _part_of_a_date(digits, before, after)):
        return in_a_date
    if digits and (before[-1:].isalpha() or re.match(r"-[A-Z]\b|(?:st|nd|rd|th)\b", after)):
        return "label"
    named = None if match["scale"] else _NAMED_BY_NUMBER.search(before)
    # In "Scope 1, 120 tonnes" the list of labels has ended.
    return "label" if named and not (named["list"] and (value >= 100 or _UNIT_OF_MEASURE.match(after))) else "amount"


def _part_of_a_date(digits: str, before: str, after: str) -> Kind | None:
    if re.fullmatch(YEAR, digits):
        is_measured = _UNIT_OF_MEASURE.match(after) and not re.search(r"(?:\b[Ii]n |FY ?)$", before)
        return None if is_measured else "year"
    if len(digits) > 2:
        return None
    start = len(before)
    if any(date.start() <= start < date.end() for date in _NUMERIC_DATE.finditer(before + digits + after)):
        return "day"
    span = _YEAR_SPAN.search(before)
    if len(digits) == 2 and (re.search(r"\bFY ?['’]?$", before) or (span and int(digits) == int(span[1]) % 100 + 1)):
        return "year"
    return "day" if int(digits) <= 31 and (_AFTER_MONTH.search(before) or _BEFORE_MONTH.match(after)) else None


def _currency(written: str | None) -> str | None:
    return written and (_SYMBOLS.get(written) or _CURRENCY_WORDS.get(written) or written)
