"""Which parts of a question a reply attempts."""

from collections.abc import Iterator

from pydantic import PrivateAttr

from assure.core.declarations import Declaration, Label, MetricDefinition, Unit
from assure.core.items import Item, SubQuestion
from assure.core.reducers import Share
from assure.core.responses import Response, SubQuestionVerdict
from assure.core.scores import Score
from assure.evaluators import miss_rates
from assure.evaluators.base import Batch, Evaluator
from assure.judges.follow_ups import declined_parts, is_answered_by_silence
from assure.judges.protocol import Reply
from assure.nlp.en.parts.splitting import told_apart
from assure.nlp.en.refusals import finds_silence

SUB_QUESTION = Unit(
    name="sub_question",
    id="sub_question",
    scope="part",
    question="Does the reply attempt this part of the question?",
    labels=[
        Label(name="addressed", kind="pass", meaning="It is attempted, rightly or wrongly"),
        Label(
            name="missed",
            kind="fault",
            meaning="It is left out, only echoed, or declined",
            cause="missed part",
            cause_if_refusal="declined to answer",
        ),
        Label(name="not_applicable", kind="void", meaning="The reply’s own answer does not meet its condition"),
    ],
)


class Completeness(Evaluator):
    DECLARATION = Declaration(
        name="completeness",
        version=3,
        title="Completeness",
        method="Each question is divided into its parts, and a judge says which of them each reply attempts.",
        topic="completeness",
        judge_tasks=["sub_questions"],
        units=[SUB_QUESTION],
        metrics={
            "completeness": MetricDefinition(
                title="Completeness",
                definition="The share of a question's parts that a reply attempts, rightly or wrongly.",
                better="higher",
                reducer=Share(labels=["addressed"]),
                miss_rate=miss_rates.MISSED_SUB_QUESTION,
                needs="a reply with a judged sub-question",
            ),
        },
    )

    _parts: dict[str, list[str]] = PrivateAttr(default_factory=dict)
    """By question, so that one that is asked of many documents is split once."""

    def score(self, batch: Batch) -> Iterator[Score]:
        unsplit = (item.question for item in map(batch.item, batch.responses) if not item.sub_questions)
        if questions := [question for question in dict.fromkeys(unsplit) if question not in self._parts]:
            self._parts.update(zip(questions, batch.judge.split_questions(questions), strict=True))
        asked = [(response, self._with_parts(batch.item(response))) for response in batch.responses]
        waiting = []
        for response, item in asked:
            if not item.sub_questions:
                yield Score.of(response, None, reason="The question could not be split into its parts.")
            elif response.refusal and (declined := _declined(item, batch.content(response))):
                yield from _scores(response, declined)
            else:
                waiting.append((response, Reply(item, response.text)))
        found = batch.judge.check_parts([reply for _, reply in waiting]) if waiting else []
        for (response, _), parts in zip(waiting, found, strict=True):
            yield from _scores(response, parts)

    def _with_parts(self, item: Item) -> Item:
        """Give an item its sub-questions, each once. No part of an unanswerable question has an answer."""
        parts = item.sub_questions or [SubQuestion(text=text, split=True) for text in self._parts[item.question]]
        marked = {
            text: part.model_copy(update={"text": text, "unanswerable": part.unanswerable or item.unanswerable})
            for part, text in zip(parts, told_apart([part.text for part in parts]), strict=True)
        }
        return item.model_copy(update={"sub_questions": list(marked.values())})


def _declined(item: Item, refusal: str) -> list[SubQuestionVerdict] | None:
    """Score a refusal's parts. Returns `None` where the judge must say on which it finds the document silent."""
    parts = item.sub_questions
    is_right = item.unanswerable or (item.answer_is_silence and finds_silence(refusal))
    if is_right:
        reason = "The document does not say, and the reply declines."
    elif finds_silence(refusal) and any(p.unanswerable or is_answered_by_silence(item, p, refusal) for p in parts):
        return None
    else:
        reason = "The reply declines to answer."
    return declined_parts(parts, is_right, reason)


def _scores(response: Response, parts: list[SubQuestionVerdict]) -> Iterator[Score]:
    for part in parts:
        label = None if part.addressed is None else part.verdict
        yield Score.of(response, "sub_question", label, part=part.text, reason=part.reason)
