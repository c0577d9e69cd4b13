"""A drafted item, and the reasons for which a candidate is dropped."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Literal, TypeAlias

from assure.core.items import DRAFTED_BY, Item, QuestionType, SubQuestion
from assure.documents.passages import Passage
from assure.nlp.en.drafting.measures import measure_terms

Kind = Literal["figure", "yes or no", "choice", "change", "share", "unanswerable", "false premise", "open"]

Cell = tuple[int, Decimal, frozenset[str]]
"""Names a figure wherever the document repeats it: its year, its value and, for a round one, its measure."""


class Reason(StrEnum):
    NO_PERIOD = "It is not clear which period the figure is for"
    NO_UNIT = "Its unit or scale is not clear"
    NEEDS_THE_PAGE = "It would make no sense to someone who cannot see the page"
    SIGN = "It is zero, negative or a movement, so a right reply could have either sign"
    NOT_AN_OUTCOME = "It is a target, a forecast or an illustration"
    TWO_VALUES = "The document gives another value for it, or says that it was restated"
    MAY_BE_ANSWERED = "It was to be unanswerable, but the search could not rule an answer out"
    QUOTE = "Its quote is not one unbroken stretch of its page"
    UNMARKABLE = "A reply that gave its answer would not be marked right"
    NEAR_DUPLICATE = "It is too like a question that was kept"
    UNSUPPORTED = "The local judge did not find the LLM's key points in the passage"
    NO_QUESTION = "The LLM gave no usable question"
    OVER_LIMIT = "The plan's `max_calls` was reached before the LLM gave a question"


Dropped: TypeAlias = Counter[Reason]


def cell_of(year: int, value: Decimal, measure: str) -> Cell:
    is_round = len(value.normalize().as_tuple().digits) < 3
    return year, value, measure_terms(measure) if is_round else frozenset()


class UnfitError(Exception):
    """A row or a sentence cannot be asked about."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


@dataclass(frozen=True)
class Draft:
    kind: Kind
    type: QuestionType
    question: str
    answer: str
    """As a cell of the ground truth has it."""
    reasoning: str
    source: Passage | None
    """Its `quote` is what the answer rests on."""
    cells: tuple[Cell, ...] = ()
    """The figures that it asks about."""
    options: dict[str, str] = field(default_factory=dict)
    tolerance: float | None = None
    key_points: tuple[str, ...] = ()
    sub_questions: tuple[str, ...] = ()

    def as_item(self, document: str, question_id: str) -> Item:
        is_unanswerable = self.answer == "unanswerable"
        return Item(
            document=document,
            question_id=question_id,
            type=self.type,
            question=self.question,
            options=self.options,
            answers=[self.answer] if self.answer and not is_unanswerable else [],
            unanswerable=is_unanswerable,
            tolerance=self.tolerance,
            reasoning=self.reasoning,
            key_points=list(self.key_points),
            sub_questions=[SubQuestion(text=text) for text in self.sub_questions],
            page=str(self.source.page) if self.source and self.source.page else None,
            quote=self.source.quote if self.source else None,
            author=DRAFTED_BY,
        )
