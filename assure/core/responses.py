"""Captured replies and what was found in them."""

from typing import Literal

from assure.core.items import ItemKey
from assure.core.record import Origin, Record

ClauseVerdict = Literal["supported", "contradicted", "unsupported", "not_a_claim", "unscored"]
FAULTS: tuple[ClauseVerdict, ...] = ("contradicted", "unsupported")


class Evidence(Record):
    document: str | None
    """`None` for the experts' reasoning."""
    file: str | None = None
    """The source file, relative to the plan."""
    page: int | None = None
    page_label: str | None = None
    quote: str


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


class PartFinding(Record):
    """Whether a reply attempts one sub-question."""

    text: str
    addressed: bool | None
    """`None` where it could not be judged."""
    reason: str = ""

    @property
    def verdict(self) -> str:
        return {True: "addressed", False: "missed", None: "unscored"}[self.addressed]


class Reading(Record):
    """The closed answer that a reply commits to. With no answer and no refusal, the reply is unread."""

    answer: str | None = None
    refusal: bool = False
    read_by: Literal["rules", "judge"] = "rules"
    reason: str = ""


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


class Gap(Run):
    """A planned run that has no reply to score."""

    status: Literal["missing", "error", "rejected", "excluded"]
    reason: str = ""


class Response(Run):
    text: str
    tester: str | None = None
    captured_at: str | None = None
    latency_seconds: float | None = None
    finish_reason: str | None = None
    """Why the target stopped writing, in its own word, such as `stop` or `length`."""
    model: str | None = None
    """The model that the target says served the reply."""

    refusal: bool = False
    answer: str | None = None
    correct: bool | None = None
    """`None` where the reply is unread, or its item has no answer to mark it against."""
    answer_read_by: Literal["rules", "judge"] | None = None
    """`None` where no test read a closed answer from this reply."""
    answer_reason: str = ""
    clauses: list[Clause] = []
    sub_questions: list[PartFinding] = []
    failures: dict[str, str] = {}
    """Why an evaluator, by name, left this reply unscored."""

    @property
    def is_read(self) -> bool:
        """Whether a closed answer or a refusal was found in it."""
        return self.answer is not None or self.refusal


class Similarity(Record):
    """The cosine between two replies to one item."""

    document: str
    question_id: str
    first_variant: str | None = None
    first_run: int
    second_variant: str | None = None
    second_run: int
    cosine: float
