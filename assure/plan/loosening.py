"""Whether a change to the locked terms makes the audit easier to pass."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from assure.core.declarations import Declaration, MetricDefinition, PlannedTest
from assure.core.folding import fold
from assure.core.history import LoosenedCriterion
from assure.plan.differences import KEY, RISK_FIELDS, Difference, Settings, earlier_criteria
from assure.plan.schema import Plan
from assure.stats.criteria import Criterion


@dataclass(frozen=True)
class Circumstances:
    """What is known of the audit, beside the changes. The less there is, the less is said."""

    tests: Sequence[PlannedTest] = ()
    judge_is_benchmarked: bool = True
    items: Mapping[str, Settings] = field(default_factory=dict)
    """The locked answer key, by document and question id."""

    @classmethod
    def of(cls, plan: Plan | None, items: Mapping[str, Settings]) -> "Circumstances":
        return cls([test for _, test in plan.tests()], plan.judge_is_benchmarked, items) if plan else cls(items=items)

    def declaration(self, evaluator: str) -> Declaration | None:
        return next((test.declaration for test in self.tests if test.evaluator == evaluator), None)

    def definition(self, evaluator: str, metric: str) -> MetricDefinition | None:
        declaration = self.declaration(evaluator)
        return declaration.metrics.get(metric) if declaration else None


def loosens(change: Difference, known: Circumstances) -> bool:
    before, after = change.before, change.after
    if change.path[0] == KEY:
        return _loosens_the_key(change.path[2:], before, after, known)
    match change.path[1:]:
        case ("risks", _, name) if name not in RISK_FIELDS:
            return after is None
        case ("risks", _, _, "criteria", _):
            return before is not None and (after is None or admits_more(after, before))
        case ("risks", _, evaluator, "coverage"):
            return items_left_out(evaluator, before, after, known) > 0
        case ("risks", _, evaluator, "miss_rate"):
            usual = _usual_miss_rates(evaluator, known)
            return any(_number(after, rate) < _number(before, rate) for rate in usual)
        case ("risks", _, _, "tolerance"):
            return _number(after, 0) > _number(before, 0)
        case ("basis",):
            return bool(after == "observed")
        case ("runs",):
            return _number(after, 0) < _number(before, 0)
        case ("challenges",) | ("challenges", _) | ("variants",) | ("variants", _):
            return after is None and change.path[1:] != ("variants", "seed")
    return False


def admits_more(criterion: str, than: str) -> bool:
    """Whether some value meets one criterion and fails the other."""
    first, second = Criterion.parse(criterion), Criterion.parse(than)
    values = 0, 1, first.threshold, second.threshold, (first.threshold + second.threshold) / 2
    return any(first.verdict(value) == "met" != second.verdict(value) for value in values)


def loosened_criteria(locked: Sequence[Settings], present: Settings) -> list[LoosenedCriterion]:
    """Give each criterion that is easier to meet than in one of the `locked` plans, as the first of those had it."""
    now, amended = earlier_criteria(present, present), earlier_criteria(locked[-1], present)
    found: dict[tuple[int, str], LoosenedCriterion] = {}
    for plan in locked:
        basis = plan.get("basis", "bounds")
        for test, criteria in enumerate(earlier_criteria(plan, present)):
            for metric, was in criteria.items():
                moved = metric not in now[test] or admits_more(now[test][metric], was)
                if (test, metric) not in found and (moved or basis != present["basis"] == "observed"):
                    is_amended = amended[test].get(metric) == now[test].get(metric)
                    found[test, metric] = LoosenedCriterion(
                        test=test,
                        metric=metric,
                        criterion=was,
                        basis=basis,
                        threshold_moved=moved,
                        is_amended=is_amended and locked[-1].get("basis", "bounds") == present["basis"],
                    )
    return list(found.values())


def items_left_out(evaluator: str, before: Settings, after: Settings, known: Circumstances) -> int:
    """Count the items that a test covered, and no longer does."""
    declaration = known.declaration(evaluator)

    def covered(coverage: Settings) -> set[str]:
        types = coverage.get("types") or (declaration and declaration.types)
        endings = tuple(f" {fold(name)}" for name in coverage["questions"]) if "questions" in coverage else ("",)
        typed = (name for name, item in known.items.items() if not types or item["type"] in types)
        return {name for name in typed if fold(name).endswith(endings)}

    return len(covered(before) - covered(after))


def _usual_miss_rates(evaluator: str, known: Circumstances) -> list[float]:
    """What each criterion allows for where the plan states no rate. Where none was measured, that is every fault."""
    return [
        1 if rate is None or test.plugin or not known.judge_is_benchmarked else rate
        for test in known.tests
        if test.evaluator == evaluator
        for rate in (test.declaration.metrics[name].miss_rate for name in test.criteria)
    ] or [1]


def _loosens_the_key(path: tuple[str, ...], before: Any, after: Any, known: Circumstances) -> bool:
    match path, before, after:
        case ((), _, None) | (("if_silent",), None, _):
            return True
        case (("answers",), list(), list()):
            return set(after) > set(before)
        case (("key_points" | "sub_questions",), list(), list()):
            return len(after) < len(before)
        case (("tolerance",), _, _):
            # An item with none of its own has the test's.
            of_tests = [_number(test.options["tolerance"], 0) for test in known.tests if "tolerance" in test.options]
            return any(_number(after, usual) > _number(before, usual) for usual in of_tests or [0])
    return False


def _number(value: Any, otherwise: float) -> float:
    """A plug-in's option of the same name may hold anything."""
    try:
        return float(value)
    except (TypeError, ValueError):
        return otherwise
