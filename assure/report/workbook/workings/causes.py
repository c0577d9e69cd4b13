"""Why each reply failed, as formulas over the verdicts of the tests that are crossed. They follow `stats.causes`."""

from collections.abc import Sequence

from assure.core.declarations import UNSCORED, Unit
from assure.core.reducers import FAILURE_CAUSES, Causes
from assure.report.causes import OUTCOMES
from assure.report.workbook.formulas import BLANK, Formula, added, any_of, count, count_if, formula, total, when
from assure.report.workbook.workings.measures import Measure
from assure.report.workbook.workings.runs import RunWorkings, held, scored_on
from assure.stats.causes import Outcome
from assure.stats.runs import ItemRuns, ScoredRun

_TITLES = {outcome: title for outcome, (title, _) in OUTCOMES.items()}
_RIGHT: tuple[Outcome, ...] = ("right", "right_without_evidence")


def write_causes(causes: Causes, measure: Measure, runs: ItemRuns) -> None:
    if runs.crossed_with.isdisjoint(causes.marked_by) or not scored_on(runs, measure.unit):
        return
    # A plug-in's metrics may cross different tests, and then each has its own columns.
    crossings = [each.reducer for each in measure.test.declaration.metrics.values() if isinstance(each.reducer, Causes)]
    is_shared = all(each.model_copy(update={"share": causes.share}) == causes for each in crossings)
    name = measure.test.reference if is_shared else measure.heading
    for run in scored_on(runs, measure.unit):
        if not measure.steps.runs.table.has(row := measure.steps.runs.row(run), f"{name}, outcome"):
            measure.steps.runs.table.put(row, f"{name}, outcome", _outcome(causes, measure, run, name))
    outcomes = measure.of_runs(runs, f"{name}, outcome")
    among = [
        count_if(outcomes, _TITLES[each]) for each in (FAILURE_CAUSES if causes.share in FAILURE_CAUSES else _RIGHT)
    ]
    measure.set_weighted_item(runs, count_if(outcomes, _TITLES[causes.share]), added(among))


def _outcome(causes: Causes, measure: Measure, run: ScoredRun, name: str) -> Formula:
    read = measure.steps.runs
    lacking = read.shared(run, f"{name}, evidence missing", lambda: _has_fault(read, run, measure.unit))
    marks, checks = (_faults(measure, run, names) for names in (causes.marked_by, causes.checked_by))
    wrong = read.shared(run, f"{name}, marked wrong", lambda: _any(marks) if marks else formula(BLANK))
    faulty = read.shared(run, f"{name}, other faults", lambda: _any(checks) if checks else 0)
    failed = when(read.from_responses(run, "Refusal").equals(1), _TITLES["declined"], _TITLES["misused"])
    passed = when(faulty.equals(BLANK), _TITLES["undecided"], _TITLES["right"])
    with_evidence = when(any_of(wrong.equals(1), faulty.equals(1)), failed, passed)
    without = when(wrong.equals(1), _TITLES["not_retrieved"], _TITLES["right_without_evidence"])
    is_open = any_of(lacking.equals(BLANK), wrong.equals(BLANK))
    return when(is_open, _TITLES["undecided"], when(lacking.equals(1), without, with_evidence))


def _faults(measure: Measure, run: ScoredRun, evaluators: Sequence[str]) -> list[Formula]:
    """Whether each of these evaluators that has a say on the reply finds a fault in it."""
    read, item, found = measure.steps.runs, run.source.item_key, []
    covering = {test.planned.evaluator: test for test in measure.steps.tests if item in test.items}
    for test in (covering[name] for name in evaluators if name in covering):
        theirs = next(each for each in held(test.items[item]) if each.source.run_key == run.source.run_key)
        unit = test.declaration.unit(None)
        if theirs.lacks_scores or theirs.scores_of(unit):
            fault = formula(BLANK) if theirs.lacks_scores else _has_fault(read, theirs, unit)
            found.append(read.table.put(read.row(run), f"{test.reference} finds a fault", fault))
    return found


def _has_fault(read: RunWorkings, run: ScoredRun, unit: Unit) -> Formula:
    """1 or 0, or a blank where a verdict is lacking."""
    if not unit.labels:
        return formula(BLANK)
    return when(read.has(run, unit, unit.labels_of("fault")), 1, when(read.has(run, unit, [UNSCORED]), BLANK, 0))


def _any(faults: Sequence[Formula]) -> Formula:
    return faults[0] if len(faults) == 1 else when(total(*faults) > 0, 1, when(count(*faults) < len(faults), BLANK, 0))
