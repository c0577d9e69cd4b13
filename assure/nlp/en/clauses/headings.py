"""Reads the unit and the period out of a heading or a lead-in, such as "2023 emissions (t CO2e)"."""

import re
from dataclasses import dataclass

from assure.nlp.en.words import listed_terms, terms
from assure.nlp.numerals import YEAR

_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₹]|USD|EUR|GBP|JPY|CHF|CAD|AUD|SGD|SEK|NOK|DKK|CNY|RMB|INR)"
_SCALES = {
    "thousand": r"thousands?|1,000s?|['’]?000s?",
    "million": r"millions?|mn|mio\.?",
    "billion": r"billions?|bn",
}
_SCALE = "|".join(_SCALES.values())
_MONEY_SCALES = {"k": "thousand", "m": "million", "mm": "million", "b": "billion"}
_UNIT_WORD = (
    rf"(?:{_CURRENCY} ?(?:{_SCALE}|k|mm?|b)?|{_SCALE}|%|per ?cent|(?:[km]|mm|g)?t? ?CO[2₂][ -]?(?:eq?|equivalents?)?"
    r"|[kmg]?t|kg|(?:metric |short |kilo|mega)?ton(?:ne)?s|e?[kmgt]wh?p?|[kmgtp]j|(?:giga|tera|peta)joules|mmbtu"
    r"|k?m[23²³]|km|ha|hectares|acres|miles|ml|(?:mega)?lit(?:re|er)s|gallons|barrels|(?:cubic|square) met(?:re|er)s"
    r"|sq\.? ?(?:ft|m)\.?|square feet|(?:US )?dollars|euros|pounds|hours|days|weeks|months|years|minutes|FTEs?|[gmt]b)"
)
_UNIT = rf"{_UNIT_WORD}(?:,? (?:of |in )?{_UNIT_WORD}){{0,3}}(?:(?:/| per )[\w²³$€£ ]{{1,20}})?"
_STATED_UNIT = re.compile(
    rf" ?[(\[](?:(?:all )?(?:figures |amounts |values )?in )?(?P<bracketed>{_UNIT})(?:, except [^()]*)?[)\]]"
    rf"|(?:^(?:in )?|,? in |, )(?P<plain>{_UNIT})$",
    re.I,
)
MONTH = r"(?:January|February|March|April|May|June|July|August|September|October|November|December)"
DAY = rf"(?:{MONTH} \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? {MONTH})"
PERIOD = (
    rf"(?:(?:(?:[QH][1-4](?: of)?|{DAY},?|{MONTH}) )?(?:FY ?|[Ff]iscal (?:[Yy]ear )?)?{YEAR}(?:/\d\d)?"
    r"|(?:Q[1-4] )?FY ?\d\d)"
)
_STATED_PERIOD = re.compile(
    rf"(?:\b(?P<at>(?i:as of|as at|at the end of|at year-end)) |\b(?i:in|for|during) (?:the year (?:ended )?)?|\(|\b)"
    rf"(?P<period>{PERIOD})\b(?:(?<=\(\d{{4}})\))?,?"
)
# A year beside these words is not the year of the figure.
OTHER_TIME = re.compile(
    rf"\b(?:targets?|goals?|base(?:line)?|forecasts?|guidance|planned|expected|projected|vs|versus|compared|change)\b"
    rf"|\b(?:since|by|from|to|until|before|after|than|over|on|of the|(?<![QH]\d )(?<!as )(?<!end )of) {PERIOD}"
    rf"|{YEAR}[–—-]\d|{YEAR} (?:\w+ ){{0,2}}(?:report|filing|plan|policy|strategy|10-K)\b",
    re.I,
)
_NUMBER = r"\(?[-−+]?\d[\d,.]*(?:[–-]\d[\d,.]*)?\)?"
_WITHOUT_UNIT = re.compile(
    rf"(?P<hedge>(?:about|around|approx\.?|approximately) |[~≈<>] ?)?(?P<currency>{_CURRENCY} ?)?(?P<number>{_NUMBER})"
    r"(?P<scale> (?:thousand|million|billion))?"
)
_GENERIC = (
    "metric item measure indicator kpi category value amount figure number data detail description year period result "
    "key main major largest biggest top other relevant recent history trend overall overview summary breakdown point "
    "highlight finding progress status coverage next step background context note approach outcome information "
    "provided given passage source contributor component comparison answer conclusion explanation following table "
    "calculation report reported reason reasoning evidence fact correction actual"
)


@dataclass(frozen=True)
class Heading:
    name: str = ""
    """What is left without the unit and the period."""
    unit: str = ""
    period: str = ""
    """With its preposition: "in 2023"."""


def read_heading(text: str) -> Heading:
    unit = period = ""
    if stated := _STATED_UNIT.search(text):
        unit, text = stated["bracketed"] or stated["plain"], text[: stated.start()] + text[stated.end() :]
    periods = list(_STATED_PERIOD.finditer(text))
    if len(periods) == 1 and not OTHER_TIME.search(text):
        [found] = periods
        at = found["at"] or ("as of" if re.match(rf"{DAY}\b", found["period"]) else "in")
        period, text = f"{at.lower()} {found['period']}", text[: found.start()] + text[found.end() :]
    return Heading(" ".join(text.split()).strip(" ,–—-"), unit, period)


def is_generic(name: str) -> bool:
    """Say whether a heading, such as "Value" or "Key findings", names no subject."""
    return set(terms(re.sub(r"(?i)\b(?:passage|step) \d+", "", name))) <= listed_terms(_GENERIC)


def with_unit(value: str, unit: str) -> str:
    """Write a figure with its heading's unit: 2.4 under "£m" gives "£2.4 million". One with its own unit is left."""
    bare = _WITHOUT_UNIT.fullmatch(value)
    if not bare or not unit or re.fullmatch(YEAR, value):
        return value
    currency, scale = bare["currency"] or "", ""
    if money := re.search(rf"({_CURRENCY}) ?(?:(?i:(k|mm?|b))\b)?", re.split("/| per ", unit)[0]):
        currency = currency or money[1] + " " * money[1].isalpha()
        scale, unit = _MONEY_SCALES.get((money[2] or "").lower(), ""), unit.replace(money.group(), " ")
    for name, written in _SCALES.items():
        if found := re.match(rf"(?i)[ ,]*(?:in )?(?:{written})(?!\w)(?: of\b)?", unit):
            scale, unit = name, unit[found.end() :]
    unit = "" if bare["currency"] and not re.match(r" *(?:/|per )", unit) else unit.strip(" ,")
    figure = f"{bare['hedge'] or ''}{currency}{bare['number']}{bare['scale'] or f' {scale}'.rstrip()}"
    return f"{figure}{'' if unit[:1] in '%/' else ' '}{unit}"
