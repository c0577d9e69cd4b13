"""The plan's form, which is made from the evaluators' declarations, and its lock."""

from contextlib import suppress

from fastapi import APIRouter

from assure.core.declarations import EvaluatorSettings
from assure.core.errors import AssureError, InputError
from assure.core.files import read_text
from assure.core.record import Record
from assure.evaluators.base import Evaluator
from assure.evaluators.registry import evaluator_names, find_evaluator
from assure.pipeline import locking, planning
from assure.plan.editing import written_plan
from assure.plan.locking import read_locks
from assure.review.views import View
from assure.stats.feasibility import feasibility_of
from assure.web.dependencies import Audit, Rewritten
from assure.web.problems import problem_view
from assure.web.steps import changed_since_lock

routes = APIRouter(prefix="/audit")


class Locking(Record):
    reason: str = ""


@routes.get("/plan")
def plan(audit: Audit) -> View:
    """A plan that is at fault is still given, as far as it can be read, so that it can be mended here."""
    view: View = {"written": None, "problems": [], "locks": [], "changes": []}
    try:
        if audit.plan_path.exists():
            view |= {"text": read_text(audit.plan_path).content, "file": audit.plan_path.name}
            view["written"] = written_plan(audit.plan_path)
        view["locks"] = [entry.model_dump(exclude={"terms"}) for entry in read_locks(audit.plan_path)]
        audit.plan()
        view["changes"] = changed_since_lock(audit)
    except InputError as error:
        view["problems"] = [problem_view(problem, audit.home) for problem in error.problems]
    evaluators = []
    for name in evaluator_names():
        with suppress(AssureError):  # A broken plug-in is reported where a plan names it.
            evaluators.append(_offer(find_evaluator(name)))
    return view | {"evaluators": evaluators}


def _offer(evaluator: type[Evaluator]) -> View:
    declaration, fields = evaluator.DECLARATION, evaluator.model_json_schema()["properties"]
    return declaration.model_dump(include={"name", "title", "method", "types"}) | {
        "metrics": {
            name: metric.model_dump(include={"title", "definition", "better"}) | {"percent": metric.percent}
            for name, metric in declaration.metrics.items()
        },
        "options": {name: schema for name, schema in fields.items() if name not in EvaluatorSettings.model_fields},
    }


@routes.post("/plan/trial")
def trial(audit: Audit, changes: planning.Changes) -> View:
    """Say of each test of an unsaved plan what it would cover, and whether its criteria could be met."""
    tried, items = planning.try_sections(audit.plan_path, changes), audit.items()
    return {
        name: [
            {
                "items": sum(map(test.covers, items)),
                "criteria": {
                    metric: found._asdict()
                    for metric, found in feasibility_of(test, items, tried.basis, tried.judge_is_benchmarked).items()
                },
            }
            for test in risk.tests
        ]
        for name, risk in tried.risks.items()
    }


@routes.put("/plan")
def save(audit: Audit, changes: planning.Changes) -> None:
    with audit.writing:
        planning.save_sections(audit.plan_path, changes)


@routes.put("/plan/text")
def save_text(audit: Audit, text: Rewritten) -> None:
    with audit.writing:
        planning.save_text(audit.plan_path, text.before, text.after)


@routes.post("/plan/lock")
def lock(audit: Audit, given: Locking) -> None:
    with audit.writing:
        audit.key()
        audit.write_pastes()
        locking.lock(audit.plan_path, given.reason)
