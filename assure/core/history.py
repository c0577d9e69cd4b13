"""When the plan was locked, and what people wrote about the results."""

from typing import Literal

from assure.core.folding import fold
from assure.core.metrics import Basis
from assure.core.record import Record

Severity = Literal["high", "medium", "low"]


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


class LoosenedCriterion(Record):
    """A criterion as it was locked, where this run's is easier to meet and no amendment before the replies says so."""

    test: int
    """Its place among the plan's tests, from 0."""
    metric: str
    criterion: str
    basis: Basis
    threshold_moved: bool
    """False where only the basis is looser."""
    is_amended: bool
    """Whether an amendment records the change."""


class PlanHistory(Record):
    locks: list[Lock] = []
    in_force: int | None = None
    """The index of the lock that this run is compared with."""
    unexplained_changes: list[str] = []
    """How the plan and ground truth of this run differ from that lock."""
    loosened: list[LoosenedCriterion] = []

    @property
    def locks_of_this_run(self) -> list[Lock]:
        """Up to the one in force."""
        return self.locks[: (self.in_force or 0) + 1]

    @property
    def late_amendments(self) -> list[Lock]:
        """Those of this run that were made when replies had, or may have, been captured."""
        locks = self.locks_of_this_run
        first = next((index for index, lock in enumerate(locks) if lock.replies_captured is not False), len(locks))
        return locks[max(first, 1) :]


class FindingNote(Record):
    """What stands under one finding's heading in the notes file."""

    question_id: str | None = None
    """Set where the note is on one question's failures, as all were in notes of format 1."""
    cause: str
    """The name in the heading: a theme, one question's cause, or what people called a finding of their own."""
    own: bool = False
    """Whether people wrote the finding itself."""
    found: str | None = None
    questions: list[str] = []
    criterion: str | None = None
    severity: Severity | None = None
    owner: str | None = None
    root_cause: str | None = None
    recommendation: str | None = None
    due_date: str | None = None
    """As 2025-06-30."""
    management_response: str | None = None
    title: str | None = None
    merge_into: str | None = None
    withdrawn: bool = False
    reason: str | None = None
    """For the new title, the merge or the withdrawal."""
    first_seen_on: list[str] = []
    """The questions that failed when the heading was written, by which the note follows them to another theme."""

    @property
    def key(self) -> tuple[str, str]:
        """What ties a note to its finding, from one run to the next."""
        return fold(self.question_id or ""), fold(self.cause)

    @property
    def has_answers(self) -> bool:
        said = self.found, self.criterion, self.root_cause, self.recommendation, self.management_response
        return any([self.severity, self.owner, self.due_date, *said])

    @property
    def is_written(self) -> bool:
        return any([self.has_answers, self.title, self.merge_into, self.withdrawn, self.reason])


class Notes(Record):
    conclusion: str | None = None
    effort: str | None = None
    difficulties: str | None = None
    lessons: str | None = None
    findings: list[FindingNote] = []
