"""The results: metrics, the grid of documents by questions, and a search of the replies."""

from collections import Counter
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query

from assure.core.errors import AssureError
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.phrasing import excerpt
from assure.core.provenance import relative
from assure.report import wording
from assure.review.views import View
from assure.web.dependencies import Audit
from assure.web.metrics import metric_view
from assure.web.steps import changed_since_run
from assure.web.workspace import NotYetError

routes = APIRouter(prefix="/audit/results")
_REPLIES = 50


@routes.get("")
def summary(audit: Audit) -> View:
    shown, changed = audit.shown(), []
    with suppress(AssureError, NotYetError):  # The results stand without their plan.
        changed = changed_since_run(audit)
    return {
        "folder": relative(audit.finished_run().path, audit.home),
        "at": shown.results.created_at,
        "changed": changed,
        "has_new_labels": shown.has_new_labels,
        "unlabelled": len(shown.unlabelled),
        "failures": [notice.message for notice in shown.results.notices if notice.kind == "evaluator_failed"][:5],
        "tests": {f"T{at}": test.declaration.title for at, (_, test) in enumerate(shown.results.plan.tests(), 1)},
    }


@routes.get("/metrics")
def metrics(audit: Audit, stored: bool = False) -> list[View]:
    """Taking in new labels takes seconds on a large audit, so the page shows the `stored` figures meanwhile."""
    results = audit.shown().stored if stored else audit.shown().measured
    return [
        {
            "reference": f"T{at}",
            "risk": wording.heading(risk),
            "title": test.declaration.title,
            "counts": result.counts.model_dump(),
            "metrics": [
                metric_view(metric, test.declaration.metrics[name], results.plan.basis)
                for name, metric in test.declaration.worth_showing(result.metrics).items()
            ],
        }
        for at, ((risk, test), result) in enumerate(zip(results.plan.tests(), results.tests, strict=True), 1)
    ]


@routes.get("/grid")
def grid(audit: Audit, test: str = "") -> View:
    """Count each item's runs by their state. A missing run counts, and an item that the test skips has no cell."""
    shown = audit.shown()
    states, covering = shown.states.get(test, shown.states[""]), [t for t in shown.tests if test in ("", t.reference)]
    cells: dict[str, dict[str, dict[str, int]]] = {item.document: {} for item in shown.results.items}
    for item in (item for item in shown.results.items if any(item.key in each.items for each in covering)):
        counts: Counter[str] = Counter(filter(None, map(states.get, shown.runs_by_item.get(item.key, ()))))
        cells[item.document][item.question_id] = {**counts, "missing": shown.missing[item.key]}
    asked = grouped(shown.results.items, lambda item: item.question_id)
    return {
        "questions": [[id, excerpt(wording.common_wording(items), 200)] for id, items in asked.items()],
        "documents": list(cells.items()),
    }


@routes.get("/replies")
def replies(audit: Audit, words: str = "", state: str = "", offset: Annotated[int, Query(ge=0)] = 0) -> View:
    shown, wanted = audit.shown(), fold(words).split()
    states, texts = shown.states[""], zip(shown.results.responses, shown.searchable, strict=True)
    matching = [reply for reply, text in texts if all(word in text for word in wanted)]
    found = [reply for reply in matching if state in ("", states.get(reply.run_key))]
    return {
        "total": len(found),
        "withheld": sum(states.get(reply.run_key) == "withheld" for reply in matching)
        if state not in ("", "withheld")
        else 0,
        "size": _REPLIES,
        "rows": [
            reply.run_key._asdict()
            | {
                "question": excerpt(shown.data.item[reply.item_key].question, 160),
                "text": _around(reply.text, wanted),
                "state": states.get(reply.run_key),
            }
            for reply in found[offset : offset + _REPLIES]
        ],
    }


def _around(text: str, words: list[str]) -> str:
    start = max(min((at for word in words if (at := text.lower().find(word)) >= 0), default=0) - 80, 0)
    return "…" * bool(start) + excerpt(text[start:], 240)
