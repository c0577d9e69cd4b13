"""The year, quarter, month or numbered thing that a figure is for."""

import math
import re

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import years_in
from assure.nlp.en.questions import marks
from assure.nlp.numerals import YEAR

_A_YEAR = rf"(?:(?:the )?(?:fiscal|financial|calendar) (?:year )?|FY ?)?(?:{YEAR}|(?<=FY)\d\d)(?:[-–/]\d{{2,4}})?\b"
_OF_A_REPORT = pattern(rf"{_A_YEAR} (?:\w+ ){{0,2}}(?:report|filing|10-K|edition|handbook|policy)\b")
# These years date the source or a comparison, and not the figure.
_OF_SOMETHING_ELSE = pattern(
    _OF_A_REPORT.pattern,
    rf"{_A_YEAR} (?:baseline|base year|levels?)\b|\b(?:after|following) (?:an? \w+ )?{_A_YEAR}",
    rf"\b(?:than(?: in)?|since|compared (?:with|to)|versus|vs\.?|against|relative to|as in|(?:founded|published) in"
    rf"|(?:up|down|unchanged|flat|higher|lower|\w+crease|%) (?:from|on|over)) {_A_YEAR}(?! to )",
)
_EARLIER_OR_LATER = pattern(
    r"(?<!than )(?<!from )(?<!on )(?<!over )(?<!with )(?<!to )(?<!than in )(?<!as )"
    r"\b(?:the (?:previous|prior|preceding|following)[ -]year|the year (?:before|after)"
    r"|(?:a|one|two|three) years? (?:earlier|before|later|previously)|(?:two|three|four|five) years ago)\b"
)
_ORDINALS = ("first", "second", "third", "fourth")
_PART_OF_A_YEAR = pattern(rf"\b({'|'.join(_ORDINALS)})[ -](?:fiscal )?(q(?=uarter)|h(?=alf))\w+")
_MONTHS = "January February March April May June July August September October November December"
_MONTH = re.compile(rf"(?:\b[Ii]n|\b[Ff]or|\b[Dd]uring) ({'|'.join(_MONTHS.split())})\b")
_A_BALANCE = pattern(any_of("end, ended, ending, as of, as at"))
_HAPPENED = pattern(any_of("was, were, did"))
_OPENS_WITH_A_YEAR = pattern(rf"(?:back )?(?:in|for|during) {_A_YEAR}")
_SHORTER = {"q", "h", "month"}


def figure_marks(text: str) -> dict[str, set[float]]:
    """Return what a text says that its figure is for: `{"year": {2023}, "q": {2}, "scope": {1}}`."""
    text = _OF_SOMETHING_ELSE.sub("", text)
    text = _PART_OF_A_YEAR.sub(lambda match: f"{match[2]}{_ORDINALS.index(match[1].lower()) + 1}", text)
    found = marks(text)
    if months := {float(_MONTHS.split().index(month)) for month in _MONTH.findall(text)}:
        found["month"] = months
    return found


def opening_year(sentence: str) -> dict[str, set[float]]:
    """Return the year of "In 2022, costs were 9 and sales 18", which holds for each figure that has no other."""
    opening = _OPENS_WITH_A_YEAR.match(sentence)
    return figure_marks(opening.group()) if opening and years_in(sentence) == years_in(opening.group()) else {}


def is_other_period(question: str, phrase: str) -> bool:
    """Say whether a phrase is about "the year before", or about part of the year that was asked for as a whole."""
    asked = figure_marks(question)
    if "year" not in asked or len(asked["year"]) > 1:
        return False
    named = figure_marks(phrase)
    # An earlier report may hold a target for the year, but not what happened in it.
    report = _OF_A_REPORT.search(phrase) if _HAPPENED.search(question) else None
    too_early = report and max(years_in(report.group()), default=math.inf) < min(asked["year"])
    if "year" not in named and (too_early or _EARLIER_OR_LATER.search(phrase)):
        return True
    return bool(named.keys() & {"q", "h"}) and not asked.keys() & _SHORTER and not _A_BALANCE.search(phrase)
