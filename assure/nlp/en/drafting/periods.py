"""Reads the period that a heading or a sentence names, such as `FY23` or "the year ended 31 March 2024"."""

import re
from dataclasses import dataclass

from assure.core.folding import fold
from assure.nlp.en.quantities import MONTH
from assure.nlp.numerals import YEAR

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
DAY = rf"(?:{MONTH} \d\d?(?!\d),?|\b\d\d?(?:st|nd|rd|th)? {MONTH},?)"
LENGTH = (
    r"(?:(?:three|six|nine|twelve|\d\d?)[ -](?:months?|weeks?)(?: periods?)?|(?:fiscal |financial |half[- ])?years?"
    r"|(?:fiscal )?quarters?) (?:ended|ending|to)"
)
_PART_OF_A_YEAR = r"(?:(?:first|second|third|fourth) (?:quarter|half)(?: of)? |[QH][1-4] ?)"
_YEAR_NAME = r"(?:fiscal year |fiscal |financial year |calendar year |[FC]Y ?)"
PERIOD = re.compile(
    rf"\b(?:(?P<length>{LENGTH}) (?:on )?)?(?P<day>{DAY} ?|{MONTH},? )(?P<dated>{YEAR})\b"
    rf"|\b(?:years? (?:ended|ending) )?(?P<named>(?P<part>{_PART_OF_A_YEAR})?"
    rf"(?:{_YEAR_NAME}?(?<![\d.,$€£])(?P<year>{YEAR})|FY ?['’]?(?P<short>\d\d))"
    r"(?:[-–/](?P<until>(?:20)?\d\d))?)(?![\w%]|[.,]\d)",
    re.I,
)
LEAD_IN = r"(?:as of (?:or|and) for|as of|as at|at the end of|by the end of|at|in|for|during|on|throughout)(?: the)?"
"""What stands before a period in a sentence."""
_WHOLE_YEAR = re.compile(r"(?:twelve|12)[ -]month|5[23][ -]week|^(?:fiscal |financial )?year")
_SHORTER_THAN_A_YEAR = re.compile(r"\b(?:months?|quarter(?:s|ly)?|weeks?|half|interim|[QH][1-4])\b", re.I)


@dataclass(frozen=True, order=True)
class Period:
    year: int
    """The year in which it ends."""
    month: int
    """In which it ends, or 0 if the document does not say."""
    phrase: str
    """As a question gives it: `for 2023`, `at 31 March 2024`."""
    span: str
    """`year`, `day`, or the words for a part of a year."""

    @classmethod
    def of_year(cls, year: int) -> "Period":
        return cls(year, 0, f"for {year}", "year")

    @property
    def name(self) -> str:
        return self.phrase.partition(" ")[2]

    @property
    def short_name(self) -> str:
        return str(self.year) if (self.span, self.month) == ("year", 12) else self.name

    def may_be(self, other: "Period") -> bool:
        """Say whether a reader could take the two for one period. A day may be the end of any span."""
        if self.year != other.year or (self.month and other.month and self.month != other.month):
            return False
        return "day" in (self.span, other.span) or (self.span == "year") == (other.span == "year")


def find_period(text: str) -> tuple[Period, str] | None:
    """Return the one period that a text names, and the words that are left."""
    found = list(PERIOD.finditer(text))
    if len(found) != 1 or (period := _period(found[0])) is None:
        return None
    before = re.sub(rf"(?i)\b{LEAD_IN} $", "", text[: found[0].start()])
    return period, " ".join(f"{before} {text[found[0].end() :]}".split())


def periods_in(text: str) -> list[Period]:
    return [period for match in PERIOD.finditer(text) if (period := _period(match))]


def is_shorter_than_a_year(text: str) -> bool:
    return bool(_SHORTER_THAN_A_YEAR.search(_WHOLE_YEAR.sub("", fold(text))))


def names_year(text: str, year: int) -> bool:
    """Look for a year in any spelling, or inside a range such as 2015–2022."""
    short = f"{year % 100:02}"
    spelt = rf"(?<![\d,.]){year}(?!\d)|(?:[FC]Y ?|['’]|[1-4][QH] ?|[QH][1-4] |{YEAR}[-–/]|{MONTH}[ -]){short}(?!\d)"
    ranges = re.findall(rf"({YEAR}) ?(?:[-–]|to|through) ?({YEAR})", text)
    return bool(re.search(spelt, text)) or any(int(first) <= year <= int(last) for first, last in ranges)


def _period(match: re.Match[str]) -> Period | None:
    if match["dated"]:
        month = next(number for number, name in enumerate(_MONTHS, 1) if name in fold(match["day"]))
        day = re.sub(r"(?<=\d)$", ",", match["day"].strip()) + f" {match['dated']}"
        day = day.title() if day.isupper() else day
        if length := fold(match["length"] or "").replace("years", "year").replace("periods", "period"):
            span = "year" if _WHOLE_YEAR.search(length) else length
            return Period(int(match["dated"]), month, f"for the {length} {day}", span)
        if not re.search(r"\d", match["day"]):
            return Period(int(match["dated"]), month, f"for {day}", "month")
        return Period(int(match["dated"]), month, f"at {day}", "day")
    year = int(match["year"] or f"20{match['short']}")
    if match["until"]:
        if int(match["until"][-2:]) != (year + 1) % 100:
            return None
        year += 1
    name = re.sub(r"(?i)fiscal|financial|calendar|year|first|second|third|fourth|quarter|half", _lower, match["named"])
    part = fold(match["part"] or "")
    return Period(year, 0, f"for {'the ' * (len(part) > 3)}{name}", part or "year")


def _lower(word: re.Match[str]) -> str:
    return word[0].lower()
