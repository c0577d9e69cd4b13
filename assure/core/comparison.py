"""What changed since an earlier audit."""

from typing import Literal

from assure.core.metrics import Basis, Estimate, TestResult
from assure.core.record import Record

Outcome = Literal["fixed", "broke", "improved", "worsened"]
"""`fixed`: faultless now and not before. `broke`: the reverse. The others had a fault both times."""


class ItemDigest(Record):
    """Enough of an item to tell whether it was asked and marked in the same way."""

    document: str
    question_id: str
    sha256: str


class Baseline(Record):
    """All that a comparison needs of an audit. A retest stores it, so that the comparison can be recomputed."""

    id: str
    title: str
    created_at: str
    assure_version: str
    statistics_version: int = 1
    """Of its `tests`. In version 1, an item's value leaves out the blind labels."""
    basis: Basis
    judge: str | None
    """The judge's kind, method and models, in words."""
    documents: dict[str, str]
    """Each source file's SHA-256, by its name."""
    items: list[ItemDigest]
    tests: list[TestResult]
    options: dict[str, list[str]]
    """By evaluator, the options that change its marking, such as `tolerance: 0.01`."""
    labels: int | None = None
    """How many labels people gave. `None` where an earlier release stored it."""
    replies_sha256: str | None = None
    labels_sha256: str | None = None
    signers: list[str] | None = None
    """Those whose intact signatures cover it. Empty if it was not signed, and `None` if that was not checked."""


class MetricChange(Record):
    risk: str
    evaluator: str
    metric: str
    before: float | None
    after: float | None
    """Over the paired items where there are any, and otherwise as each audit reports it."""
    change: Estimate
    """`after` less `before`. It has bounds only where items are paired."""
    paired_items: int = 0
    clustered_by: Literal["document", "item"] | None = None
    direction: Literal["better", "worse", "unclear"] | None = None
    """`better` or `worse` only when the bounds exclude no change."""
    reason: str | None = None
    """Why there are no bounds, or what they leave out."""


class ItemChange(Record):
    evaluator: str
    metric: str
    document: str
    question_id: str
    before: float
    after: float
    outcome: Outcome


class Difference(Record):
    """A way in which the two audits were not done alike."""

    kind: Literal["groundtruth", "documents", "judge", "criteria", "tests", "method", "review"]
    detail: str


class Comparison(Record):
    differences: list[Difference] = []
    metrics: list[MetricChange] = []
    items: list[ItemChange] = []
