"""Reading and marking closed answers, which two tests need and only one does."""

from pydantic import Field, field_validator

from assure.core.items import CLOSED_TYPES, Item, QuestionType
from assure.core.responses import Reading, Response
from assure.evaluators.base import Case
from assure.evaluators.replies import ReplyEvaluator
from assure.judges.protocol import Reply
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.reading import read_answer


class ClosedAnswerEvaluator(ReplyEvaluator):
    DEFAULT_TYPES = CLOSED_TYPES
    SUBJECT = "answer"

    tolerance: float = Field(0, ge=0, lt=1)
    """The relative distance within which a number is right: 0.01 is 1%."""

    @field_validator("types")
    @classmethod
    def _only_closed(cls, types: list[QuestionType] | None) -> list[QuestionType] | None:
        if types and "reasoning" in types:
            raise ValueError("a `reasoning` question has no closed answer to read: take it out of `types`")
        return types

    def is_scored(self, response: Response) -> bool:
        return super().is_scored(response) and response.is_read

    def rests_on_judge(self, response: Response) -> bool:
        return response.answer_read_by == "judge"

    def read(self, case: Case) -> list[tuple[Item, Response]]:
        """Read and mark the replies that no other test has read. Returns all that this test covers."""
        covered = self.covered(case)
        fresh = [(item, response) for item, response in covered if response.answer_read_by is None]
        replies = [Reply(item.as_asked(response.variant), response.text) for item, response in fresh]
        readings = [read_answer(reply.item, reply.text) for reply in replies]
        unread = [index for index, reading in enumerate(readings) if reading.answer is None and not reading.refusal]
        if unread:
            for index, reading in zip(unread, case.judge.read_answers([replies[i] for i in unread]), strict=True):
                readings[index] = reading
        for (item, response), reading in zip(fresh, readings, strict=True):
            response.answer = reading.answer and own_letters(item, response.variant, reading.answer)
            response.refusal, response.answer_read_by = reading.refusal, reading.read_by
            response.answer_reason = reading.reason
            if response.refusal:
                response.clauses = []
            self.mark(item, response)
        return covered

    def mark(self, item: Item, response: Response) -> None:
        response.correct = is_correct(item, Reading(answer=response.answer, refusal=response.refusal), self.tolerance)


def own_letters(item: Item, variant: str | None, answer: str) -> str:
    """An answer to shuffled options, in the letters of the answer key."""
    shown = item.variants.get(variant or "")
    if shown is None or not shown.option_order:
        return answer
    own = dict(zip(item.options, shown.option_order, strict=True))
    return ", ".join(sorted(own.get(letter, letter) for letter in answer.split(", ")))
