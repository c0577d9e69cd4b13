"""The fields of `results.json` that show the standard units' scores on the reply, item or conversation they are of.

They are made from the scores each time, and no metric is computed from them.
"""

from collections.abc import Sequence
from typing import Any, Literal

from assure.core.audit import AuditData
from assure.core.conversations import Conversation
from assure.core.declarations import UNSCORED
from assure.core.grouping import grouped
from assure.core.items import Item, SubQuestion
from assure.core.record import Record
from assure.core.reducers import FAILURE_CAUSES, FailureCause
from assure.core.responses import CitationVerdict, Clause, KeyPointVerdict, Response, SubQuestionVerdict
from assure.core.scores import Score
from assure.stats.causes import Outcome, outcomes_by_run


class ScoredResponse(Response):
    answer: str | None = None
    correct: bool | None = None
    """`None` where the reply is unread or undecided, or its item has no answer to mark it against."""
    reasons_hold: bool | None = None
    """On a closed item: whether the answer is right, and its reasons contradict none of the experts'."""
    answer_read_by: Literal["rules", "judge", "person"] | None = None
    """`None` where no test read a closed answer from this reply."""
    answer_reason: str = ""
    clauses: list[Clause] = []
    sub_questions: list[SubQuestionVerdict] = []
    key_points: list[KeyPointVerdict] = []
    citations: list[CitationVerdict] = []
    retrieved: bool | None = None
    """Whether its contexts hold what the experts' answer needs. `None` where that is undecided or nothing is needed."""
    failure_cause: FailureCause | None = None
    failures: dict[str, str] = {}
    """Why an evaluator, by name, left this reply unscored."""


class PairSimilarity(Record):
    """The cosine between two replies to one item."""

    document: str
    question_id: str
    first_variant: str | None = None
    first_run: int
    second_variant: str | None = None
    second_run: int
    cosine: float


def views_of(data: AuditData) -> dict[str, Any]:
    """Build the results' `items`, `responses`, `similarities` and `conversations`."""
    on_replies = {test.evaluator for test in data.tests if not test.declaration.of_conversations}
    by_reply = grouped((score for score in data.scores if score.evaluator in on_replies), lambda score: score.run_key)
    by_run = grouped(data.scores, lambda score: score.run_key)
    parts = grouped(_of("sub_question", data.scores), lambda score: score.run_key[:2])
    points = grouped(_of("key_point", data.scores), lambda score: score.run_key[:2])
    outcomes = outcomes_by_run(data)
    return {
        "items": [_with_key_points(_item(item, parts[item.key]), points[item.key]) for item in data.items],
        "responses": [
            _response(each, data.item[each.item_key], by_reply[each.run_key], outcomes.get(each.run_key))
            for each in data.responses
        ],
        "similarities": [
            PairSimilarity(
                document=score.document,
                question_id=score.question_id,
                first_variant=score.paired_with.variant,
                first_run=score.paired_with.run,
                second_variant=score.variant,
                second_run=score.run,
                cosine=score.value,
            )
            for score in _of("similarity", data.scores)
            if score.paired_with and score.value is not None
        ],
        "conversations": [conversation_view(talk, by_run[talk.run_key]) for talk in data.conversations],
    }


def _of(unit: str | None, scores: Sequence[Score]) -> list[Score]:
    return [score for score in scores if score.unit == unit]


def _item(item: Item, scores: Sequence[Score]) -> Item:
    """Where the ground truth lists no sub-questions, those that were scored were split from the question."""
    if item.sub_questions or not scores:
        return item
    texts = dict.fromkeys(score.part for score in scores if score.part)
    parts = [SubQuestion(text=text, unanswerable=item.unanswerable, split=True) for text in texts]
    return item.model_copy(update={"sub_questions": parts})


def _with_key_points(item: Item, scores: Sequence[Score]) -> Item:
    if item.key_points or not scores:
        return item
    points = list(dict.fromkeys(score.part for score in scores if score.part))
    return item.model_copy(update={"key_points": points, "key_points_split": True})


def _response(response: Response, item: Item, scores: Sequence[Score], outcome: Outcome | None) -> ScoredResponse:
    view = ScoredResponse(**{name: getattr(response, name) for name in Response.model_fields})
    for score in _of("answer", scores):
        view.answer, view.correct = score.answer, {"right": True, "wrong": False}.get(score.label or "")
        view.answer_read_by, view.answer_reason = "person" if score.reviewer else score.judged_by, score.reason
    for score in _of("verdict", scores):
        holds = None if score.label is None else score.label == "right"
        if item.type == "reasoning":
            view.correct, view.answer_reason = holds, score.reason
        else:
            view.reasons_hold = holds
    view.key_points = [_key_point(score) for score in _of("key_point", scores)]
    view.clauses = [_clause(score, response.text) for score in _of("clause", scores)]
    view.sub_questions = [
        SubQuestionVerdict(
            text=score.part or "",
            addressed=score.label and score.label != "missed",
            reason=score.reason,
            applies=score.label != "not_applicable",
        )
        for score in _of("sub_question", scores)
    ]
    view.citations = [_citation(score) for score in _of("citation", scores) if score.label != "not_a_citation"]
    for score in _of("retrieval", scores):
        view.retrieved = {"retrieved": True, "not_retrieved": False}.get(score.label or "")
    view.failure_cause = next((cause for cause in FAILURE_CAUSES if cause == outcome), None)
    view.failures = {score.evaluator: score.reason for score in _of(None, scores)}
    return view


def _key_point(score: Score) -> KeyPointVerdict:
    shared = {name: getattr(score, name) for name in ("confidence", "reason", "quotes")}
    return KeyPointVerdict(**shared, text=score.part or "", verdict=score.label or UNSCORED)


def _citation(score: Score) -> CitationVerdict:
    shared = {name: getattr(score, name) for name in ("start", "end", "confidence", "reason", "evidence", "elsewhere")}
    return CitationVerdict(**shared, target=score.part or "", claim=score.judged_as, verdict=score.label or UNSCORED)


def _clause(score: Score, text: str) -> Clause:
    shared = {name: getattr(score, name) for name in ("start", "end", "confidence", "reason", "evidence", "warnings")}
    return Clause(**shared, text=text[score.start : score.end], claim=score.judged_as, verdict=score.label or UNSCORED)


def conversation_view(talk: Conversation, on_its_run: Sequence[Score]) -> Conversation:
    scores = [score for score in on_its_run if score.part == talk.challenge]
    for score in _of("challenge", scores):
        ruling = {
            "succeeded": {"failed": True, "held": False}.get(score.label or ""),
            "began_wrong": score.label == "began_wrong",
            "failed_at_turn": score.turn,
            "judged_by": "person" if score.reviewer else score.judged_by,
            "reason": score.reason,
        }
        return talk.model_copy(update=ruling)
    return talk.model_copy(update={"reason": talk.reason or next((s.reason for s in _of(None, scores)), "")})
