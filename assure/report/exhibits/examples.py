"""The worst failures, each with the reply beside what shows it to be wrong."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assure.core.conversations import Conversation
from assure.core.declarations import UNSCORED, Declaration, Unit
from assure.core.items import DECLINING_IS_RIGHT, Item
from assure.core.responses import Response
from assure.core.scores import Score
from assure.report import wording
from assure.report.failures import Failure, ReportedTest
from assure.stats.remarks import given
from assure.stats.runs import ItemRuns, ScoredRun

CONTEXT = 170
PASSAGE = 480
MOST_LINES = 8
MOST_POINTS = 8
_BLANK_LINES = re.compile(r"\s*\n\s*")


@dataclass(frozen=True)
class Panel:
    """A captioned passage: `marked` is highlighted between `text` and `after`."""

    caption: str
    text: str
    marked: str = ""
    after: str = ""
    source: str = ""
    points: Sequence[tuple[str, str]] = ()
    """Listed beneath the passage, each with the name of its fault if it has one."""


@dataclass(frozen=True)
class Example:
    label: str
    place: str
    question: str
    reply: Panel
    evidence: Panel
    remark: str
    further: Panel | None = None


def examples_of(test: ReportedTest, failures: Sequence[Failure]) -> list[Example]:
    return [
        _example(failure, failure.run, test.items[failure.run.item_key], test.declaration)
        for failure in failures
        if isinstance(failure.run, Response)
    ]


def transcripts_of(failures: Sequence[Failure]) -> list[tuple[Conversation, Score]]:
    return [(failure.run, failure.scores[0]) for failure in failures if isinstance(failure.run, Conversation)]


def _example(failure: Failure, reply: Response, runs: ItemRuns, declaration: Declaration) -> Example:
    unit, item = failure.unit, runs.item
    scores = {run.source.run_key: run.scores_of(unit) for run in runs.with_variants}
    shown, remark, further = _reply(reply, unit, scores[reply.run_key]), "", None
    if failure.other:
        evidence, remark = _reply(failure.other, unit, scores[failure.other.run_key]), failure.detail
    elif unit.scope == "answer":
        evidence, remark = _answer_key(item), failure.scores[0].reason
    elif unit.shows_experts_answer and declaration.contexts:
        shown, evidence = _answer_key(item), _evidence(failure.scores[0], "Nothing was retrieved.")
        remark = failure.scores[0].reason
    elif unit.shows_experts_answer:
        run = next(run for run in runs.runs if run.source.run_key == reply.run_key)
        shown, evidence = _beside_key_points(reply, item, run, declaration)
        remark = failure.scores[0].reason
    elif parts := [score.part for score in failure.scores if score.part and not score.end]:
        caption = f"{wording.heading(failure.scores[0].label or '')}: {len(parts)} of {len(scores[reply.run_key])}"
        evidence = Panel(caption, _passage("\n".join(parts)))
    else:
        score = failure.scores[0]
        shown = _marked(reply, score.start or 0, score.end) if score.end else shown
        if score.end and score.part and unit.shows_sources:
            evidence, remark, further = _cited(score), score.reason, _elsewhere(score)
        elif unit.shows_sources or score.evidence:
            evidence, remark = _evidence(score), score.reason
        else:
            evidence = Panel("Why it fails", _passage(score.reason or failure.detail))
    question = wording.clip(item.as_asked(reply.variant).question, 260)
    return Example(wording.heading(failure.cause), wording.run_name(reply), question, shown, evidence, remark, further)


def _reply(reply: Response, unit: Unit, scores: Sequence[Score]) -> Panel:
    caption = f"Variant {reply.variant}, run {reply.run}" if reply.variant else f"Run {reply.run}"
    readings = [f", read as {given(unit, score)}" for score in scores if unit.scope == "answer" and score.is_scored]
    return Panel(caption + "".join(readings), _ends_of(reply.text), source=wording.cell_of(reply.origin))


def _beside_key_points(reply: Response, item: Item, run: ScoredRun, declaration: Declaration) -> tuple[Panel, Panel]:
    """Mark the points that the reply fails on, and the first of its words that are at fault."""
    points = [
        (s, unit) for unit in declaration.units if unit.shows_experts_answer for s in run.scores_of(unit) if s.part
    ]
    faults = [score for score, unit in points if score.label in unit.labels_of("fault")]
    kept = [*faults, *(score for score, _ in points if score not in faults)][:MOST_POINTS]
    listed = [
        (wording.clip(score.part, 220), wording.heading(score.label or UNSCORED) * (score in faults or not score.label))
        for score, _ in points
        if score in kept
    ]
    listed += [(f"… and {len(points) - len(kept)} more, in the workbook", "")] * (len(points) > len(kept))
    lines = [
        DECLINING_IS_RIGHT if item.unanswerable else wording.expected_answer(item),
        None if item.key_points_split else item.reasoning,
    ]
    answer = Panel(
        "The drafted answer, not accepted" if item.awaits_acceptance else "The experts’ answer",
        _passage("\n".join(filter(None, lines))),
        source=wording.cell_of(item.origin),
        points=listed,
    )
    quote = next((quote for score in faults for quote in score.quotes if quote in reply.text), None)
    if quote is None:
        return Panel("The reply", _ends_of(reply.text), source=wording.cell_of(reply.origin)), answer
    return _marked(reply, start := reply.text.index(quote), start + len(quote)), answer


def _ends_of(text: str) -> str:
    """A long reply often saves its answer for the end, so the cut falls in the middle."""
    if len(text) <= PASSAGE + CONTEXT:
        return _passage(text, len(text))
    opening = _passage(text, PASSAGE - CONTEXT).removesuffix(" …")
    return f"{opening} […] {_passage(text[-CONTEXT:].split(' ', 1)[-1])}"


def _marked(reply: Response, start: int, end: int) -> Panel:
    before, after = reply.text[:start], reply.text[end:]
    if len(before) > CONTEXT:
        before = "… " + before[-CONTEXT:].split(" ", 1)[-1]
    if len(after) > CONTEXT:
        after = after[:CONTEXT].rsplit(" ", 1)[0] + " …"
    before, after = (_BLANK_LINES.sub("\n", text) for text in (before.lstrip(), after.rstrip()))
    return Panel("The reply", before, _passage(reply.text[start:end]), after, wording.cell_of(reply.origin))


def _evidence(score: Score, if_none: str = "No passage on this was found.") -> Panel:
    if not score.evidence:
        return Panel("The source", if_none)
    best = score.evidence[0]
    caption = "The nearest passage that was retrieved" if best.chunk else "The nearest passage in the source"
    return Panel(caption, _passage(best.quote, 2 * PASSAGE), source=wording.citation(best))


def _cited(score: Score) -> Panel:
    return replace(_evidence(score, "It is not there."), caption=f"What it cites: {score.part}")


def _elsewhere(score: Score) -> Panel | None:
    found = (Panel("Where the claim stands", _passage(e.quote), source=wording.citation(e)) for e in score.elsewhere)
    return next(found, None)


def _answer_key(item: Item) -> Panel:
    key = wording.expected_answer(item)
    answer = DECLINING_IS_RIGHT if item.unanswerable else key
    lines = [f"{key}. {item.options[key]}" if key in item.options else answer]
    lines += [item.reasoning] if item.reasoning and item.reasoning != key else []
    lines += [] if item.reasoning or item.answers else [*item.listed_points] or [item.quote or ""]
    page = f"; it cites page {item.page}" if item.page else ""
    return Panel("The answer key", _passage("\n".join(lines)), source=wording.cell_of(item.origin) + page)


def _passage(text: str, length: int = PASSAGE) -> str:
    """Cut if it is long, and in its own lines if they are few."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    passage = ("\n" if len(lines) <= MOST_LINES else " ").join(lines)
    return passage if len(passage) <= length else f"{passage[:length].rsplit(' ', 1)[0]} …"
