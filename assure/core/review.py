"""People's checks on the judge."""

from typing import Literal

from pydantic import Field

from assure.core.declarations import Cause
from assure.core.record import Record
from assure.core.scores import ScoreKey

Purpose = Literal["sample", "override"]
NO_ANSWER = "No answer"
"""A reviewer's reading of a reply that neither answers nor declines. It is marked wrong."""
CONFIRMED, REJECTED = "exhibit confirmed", "exhibit rejected"
"""The verdicts of a ruling: an override of an exhibit that has no score to label, such as a failed challenge."""


class Marking(Record):
    """What a closed answer comes to against the answer key."""

    label: str | None
    answer: str | None = None
    answer_id: str | None = None


class ReviewLabel(Record):
    """A person's verdict on one score. It is stored beside the score and never overwrites it."""

    document: str
    question_id: str
    variant: str | None = None
    run: int
    text_sha256: str
    subject: str
    """The id of the score's unit."""
    start: int | None = None
    end: int | None = None
    sub_question: str | None = None
    """The score's `part`."""
    purpose: Purpose
    verdict: str
    """One of the unit's labels. On a closed answer: the answer read, `NO_ANSWER`, `refusal` or `unread`.
    In a ruling: `CONFIRMED` or `REJECTED`."""
    marking: Marking | None = None
    """Of a closed answer. The results hold it, so that the statistics need no parser; the log does not."""
    note: str = ""
    reviewer: str
    time: str
    revised: bool = False
    """Whether the same reviewer first gave another verdict."""
    confirms: bool = False
    """Of an override: it repeats the verdict that stood. The results hold this; the log does not."""

    @property
    def is_ruling(self) -> bool:
        return self.verdict in (CONFIRMED, REJECTED)

    @property
    def key(self) -> ScoreKey:
        run = self.document, self.question_id, self.variant, self.run
        return ScoreKey(*run, self.subject, self.start, self.end, self.sub_question)


class GivenCause(Record):
    """A person's word on what kind of fault a score is. It counts while the score stands as a fault."""

    key: ScoreKey
    text_sha256: str
    cause: Cause | None = None
    """`None` sets aside the cause that the rules gave."""
    reviewer: str
    time: str


class JudgeCheck(Record):
    """How the judge compares with people on the blind sample of one unit."""

    subject: str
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
    """The share of scores labelled twice on which the first two reviewers agree."""
    reviewer_kappa: float | None = None


class Review(Record):
    seed: int = 0
    sample_size: int = 150
    """Each unit's sample is its `sample_share` of this."""
    labels: list[ReviewLabel] = []
    """Each reviewer's standing labels, oldest first."""
    stale_labels: list[ReviewLabel] = []
    """Labels on a reply or a score that has since changed. They count for nothing."""
    causes: list[GivenCause] = Field([], exclude_if=lambda causes: not causes)
    """The last that was given to each score."""
    checks: list[JudgeCheck] = []
