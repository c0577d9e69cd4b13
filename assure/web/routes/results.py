"""The results: metrics, the grid of documents by questions, a search of the replies, and one question's runs."""

from collections import Counter
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query

from assure.core.declarations import Unit
from assure.core.errors import AssureError, InputError, Problem
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.phrasing import excerpt
from assure.core.responses import Response
from assure.core.scores import Score
from assure.report import wording
from assure.review.views import View
from assure.stats.sampling import Reviewable, outcome_of
from assure.web.dependencies import Audit
from assure.web.metrics import metric_view
from assure.web.shown import ShownResults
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
        "title": shown.results.plan.title,
        "at": shown.results.created_at,
        "changed": changed,
        "unlabelled": len(shown.unlabelled),
        "failures": [notice.message for notice in shown.results.notices if notice.kind == "evaluator_failed"][:5],
        "tests": {f"T{at}": test.declaration.title for at, (_, test) in enumerate(shown.results.plan.tests(), 1)},
    }


@routes.get("/metrics")
def metrics(audit: Audit) -> list[View]:
    results = audit.shown().measured
    return [
        {
            "reference": f"T{at}",
            "risk": wording.heading(risk),
            "title": test.declaration.title,
            "counts": result.counts.model_dump(),
            "metrics": [
                metric_view(metric, test.declaration.metrics[name], results.plan.basis)
                for name, metric in result.metrics.items()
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


@routes.get("/item")
def item(audit: Audit, document: str, question: str) -> View:
    shown, key = audit.shown(), ItemKey(document, question)
    if not (found := shown.data.item.get(key)):
        cause = f"The results have no question {question} on {document}."
        raise InputError(Problem("results.json", None, cause, "Choose one from the grid."))
    results, scores = (
        shown.results,
        grouped(
            (s for s in shown.data.scores if s.question_id == question and s.document == document), lambda s: s.run_key
        ),
    )
    return {
        "item": found.model_dump(exclude={"variants"}) | {"expected": wording.expected_answer(found)},
        "replies": [
            _reply(shown, reply, scores[reply.run_key]) for reply in results.responses if reply.item_key == key
        ],
        "gaps": [
            gap.model_dump(include={"variant", "run", "status", "reason"})
            for gap in results.gaps
            if gap.item_key == key
        ],
        "conversations": [
            talk.model_dump(include={"challenge", "run", "turns", "reason"}) | {"outcome": talk.outcome}
            for talk in results.conversations
            if talk.item_key == key
        ],
    }


def _reply(shown: ShownResults, reply: Response, scores: list[Score]) -> View:
    units = shown.data.units
    withheld = [each for each in shown.withheld.values() if each.response.run_key == reply.run_key]
    own = [score for score in scores if score.unit is None or units[score.unit].scope != "conversation"]
    views = [_scored(shown, score, units.get(score.unit or ""), reply) for score in own]
    views += [_withheld(shown, each) for each in withheld]
    order, contexts = list(units), [shown.results.contexts[id] for id in reply.context_ids or ()]
    return {
        "variant": reply.variant,
        "run": reply.run,
        "prompt": shown.data.item[reply.item_key].as_asked(reply.variant).prompt,
        "text": reply.text,
        "origin": reply.origin and str(reply.origin),
        "state": shown.states[""].get(reply.run_key),
        "chunks": [{"chunk": each.name(at), "text": each.text} for at, each in enumerate(contexts, 1)],
        # In an order that is the same whatever is withheld.
        "scores": sorted(
            views, key=lambda v: (order.index(v["unit"]) if v["unit"] else -1, v["start"] or 0, v["part"] or "")
        ),
    }


def _placed(score: Score, unit: Unit | None) -> View:
    """Where a score of the whole reply points to would give its verdict away."""
    is_part = unit is not None and unit.scope == "part"
    return {
        "unit": score.unit,
        "heading": unit.plural if unit else score.evaluator,
        "part": score.part,
        "start": score.start if is_part else None,
        "end": score.end if is_part else None,
    }


def _withheld(shown: ShownResults, score: Reviewable) -> View:
    to_label = score.id if score.key in shown.worklist.sample else None
    return _placed(score.score, score.unit) | {"kind": "withheld", "id": to_label, "evidence": [], "people": []}


def _scored(shown: ShownResults, score: Score, unit: Unit | None, reply: Response) -> View:
    reviewable = Reviewable(score, unit, reply) if unit and unit.is_reviewed else None
    label, other = unit and unit.label(score.label), score.paired_with
    outcome = outcome_of(unit, score) if unit and score.value is None else "unscored"
    return _placed(score, unit) | {
        "id": reviewable and reviewable.id,
        "kind": label.kind if label else "neutral" if score.is_scored else "unscored",
        "label": outcome if score.value is None else f"{score.value:.2f}",
        "answer": reviewable.verdict if reviewable and unit and unit.scope == "answer" and score.is_scored else None,
        "against": other and " ".join(filter(None, [other.variant, f"run {other.run}"])),
        "reason": score.reason,
        "evidence": [each.model_dump() for each in (*score.evidence, *score.elsewhere) if each.document],
        "people": [[each.reviewer, each.verdict] for each in shown.worklist.labels(reviewable, "sample")]
        if reviewable
        else [],
    }
