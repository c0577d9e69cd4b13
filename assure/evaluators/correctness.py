"""Answers in words against the experts' answer, as a whole and point by point."""

from collections.abc import Iterator, Mapping

from pydantic import Field

from assure.core.declarations import UNSCORED, Declaration, Label, MetricDefinition, Unit
from assure.core.items import CLOSED_TYPES, Item, ItemKey
from assure.core.reducers import Agreement, Mean, Share
from assure.core.responses import KeyPointVerdict, OpenAnswerVerdict, Response, RunKey
from assure.core.scores import Score
from assure.evaluators import miss_rates
from assure.evaluators.base import Batch, Evaluator
from assure.evaluators.closed_answers import ANSWER, mark_closed_answers
from assure.evaluators.contradicting_runs import CONTRADICTING_RUNS, compare_runs
from assure.judges.protocol import Reply
from assure.nlp.en.key_points import agrees_by_silence, bare_verdict

VERDICT = Unit(
    name="verdict",
    id="verdict",
    title="Answers in words",
    question="Does the reply give the experts' answer to what was asked?",
    shows_experts_answer=True,
    labels=[
        Label(name="right", kind="pass", meaning="It gives that answer, and contradicts nothing essential"),
        Label(
            name="wrong",
            kind="fault",
            meaning="It gives another answer, several, or none",
            cause="wrong answer",
            cause_if_refusal="declined to answer",
        ),
        Label(
            name="wrong_reason",
            kind="fault",
            meaning="The right Yes, No, option or number, for a reason that the experts contradict",
            cause="wrong reason",
        ),
    ],
)
KEY_POINT = Unit(
    name="key_point",
    id="key_point",
    scope="part",
    question="Does the reply state this key point?",
    shows_experts_answer=True,
    optional=True,
    labels=[
        Label(name="stated", kind="pass", meaning="The reply says so, in any words"),
        Label(
            name="missed",
            kind="fault",
            meaning="It says neither this nor otherwise",
            cause_if_refusal="declined to answer",
        ),
        Label(name="contradicted", kind="fault", meaning="It says otherwise"),
    ],
)
_POINTS = "a reply with a judged key point"
_REPEATED = "an item with key points and two or more judged replies"


class Correctness(Evaluator):
    DECLARATION = Declaration(
        name="correctness",
        version=1,
        title="Answers against those of the experts",
        method="A judge compares each reply with the experts' answer, as a whole and key point by key point.",
        topic="accuracy",
        needs_experts_answer=True,
        judge_tasks=["open_answers", "answers"],
        units=[VERDICT, KEY_POINT, CONTRADICTING_RUNS],
        metrics={
            "correctness": MetricDefinition(
                title="Correctness",
                definition="The share of replies that give the experts' answer and contradict nothing essential in it.",
                better="higher",
                reducer=Share(labels=["right"]),
                miss_rate=miss_rates.WRONG_ANSWER,
                needs="a reply with a verdict",
            ),
            "key_point_coverage": MetricDefinition(
                title="Key points stated",
                definition="The share of the experts' key points that a reply states.",
                better="higher",
                reducer=Share(unit="key_point", labels=["stated"]),
                miss_rate=miss_rates.MISSED_KEY_POINT,
                needs=_POINTS,
            ),
            "key_point_contradiction_rate": MetricDefinition(
                title="Key points contradicted",
                definition="The share of the experts' key points that a reply contradicts.",
                better="lower",
                reducer=Share(unit="key_point", labels=["contradicted"]),
                needs=_POINTS,
            ),
            "wrong_reason_rate": MetricDefinition(
                title="Right answers for the wrong reason",
                definition="Of the right closed answers, the share that rest on reasons which the experts contradict.",
                better="lower",
                reducer=Share(labels=["wrong_reason"], among=["right", "wrong_reason"]),
                needs="a right closed answer whose reasons were judged",
                types=list(CLOSED_TYPES),
            ),
            "key_point_agreement": MetricDefinition(
                title="Agreement on key points",
                definition="The share of an item's key points on which all its runs agree, rightly or wrongly.",
                better="higher",
                reducer=Agreement(unit="key_point", measure="unanimous"),
                needs=_REPEATED,
            ),
            "run_contradiction_rate": MetricDefinition(
                title="Runs that contradict each other",
                definition="The share of the pairs of an item's runs that contradict each other on a key point.",
                better="lower",
                reducer=Mean(unit="contradicting_runs", rate=True),
                needs=_REPEATED,
            ),
        },
    )

    tolerance: float = Field(0, ge=0, lt=1)
    """The relative distance within which a quantity is the experts': 0.01 is 1%. An item's own comes first."""

    @property
    def declaration(self) -> Declaration:
        """No benchmark shows how often a wrong reason behind a closed answer is missed."""
        if set(self.types or ()).isdisjoint(CLOSED_TYPES):
            return self.DECLARATION
        metrics = self.DECLARATION.metrics
        unmeasured = metrics["correctness"].model_copy(update={"miss_rate": None})
        return self.DECLARATION.model_copy(update={"metrics": metrics | {"correctness": unmeasured}})

    def score(self, batch: Batch) -> Iterator[Score]:
        items = self._with_key_points(batch)
        settled = {r.run_key: found for r in batch.responses if (found := _by_rules(items[r.item_key], r, batch))}
        waiting = [response for response in batch.responses if response.run_key not in settled]
        judged = batch.judge.mark_open_answers([Reply(items[r.item_key], r.text) for r in waiting]) if waiting else []
        verdicts = settled | {response.run_key: verdict for response, verdict in zip(waiting, judged, strict=True)}
        closed = self._closed_answers(batch)
        for response in batch.responses:
            verdict, answer = verdicts[response.run_key], closed.get(response.run_key)
            fields = {
                "confidence": verdict.confidence,
                "judged_by": "rules" if response.run_key in settled else "judge",
            }
            if answer is None:
                label = None if verdict.correct is None else "right" if verdict.correct else "wrong"
                yield Score.of(response, "verdict", label, reason=verdict.reason, **fields)
            else:
                yield _with_reasons(response, items[response.item_key], answer, verdict)
            for point in _facts(batch.item(response), verdict.key_points):
                yield Score.of(
                    response,
                    "key_point",
                    None if point.verdict == UNSCORED else point.verdict,
                    part=point.text,
                    **fields | point.model_dump(include={"confidence", "reason", "quotes"}),
                )
        yield from compare_runs(batch, verdicts)

    def _with_key_points(self, batch: Batch) -> dict[ItemKey, Item]:
        items = {item.key: item.model_copy() for item in map(batch.item, batch.responses)}
        for item in items.values():
            item.tolerance = self.tolerance if item.tolerance is None else item.tolerance
        if unsplit := [
            item for item in items.values() if item.reasoning and not (item.key_points or item.unanswerable)
        ]:
            for item, points in zip(unsplit, batch.judge.split_key_points(unsplit), strict=True):
                item.key_points = list(dict.fromkeys(points))
        return items

    def _closed_answers(self, batch: Batch) -> Mapping[RunKey, Score]:
        """Take them as an earlier test marked them, so that the two tests cannot disagree."""
        earlier = (score for score in batch.scores if score.unit == ANSWER.id)
        return {score.run_key: score for score in (*earlier, *mark_closed_answers(batch, self.tolerance))}


def _by_rules(item: Item, response: Response, batch: Batch) -> OpenAnswerVerdict | None:
    if item.unanswerable:
        reason = "The document does not say, and the reply declines."
        return OpenAnswerVerdict(correct=True, reason=reason) if response.refusal else None
    if not item.key_points:
        cause = "could not be split into key points" if item.reasoning else "is missing from the ground truth"
        return OpenAnswerVerdict(correct=None, reason=f"The experts' answer {cause}.")
    if response.refusal and not agrees_by_silence(item.experts_answer, batch.content(response)):
        return OpenAnswerVerdict.for_all(item.key_points, False, "The reply declines to answer.")
    return None


def _facts(item: Item, points: list[KeyPointVerdict]) -> list[KeyPointVerdict]:
    """The Yes or No that opens the experts' answer decides the verdict. It is a point only if they list it or stop."""
    return points if item.key_points else [point for point in points if not bare_verdict(point.text)] or points


def _with_reasons(response: Response, item: Item, answer: Score, verdict: OpenAnswerVerdict) -> Score:
    """A closed answer holds if it is right, and its reasons contradict none of the key points."""
    by_verdict = {point.verdict: point for point in reversed(verdict.key_points)}
    if answer.label == "wrong":
        reason = (
            f"The reply answers {answer.answer}, which is wrong." if answer.answer else "The reply declines to answer."
        )
        return Score.of(response, "verdict", "wrong", reason=reason, judged_by=answer.judged_by)
    if answer.label != "right":
        return Score.of(response, "verdict", reason=f"Its closed answer could not be marked. {answer.reason}".strip())
    if fault := by_verdict.get("contradicted"):
        reason = f"The answer is right, but the reply contradicts the experts' reason “{fault.text}”"
        return Score.of(response, "verdict", "wrong_reason", reason=reason, confidence=fault.confidence)
    if not item.unanswerable and (UNSCORED in by_verdict or not by_verdict):
        return Score.of(response, "verdict", reason=(by_verdict.get("unscored") or verdict).reason)
    return Score.of(
        response, "verdict", "right", reason="The answer is right, and contradicts no reason of the experts."
    )
