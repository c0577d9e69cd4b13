"""What must be said beside a verdict: that its criterion was loosened, or that a doubted key could overturn it."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from assure.core.declarations import MetricDefinition
from assure.core.grouping import grouped
from assure.core.history import LoosenedCriterion, PlanHistory
from assure.core.items import ItemKey
from assure.core.metrics import Basis, Verdict
from assure.core.phrasing import counted
from assure.core.reducers import Agreement, Mean, Refusals
from assure.report import wording
from assure.report.failures import ReportedTest
from assure.results.model import Results
from assure.stats.criteria import Criterion
from assure.stats.doubted_verdicts import could_overturn
from assure.stats.metrics import Statistics
from assure.stats.stages import Stage


@dataclass(frozen=True)
class Loosening:
    said: str
    """What the criterion was, and the verdict under it."""
    verdict: Verdict | None
    """Under the criterion as it was locked."""


Loosenings = Mapping[tuple[str, str], Loosening]
"""By the test's reference and the metric's name."""


def loosenings_of(results: Results) -> Loosenings:
    """Judge the same scores against each criterion as it was locked."""
    tests, found = [test for _, test in results.plan.tests()], {}
    for basis, some in grouped(results.history.loosened, lambda each: each.basis).items():
        statistics = Statistics(results.data(), basis)
        for each in some:
            test, now = tests[each.test], results.tests[each.test].metrics.get(each.metric)
            if now is None:
                continue
            as_locked = test.model_copy(update={"criteria": {each.metric: each.criterion}})
            verdict = statistics.metrics(as_locked)[each.metric].verdict
            # A looser basis touches every criterion, so it is named only where it shows.
            if each.threshold_moved or verdict != now.verdict:
                what = what_was_loosened(each, test.declaration.metrics[each.metric], results)
                said = f"{what} As locked, it is {wording.VERDICTS[verdict].lower()}."
                found[f"T{each.test + 1}", each.metric] = Loosening(said, verdict)
    return found


def what_was_loosened(loosened: LoosenedCriterion, definition: MetricDefinition, results: Results) -> str:
    locked = wording.criterion_in_words(Criterion.parse(loosened.criterion), definition)
    locked += " on the bounds" * (loosened.basis != results.plan.basis == "observed")
    when = when_loosened(results.history, loosened.is_amended)
    is_kept = results.tests[loosened.test].metrics[loosened.metric].criterion
    return f"Loosened from “{locked}” {when}." if is_kept else f"The criterion “{locked}” was removed {when}."


def when_loosened(history: PlanHistory, is_amended: bool) -> str:
    """A change that no amendment records has no date."""
    if not is_amended:
        return "after the lock, with no reason given"
    is_known = any(lock.replies_captured for lock in history.locks_of_this_run)
    return "after replies were captured" if is_known else "when replies may have been captured"


def doubted_behind(test: ReportedTest, name: str) -> Set[ItemKey]:
    """The items whose part in a metric could change with their answer key."""
    definition, doubted = test.declaration.metrics[name], test.in_doubt & test.items.keys()
    match definition.reducer:
        case Refusals(unwarranted=unwarranted):
            return {key for key in doubted if unwarranted and not test.items[key].item.can_be_answered}
        case Agreement() | Mean():
            return set()
    return doubted if _is_marked_by_the_key(test, definition) else test.items_in_doubt


def doubt_on_verdict(test: ReportedTest, name: str, basis: Basis) -> str | None:
    doubted, stage = doubted_behind(test, name), Stage(test.planned, list(test.items.values()))
    may_worsen = _is_marked_by_the_key(test, test.declaration.metrics[name])
    if not could_overturn(stage, name, test.result.metrics[name], basis, doubted, may_worsen):
        return None
    return f"The answer key is in doubt on {counted(len(doubted), 'item')}, which could overturn this verdict."


def cautions_on(test: ReportedTest, name: str, basis: Basis, loosenings: Loosenings) -> list[str]:
    loosening = loosenings.get((test.reference, name))
    return list(filter(None, [loosening.said if loosening else None, doubt_on_verdict(test, name, basis)]))


def _is_marked_by_the_key(test: ReportedTest, definition: MetricDefinition) -> bool:
    declaration = test.declaration
    is_closed = declaration.unit(definition.reducer.unit).scope == "answer"
    return is_closed or declaration.needs_experts_answer or bool(declaration.crossed_with)
