"""Joins the runs of formatted text in a paragraph of Word, HTML or Markdown into what a reader sees."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from assure.documents.footnotes import is_note, mark_note

Colour = tuple[float, float, float]
"""Red, green and blue, each from 0 to 1."""

WHITE: Colour = (1, 1, 1)
SMALLEST_POINTS = 1.5
"""Smaller text is a speck."""

_FAINTEST = 16 / 255
_AT_THE_START = re.compile(r"(?:^|[|\n])\s*$")
_LONE_MARK = re.compile(r"\W*\w?\W*")
_JOINS_A_NUMBER = re.compile(r"[-−–+.,]?[0-9]|(?!st|nd|rd|th|o$)[a-z]", re.I)
_DENOMINATOR = re.compile(r"[/⁄]\d")


class Run(NamedTuple):
    text: str
    is_raised: bool = False
    is_bold: bool = False


GAP = Run("\0")
"""Stands where text cannot be seen, but keeps its neighbours apart."""


def blends_in(ink: Colour | None, backdrop: Colour | None) -> bool:
    """Say whether text has the colour of what is behind it. If either is not known, it may well be seen."""
    return bool(ink and backdrop and all(abs(a - b) <= _FAINTEST for a, b in zip(ink, backdrop, strict=True)))


def struck_out(text: str) -> Run:
    """Return what is left of text that is struck out. One digit of a number may be, so only words leave a gap."""
    return GAP if " " in text else Run("")


def are_bold(runs: Iterable[Run]) -> bool:
    return all(run.is_bold for run in runs if run is not GAP and run.text.strip())


def join_runs(runs: Iterable[Run]) -> str:
    """Give the text, with each footnote mark set apart. Editors split a mark over runs as they please."""
    groups = groupby((run for run in runs if run.text), key=lambda run: run.is_raised)
    stretches = [(is_raised, "".join(run.text for run in group)) for is_raised, group in groups]
    parts: list[str] = []
    before = ""
    for index, (is_raised, text) in enumerate(stretches):
        if is_raised:
            following = stretches[index + 1][1] if index + 1 < len(stretches) else ""
            text = _raised(before, text, following)
        parts.append(text)
        before = (before + text.replace(GAP.text, " "))[-40:]
    return re.sub(r"(?<=[\w%])\0+(?=[\w$€£])|(?<=\D[.,;:!?])\0+(?=\w)", " ", "".join(parts)).replace(GAP.text, "")


def _raised(before: str, text: str, following: str) -> str:
    if text.isdecimal() and _DENOMINATOR.match(following):
        return f" {text}" if before[-1:].isdecimal() else text
    if before[-1:].isdecimal() and not is_note(before, text) and _JOINS_A_NUMBER.match(mark_note(before, text)):
        return f"^{text}" if text[0] in "-−–+" else f" {text}"
    if not _AT_THE_START.search(before) or not is_note("", text):
        return mark_note(before, text)
    # A mark that opens a paragraph names a note. Alone in a cell or before a figure, it would be read as a figure.
    rest = re.split(r"[|\n]", following, maxsplit=1)[0].strip()
    if not rest:
        return "" if _LONE_MARK.fullmatch(text) else text
    return "" if rest[0].isdecimal() else text if following[0].isspace() else f"{text} "
