"""Where two sets of locked terms differ, as data."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from assure.stats.criteria import Criterion

PLAN, KEY = "Plan", "Ground truth"
RISK_FIELDS = ("impact", "rationale", "dimension", "not_tested")
"""A locked risk's other keys are its tests."""
Settings = dict[str, Any]


class Difference(NamedTuple):
    path: tuple[str, ...]
    """It starts with `PLAN` or `KEY`."""
    before: Any
    after: Any


class _LockedTest(NamedTuple):
    risk: str
    evaluator: str
    settings: Settings


def differences(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Difference]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences((*path, key), before.get(key), after.get(key))
    elif before != after:
        yield Difference(path, before, after)


def plan_differences(before: Settings, after: Settings) -> Iterator[Difference]:
    """A test's `types` and `questions` are compared together, as `coverage`, and its risk as `risk`."""
    for old, new in _pairs(_tests(before), _tests(after)):
        if old and new:
            yield from _test_differences(old, new)
        elif test := old or new:
            yield Difference((PLAN, "risks", test.risk, test.evaluator), old and old.settings, new and new.settings)
    yield from differences((PLAN,), _without_tests(before), _without_tests(after))


def earlier_criteria(before: Settings, after: Settings) -> list[dict[str, str]]:
    """For each of the later plan's tests, in order, the criteria that it had."""
    tests = _tests(after)
    earlier = {id(new): old.settings["criteria"] for old, new in _pairs(_tests(before), tests) if old and new}
    return [earlier.get(id(test), {}) for test in tests]


def require_comparable(plan: Settings, key: Settings) -> None:
    """Raise `ValueError` for terms that no release wrote, as after an edit by hand."""
    try:
        for test in _tests(plan):
            for criterion in test.settings["criteria"].values():
                Criterion.parse(criterion)
        if not all(isinstance(item["type"], str) for item in key.values()):
            raise TypeError
    except (AttributeError, KeyError, TypeError):
        raise ValueError("its tests or its answer key are damaged") from None


def evaluator_of(key: str) -> str:
    """A risk's second test of one evaluator is locked as `name (test 2)`."""
    return re.sub(r" \(test \d+\)$", "", key)


def _tests(plan: Settings) -> list[_LockedTest]:
    return [
        _LockedTest(name, evaluator_of(key), settings)
        for name, risk in plan.get("risks", {}).items()
        for key, settings in risk.items()
        if key not in RISK_FIELDS
    ]


def _without_tests(plan: Settings) -> Settings:
    risks = plan.get("risks", {}).items()
    return plan | {"risks": {name: {key: risk[key] for key in RISK_FIELDS if key in risk} for name, risk in risks}}


def _pairs(old: list[_LockedTest], new: list[_LockedTest]) -> list[tuple[_LockedTest | None, _LockedTest | None]]:
    """Match each test with the one most like it, so that renaming a risk does not read as dropping its tests."""
    alike = [(i, j) for i, j in product(range(len(old)), range(len(new))) if old[i].evaluator == new[j].evaluator]
    matched: dict[int, int] = {}
    for i, j in sorted(alike, key=lambda pair: _distance(old[pair[0]], new[pair[1]])):
        if i not in matched and j not in matched.values():
            matched[i] = j
    added = [(None, test) for j, test in enumerate(new) if j not in matched.values()]
    return [*((test, new[matched[i]] if i in matched else None) for i, test in enumerate(old)), *added]


def _distance(old: _LockedTest, new: _LockedTest) -> tuple[bool, int]:
    """No two tests of an evaluator cover one item, so what a test covers says best which it is."""
    return _coverage(old) != _coverage(new), len(list(_test_differences(old, new)))


def _coverage(test: _LockedTest) -> Settings:
    return {name: test.settings[name] for name in ("types", "questions") if name in test.settings}


def _test_differences(old: _LockedTest, new: _LockedTest) -> Iterator[Difference]:
    path = PLAN, "risks", new.risk, new.evaluator
    if _coverage(old) != _coverage(new):
        yield Difference((*path, "coverage"), _coverage(old), _coverage(new))
    before, after = (test.settings | {"types": None, "questions": None, "risk": test.risk} for test in (old, new))
    yield from differences(path, before, after)
