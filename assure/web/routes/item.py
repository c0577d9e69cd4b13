"""One question on one document: each run's reply, with its scores."""

from dataclasses import replace

from fastapi import APIRouter

from assure.core.declarations import UNSCORED, Unit
from assure.core.errors import InputError, Problem
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.reducers import Mean
from assure.core.responses import Response
from assure.core.scores import Score
from assure.results.views import conversation_view
from assure.review.views import View
from assure.stats.remarks import is_rate_of_faulty_pairs
from assure.stats.sampling import Reviewable, outcome_of
from assure.web.dependencies import Audit
from assure.web.shown import ShownResults

routes = APIRouter(prefix="/audit/results")


@routes.get("/item")
def item(audit: Audit, document: str, question: str) -> View:
    shown, key = audit.shown(), ItemKey(document, question)
    if not (found := shown.data.item.get(key)):
        cause = f"The results have no question {question} on {document}."
        raise InputError(Problem("results.json", None, cause, "Choose one from the grid."))
    own = (score for score in shown.data.scores if score.question_id == question and score.document == document)
    results, scores = shown.results, grouped(own, lambda score: score.run_key)
    return {
        "item": found.model_dump(exclude={"variants"}),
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
            for talk in (
                conversation_view(each, scores[each.run_key]) for each in results.conversations if each.item_key == key
            )
        ],
    }


def _reply(shown: ShownResults, reply: Response, scores: list[Score]) -> View:
    units = shown.data.units
    withheld = [each for each in shown.withheld.values() if each.response.run_key == reply.run_key]
    own = [score for score in scores if score.unit is None or units[score.unit].scope != "conversation"]
    views = [_scored(shown, score, units.get(score.unit or ""), reply) for score in own]
    views += [_withheld(shown, each) for each in withheld]
    contexts = [shown.results.contexts[id] for id in reply.context_ids or ()]
    order = [None, *units]
    # The parts of the text come first, in an order that is the same whatever is withheld.
    views.sort(key=lambda view: (not view["end"], order.index(view["unit"]), view["start"] or 0, view["part"] or ""))
    return {
        "variant": reply.variant,
        "run": reply.run,
        "prompt": shown.data.item[reply.item_key].as_asked(reply.variant).prompt,
        "text": reply.text,
        "origin": reply.origin and str(reply.origin),
        "state": shown.states[""].get(reply.run_key),
        "chunks": [{"chunk": each.name(at), "text": each.text} for at, each in enumerate(contexts, 1)],
        "scores": views,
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
    (label, kind), other = _verdict(shown, score, unit), score.paired_with
    blind = shown.worklist.labels(reviewable, "sample") if reviewable else []
    return _placed(score, unit) | {
        "id": reviewable and reviewable.id,
        "kind": kind,
        "label": label,
        "answer": reviewable.verdict if reviewable and unit and unit.scope == "answer" and score.is_scored else None,
        "against": other and " ".join(filter(None, [other.variant, f"run {other.run}"])),
        "reason": score.reason,
        "evidence": [each.model_dump() for each in (*score.evidence, *score.elsewhere) if each.document],
        "people": [[each.reviewer, each.verdict] for each in blind],
        "judge": _overruled(shown, reviewable) if reviewable else None,
    }


def _overruled(shown: ShownResults, score: Reviewable) -> str | None:
    """The judge's verdict, where another stands in its place."""
    own = shown.judged.get(score.key)
    verdict = replace(score, score=own).verdict if own else None
    return verdict if verdict != score.verdict else None


def _verdict(shown: ShownResults, score: Score, unit: Unit | None) -> tuple[str, str]:
    """Word a score, and give the kind that colours it."""
    if unit is None or score.value is None:
        label = unit and unit.label(score.label)
        return outcome_of(unit, score) if unit else UNSCORED, label.kind if label else UNSCORED
    declarations = (test.declaration for test in shown.data.tests if unit in test.declaration.units)
    metrics = (
        metric for each in declarations for metric in each.metrics.values() if each.unit(metric.reducer.unit) == unit
    )
    if any(isinstance(metric.reducer, Mean) and is_rate_of_faulty_pairs(metric, unit) for metric in metrics):
        return ("yes", "fault") if score.value else ("no", "pass")
    return f"{score.value:.2f}", "neutral"
