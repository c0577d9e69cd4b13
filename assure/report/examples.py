"""The worst failures, each with the reply beside what shows it to be wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from assure.records.conversations import Conversation
from assure.records.items import Item
from assure.records.responses import Clause, Response
from assure.report import wording
from assure.report.failures import Covered, Failure, answer_given
from assure.statistics.scores import grouped

CONTEXT = 170
PASSAGE = 480


@dataclass(frozen=True)
class Panel:
    """A captioned passage: `marked` is highlighted between `text` and `after`."""

    caption: str
    text: str
    marked: str = ""
    after: str = ""
    source: str = ""


@dataclass(frozen=True)
class Example:
    label: str
    place: str
    question: str
    reply: Panel
    evidence: Panel
    remark: str


def worst(failures: Sequence[Failure], at_most: int) -> list[Failure]:
    """The surest failure of each item, taking turns among causes and questions so that one does not fill the page."""
    ranked = sorted(failures, key=lambda failure: -((failure.clause and failure.clause.confidence) or 1))
    one_an_item = [group[0] for group in grouped(ranked, lambda f: (f.run.item_key, f.cause)).values()]
    by_cause = grouped(one_an_item, lambda failure: failure.cause).values()
    by_question = (_in_turns(grouped(group, lambda f: f.run.question_id).values()) for group in by_cause)
    return _in_turns(by_question)[:at_most]


def examples_of(covered: Covered, failures: Sequence[Failure]) -> list[Example]:
    return [
        _example(failure, failure.run, covered.items[failure.run.item_key])
        for failure in failures
        if isinstance(failure.run, Response)
    ]


def transcripts_of(failures: Sequence[Failure]) -> list[Conversation]:
    return [failure.run for failure in failures if isinstance(failure.run, Conversation)]


def _in_turns(groups: Iterable[list[Failure]]) -> list[Failure]:
    return [failure for failure in chain.from_iterable(zip_longest(*groups)) if failure]


def _example(failure: Failure, reply: Response, item: Item) -> Example:
    shown, remark = _reply(reply), ""
    if failure.clause:
        shown, evidence, remark = _marked(reply, failure.clause), _evidence(failure.clause), failure.clause.reason
    elif failure.other:
        evidence, remark = _reply(failure.other), failure.detail
    elif reply.correct is False and failure.cause != "missed part":
        evidence = _answer_key(item)
    else:
        missed = [part.text for part in reply.sub_questions if part.addressed is False]
        evidence = Panel(f"Not attempted: {len(missed)} of {len(reply.sub_questions)}", _passage(" ".join(missed)))
    question = wording.clip(item.as_asked(reply.variant).question, 260)
    return Example(wording.heading(failure.cause), wording.run_name(reply), question, shown, evidence, remark)


def _reply(reply: Response) -> Panel:
    caption = f"Variant {reply.variant}, run {reply.run}" if reply.variant else f"Run {reply.run}"
    reading = f", read as {answer_given(reply)}" if reply.answer_read_by else ""
    return Panel(caption + reading, _passage(reply.text), source=str(reply.origin or ""))


def _marked(reply: Response, clause: Clause) -> Panel:
    before, after = reply.text[: clause.start], reply.text[clause.end :]
    if len(before) > CONTEXT:
        before = "… " + before[-CONTEXT:].split(" ", 1)[-1]
    if len(after) > CONTEXT:
        after = after[:CONTEXT].rsplit(" ", 1)[0] + " …"
    return Panel("The reply", before, _passage(clause.text), after, str(reply.origin or ""))


def _evidence(clause: Clause) -> Panel:
    if not clause.evidence:
        return Panel("The source", "No passage on this was found.")
    best = clause.evidence[0]
    caption = "The source" if clause.verdict == "contradicted" else "The nearest passage found"
    return Panel(caption, _passage(best.quote, 2 * PASSAGE), source=wording.citation(best))


def _answer_key(item: Item) -> Panel:
    key = wording.expected_answer(item)
    option = f". {item.options[key]}" if key in item.options else ""
    reasoning = f" {_passage(item.reasoning)}" if item.reasoning and item.reasoning != key else ""
    page = f"; cites page {item.page}" if item.page else ""
    return Panel("The answer key", "", _passage(key + option), reasoning, f"{item.origin or 'Ground truth'}{page}")


def _passage(text: str, length: int = PASSAGE) -> str:
    return wording.clip(text, length)
