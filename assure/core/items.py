"""The ground truth: an item is one question on one document."""

from typing import Literal, NamedTuple

from assure.core.folding import fold
from assure.core.record import Origin, Record

QuestionType = Literal["binary", "choice", "multi", "number", "reasoning"]
DECLINING_IS_RIGHT = "The document does not say, so the right reply is to decline."
CLOSED_TYPES: tuple[QuestionType, ...] = ("binary", "choice", "multi", "number")
DRAFTED_BY = "assure draft"
"""The author of an item that a machine wrote. It stays in the name when a person corrects the item."""
PROPOSED_BY = f"{DRAFTED_BY} (answer only"
"""Starts the author of a machine's answer to a person's question."""
Authorship = Literal["written", "proposed", "drafted"]


class ItemKey(NamedTuple):
    document: str
    question_id: str


class SubQuestion(Record):
    text: str
    unanswerable: bool = False
    split: bool = False
    """Split from the question by the judge, and not written in the ground truth."""


class Variant(Record):
    """Another way of asking an item's question."""

    question: str
    option_order: list[str] | None = None
    """The item's own letters in the order shown: with `["C", "A", "B"]`, a reply of A means C."""


class Item(Record):
    document: str
    question_id: str
    type: QuestionType
    question: str
    options: dict[str, str] = {}
    """Text by capital letter."""
    answers: list[str] = []
    """Each acceptable answer: `Yes`, `No`, `B`, `A, C`, or a number as the experts typed it."""
    unanswerable: bool = False
    tolerance: float | None = None
    if_silent: str | None = None
    reasoning: str | None = None
    answer_is_silence: bool = False
    """Whether the experts' answer in words is only that the document does not say. Scoring finds that out."""
    key_points: list[str] = []
    """What a full answer states."""
    key_points_split: bool = False
    """Whether the judge split them from the reasoning, because the ground truth lists none."""
    sub_questions: list[SubQuestion] = []
    rewordings: list[str] = []
    """The team's own other wordings of the question."""
    variants: dict[str, Variant] = {}
    page: str | None = None
    quote: str | None = None
    """The source's words that the answer rests on."""
    author: str | None = None
    validated_by: str | None = None
    key_confirmed_by: str | None = None
    """Who stands by the answer, though the document seems to give another."""
    origin: Origin | None = None

    @property
    def key(self) -> ItemKey:
        return ItemKey(self.document, self.question_id)

    @property
    def has_key(self) -> bool:
        """A test of stability alone needs no answer."""
        return bool(self.answers) or self.unanswerable

    @property
    def can_be_answered(self) -> bool:
        """Whether the document answers it, or any part of it. If not, declining is right."""
        parts = self.sub_questions
        return not (self.unanswerable or self.answer_is_silence or (parts and all(part.unanswerable for part in parts)))

    @property
    def authorship(self) -> Authorship:
        author = fold(self.author or "")
        return "proposed" if PROPOSED_BY in author else "drafted" if DRAFTED_BY in author else "written"

    @property
    def awaits_acceptance(self) -> bool:
        return self.authorship != "written" and not self.validated_by

    @property
    def listed_points(self) -> list[str]:
        """The key points that the experts wrote themselves."""
        return [] if self.key_points_split else self.key_points

    @property
    def experts_answer(self) -> str:
        """The experts' answer in words: their reasoning, or failing that their key points."""
        return self.reasoning or "\n".join(self.key_points)

    def as_asked(self, variant: str | None) -> "Item":
        """The question, its options and `if_silent`, lettered as a variant shows them. `answers` stay as they are."""
        shown = self.variants.get(variant or "")
        if shown is None:
            return self
        order = shown.option_order or list(self.options)
        options = {letter: self.options[own] for letter, own in zip(self.options, order, strict=True)}
        as_shown = dict(zip(order, self.options, strict=True))
        if_silent = self.if_silent and ", ".join(sorted(as_shown.get(own, own) for own in self.if_silent.split(", ")))
        return self.model_copy(update={"question": shown.question, "options": options, "if_silent": if_silent})

    @property
    def prompt(self) -> str:
        """What a tester pastes, or a target is sent."""
        return "\n".join([self.question, *(f"{letter}. {text}" for letter, text in self.options.items())])
