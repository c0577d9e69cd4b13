"""The figures that a document gives for a question, found by its words and year. It needs no model."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.core.items import Item
from assure.core.responses import Evidence, Reading
from assure.documents.passages import Passage
from assure.documents.search import Snippet
from assure.judges.local.quantities.facts import SourceQuantity, facts_in
from assure.judges.local.quantities.printed import PrintedNumbers
from assure.judges.local.quantities.wording import as_printed
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.units import unit_of
from assure.nlp.en.in_force import is_in_force
from assure.nlp.en.quantities import years_in
from assure.nlp.en.question_subjects import asked_words, subject_words, with_plain_units
from assure.nlp.en.questions import main_question
from assure.nlp.en.sentences import sentences
from assure.nlp.en.words import terms
from assure.nlp.numerals import YEAR

_ASIDE = re.compile(r"\(.*?\)")
_TITLE = re.compile(r"^(?:[A-Z0-9][\w&.-]* ?(?:& )?)+")
_LIMITS = {
    "under": re.compile(r"\b(?:up to|at most|maximum)\b", re.I),
    "over": re.compile(r"\b(?:at least|minimum)\b", re.I),
}
_ON_THE_SUBJECT = 0.5
"""The share of a question's words that a passage needs for its figures to be looked at."""
_NAMED_WELL = 3
"""With so many words a question singles out a sentence, whatever else that says."""


class DocumentFigures:
    """One document's passages, for looking figures up."""

    def __init__(self, document: str, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self._figures: dict[int, list[SourceQuantity]] = {}
        title = _TITLE.match(passages[0].heading or passages[0].text) if passages else None
        self.owner = subject_words(f"{document} {' '.join(title[0].split()[:2]) if title else ''}")
        """Terms of the name that the document goes by."""

    @cached_property
    def year(self) -> float | None:
        """The year that it names most, which is that of a figure with no date."""
        named = Counter(year for passage in self.passages for year in re.findall(rf"(?<!\d){YEAR}\b", passage.text))
        return max(map(float, named), key=lambda year: (named[f"{year:.0f}"], year), default=None)

    @cached_property
    def printed(self) -> PrintedNumbers:
        return PrintedNumbers(self.passages)

    @cached_property
    def _terms(self) -> list[frozenset[str]]:
        return [frozenset(terms(f"{passage.heading} {passage.text}")) for passage in self.passages]

    def on(self, words: frozenset[str]) -> Iterator[SourceQuantity]:
        """Yield the figures of the passages that have a fair share of some words."""
        for place, own in enumerate(self._terms):
            if words and len(words & own) >= _ON_THE_SUBJECT * len(words):
                yield from self.figures_at(place)

    def deciding_words(self, evidence: Evidence, sought: str) -> str:
        """Give a row with its headings, or the sentence of a paragraph that has most of some words."""
        said, wanted = self._statements(evidence), set(terms(sought))
        return max(said, key=lambda sentence: len(wanted.intersection(terms(sentence))), default=evidence.quote)

    def still_holds(self, evidence: Evidence, words: str, asked: str) -> bool:
        """Say whether the deciding `words` are in force. A row is taken to be."""
        said, passage = self._statements(evidence), self._passage(evidence)
        if words not in said or (passage and passage.row):
            return True
        return is_in_force(words, said[said.index(words) + 1 :], asked)

    def _passage(self, evidence: Evidence) -> Passage | None:
        return next(
            (each for each in self.passages if (each.quote, each.page) == (evidence.quote, evidence.page)), None
        )

    def _statements(self, evidence: Evidence) -> Sequence[str]:
        passage = self._passage(evidence)
        return [passage.text] if passage and passage.row else sentences(passage.text if passage else evidence.quote)

    def figures_at(self, place: int) -> list[SourceQuantity]:
        if place not in self._figures:
            passage = self.passages[place]
            texts = [passage.text] if passage.row else sentences(with_plain_units(passage.text))
            self._figures[place] = [fact for text in texts for fact in facts_in(Snippet(passage, text, place))]
        return self._figures[place]

    def beside(self, fact: SourceQuantity) -> list[SourceQuantity]:
        """List the other figures of a figure's sentence or row."""
        return [other for other in self.figures_at(fact.piece.place) if other.piece is fact.piece and other is not fact]


@dataclass(frozen=True, eq=False)
class Candidate:
    """A figure that may be what a question asks for."""

    fact: SourceQuantity
    share: float
    """Of the question's words, those that the figure is given with."""
    given_with: str
    is_narrower: bool
    """Whether it is given with further words, as "Revenue in Asia" is beside "What was the revenue?"."""


class AskedFigures:
    """What a document has on one question that a number answers."""

    def __init__(self, item: Item, document: DocumentFigures, tolerance: float) -> None:
        self.item, self.document, self._tolerance = item, document, tolerance
        self.words, self.years = asked_words(item.question, document.owner), years_in(main_question(item.question))
        self.candidates = [self._candidate(fact) for fact in document.on(self.words)]

    def is_the_key(self, fact: SourceQuantity) -> bool:
        """Reports write costs with either sign, and a figure that may be the key counts as it."""
        written = as_printed(fact)
        readings = (Reading(answer=each) for each in {written, written.removeprefix("negative ")})
        return bool(self.item.answers) and any(is_correct(self.item, r, self._tolerance) is not False for r in readings)

    def gives(self, fact: SourceQuantity, answer: str) -> bool:
        """Say whether a reply's answer is a fair way to write a figure."""
        as_key = self.item.model_copy(update={"answers": [answer], "unanswerable": False, "tolerance": 0})
        return bool(is_correct(as_key, Reading(answer=_written(fact)), 0))

    def is_in_period(self, fact: SourceQuantity) -> bool:
        """A question with no year asks for the latest figure."""
        if self.years and (fact.cell or fact.years >= self.years):
            return self.years <= (fact.years or {self.document.year})
        if self.years:
            # "According to the report for 2023, what is the target for 2030?"
            named = years_in(fact.piece.text)
            may_be_the_reports = len(self.years) > 1 or not named
            return fact.years <= self.years <= named | ({self.document.year} if may_be_the_reports else set())
        others = (year for other in self.document.beside(fact) for year in other.years)
        return not fact.years or max(fact.years) >= max(others, default=0)

    @cached_property
    def of_the_key(self) -> list[Candidate]:
        """The key's own figure, wherever it stands for the year that was asked."""
        return [each for each in self.candidates if each.fact.may_be_of(self.years) and self.is_the_key(each.fact)]

    @property
    def backs_the_key(self) -> bool:
        """Whether the document gives the key's figure for the question: no other figure is named better."""
        named = (each for each in self.candidates if self.is_in_period(each.fact) and not self.is_the_key(each.fact))
        best = max(map(_rank, named), default=(0.0, False))
        return any(_rank(each) >= best if each.fact.cell else each.share == 1 for each in self.of_the_key)

    def in_passage(self, evidence: Evidence) -> list[Candidate]:
        places = [at for at, passage in enumerate(self.document.passages) if passage.quote == evidence.quote]
        return [self._candidate(fact) for at in places for fact in self.document.figures_at(at)]

    def has_a_rival(self, found: Candidate) -> bool:
        """Say whether another cell is named better, or as well: "Revenue in Asia" stands beside "Revenue in Europe"."""
        cells = (each for each in self.candidates if each.fact.cell and self.may_answer(each.fact))
        others = (each for each in cells if not self.gives(each.fact, _written(found.fact)))
        return any(_rank(each) >= _rank(found) if found.fact.cell else each.share > found.share for each in others)

    @cached_property
    def answer(self) -> SourceQuantity | None:
        """The one figure that is given with just the question's words and year, if there is no other."""
        whole = [each for each in self.candidates if each.share == 1 and self.may_answer(each.fact)]
        # "Over 40" is no figure that a key of 43 could be at odds with, unless it is the limit that is asked for.
        loose = [bound for bound, words in _LIMITS.items() if not words.search(self.item.question)]
        whole = [each for each in whole if each.fact.quantity.qualifier not in loose]
        exact = [each.fact for each in whole if not each.is_narrower]
        if not exact and len(self.words) >= _NAMED_WELL and not any(each.fact.cell for each in whole):
            exact = [each.fact for each in whole if self.words <= each.fact.context.near]
        if not exact or len(self.years) > 1:
            return None
        finest = min(exact, key=lambda fact: fact.quantity.step * (fact.quantity.scale or 1))
        return finest if all(self.gives(finest, _written(fact)) for fact in exact) else None

    def may_answer(self, fact: SourceQuantity) -> bool:
        unit, quantity = unit_of(self.item), fact.quantity
        is_of_the_kind = unit.percent == bool(quantity.unit) or not (unit.percent or unit.currency or unit.measure)
        return self.is_in_period(fact) and is_of_the_kind and not unit.year

    def _candidate(self, fact: SourceQuantity) -> Candidate:
        passage = fact.piece.passage
        if passage.row and fact.cell:
            named = f"{passage.row.label} ; {fact.cell.column}"
            text = f"{passage.heading} ; {passage.row.section} ; {named}"
            given = subject_words(text)
            own = subject_words(_ASIDE.sub(" ", named))
            # A row that is only "Total" or "Asia" takes its subject from what stands over it.
            if not own & self.words:
                own |= subject_words(passage.row.section or passage.heading)
        else:
            own = fact.context.near & subject_words(fact.piece.text)
            others = frozenset().union(*(f.context.near for f in self.document.beside(fact))) - own
            # Of two figures in a sentence, "Scope 1 was 5 and Scope 2 was 7", each has its own words.
            text = f"{passage.heading} ; {fact.piece.text}"
            given = subject_words(text) - (others if own else set())
        share = len(self.words & given) / (len(self.words) or 1)
        return Candidate(fact, share, text, is_narrower=bool(own - self.words - self.document.owner))


def _written(fact: SourceQuantity) -> str:
    return as_printed(fact).replace("negative ", "-")


def _rank(candidate: Candidate) -> tuple[float, bool]:
    return candidate.share, not candidate.is_narrower
