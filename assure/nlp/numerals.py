"""Patterns for numbers and years that are written in digits, and the reading of their decimal mark."""

import re
from typing import Literal

DecimalMark = Literal[".", ","]

YEAR = r"(?:19|20)\d\d"
POINT_NUMERAL = r"\d+(?:,\d{3})*(?:\.\d+)?"
"""A number with commas between its thousands and a decimal point, such as `1,250.5`."""
ANY_NUMERAL = r"(?:\d+(?:[,.'’]\d+| \d{3}\b)*|\.\d+)"
"""A number in any country's style, such as `1,250.5`, `1.250,5`, `1 250` or `.5`."""

_DIGIT_GROUPS = re.compile(r"\d+(?:[.,'’ \u00a0\u202f]\d+)*")
_ONE_NUMBER = re.compile(r"\d+([.,]\d+|['’\s]\d{3})*")
_WITH_POINT = re.compile(r"(\d+|[1-9]\d{0,2}([,'’\s]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?")
_WITH_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}([.'’\s]\d{3})+)(,\d+)?")
_SCIENTIFIC = re.compile(r"\d+(?:\.\d+)?[eE][-+]?\d{1,2}\b")
_DECIMAL = re.compile(r"\d*[.,]?\d+(?:[eE]-\d+)?")


def uses_decimal_comma(text: str) -> bool:
    """Say whether a number in the text can only be read with a decimal comma, as `16,5` or `1.234,5`."""
    return any(_only_mark(numeral) == "," for numeral in _DIGIT_GROUPS.findall(text))


def has_ambiguous_mark(text: str, marks: str) -> bool:
    """Say whether the text has a number in which one of `marks` could be decimal or not, as in `48,200`."""
    return any(re.fullmatch(rf"[1-9]\d{{0,2}}[{marks}]\d{{3}}", numeral) for numeral in _DIGIT_GROUPS.findall(text))


def with_decimal_points(text: str, decimal: DecimalMark) -> str:
    """Rewrite each number with a decimal point: `1.250,5` gives `1,250.5`. `decimal` decides the ambiguous ones."""
    text = _DIGIT_GROUPS.sub(lambda match: _with_point(match[0], decimal), text)
    return _SCIENTIFIC.sub(lambda match: f"{float(match[0]):,.15g}", text)


def read_decimal(text: str) -> float | None:
    """Read a number with no sign and no thousands, such as `0.5`, `0,5` or `5e-1`. Any other text gives `None`."""
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def _only_mark(numeral: str) -> DecimalMark | None:
    point, comma = _WITH_POINT.fullmatch(numeral), _WITH_COMMA.fullmatch(numeral)
    return None if bool(point) == bool(comma) else "." if point else ","


def _with_point(numeral: str, decimal: DecimalMark) -> str:
    if not _ONE_NUMBER.fullmatch(numeral):
        return numeral
    if (_only_mark(numeral) or decimal) == ",":
        numeral = numeral.translate(str.maketrans(".,", ",."))
    return re.sub(r"['’\s]", ",", numeral)
