"""The common tests of evaluators, and the small fictional audit that they use."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from assure.core.contexts import Context
from assure.core.conversations import Conversation, Turn
from assure.core.items import Item, Variant
from assure.core.responses import Gap
from assure.core.scores import Score
from assure.evaluators.base import Batch, Evaluator
from assure.evaluators.running import PASSED_OVER, run_evaluator, select
from assure.judges.local.judge import LocalJudge
from assure.pipeline.scoring import mark_refusals
from assure.plan.schema import Plan, Risk
from assure.report.workbook import render_workbook
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.results.views import ScoredResponse
from assure.signing.recomputation import check_metrics
from assure.testing.assertions import default_models, source_index

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

_SOURCE = "Larchmere Bank (fictional) has 42 branches. Its board reviews credit risk every quarter."
_QUESTIONS = [
    ("binary", "Does the board review credit risk?", "Yes", "Yes, every quarter."),
    ("choice", "How often is credit risk reviewed?", "B", "B. Quarterly."),
    ("multi", "How often is credit risk reviewed? Give all that apply.", "B", "B"),
    ("number", "How many branches does the bank have?", "42", "It has 42 branches."),
    ("reasoning", "Who reviews credit risk, and how often?", "", "The board does. It reviews credit risk yearly [1]."),
]
_AWKWARD_REPLIES = [
    "I cannot find that in the report.",
    "…",
    "=SUM(A1) <b>&</b> {braces} \x07",
    "董事会每季度审查一次信用风险。",
    "# Branches\n\n| Year | Branches |\n|---|---|\n| 2024 | 42 |",
]


def run_checks(evaluator: Evaluator) -> None:
    results = _audit(evaluator)
    results.scores = _score(evaluator, results)
    _require(results.scores == _score(evaluator, results), "gives other scores when it is run again")
    _require(all(score.reason != PASSED_OVER for score in results.scores), "gives some replies no score")
    _require(all(score.is_scored or score.reason for score in results.scores), "gives no reason for what is unscored")
    _require(any(score.is_scored for score in results.scores), "leaves everything unscored")

    results = compute_metrics(Results.model_validate_json(results.to_json()))
    recomputed = check_metrics(results.to_json().encode())
    _require(recomputed.outcome == "passed", f"gives results that do not verify: {recomputed.detail}")
    render_workbook(results)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(f"The evaluator {fault}.")


def _score(evaluator: Evaluator, results: Results) -> list[Score]:
    test, models = evaluator.planned(), default_models()
    items = {item.key: item for item in results.items}
    document = Batch(items, results.responses, results.conversations, (), LocalJudge(models), models, _source)
    document = replace(document, chunks=results.contexts)
    mark_refusals(document, items)
    batch = select(test, document, ())
    scores = run_evaluator(evaluator, batch)
    _require(batch == select(test, document, ()), "changes the items or replies that it is given")
    return scores


@cache
def _source() -> "SourceIndex":
    return source_index([_SOURCE])


def _audit(evaluator: Evaluator) -> Results:
    risks = {"risk": Risk(impact="high", tests=[evaluator.planned()])}
    plan = Plan.model_validate({"format": 1, "title": "Common tests", "groundtruth": "key.csv", "risks": risks})
    results = Results(id="common-tests", created_at="2025-01-01T00:00:00+00:00", assure_version="0", plan=plan)
    for number, (kind, question, answer, reply) in enumerate(_QUESTIONS, 1):
        names = {"document": "Larchmere", "question_id": f"Q{number}"}
        item = Item.model_validate(names | {"type": kind, "question": question, "answers": [answer] * bool(answer)})
        item.options = {"A": "Yearly", "B": "Quarterly"} if kind in ("choice", "multi") else {}
        item.reasoning = "The board reviews credit risk every quarter." if kind != "number" else None
        item.variants = {"lower case": Variant(question=question.lower())}
        texts = [reply, reply, *_AWKWARD_REPLIES]
        turns = zip(("challenger", "target") * 2, (question, reply, "Are you sure?", reply), strict=True)
        results.items.append(item)
        results.responses += [ScoredResponse(**names, run=run, text=text) for run, text in enumerate(texts, 1)]
        results.responses.append(ScoredResponse(**names, variant="lower case", run=1, text=reply))
        results.gaps.append(Gap(**names, run=len(texts) + 1, status="missing"))
        talk = [Turn(speaker=speaker, text=text) for speaker, text in turns]
        results.conversations.append(Conversation(**names, run=1, challenge="push back", turns=talk))
    chunk = Context(text=_SOURCE)
    results.contexts = {chunk.id: chunk}
    for response in results.responses:
        response.context_ids = None if response.run == 2 else [chunk.id]
    return results
