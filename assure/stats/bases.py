"""What a metric rests on: which runs it takes in, why it leaves out the others, and the plain count behind it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from assure.core.declarations import MetricDefinition, Unit
from assure.core.reducers import FAILURE_CAUSES, Agreement, Causes, Confusion, Mean, Refusals, Share
from assure.stats.causes import outcome_of
from assure.stats.reducers import observe, observe_refusals, reduce, repeat_values
from assure.stats.runs import ItemRuns, ScoredRun

LeftOut = Literal["refusal", "nothing_to_score", "alone", "unscored", "missing", "excluded"]


@dataclass(frozen=True)
class Base:
    """Of one item, or of several added together."""

    runs: int = 0
    left_out: Counter[LeftOut] = field(default_factory=Counter)
    hits: int = 0
    among: int = 0
    """The plain count is `hits` of `among`. This is 0 for a metric that is no share of anything countable."""

    @property
    def planned(self) -> int:
        return self.runs + self.left_out.total()

    def __add__(self, other: "Base") -> "Base":
        left_out = self.left_out + other.left_out
        return Base(self.runs + other.runs, left_out, self.hits + other.hits, self.among + other.among)


def base_of(metric: MetricDefinition, unit: Unit, runs: ItemRuns) -> Base:
    """It is empty for an item that the metric is not about."""
    if not _is_about(metric, unit, runs):
        return Base()
    asked = [run for variant in runs.variants.values() for run in variant.runs] if metric.of_variants else runs.runs
    usable = [run for run in asked if _is_usable(metric, unit, runs, run)]
    # These weigh an item by its runs, so one that has no value has still been taken in.
    is_valued = isinstance(metric.reducer, Confusion | Causes) or reduce(metric.reducer, unit, runs, None)
    left_out = Counter("alone" if run in usable else _why(run) for run in asked if not (is_valued and run in usable))
    tallied = _tally(metric, unit, runs) if is_valued else []
    return Base(len(asked) - left_out.total(), left_out, round(sum(tallied)), len(tallied))


def noun_of(metric: MetricDefinition, unit: Unit) -> str:
    """What the plain count counts."""
    match metric.reducer:
        case Share(count="items_with_all") | Agreement():
            return "item"
        case Causes(share=share):
            return "failed reply" if share in FAILURE_CAUSES else "right reply"
        case Refusals() | Share(count="replies_with_any"):
            return "reply"
    return {"reply": "reply", "pair": "pair", "conversation": "conversation"}.get(unit.scope, unit.noun)


def _is_about(metric: MetricDefinition, unit: Unit, runs: ItemRuns) -> bool:
    item, reducer = runs.item, metric.reducer
    if isinstance(reducer, Causes) and runs.crossed_with.isdisjoint(reducer.marked_by):
        return False
    if isinstance(reducer, Confusion) and item.type != "binary":
        return False
    lacks_key = isinstance(reducer, Share | Confusion) and unit.scope == "answer" and not item.has_key
    return metric.covers(item) and not lacks_key


def _is_usable(metric: MetricDefinition, unit: Unit, runs: ItemRuns, run: ScoredRun) -> bool:
    match metric.reducer:
        case Share() as share:
            return any(each.value is not None for each in observe(share, unit, run))
        case Refusals():
            return any(each.value is not None for each in observe_refusals(run))
        case Causes() as causes:
            return outcome_of(causes, unit, runs, run) not in (None, "undecided")
        case Mean() if unit.scope == "pair":
            return run.status == "scored" and not run.is_refusal
    return any(score.is_scored and score.label not in unit.labels_of("void") for score in run.scores_of(unit))


def _why(run: ScoredRun) -> LeftOut:
    if run.status != "scored":
        return run.status
    if run.is_refusal and not run.scores:
        return "refusal"
    return "nothing_to_score" if all(score.is_scored for score in run.scores) else "unscored"


def _tally(metric: MetricDefinition, unit: Unit, runs: ItemRuns) -> Sequence[float]:
    """A 1 or a 0 for each thing that the metric is a share of."""
    match metric.reducer:
        case Share(count="items_with_all", combine="mean") | Agreement(measure="unanimous") if unit.scope != "part":
            return [each.value for each in reduce(metric.reducer, unit, runs, None)]
        case Share(count="scores" | "replies_with_any", combine="mean") as share:
            return [each.value for run in runs.runs for each in observe(share, unit, run) if each.value is not None]
        case Refusals():
            return [each.value for run in runs.runs for each in observe_refusals(run) if each.value is not None]
        case Mean(rate=True, combine="mean", variants=False) if unit.scope == "pair":
            return repeat_values(unit, runs, None)
        case Mean(rate=True, combine="mean", variants=False):
            return [score.value for run in runs.runs for score in run.scores_of(unit) if score.value is not None]
        case Causes() as causes:
            found = reduce(causes, unit, runs, None)
            return [each.value for each in found for _ in range(round(each.weight))]
    return []
