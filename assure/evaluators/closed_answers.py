"""Reading and marking closed answers. `confusion_matrix` and `stability` share these scores."""

from collections.abc import Iterator

from pydantic import Field, field_validator

from assure.core.declarations import Label, Unit
from assure.core.items import CLOSED_TYPES, QuestionType
from assure.core.scores import Score
from assure.evaluators.base import Batch, Evaluator
from assure.judges.protocol import Reply
from assure.nlp.en.answers.marking import marking_doubt
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.answers.scoring import mark_answer, own_letters

ANSWER = Unit(
    name="answer",
    id="answer",
    scope="answer",
    title="Closed answers",
    question="Which answer does the reply commit to?",
    labels=[
        Label(name="right", kind="pass"),
        Label(name="wrong", kind="fault", cause="wrong answer", cause_if_refusal="declined to answer"),
        Label(name="unmarked", kind="neutral"),
    ],
)


class ClosedAnswerEvaluator(Evaluator):
    tolerance: float = Field(0, ge=0, lt=1)
    """The relative distance within which a number is right: 0.01 is 1%."""

    @field_validator("types")
    @classmethod
    def _only_closed(cls, types: list[QuestionType] | None) -> list[QuestionType] | None:
        if types and "reasoning" in types:
            raise ValueError("a `reasoning` question has no closed answer to read: take it out of `types`")
        return types

    def score(self, batch: Batch) -> Iterator[Score]:
        yield from mark_closed_answers(batch, self.tolerance)


def mark_closed_answers(batch: Batch, tolerance: float) -> Iterator[Score]:
    """Read the replies that no earlier test has read: by rules, and where they find nothing, by the judge."""
    done = {score.run_key for score in batch.scores if score.unit == ANSWER.id}
    responses = [r for r in batch.responses if r.run_key not in done and batch.item(r).type in CLOSED_TYPES]
    replies = [Reply(batch.item(response).as_asked(response.variant), response.text) for response in responses]
    readings = [read_answer(reply.item, reply.text) for reply in replies]
    if unread := [i for i, reading in enumerate(readings) if reading.answer is None and not reading.refusal]:
        for index, reading in zip(unread, batch.judge.read_answers([replies[i] for i in unread]), strict=True):
            readings[index] = reading
    for response, reading in zip(responses, readings, strict=True):
        item = batch.item(response)
        answer = reading.answer and own_letters(item, response.variant, reading.answer)
        marking = mark_answer(item, reading.model_copy(update={"answer": answer}), tolerance)
        reason = (answer and marking_doubt(item, answer, tolerance)) or reading.reason
        yield Score.of(response, "answer", **dict(marking), judged_by=reading.read_by, reason=reason)
