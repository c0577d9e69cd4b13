"""What each figure and each cell rests on, in words."""

from collections.abc import Mapping
from math import isclose

from assure.core.declarations import MetricDefinition, Unit
from assure.core.items import ItemKey
from assure.core.metrics import Metric
from assure.core.phrasing import counted, listed
from assure.core.reducers import Causes
from assure.report import wording
from assure.report.failures import ReportedTest
from assure.stats.bases import Base, LeftOut, base_of, noun_of


def bases_by_item(test: ReportedTest, name: str) -> Mapping[ItemKey, Base]:
    definition = test.declaration.metrics[name]
    unit = test.declaration.unit(definition.reducer.unit)
    return {key: base_of(definition, unit, runs) for key, runs in test.items.items()}


def total_base(test: ReportedTest, name: str) -> Base:
    return sum(bases_by_item(test, name).values(), Base())


def base_in_brief(base: Base, definition: MetricDefinition, unit: Unit, metric: Metric) -> str:
    """Such as `4 of 47 clauses, in 30 of 36 runs`."""
    count = _plain_count(base, definition, unit) if base.among else counted(metric.items, "item")
    return f"{count}, in {_runs(base)}"


def base_in_full(base: Base, definition: MetricDefinition, unit: Unit, metric: Metric) -> str:
    """With no criterion and no run left out there is nothing to add."""
    if metric.total is None or not (metric.criterion or base.left_out.total()):
        return ""
    left_out = listed(_left_out(why, count, definition, unit) for why, count in sorted(base.left_out.items()))
    said = f"It rests on {_runs(base)} and {counted(metric.items, 'item')}"
    said += f", leaving out {left_out}." if left_out else "."
    if not base.among:
        return said
    said += f" The plain count is {_plain_count(base, definition, unit)}"
    if isclose(share := base.hits / base.among, metric.total, abs_tol=5e-4):
        return f"{said}."
    return f"{said}, or {wording.share(share)}."


def replies_left_out(base: Base, definition: MetricDefinition, unit: Unit) -> list[str]:
    """The kinds of reply that were scored, and that the figure leaves out."""
    kinds: dict[LeftOut, str] = {"refusal": "refusals", "nothing_to_score": f"replies {_lacking(definition, unit)}"}
    return [words for why, words in kinds.items() if base.left_out[why]]


def _lacking(definition: MetricDefinition, unit: Unit) -> str:
    if isinstance(definition.reducer, Causes):
        return "that another test left undecided"
    return "with no claim" if unit.label("not_a_claim") else f"with no {unit.noun} that counts"


def _runs(base: Base) -> str:
    return f"{base.runs:,} of {counted(base.planned, 'run')}"


def _plain_count(base: Base, definition: MetricDefinition, unit: Unit) -> str:
    return f"{base.hits:,} of {counted(base.among, noun_of(definition, unit))}"


def _left_out(why: LeftOut, count: int, definition: MetricDefinition, unit: Unit) -> str:
    match why:
        case "refusal":
            return counted(count, "refusal")
        case "alone":
            return f"{counted(count, 'reply')} with no other to compare"
        case "nothing_to_score":
            return f"{counted(count, 'reply')} {_lacking(definition, unit)}"
    return counted(count, f"{why} run")
