"""Marking replies in words against the experts' answer. A verdict is worth only its checked quotes."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from assure.core.items import Item
from assure.core.responses import KeyPointVerdict, OpenAnswerVerdict
from assure.endpoints.assertions import CheckedAnswer, Checks, Output
from assure.judges.llm import prompts
from assure.judges.llm.asking import Job, JobRunner
from assure.judges.llm.checks import NO_VERDICT, check_reason, require_one_each, share_found
from assure.judges.llm.quoting import places, shortened, stands_in
from assure.judges.protocol import Reply
from assure.nlp.en.key_points import alternatives, is_one_point
from assure.nlp.en.quantity_matching import is_same, new_quantities, written_quantities
from assure.nlp.en.words import tokens

_MOST_POINTS = 30
_OWN_WORDS = 0.5
_VERDICT = "verdict"


class KeyPoints(Output):
    points: list[str]


class MarkedPoint(Output):
    point: int
    reason: str
    quotes: list[str]
    verdict: Literal["stated", "missed", "contradicted"]


class MarkedReply(Output):
    points: list[MarkedPoint]
    reason: str
    quote: str
    verdict: Literal["right", "wrong", "unsure"]


class Clash(Output):
    reason: str
    contradict: bool


def split_key_points(items: Sequence[Item], runner: JobRunner) -> list[list[str]]:
    long = [item for item in items if not is_one_point(item.experts_answer)]
    jobs = [
        Job(
            prompts.prompt(prompts.SPLIT_KEY_POINTS, question=item.question, answer=item.experts_answer),
            KeyPoints,
            partial(_check_split, item),
        )
        for item in long
    ]
    outputs = {item.key: answer.outcome().output for item, answer in zip(long, runner.ask_all(jobs), strict=True)}
    found = (outputs.get(item.key, KeyPoints(points=[item.experts_answer])) for item in items)
    return [[" ".join(point.split()) for point in output.points] if output else [] for output in found]


def mark_open_answers(replies: Sequence[Reply], runner: JobRunner) -> list[OpenAnswerVerdict]:
    answers = runner.ask_all([_job(reply) for reply in replies])
    return [_verdict(reply, answer) for reply, answer in zip(replies, answers, strict=True)]


def find_contradictions(pairs: Sequence[tuple[str, str]], runner: JobRunner) -> list[bool | None]:
    def check(output: Clash, checks: Checks) -> None:
        check_reason(output.reason, "the answer", checks)

    jobs = [Job(prompts.prompt(prompts.COMPARE_RUNS, first=a, second=b), Clash, check) for a, b in pairs]
    return [output.contradict if (output := answer.outcome().output) else None for answer in runner.ask_all(jobs)]


def _check_split(item: Item, output: KeyPoints, checks: Checks) -> None:
    checks.require(1 <= len(output.points) <= _MOST_POINTS, f"An answer has from 1 to {_MOST_POINTS} points.")
    written = f"{item.question} {item.experts_answer}"
    for point in output.points:
        is_theirs = tokens(point) and share_found(point, written) >= _OWN_WORDS and not new_quantities(point, written)
        checks.require(is_theirs, f"The point {shortened(point)} is not in the answer's own words and figures.")
    covers = share_found(item.experts_answer, " ".join(output.points)) >= _OWN_WORDS
    checks.suggest(covers, "The points leave out most of the answer.")


def _job(reply: Reply) -> Job[MarkedReply]:
    item = reply.item
    prompt = prompts.prompt(
        prompts.MARK_REPLY,
        question=item.prompt,
        experts_answer="The document does not say." if item.unanswerable else item.experts_answer,
        points=dict(enumerate(item.key_points, 1)),
        tolerance=f"{100 * (item.tolerance or 0):g}%",
        reply=reply.content,
    )
    return Job(prompt, MarkedReply, partial(_check_marks, reply))


def _check_marks(reply: Reply, output: MarkedReply, checks: Checks) -> None:
    points, given, sound = reply.item.key_points, {found.point: found for found in output.points}, []
    for number in require_one_each([found.point for found in output.points], len(points), "point", checks):
        found, faults = given[number], len(checks.faults)
        if found.verdict != "missed":
            quoted = found.quotes and all(stands_in(quote, reply.content) for quote in found.quotes)
            checks.require(quoted, f"Point {number} needs quotes, each of which stands in the reply.", number)
        if found.verdict == "stated" and (lacking := _amount_lacking(points[number - 1], found.quotes, reply.item)):
            checks.require(False, f"Point {number} is not stated: its quotes do not give {lacking}.", number)
        sound += [found.verdict] if len(checks.faults) == faults else []
        check_reason(found.reason, f"point {number}", checks, number)
    check_reason(output.reason, "the verdict", checks, _VERDICT)
    if output.verdict == "right":
        checks.require(stands_in(output.quote, reply.content), "The verdict's quote is not in the reply.", _VERDICT)
        is_refuted = bool(points) and set(sound) <= {"contradicted"}
        checks.require(not is_refuted, "A reply cannot be right when none of the points bears it out.", _VERDICT)


def _amount_lacking(point: str, quotes: Sequence[str], item: Item) -> str | None:
    """Name an amount that the point needs and the quotes lack. Any one of several acceptable answers will do."""
    given = [quantity for quote in quotes for quantity in written_quantities(quote)]
    lacking = [
        [
            wanted.text
            for wanted in new_quantities(answer, item.question)
            if wanted.is_amount and not wanted.quantity.spelt
            if not any(is_same(each, wanted, item.question, item.tolerance or 0) for each in given)
        ]
        for answer in alternatives(point)
    ]
    return lacking[0][0] if all(lacking) else None


def _verdict(reply: Reply, answer: CheckedAnswer[MarkedReply]) -> OpenAnswerVerdict:
    points = [_point(reply, number, text, answer) for number, text in enumerate(reply.item.key_points, 1)]
    output, failure, warnings = answer.outcome(_VERDICT)
    if output is None:
        return OpenAnswerVerdict(correct=None, reason=f"{NO_VERDICT} {failure}", key_points=points)
    correct = {"right": True, "wrong": False}.get(output.verdict)
    return OpenAnswerVerdict(correct=correct, reason=" ".join([output.reason.strip(), *warnings]), key_points=points)


def _point(reply: Reply, number: int, text: str, answer: CheckedAnswer[MarkedReply]) -> KeyPointVerdict:
    output, failure, warnings = answer.outcome(number)
    if output is None:
        return KeyPointVerdict(text=text, verdict="unscored", reason=f"{NO_VERDICT} {failure}")
    found = next(found for found in output.points if found.point == number)
    quotes = [_as_written(quote, reply) for quote in found.quotes if found.verdict != "missed"]
    return KeyPointVerdict(
        text=text, verdict=found.verdict, reason=" ".join([found.reason.strip(), *warnings]), quotes=quotes
    )


def _as_written(quote: str, reply: Reply) -> str:
    return reply.content[slice(*next(places(quote, reply.content)))]
