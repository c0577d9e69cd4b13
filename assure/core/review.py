"""People's checks on the judge."""

from typing import Literal, NamedTuple

from assure.core.record import Record
from assure.core.responses import Run

Subject = Literal["clause", "sub_question", "answer"]
SUBJECTS: tuple[Subject, ...] = ("clause", "sub_question", "answer")
Purpose = Literal["sample", "override"]


class FindingKey(NamedTuple):
    """Names one clause, one sub-question or the closed answer of one response."""

    document: str
    question_id: str
    variant: str | None
    run: int
    subject: Subject
    start: int | None = None
    end: int | None = None
    sub_question: str | None = None

    @classmethod
    def on(
        cls, run: Run, subject: Subject, start: int | None = None, end: int | None = None, part: str | None = None
    ) -> "FindingKey":
        return cls(run.document, run.question_id, run.variant, run.run, subject, start, end, part)


class Label(Record):
    """A person's verdict on one finding. It is added to the record and never overwrites the judge's."""

    document: str
    question_id: str
    variant: str | None = None
    run: int
    text_sha256: str
    subject: Subject
    start: int | None = None
    end: int | None = None
    sub_question: str | None = None
    purpose: Purpose
    verdict: str
    """A clause's verdict; `addressed` or `missed`; or the answer read, `refusal` or `unread`."""
    note: str = ""
    reviewer: str
    time: str
    revised: bool = False
    """Whether the same reviewer first gave another verdict."""

    @property
    def finding(self) -> FindingKey:
        return FindingKey(*(getattr(self, name) for name in FindingKey._fields))


class JudgeCheck(Record):
    """How the judge compares with people on the blind sample of one subject."""

    subject: Subject
    sampled: int
    labelled: int
    verdicts: list[str]
    counts: list[list[int]]
    """People's verdicts down the side, the judge's along the top."""
    precision: float | None = None
    """Of the faults that the judge reports, the share that people confirm. Weighted back to the whole audit."""
    recall: float | None = None
    """Of the faults that people see, the share that the judge reports. Weighted back to the whole audit."""
    revised: int = 0
    """Labels that a reviewer changed, possibly after seeing the judge's verdict."""
    labelled_twice: int = 0
    reviewer_agreement: float | None = None
    """The share of findings labelled twice on which the first two reviewers agree."""
    reviewer_kappa: float | None = None


class Review(Record):
    seed: int = 0
    sample_size: int = 150
    """Clauses in the sample. Sub-questions and closed answers get half as many each."""
    labels: list[Label] = []
    """Each reviewer's standing labels, oldest first."""
    stale_labels: list[Label] = []
    """Labels on a reply or a clause that has since changed. They count for nothing."""
    checks: list[JudgeCheck] = []
