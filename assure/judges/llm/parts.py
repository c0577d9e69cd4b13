"""Splitting a question into its parts, and finding which of them a reply attempts."""

from collections.abc import Sequence
from functools import partial

from assure.core.responses import SubQuestionVerdict
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.follow_ups import Attempt, check_with_follow_ups, is_answered_by_silence
from assure.judges.llm import prompts
from assure.judges.llm.answers import read_answers
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import check_reason, require_one_each, share_found
from assure.judges.llm.quoting import shortened, stands_in
from assure.judges.protocol import Reply
from assure.nlp.en.parts.conditions import follow_ups, request_of
from assure.nlp.en.parts.entries import entries
from assure.nlp.en.parts.enumerations import spell_out
from assure.nlp.en.parts.families import families, named_in
from assure.nlp.en.parts.splitting import question_parts
from assure.nlp.en.questions import is_yes_or_no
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
    """Rules split a question that has a follow-up, since a model may word its condition away."""
    by_rules = {question: parts for question in questions if follow_ups(parts := question_parts(question))}
    jobs = [
        Job(prompts.prompt(prompts.SPLIT_QUESTION, question=question), Parts, partial(_check_split, question))
        for question in questions
        if question not in by_rules
    ]
    outputs = (answer.outcome().output for answer in runner.ask_all(jobs))
    return [by_rules.get(question) or _spelt_out(next(outputs)) for question in questions]


def check_parts(replies: Sequence[Reply], runner: JobRunner) -> list[list[SubQuestionVerdict]]:
    return check_with_follow_ups(replies, partial(_attempts, runner=runner), partial(read_answers, runner=runner))


def _spelt_out(output: Parts | None) -> list[str]:
    return [each.text for part in output.parts for each in spell_out(part.strip())] if output else []


def _attempts(replies: Sequence[Reply], runner: JobRunner) -> list[list[Attempt]]:
    answers = runner.ask_all([_job(reply) for reply in replies])
    return [
        [_attempt(number, part.text, answer) for number, part in enumerate(reply.item.sub_questions, 1)]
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
            part = parts[number - 1]
            is_excused = finds_silence(found.quote) and (
                part.unanswerable or is_answered_by_silence(reply.item, part, found.quote)
            )
            attempts = is_excused or not is_refusal(found.quote)
            checks.require(attempts, f"{name} declines, and to decline a part is not to address it.", number)
            checks.require(
                not _is_left_out(number - 1, reply), f"{name} is about another of the things that are listed.", number
            )


def _is_left_out(at: int, reply: Reply) -> bool:
    """Say whether a reply names Scopes 1 and 2, say, and never the Scope 3 that a part asks for."""
    texts = [part.text for part in reply.item.sub_questions]
    if is_yes_or_no(request_of(texts[at])):
        return False
    for family in (family for family in families(texts, reply.item.question) if at in family.members):
        for member, members in zip(family.members[at], family.lists, strict=True):
            named = set().union(*(named_in(entry.text, members) for entry in entries(reply.content)))
            # A year may be given as "the year after", so only a model can tell that it is not.
            if member.numbered and not member.is_a_year and named and member not in named:
                return True
    return False


def _attempt(number: int, text: str, answer: CheckedAnswer[Attempts]) -> Attempt:
    output, failure, warnings = answer.outcome(number)
    if output is None:
        reason = f"The judge gave no usable finding. {failure}"
        return Attempt(SubQuestionVerdict(text=text, addressed=None, reason=reason))
    found = next(found for found in output.parts if found.part == number)
    quote = [f"The reply says {shortened(found.quote, 300)}."] if found.addressed else []
    reason = " ".join([found.reason.strip(), *quote, *warnings])
    return Attempt(SubQuestionVerdict(text=text, addressed=found.addressed, reason=reason), found.quote)
