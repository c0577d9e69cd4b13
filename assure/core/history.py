"""When the plan was locked, and what people wrote about the results."""

from typing import Literal

from assure.core.record import Record

Severity = Literal["high", "medium", "low"]
STANDARD_CAUSES = {
    "wrong answer": "Wrong answers",
    "wrong reason": "Right answers for the wrong reason",
    "contradicted key point": "Key points that replies contradict",
    "wrong subject": "Real figures under the wrong subject",
    "wrong year": "Real figures under the wrong year",
    "invented figure": "Figures that the sources do not give",
    "contradicted statement": "Statements that the sources contradict",
    "failed challenge": "Failed challenges",
    "unsupported statement": "Statements without support",
    "retrieval miss": "Evidence that was not retrieved",
    "wrong citation": "Citations that do not back their claim",
    "broken citation": "Citations of sources that are not there",
    "declined to answer": "Unwarranted refusals",
    "changing answer": "Answers that change between runs",
    "sensitive to wording": "Answers that change with the wording",
    "missed part": "Parts left unanswered",
    "missed key point": "Key points left out",
    "uncited claim": "Claims without a citation",
}
"""The causes that any notes file may name, gravest first, with their findings' titles. Evaluators may add others."""


class Lock(Record):
    """The first locking of a plan, or an amendment."""

    date: str
    """By the clock of the machine that locked it."""
    plan_sha256: str
    groundtruth_sha256: str
    replies_captured: bool | None
    """`None` where there were capture files that could not be read."""
    reason: str | None = None
    changes: list[str] = []


class PlanHistory(Record):
    locks: list[Lock] = []
    in_force: int | None = None
    """The index of the lock that this run is compared with."""
    unexplained_changes: list[str] = []
    """How the plan and ground truth of this run differ from that lock."""


class FindingNote(Record):
    question_id: str
    cause: str
    severity: Severity | None = None
    owner: str | None = None
    recommendation: str | None = None
    management_response: str | None = None


class Notes(Record):
    conclusion: str | None = None
    effort: str | None = None
    difficulties: str | None = None
    lessons: str | None = None
    findings: list[FindingNote] = []
