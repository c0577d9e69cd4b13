"""Captured replies, and what a judge finds in them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from pydantic import Field

from assure.core.items import ItemKey
from assure.core.record import Origin, Record

ClauseVerdict = Literal["supported", "contradicted", "unsupported", "not_a_claim", "unscored"]


class Evidence(Record):
    document: str | None
    """`None` for the experts' reasoning."""
    file: str | None = None
    """The source file, relative to the plan."""
    page: int | None = None
    page_label: str | None = None
    chunk: str | None = None
    """Names the retrieved chunk that it stands in, such as `chunk 2 (report.pdf, page 12)`."""
    quote: str
    ocr: bool = Field(default=False, exclude_if=lambda ocr: not ocr)
    """Whether it was read from a picture of the page."""
    doubtful: list[str] = Field(default=[], exclude_if=lambda numbers: not numbers)
    """The numbers in it, or in its headings, that OCR may have misread."""


class Clause(Record):
    start: int
    end: int
    text: str
    """Exactly `response.text[start:end]`."""
    claim: str | None = None
    """The clause as it was judged, where a subject or a table's headings had to be carried into it."""
    verdict: ClauseVerdict
    confidence: float | None = None
    reason: str = ""
    evidence: list[Evidence] = []
    warnings: list[str] = []


class CitationVerdict(Record):
    """Whether what a mark points at backs the claim that it follows. `[1, 3]` has two, in one place."""

    start: int
    end: int
    target: str
    """What it points at, such as `[3]` or `report.pdf, page 12`."""
    claim: str | None = None
    verdict: Literal["supports", "does_not_support", "not_found", "unscored"]
    confidence: float | None = None
    reason: str = ""
    evidence: list[Evidence] = []
    elsewhere: list[Evidence] = []
    """Where the claim really stands, if it was found in another chunk or on another page."""


class RetrievalVerdict(Record):
    """Whether the chunks hold what the experts' answer needs."""

    retrieved: bool | None
    """`None` where that is undecided."""
    confidence: float | None = None
    reason: str = ""
    evidence: list[Evidence] = []


class SubQuestionVerdict(Record):
    """Whether a reply attempts one sub-question."""

    text: str
    addressed: bool | None
    """`None` where it could not be judged."""
    reason: str = ""
    applies: bool = True
    """False for a follow-up whose condition the reply does not meet. Nothing is missing then, and it is not counted."""

    @property
    def verdict(self) -> str:
        if not self.applies:
            return "not_applicable"
        return {True: "addressed", False: "missed", None: "unscored"}[self.addressed]


class KeyPointVerdict(Record):
    """Whether a reply states one of the experts' key points."""

    text: str
    verdict: Literal["stated", "missed", "contradicted", "unscored"]
    confidence: float | None = None
    reason: str = ""
    quotes: list[str] = []
    """The reply's own words that state or contradict it."""


class OpenAnswerVerdict(Record):
    """Whether a reply gives the experts' answer to what was asked, and contradicts nothing essential in it."""

    correct: bool | None
    """`None` where that is undecided."""
    confidence: float | None = None
    reason: str = ""
    key_points: list[KeyPointVerdict] = []

    @classmethod
    def for_all(cls, points: Iterable[str], correct: bool | None, reason: str) -> Self:
        """Mark a reply that needs no reading, or allows none. Its points are missed, or else unscored as it is."""
        verdict = "unscored" if correct is None else "missed"
        key_points = [KeyPointVerdict(text=point, verdict=verdict, reason=reason) for point in points]
        return cls(correct=correct, reason=reason, key_points=key_points)


class Reading(Record):
    """The closed answer that a reply commits to. With no answer and no refusal, the reply is unread."""

    answer: str | None = None
    refusal: bool = False
    read_by: Literal["rules", "judge"] = "rules"
    reason: str = ""


class RunKey(NamedTuple):
    document: str
    question_id: str
    variant: str | None
    run: int


class Run(Record):
    """One asking of one item."""

    document: str
    question_id: str
    variant: str | None = None
    run: int
    origin: Origin | None = None

    @property
    def item_key(self) -> ItemKey:
        return ItemKey(self.document, self.question_id)

    @property
    def run_key(self) -> RunKey:
        return RunKey(self.document, self.question_id, self.variant, self.run)


class Gap(Run):
    """A planned run that has no reply to score."""

    status: Literal["missing", "error", "rejected", "excluded"]
    reason: str = ""


class Response(Run):
    """One reply of the chatbot."""

    text: str
    tester: str | None = None
    captured_at: str | None = None
    latency_seconds: float | None = None
    finish_reason: str | None = None
    """Why the target stopped writing, in its own word, such as `stop` or `length`."""
    model: str | None = None
    """The model that the target says served the reply."""
    context_ids: list[str] | None = None
    """The chunks that were retrieved, in order, as keys of the results' `contexts`. `None` where none were read."""
    refusal: bool = False
    """Whether the reply declines to answer. The run finds this out before any evaluator is given the reply."""
