"""Reads the unit and scale that a table states, as in `1,000 tonnes`, `€bn` or `ktCO2e`."""

import re
from functools import lru_cache

CURRENCY = (
    r"(?:[A-Z]{0,3}\$|[€£¥₹]|RM(?!B)|Rp|(?:USD|SGD|EUR|GBP|AUD|CAD|CHF|JPY|CNY|RMB|HKD|INR|MYR|NZD|SEK|NOK|DKK|ZAR|BRL|KRW)"
    r"(?=[mMk]?\b|bn\b|mn\b))"
)
_GAS = r"(?:[ -]?(?:CO[2₂]|GHG)(?:[ -]?(?:equivalents?|eq\.?|e))?)"
_MEASURE = (
    rf"(?:(?i:(?:(?:metric|short|US) )?(?:kilo|mega|giga)?(?:tonnes?|tons?)){_GAS}?|(?:[kKmMG]?[tT]|MMT|k?g){_GAS}"
    r"|[kMG]?t(?:oe|pa|km)?|M?MT|kg|lbs|e?[kMGT]Whe?|[kMGT]W|[MGTP]J|MMB[tT][uU]|[kM]?m ?[23²³]|[MGk][Ll]|ha|km|boe|bbl"
    r"|(?i:(?:mega|kilo)?lit(?:re|er)s|gallons|(?:cubic|square) (?:met(?:re|er)s?|feet)|hectares|barrels|hours"
    r"|(?:kilo|mega|giga|tera|peta)(?:watt[- ]hours|joules)))(?!\w)"
)
# With no digit before it, which would make it an amount. A year may head the same column.
_START = r"(?<![\w.$€£])(?:(?<!\d[ ,-])|(?<=(?:19|20)\d\d[ ,])|(?<=(?:FY|\d/)\d\d )|(?<=[Ss]cope \d )|(?<=[+&] \d ))"
_ZEROS = r"[,.'’ ]?000"


def _scale(words: str, letters: str, prefixed: str, digits: str) -> re.Pattern[str]:
    """Build the pattern of one scale. A letter counts only beside a currency or a measure: `m` alone may be metres."""
    return re.compile(
        rf"{_START}(?:(?:{CURRENCY} ?)?(?i:{words})(?:\.|(?!\w))|{CURRENCY} ?['’]?(?:{letters})(?![\w²³])"
        rf"|(?:{letters}) ?(?:{CURRENCY}|(?<= ){_MEASURE})|(?:{prefixed})(?:{_GAS}|(?!\w))"
        rf"|(?:[x×] ?)?(?:{CURRENCY} ?)?(?:{digits})['’]?s?(?![\d+]|[,.]\d| ?[-–] ?\d| (?:000|to|or|and)\b))"
    )


_SCALES = {
    1e3: _scale(
        "thousands?|thsd|tsd|thous|ths",
        r"[kK]|T(?=EUR|USD|CHF|€|SEK|NOK|DKK)",
        r"[kK]t(?:pa)?|kT|(?i:k(?:ilo)?[ -]?ton(?:ne)?s?)",
        rf"['’‘`]?000|1{_ZEROS}|10(?:³|\^3)",
    ),
    1e5: _scale("lakhs?", "(?!)", "(?!)", "(?!)"),
    1e6: _scale(
        "millions?|mn|mio|mln|mill(?=\\.)",
        r"MM|mm|[mM]",
        r"Mt(?:pa)?|MM[Tt]|Mtonnes|(?i:megaton(?:ne)?s?)",  # MT and mt mostly stand for metric tons.
        rf"(?:['’‘`]?000|1{_ZEROS}){_ZEROS}|10(?:⁶|\^6)",
    ),
    1e7: _scale("crores?", "[cC]r", "(?!)", "(?!)"),
    1e9: _scale("billions?|bn|bln", "[bB]", r"Gt|(?i:gigaton(?:ne)?s?)", r"10(?:⁹|\^9)"),
    1e12: _scale("trillions?", "tn", "(?!)", "(?!)"),
}
_ANY_SCALE = "|".join(f"(?:{pattern.pattern})" for pattern in _SCALES.values())
_BEFORE_NO_SCALE = re.compile(
    rf"(?:\b(?:per|each|every|over|under|above|below|than|least|to|of|by|top|fortune|one|a)|[/<>≤≥]) ?{CURRENCY}? ?$",
    re.I,
)
_EXCEPTION = re.compile(r"\b(?:except|unless)\b.*", re.I)

_PART = rf"(?:{_ANY_SCALE}|{_MEASURE}|{CURRENCY}|%|(?i:per ?cent(?:age)?|(?:US |U\.S\. )?dollars|euros|pounds)\b)"
_COUNT = r"(?i:number|no\.|#|count|headcount|FTEs?|people|persons|employees|days|units|pieces|rate|ratio|index)"
_UNIT = (
    rf"(?>{_PART})(?:,? ?(?:(?i:of|in) )?(?>{_PART}|{_GAS}|{_COUNT}(?!\w))){{0,5}}"
    r"(?:(?: ?/ ?| per )[^()]{1,40}|,? (?i:except|unless) [^()]+)?"
)
_INTRODUCTION = r"(?i:units?(?: of measure(?:ment)?)? ?: ?|(?:(?:all )?(?:figures|amounts|values|data) )?in )"
_ONLY_A_UNIT = re.compile(rf"[(\[]?{_INTRODUCTION}?{_UNIT}[)\]]?:?")
_ONLY_A_COUNT = re.compile(rf"(?:in )?{_COUNT}")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]{1,160})[)\]]")
_IN_UNIT = re.compile(rf"(?:(?i:dollars|euros|pounds) |{CURRENCY} )?\b[Ii]n {_UNIT}(?: of [\w.]+(?: dollars)?)?")
_AT_THE_END = re.compile(rf"(?<!\S)(?!%){_START}{_UNIT}$")
_TRAILING_PERIOD = re.compile(r",? (?:FY ?\d\d(?:\d\d)?|20\d\d)(?:[-–/]\d{2,4})?$")
_BARE_AMOUNT = re.compile(rf"\(?{CURRENCY}? ?1(?:{_ZEROS})+\)?")
_ABOUT_FIGURES = re.compile(r"(?i)\b(?:tables?|figures|amounts|values|data|shown|stated|given|expressed|presented)\b")
_LONGEST_TEXT = 400


@lru_cache(maxsize=2000)
def scale_of(unit: str) -> float | None:
    """Return the first scale in a unit. That of a denominator, as in `t per € million`, is none."""
    unit = _EXCEPTION.sub("", unit)
    found = [(match.start(), scale) for scale, pattern in _SCALES.items() if (match := pattern.search(unit))]
    if not found:
        return None
    start, scale = min(found)
    return None if _BEFORE_NO_SCALE.search(unit[:start]) or re.search(r"/| per (?!cent)", unit[:start]) else scale


def without_scale(unit: str) -> str:
    """Return what is left of a unit when its scale is taken off: `tonnes` for `thousands of tonnes`."""
    return re.sub(rf"(?:{_ANY_SCALE})(?: of\b)?", "", unit, count=1).strip()


def is_only_a_unit(text: str) -> bool:
    """Say whether a cell or a line states a unit and nothing else."""
    if len(text) > _LONGEST_TEXT or _BARE_AMOUNT.fullmatch(text):
        return False
    is_remark = (
        re.match(r"\((?!\w\))[^()]*\)$|(?:[^\s(]+ ){0,2}in [^()]*$", text, re.I)
        and len(text.split(" in ")[0].split()) < 9
    )
    is_scale = is_remark and not text.endswith(".") and re.search(r"(?i)\b(?:thousand|[mb]illion)s\b", text)
    return bool(_ONLY_A_UNIT.fullmatch(text) or (is_scale and scale_of(text)))


def is_a_count(text: str) -> bool:
    """Recognise what a column of units says of a row that has none, such as `Number`."""
    return bool(_ONLY_A_COUNT.fullmatch(text))


@lru_cache(maxsize=2000)
def stated_unit(text: str) -> str:
    """Extract the unit and scale from a caption, a heading or a row's label."""
    text = text[-_LONGEST_TEXT:]
    if is_only_a_unit(text):
        return text.strip("[]: ").removeprefix("(").removesuffix(")" if text.startswith("(") else "")
    for inner in reversed(_BRACKETED.findall(text)):
        if is_only_a_unit(f"({inner})") or is_a_count(inner):
            return str(inner).strip()
        if unit := _unbracketed(inner) or ("" if _is_sentence(text) else _leading(inner)):
            return unit
    return _unbracketed(text)


def _is_sentence(text: str) -> bool:
    return text.endswith(".") or len(text.split()) > 20


def _unbracketed(text: str) -> str:
    """Find `in 1,000 tonnes` anywhere, or a unit at the end of a title. In a sentence, only a scale counts."""
    if (phrase := _IN_UNIT.search(text)) and _is_meant_as_a_unit(phrase):
        return phrase.group().rstrip(". ")
    last = None if _is_sentence(text) else _AT_THE_END.search(_TRAILING_PERIOD.sub("", text).rstrip(": "))
    if not last or _BEFORE_NO_SCALE.search(text[: last.start()]) or _BARE_AMOUNT.fullmatch(last.group()):
        return ""
    is_plain_word = last.group().lower() in ("hours", "dollars", "pounds", "euros", "percentage", "barrels")
    return "" if is_plain_word else last.group()


def _is_meant_as_a_unit(phrase: re.Match[str]) -> bool:
    """Tell a unit from an amount, as in "panels in 1,000 homes" or "it resulted in 1,000 tonnes of waste."."""
    text, unit = phrase.string, phrase.group()
    if _BARE_AMOUNT.fullmatch(unit[3:]) and re.match(r" \w", text[phrase.end() :]) and phrase.start():
        return False
    if not _is_sentence(text):
        return bool(scale_of(unit)) or "unless" not in text
    return bool(scale_of(unit)) and (not re.search(r"\b1\W?000", unit) or bool(_ABOUT_FIGURES.search(text)))


def _leading(inner: str) -> str:
    """Find the unit in brackets that say more, such as `(million tonnes, equity basis)` or `(thousand vehicles)`."""
    starts = re.match(rf"(?:in )?(?:{_ANY_SCALE}|{_MEASURE})", inner)
    return inner if starts and len(inner.split()) < 9 else ""
