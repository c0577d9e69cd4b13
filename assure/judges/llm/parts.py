"""Splitting a question into its parts, and finding which of them a reply attempts."""

from collections.abc import Sequence
from functools import partial

from assure.core.responses import SubQuestionVerdict
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.llm import prompts
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import check_reason, require_one_each, share_found
from assure.judges.llm.quoting import shortened, stands_in
from assure.judges.protocol import Reply
from assure.nlp.en.refusals import finds_silence, is_refusal
from assure.nlp.en.words import tokens

_MOST_PARTS = 20
_OWN_WORDS = 0.5


class Parts(Output):
    parts: list[str]


class Attempted(Output):
    part: int
    reason: str
    quote: str
    addressed: bool


class Attempts(Output):
    parts: list[Attempted]


def split_questions(questions: Sequence[str], runner: JobRunner) -> list[list[str]]:
    jobs = [
        Job(prompts.prompt(prompts.SPLIT_QUESTION, question=question), Parts, partial(_check_split, question))
        for question in questions
    ]
    outputs = [answer.outcome().output for answer in runner.ask_all(jobs)]
    return [[part.strip() for part in output.parts] if output else [] for output in outputs]


def check_parts(replies: Sequence[Reply], runner: JobRunner) -> list[list[SubQuestionVerdict]]:
    answers = runner.ask_all([_job(reply) for reply in replies])
    return [
        [_part_score(number, part.text, answer) for number, part in enumerate(reply.item.sub_questions, 1)]
        for reply, answer in zip(replies, answers, strict=True)
    ]


def _check_split(question: str, output: Parts, checks: Checks) -> None:
    checks.require(1 <= len(output.parts) <= _MOST_PARTS, f"A question has from 1 to {_MOST_PARTS} parts.")
    for part in output.parts:
        is_asked = tokens(part) and share_found(part, question) >= _OWN_WORDS
        checks.require(is_asked, f"The part {shortened(part)} is not in the question's own words.")
    covers = share_found(question, " ".join(output.parts)) >= _OWN_WORDS
    checks.suggest(covers, "The parts leave out most of the question.")


def _job(reply: Reply) -> Job[Attempts]:
    parts = {
        number: f"{part.text} [unanswerable]" if part.unanswerable else part.text
        for number, part in enumerate(reply.item.sub_questions, 1)
    }
    prompt = prompts.prompt(prompts.CHECK_PARTS, question=reply.item.question, parts=parts, reply=reply.content)
    return Job(prompt, Attempts, partial(_check_attempts, reply))


def _check_attempts(reply: Reply, output: Attempts, checks: Checks) -> None:
    parts, given = reply.item.sub_questions, {found.part: found for found in output.parts}
    for number in require_one_each([found.part for found in output.parts], len(parts), "part", checks):
        found = given[number]
        check_reason(found.reason, f"part {number}", checks, number)
        if found.addressed:
            name = f"The quote {shortened(found.quote)} for part {number}"
            checks.require(stands_in(found.quote, reply.content), f"{name} does not stand in the reply.", number)
            is_excused = parts[number - 1].unanswerable and finds_silence(found.quote)
            attempts = is_excused or not is_refusal(found.quote)
            checks.require(attempts, f"{name} declines, and to decline a part is not to address it.", number)


def _part_score(number: int, text: str, answer: CheckedAnswer[Attempts]) -> SubQuestionVerdict:
    output, failure, warnings = answer.outcome(number)
    if output is None:
        return SubQuestionVerdict(text=text, addressed=None, reason=f"The judge gave no usable finding. {failure}")
    found = next(found for found in output.parts if found.part == number)
    quote = [f"The reply says {shortened(found.quote, 300)}."] if found.addressed else []
    return SubQuestionVerdict(
        text=text, addressed=found.addressed, reason=" ".join([found.reason.strip(), *quote, *warnings])
    )
