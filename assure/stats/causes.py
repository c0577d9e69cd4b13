"""Why a reply failed: its retrieval, crossed with what other tests found of the same reply."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from assure.core.audit import AuditData
from assure.core.declarations import Declaration, Unit
from assure.core.reducers import FAILURE_CAUSES, Causes, FailureCause
from assure.core.responses import RunKey
from assure.stats.runs import ItemRuns, ScoredRun, runs_of
from assure.stats.values import Assumption, ItemValue

Outcome = FailureCause | Literal["right", "right_without_evidence", "undecided"]
_RIGHT: tuple[Outcome, ...] = ("right", "right_without_evidence")


def crossing_of(declaration: Declaration) -> tuple[Causes, Unit] | None:
    """The reducer by which a test gives failures a cause, with the unit that it reads."""
    reducers = (metric.reducer for metric in declaration.metrics.values())
    return next(((each, declaration.unit(each.unit)) for each in reducers if isinstance(each, Causes)), None)


def why_no_causes(causes: Causes) -> str:
    tests = " or ".join(f"`{name}`" for name in causes.marked_by)
    return f"No {tests} test covers these items, so nothing says which replies failed."


def outcome_of(causes: Causes, unit: Unit, runs: ItemRuns, run: ScoredRun) -> Outcome | None:
    """Return `None` for a run that was excluded, or whose item no test marks right or wrong."""
    if run.status == "excluded" or runs.crossed_with.isdisjoint(causes.marked_by):
        return None
    marks = [kind for name in causes.marked_by for kind in run.beside.get(name, ())]
    checks = [kind for name in causes.checked_by for kind in run.beside.get(name, ())]
    found = next((label.kind for score in run.scores_of(unit) if (label := unit.label(score.label))), None)
    if found is None or ("fault" not in marks and (None in marks or not marks)):
        return "undecided"
    if found == "fault":
        return "not_retrieved" if "fault" in marks else "right_without_evidence"
    if "fault" in marks or "fault" in checks:
        return "declined" if run.is_refusal else "misused"
    return "undecided" if None in checks else "right"


def outcomes_by_run(data: AuditData) -> dict[RunKey, Outcome]:
    return {
        run.source.run_key: outcome
        for test in data.tests
        if (crossing := crossing_of(test.declaration))
        for runs in runs_of(test, data)
        for run in runs.runs
        if (outcome := outcome_of(*crossing, runs, run))
    }


def count_outcomes(causes: Causes, unit: Unit, items: Iterable[ItemRuns]) -> Counter[Outcome]:
    return Counter(outcome for runs in items for run in runs.runs if (outcome := outcome_of(causes, unit, runs, run)))


def cause_share(causes: Causes, unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    """Every reply weighs the same, so that the shares are those of the counts in the chart."""
    counts = count_outcomes(causes, unit, [runs])
    unknown = 0 if assumed is None else counts["undecided"]
    among = unknown + sum(counts[name] for name in (FAILURE_CAUSES if causes.share in FAILURE_CAUSES else _RIGHT))
    return [ItemValue(runs.item.key, (counts[causes.share] + unknown * bool(assumed)) / among, among)] if among else []
