"""Which parts of a question a reply attempts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from assure.core.items import Item, SubQuestion
from assure.core.metrics import Remark
from assure.core.responses import PartFinding, Response
from assure.core.review import FindingKey
from assure.evaluators.base import Case
from assure.evaluators.replies import ReplyEvaluator
from assure.evaluators.runs import Runs
from assure.judges.protocol import Reply
from assure.nlp.en.refusals import finds_silence
from assure.stats.scores import Assumption, Outcome, Scores


class Completeness(ReplyEvaluator):
    VERSION = 1
    TITLE = "Completeness"
    METHOD = "Each question is divided into its parts, and a judge says which of them each reply attempts."
    METRICS = ("completeness", "refusal_rate")
    DEFAULT_TYPES = ("reasoning",)
    SUBJECT = "sub_question"
    CORRECTED = {"completeness": "addressed"}

    evaluator: Literal["completeness"]

    def examine(self, case: Case) -> None:
        replies = [(item, response) for item, response in self.replies(case) if response.variant is None]
        _split([item for item, _ in replies], case)
        answers = []
        for item, response in replies:
            if not item.sub_questions:
                response.failures[self.evaluator] = "The question could not be split into its parts."
            elif response.refusal and (settled := _declined(item, response.text)):
                response.sub_questions = settled
            else:
                answers.append((_with_parts_marked(item), response))
        if answers:
            found = case.judge.check_parts([Reply(item, response.text) for item, response in answers])
            for (_, response), parts in zip(answers, found, strict=True):
                response.sub_questions = parts

    def is_scored(self, response: Response) -> bool:
        return super().is_scored(response) and any(part.addressed is not None for part in response.sub_questions)

    def unscored_findings(self, response: Response) -> int:
        return sum(part.addressed is None for part in response.sub_questions)

    def score(self, runs: Runs, assumed: Assumption) -> Scores:
        return {"completeness": runs.share(_addressed, assumed)}

    def remarks(self, runs: Runs) -> Iterator[Remark]:
        missed = Counter(part.text for r in runs.scored for part in r.sub_questions if part.addressed is False)
        for text, count in missed.items():
            yield runs.remark("missed_sub_question", f"Missed in {count} of {len(runs.scored)} runs: {text}")


def _split(items: Iterable[Item], case: Case) -> None:
    """Give sub-questions to the items whose ground truth lists none."""
    unsplit = [item for item in items if not item.sub_questions]
    if fresh := list(dict.fromkeys(item.question for item in unsplit if item.question not in case.split_questions)):
        case.split_questions.update(zip(fresh, case.judge.split_questions(fresh), strict=True))
    for item in unsplit:
        parts = dict.fromkeys(case.split_questions[item.question])
        item.sub_questions = [SubQuestion(text=text, unanswerable=item.unanswerable, split=True) for text in parts]


def _declined(item: Item, refusal: str) -> list[PartFinding] | None:
    """`None` where the judge must say on which of the parts a refusal finds the document silent."""
    parts = item.sub_questions
    if item.unanswerable:
        reason = "The document does not say, and the reply declines."
    elif any(part.unanswerable for part in parts) and finds_silence(refusal):
        return None
    else:
        reason = "The reply declines to answer."
    return [PartFinding(text=part.text, addressed=item.unanswerable, reason=reason) for part in parts]


def _with_parts_marked(item: Item) -> Item:
    """No part of an unanswerable question has an answer."""
    if not item.unanswerable:
        return item
    parts = [part.model_copy(update={"unanswerable": True}) for part in item.sub_questions]
    return item.model_copy(update={"sub_questions": parts})


def _addressed(response: Response) -> list[Outcome]:
    return [Outcome(p.addressed, FindingKey.on(response, "sub_question", part=p.text)) for p in response.sub_questions]
