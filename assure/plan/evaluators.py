"""Validating a plan's tests against the evaluators that they name. The plan that results is plain data."""

from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, create_model

from assure.core.declarations import PlannedTest
from assure.evaluators.base import Evaluator
from assure.evaluators.registry import BUILT_IN, evaluator_names, find_evaluator, package_of
from assure.plan.schema import Plan, Risk


class LoadedPlan(NamedTuple):
    plan: Plan
    evaluators: list[Evaluator]
    """One for each of the plan's tests, set up with its options."""


def build_plan(written: Mapping[str, Any]) -> LoadedPlan:
    """Validate a plan as it is written in YAML. Raises pydantic's `ValidationError`."""
    checked: Any = plan_model(plugins_named(written)).model_validate(written)
    risks = {
        name: Risk(**dict(risk) | {"tests": list(map(_planned, risk.tests))}) for name, risk in checked.risks.items()
    }
    plan = Plan.model_validate({name: getattr(checked, name) for name in checked.model_fields_set} | {"risks": risks})
    return LoadedPlan(plan, [test for risk in checked.risks.values() for test in risk.tests])


def _planned(evaluator: Evaluator) -> PlannedTest:
    return evaluator.planned().model_copy(update={"plugin": package_of(evaluator.DECLARATION.name)})


def plugins_named(written: Mapping[str, Any]) -> tuple[type[Evaluator], ...]:
    """Import the installed plug-ins that a plan's tests name. The plan may be in any shape yet."""
    risks = written.get("risks")
    lists = [
        risk.get("tests") for risk in (risks.values() if isinstance(risks, dict) else ()) if isinstance(risk, dict)
    ]
    tests = [test for found in lists if isinstance(found, list) for test in found if isinstance(test, dict)]
    named = {str(test.get("evaluator")) for test in tests} - BUILT_IN.keys()
    return tuple(find_evaluator(name) for name in (evaluator_names() if named else ()) if name in named)


@cache
def plan_model(plugins: tuple[type[Evaluator], ...] = ()) -> type[Plan]:
    """Build the schema of a written plan, in which each test has its own evaluator's options."""
    tagged = map(_tagged, (*BUILT_IN.values(), *plugins))
    test: Any = Annotated[reduce(or_, tagged), Field(discriminator="evaluator")]
    risk: Any = create_model("Risk", __base__=Risk, tests=(list[test], []))
    return create_model("Plan", __base__=Plan, risks=(dict[str, risk], Field(min_length=1)))


def _tagged(evaluator: type[Evaluator]) -> type[Evaluator]:
    name: Any = Literal[evaluator.DECLARATION.name]
    return create_model(evaluator.__name__, __base__=evaluator, __doc__=evaluator.DECLARATION.method, evaluator=name)
