"""Finds the years in which the owner did something once, and those by which it aims to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from random import Random

from assure.core.phrasing import capitalised
from assure.documents.passages import Passage
from assure.drafting.drafts import Cell, Draft, Dropped, Reason
from assure.drafting.source import SourceFile
from assure.nlp.en.drafting import sentences as english
from assure.nlp.en.drafting.measures import measure_terms
from assure.nlp.en.drafting.periods import periods_in
from assure.nlp.en.quantities import MONTH, years_in
from assure.nlp.numerals import YEAR

_ONCE = dict(
    pair.split("/")
    for pair in "launched/launch established/establish founded/found adopted/adopt joined/join acquired/acquire "
    "introduced/introduce became/become began/begin started/start created/create formed/form signed/sign".split()
)
_WHEN = re.compile(rf"^In (?:{MONTH} )?({YEAR}),? | in (?:{MONTH} )?({YEAR})$")
_BY = re.compile(rf" by (?:the end of )?({YEAR})$")
_FEWEST_TERMS = 4
_SAME_SUBJECT = 0.7


@dataclass(frozen=True, eq=False)
class Milestone:
    words: str
    """The clause without its year."""
    year: int
    is_target: bool
    passage: Passage
    report_year: int

    @property
    def key(self) -> Cell:
        return self.year, Decimal(0), measure_terms(self.words)

    def year_question(self, owner: str) -> Draft:
        if self.is_target:
            asked = f"{self.words} by which year"
        else:
            verb, _, rest = self.words.removeprefix(f"{owner} ").partition(" ")
            asked = f"in which year did {owner} {_ONCE[verb]} {rest}"
        question = f"According to its report for {self.report_year}, {asked}?"
        return Draft("figure", "number", question, str(self.year), self._stated, self.passage, (self.key,))

    def yes_or_no(self, is_yes: bool, random: Random) -> Draft:
        """A target that is met early is met later too, so a No offers an earlier year."""
        year = self.year - (0 if is_yes else 5 if self.year - 5 > self.report_year else random.choice([1, 2]))
        question, answer = f"Is it true that {self._in(year)}?", "Yes" if is_yes else "No"
        return Draft("yes or no", "binary", question, answer, self._stated, self.passage, (self.key,))

    @property
    def _stated(self) -> str:
        return capitalised(f"{self._in(self.year)}.")

    def _in(self, year: int) -> str:
        return f"{self.words} {'by' if self.is_target else 'in'} {year}"


def milestones_in(source: SourceFile, whole: SourceFile, dropped: Dropped) -> Iterator[Milestone]:
    """Drop one if any sentence of the whole document gives the same subject another year alone."""
    found = [
        milestone
        for sentence in source.sentences
        if not english.figures_in(sentence.text) and (milestone := _milestone(sentence.text, sentence.quoted, source))
    ]
    dated = [(measure_terms(s.text), years) for s in whole.sentences if found and (years := years_in(s.text))]
    for milestone in found:
        subject = measure_terms(milestone.words) - measure_terms(source.owner)
        alike = (years for terms, years in dated if len(subject & terms) >= _SAME_SUBJECT * len(subject))
        if all(milestone.year in years for years in alike):
            yield milestone
        else:
            dropped[Reason.TWO_VALUES] += 1


def _milestone(sentence: str, passage: Passage, source: SourceFile) -> Milestone | None:
    clause, owner = english.main_clause(sentence), source.owner
    dated = _WHEN.search(clause) or _BY.search(clause)
    if not (dated and source.year and len(periods_in(clause)) == 1 and english.is_about(clause, owner)):
        return None
    if not english.stands_alone(clause, owner, source.casing, opens_paragraph=True):
        return None
    year, is_target = int(next(filter(None, dated.groups()))), dated.re is _BY
    words = english.in_third_person(clause[: dated.start()] + clause[dated.end() :], owner)
    verb = words.removeprefix(f"{owner} ").partition(" ")[0]
    is_fit = english.is_an_aim(clause) and year > source.year + 1 if is_target else verb in _ONCE
    if not is_fit or not words.startswith(owner) or re.search(r" and (?:\w+ed|we)\b", words):
        return None
    has_a_subject = len(measure_terms(words) - measure_terms(owner)) >= (2 if is_target else _FEWEST_TERMS)
    return Milestone(words, year, is_target, passage, source.year) if has_a_subject else None
