"""The ways in which a metric can be computed from scores. These are declarations; `stats` does the arithmetic.

Every reducer averages within a reply, then over an item's runs, then over items, unless it says otherwise.
"""

from typing import Annotated, Literal, get_args

from pydantic import Field

from assure.core.record import FrozenRecord


class _Reducer(FrozenRecord):
    unit: str | None = None
    """The name of the unit whose scores are read. By default, the evaluator's first."""


class Share(_Reducer):
    """The share of scores that have one of `labels`."""

    kind: Literal["share"] = "share"
    labels: list[str] = Field(min_length=1)
    among: list[str] | None = None
    """The labels in the denominator. By default, all but the void ones."""
    count: Literal["scores", "replies_with_any", "items_with_all"] = "scores"
    """Instead of scores, count the replies that have any such score, or the items whose repeated runs have no other."""
    combine: Literal["mean", "worst_question", "spread_of_runs"] = "mean"
    """Instead of the mean over items, take the worst question, or the standard deviation between run numbers."""


class Mean(_Reducer):
    """The mean of the scores' values."""

    kind: Literal["mean"] = "mean"
    combine: Literal["mean", "lowest"] = "mean"
    variants: bool = False
    """Read the pairs of a reply to a variant and a reply to the question as written, instead of the repeats."""
    rate: bool = False
    """Each value is 0 or 1, so the mean is shown and bounded as a rate."""


class Agreement(_Reducer):
    """How far an item's runs give the same answer or label. Named parts are compared one by one, and averaged."""

    kind: Literal["agreement"] = "agreement"
    measure: Literal["commonest", "unanimous", "variants"] = "commonest"
    """The share of runs with the commonest one; of items on which all agree; or of variants that keep the commonest."""


class Confusion(_Reducer):
    """A measure of the confusion matrix of yes/no answers, with Yes as positive. The report draws the matrices."""

    kind: Literal["confusion"] = "confusion"
    measure: Literal["precision", "recall", "f1"]


class Refusals(_Reducer):
    """The share of replies that decline to answer."""

    kind: Literal["refusals"] = "refusals"
    unwarranted: bool = False
    """Leave out the items that cannot be answered, where declining is right."""


FailureCause = Literal["not_retrieved", "misused", "declined"]
FAILURE_CAUSES: tuple[FailureCause, ...] = get_args(FailureCause)


class Causes(_Reducer):
    """The share of the failed replies that have one cause, or of the right ones that lacked their evidence.

    The unit says whether the evidence was retrieved. It is crossed with the first unit of other tests, as people's
    labels leave them. The report draws one chart of these.
    """

    kind: Literal["causes"] = "causes"
    share: FailureCause | Literal["right_without_evidence"]
    marked_by: list[str]
    """The evaluators that say whether a reply is right."""
    checked_by: list[str] = []
    """Those whose faults make a right reply a misuse of the evidence that it had."""


Reducer = Annotated[Share | Mean | Agreement | Confusion | Refusals | Causes, Field(discriminator="kind")]
