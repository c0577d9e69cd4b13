"""People's checks on the judge."""

from typing import Literal

from assure.records.base import Record

Subject = Literal["clause", "sub_question", "answer"]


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
    purpose: Literal["sample", "override"]
    verdict: str
    note: str = ""
    reviewer: str
    time: str


class JudgeCheck(Record):
    """How the judge compares with people on the blind sample of one subject."""

    subject: Subject
    sampled: int
    labelled: int
    verdicts: list[str]
    counts: list[list[int]]
    """People's verdicts down the side, the judge's along the top."""
    precision: float | None = None
    recall: float | None = None
    reviewer_agreement: float | None = None


class Review(Record):
    seed: int = 0
    labels: list[Label] = []
    stale_labels: list[Label] = []
    checks: list[JudgeCheck] = []
