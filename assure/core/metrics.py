"""A test's computed metrics. Reports show them and compute nothing."""

from typing import Literal

from pydantic import Field

from assure.core.items import Authorship
from assure.core.record import Record

Verdict = Literal["met", "not_met", "inconclusive"]
Basis = Literal["bounds", "observed"]


class Estimate(Record):
    value: float | None
    low: float | None = None
    high: float | None = None


class MissAllowance(Record):
    """The share of faults that the judge was taken to miss, where people's labels do not correct the figure."""

    miss_rate: float
    source: Literal["benchmark", "plan", "sample", "unmeasured"]
    """Where none was measured it is 1: any verdict of the judge may be wrong."""
    threshold: float
    """What the uncorrected figure must meet, for the criterion to be met at that rate."""
    decisive: bool = False
    """Whether the verdict would be `met` but for it."""


class Metric(Estimate):
    """`value`, `low` and `high` are what the verdict rests on."""

    verdict: Verdict | None = None
    provisional: bool = False
    criterion: str | None = None
    allowance: MissAllowance | None = None
    reason: str | None = None
    """Why there is no value, or why the verdict is inconclusive."""
    to_settle: str | None = None
    """What would settle an inconclusive verdict."""
    caveat: str | None = None
    """What a reader must know of the value, such as that the review sample cannot correct it."""
    items: int = 0
    effective_size: float | None = None
    clustered_by: Literal["document", "item"] | None = None
    """By item where there are under five documents: the bounds then hold for those documents only."""
    raw: Estimate | None = None
    """The estimate from the scores and overrides alone, where the review sample corrected it."""
    before_overrides: Estimate | None = None
    """The judge's own estimate, where overrides moved it."""
    judged: Estimate | None = None
    """The judge's own estimate, where the review has moved the figure or its bounds."""
    reviewed: Estimate | None = None
    """From the scores with every label that stands, which the breakdowns add up to. `None` where that is the headline
    itself: the two differ only where the sample corrects for the scores that nobody saw."""

    @property
    def total(self) -> float | None:
        """What the breakdowns add up to."""
        return (self.reviewed or self).value


class Counts(Record):
    """Runs: planned = scored + unscored + excluded + missing."""

    planned: int = 0
    scored: int = 0
    unscored: int = 0
    excluded: int = 0
    missing: int = 0
    refusals: int = 0
    """Among the scored."""
    unscored_findings: int = 0
    """Parts of replies, such as clauses, that have no verdict, whether or not the rest of their reply has."""


class Matrix(Record):
    """Expected answers down the side, given answers along the top."""

    question_id: str | None
    """`None` for the matrix over all questions."""
    rows: list[str]
    columns: list[str]
    counts: list[list[int]]
    precision: float | None = None
    recall: float | None = None
    f1: float | None = None


class Breakdown(Record):
    """A test's values on one question, one document, one item (both named) or one variant."""

    document: str | None = None
    question_id: str | None = None
    variant: str | None = None
    values: dict[str, float | None]
    items: dict[str, int] = Field({}, exclude_if=lambda items: not items)
    """How many stand behind each value. Empty in the row of one item."""


class AuthorshipBreakdown(Record):
    """A test's values on the items that people wrote, or on those that a machine did."""

    authorship: Authorship
    items: dict[str, int]
    """How many stand behind each value."""
    values: dict[str, float | None]


class Remark(Record):
    """An item that a test singles out."""

    kind: str
    """Such as `stably_wrong`, `missed_sub_question` or `variant_flips_answer`."""
    document: str
    question_id: str
    detail: str


class TestResult(Record):
    __test__ = False  # Not a pytest class.

    risk: str
    evaluator: str
    version: int
    metrics: dict[str, Metric]
    counts: Counts
    """Of the questions as written."""
    variant_counts: Counts | None = None
    """Of the variants, in a test that measures them."""
    by_item: list[Breakdown] = []
    by_question: list[Breakdown] = []
    by_document: list[Breakdown] = []
    by_variant: list[Breakdown] = []
    by_authorship: list[AuthorshipBreakdown] = []
    """Empty where people wrote every item."""
    matrices: list[Matrix] = []
    remarks: list[Remark] = []
