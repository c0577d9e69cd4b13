"""Years and numbered things, such as Scope 1, alone or in lists: "Scopes 1, 2 and 3", "Scope 1-3"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from assure.nlp.en.phrases import pattern
from assure.nlp.numerals import YEAR

_NAMES = (
    "scope|tier|level|phase|stage|step|part|section|article|clause|chapter|category|class|grade|pillar|principle|"
    "option|schedule|appendix|annex|note|table|item|type|band|zone|line|unit|site|plant|goal|sdg|year|quarter|series|"
    "plan|package|group|exhibit|vitamin|building|scenario"
)
_SPELT = ["one", "two", "three", "four", "five"]
_ORDINALS = ["first", "second", "third", "fourth"]
# In "Scope 1, 80 tonnes" the list has ended.
_NUMBER = rf"(?:\d{{1,2}}(?:\.\d\b)?(?![\d%]|[.,]\d| ?(?:%|[km]?t\b|[km]?tCO|tonnes|million))|{'|'.join(_SPELT)})\b"
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
_LETTER = rf"(?-i:[A-H]|{'|'.join(_ROMAN)})(?![\w'’&]|\.\w)"
_JOINT = r"(?:,? (?:and|&|as well as) |, ?| ?[+/&] ?)"
_DASH = r"(?: ?[-–] ?| to | through )"
_A_YEAR = rf"(?:FY ?['’]?(?:{YEAR}|\d\d)|(?<![$€£.,]){YEAR})(?:/\d\d)?(?!\d|[.,]\d)"
_LABELS = pattern(
    rf"\b(?P<name>{_NAMES})(?:e?s)?[ _-]?{_NUMBER}(?:(?:{_JOINT}|{_DASH})(?:(?P=name)[ -]?)?{_NUMBER})*",
    rf"\b(?P<kind>{_NAMES})(?:e?s)? {_LETTER}(?:(?:{_JOINT}|{_DASH})(?:(?P=kind) )?{_LETTER})*",
    rf"\b(?P<letter>[QH])[1-4]\b(?:(?:{_JOINT}|{_DASH})(?P=letter)[1-4]\b)*",
)
_YEARS = pattern(rf"\b{_A_YEAR}(?:(?:,? (?:and|&) |, )(?:in |for )?{_A_YEAR})*")
_QUARTER = pattern(rf"\b({'|'.join(_ORDINALS)})[ -](?:(q)uarter|(h)alf)\b")
_LONGEST_RANGE = 6


class Numbered(NamedTuple):
    name: str
    """In lower case. Years are named `date`."""
    value: float
    """That of a letter is its code, made negative."""


class Run(NamedTuple):
    """One numbered thing, or several in a row."""

    start: int
    end: int
    members: dict[Numbered, str]
    """Each as it would be written alone."""


def runs(text: str) -> list[Run]:
    return sorted([*_labels(text), *_years(text)], key=lambda run: run.start)


def numbered_in(text: str) -> set[Numbered]:
    quarters = {
        Numbered((found[2] or found[3]).lower(), _ORDINALS.index(found[1].lower()) + 1)
        for found in _QUARTER.finditer(text)
    }
    return quarters.union(*(run.members for run in runs(text)))


def without_numbered(text: str, put: str = " ") -> str:
    return _YEARS.sub(put, _LABELS.sub(put, text))


def _labels(text: str) -> Iterator[Run]:
    for found in _LABELS.finditer(text):
        if found["kind"]:
            yield _lettered(found)
            continue
        name, values = found["name"] or found["letter"], list[float]()
        for dash, number in re.findall(rf"(?i)({_DASH}[a-z]*? ?)?([\d.]+|\b(?:{'|'.join(_SPELT)})\b)", found.group()):
            value = _SPELT.index(number.lower()) + 1 if number.isalpha() else float(number)
            if values and value <= values[-1] and not number.isalpha() and name.lower() not in ("q", "h"):
                continue
            if values and dash and value - values[-1] <= _LONGEST_RANGE:
                values += range(int(values[-1]) + 1, int(value))
            values.append(value)
        written = f"{name} " if found["name"] else name
        yield Run(*found.span(), {Numbered(name.lower(), value): f"{written}{value:g}" for value in values})


def _lettered(found: re.Match[str]) -> Run:
    """Phase II is Phase 2, but Part B is not Part 2."""
    marks: list[str] = []
    for dash, mark in re.findall(rf"({_DASH}(?:\w+ )??)?\b({_LETTER})", found.group()):
        order = _ROMAN if mark in _ROMAN else list("ABCDEFGH")
        between = order[order.index(marks[-1]) + 1 : order.index(mark)] if dash and marks[-1] in order else []
        marks += [*between, mark]
    values = [_ROMAN.index(mark) + 1 if mark in _ROMAN else -ord(mark) for mark in marks]
    name = found["kind"]
    return Run(
        *found.span(), {Numbered(name.lower(), n): f"{name} {mark}" for n, mark in zip(values, marks, strict=True)}
    )


def _years(text: str) -> Iterator[Run]:
    for found in _YEARS.finditer(text):
        written = re.findall(_A_YEAR, found.group(), re.I)
        numbers = (int(re.findall(r"\d+", year)[0]) for year in written)
        years = (Numbered("date", number + 2000 * (number < 100)) for number in numbers)
        yield Run(*found.span(), dict(zip(years, written, strict=True)))
