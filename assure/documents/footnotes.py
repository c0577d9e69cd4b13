"""Sets apart the marks that refer to footnotes. Left on, a mark would turn 10.5² into 10.52."""

import re

_START, _END = "\x1f", "\u2060"
MARKED_NOTE = re.compile(f"{_START}([^{_START}{_END}]*){_END}")
"""A mark as readers leave it in a source text, between two characters that are never seen."""

_NOTE = re.compile(r"(?:\(\w{1,2}\)|\[\w{1,3}\]|\d(?:[-–](?=\d))?\)?|(?<![a-z])[a-h](?![a-z])\)?|TM|[,;*†‡§#^ ])+")
_HAS_A_POWER = re.compile(r"(?:(?:^|[\s(/])['’]?[\d,.]*(?:[kcdmMNS]?m|ft)|CO|(?:met(?:re|er)|mile|inch|feet)s?)$")
_TEN_AS_A_SCALE = re.compile(r"(?:^|[(\[×]|\b(?:x|in)|\dx) ?10$")
_SUPERSCRIPTS = re.compile(
    r"(?:(?<=[\d.,]\d)|(?<=[%).,”])|(?<=[^\W\d]{3})|(?<=[2₂]e))⁽?[⁰¹²³⁴-⁹]+⁾?(?:[,˒]?[¹²³⁴-⁹]+⁾?)*"
)
_POWERS = {"3": "³", "6": "⁶", "9": "⁹"}


def mark_note(before: str, raised: str) -> str:
    """Mark raised text that refers to a footnote. The 3 of m³ or of (10³ t) and the "st" of 1st do not."""
    mark, before = raised.strip(), before[-20:]
    if mark in _POWERS and _TEN_AS_A_SCALE.search(before) and before != "10":
        return _POWERS[mark]
    if mark.startswith(("2", "3")) and _HAS_A_POWER.search(before):
        return mark[0] + mark_note("", raised.lstrip()[1:])
    return _START + mark + _END + raised[len(raised.rstrip()) :] if _NOTE.fullmatch(mark) else raised


def is_note(before: str, raised: str) -> bool:
    return mark_note(before, raised).startswith(_START)


def without_notes(source: str) -> str:
    """Take out the marks that readers found, and those that are written in superscript characters."""
    text = MARKED_NOTE.sub("", source)
    return text if text.isascii() else _SUPERSCRIPTS.sub(_if_a_power, text)


def with_plain_notes(source: str) -> str:
    """Write each mark after a space, for a quote."""
    return MARKED_NOTE.sub(r" \1", source)


def _if_a_power(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 20) : match.start()]
    return match.group() if _HAS_A_POWER.search(before) or re.search(r"(?<![\d.,])10$", before) else ""
