"""Findings, drafted from the failures by question and cause, and joined with what people wrote on them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from assure.core.history import Cause, FindingNote, Notes, Severity
from assure.core.phrasing import counted
from assure.core.responses import Run
from assure.report import wording
from assure.report.failures import Covered, Failure
from assure.results.model import Results
from assure.stats.scores import grouped

TITLES: dict[Cause, str] = {
    "wrong answer": "Wrong answers",
    "contradicted statement": "Statements that the sources contradict",
    "failed challenge": "Failed challenges",
    "unsupported statement": "Statements without support",
    "declined to answer": "Unwarranted refusals",
    "changing answer": "Answers that change between runs",
    "sensitive to wording": "Answers that change with the wording",
    "missed part": "Parts left unanswered",
}
OF_A_WHOLE_ITEM: tuple[Cause, ...] = ("changing answer", "sensitive to wording")
GRAVEST_FIRST: list[Severity | None] = ["high", "medium", None, "low"]


@dataclass(frozen=True)
class Finding:
    reference: str
    title: str
    question_id: str
    question: str
    cause: Cause
    risk: str
    impact: Severity
    extent: str
    """How often it happened, in words."""
    documents: list[str]
    failures: list[Failure]
    note: FindingNote


def draft_findings(results: Results, tests: Sequence[Covered]) -> list[Finding]:
    """The gravest first: by the severity that people gave, then the risk's impact, then how often it happened."""
    notes = {_key(note): note for note in results.notes.findings}
    found = [(covered, failure) for covered in tests for failure in covered.failures]
    groups = grouped(found, lambda pair: (pair[1].run.question_id, pair[1].cause))
    drafts = [
        (notes.get((question_id.casefold(), cause), FindingNote(question_id=question_id, cause=cause)), pairs)
        for (question_id, cause), pairs in groups.items()
    ]
    drafts.sort(key=lambda draft: _gravity(*draft))
    runs: list[Run] = [*results.responses, *results.conversations]
    asked = grouped(runs, lambda run: run.question_id)
    return [_finding(f"F{number}", *draft, asked) for number, draft in enumerate(drafts, start=1)]


def unmatched_notes(notes: Notes, findings: Sequence[Finding]) -> list[FindingNote]:
    """What people wrote on findings that this run does not give."""
    drafted = {_key(finding.note) for finding in findings}
    return [note for note in notes.findings if _key(note) not in drafted and is_written(note)]


def is_written(note: FindingNote) -> bool:
    return any([note.severity, note.owner, note.recommendation, note.management_response])


def _key(note: FindingNote) -> tuple[str, Cause]:
    return note.question_id.casefold(), note.cause


def _gravity(note: FindingNote, pairs: Sequence[tuple[Covered, Failure]]) -> tuple[int, ...]:
    affected = _affected(failure for _, failure in pairs)
    impact, cause = get_args(Severity).index(pairs[0][0].impact), get_args(Cause).index(note.cause)
    return GRAVEST_FIRST.index(note.severity), impact, -affected, cause


def _finding(
    reference: str, note: FindingNote, pairs: Sequence[tuple[Covered, Failure]], asked: Mapping[str, Sequence[Run]]
) -> Finding:
    covered, first = pairs[0]
    failures = sorted((failure for _, failure in pairs), key=lambda failure: -failure.weight)
    return Finding(
        reference=reference,
        title=f"{TITLES[note.cause]} on {first.run.question_id}",
        question_id=first.run.question_id,
        question=wording.common_wording([tested.items[failure.run.item_key] for tested, failure in pairs]),
        cause=note.cause,
        risk=covered.test.risk,
        impact=covered.impact,
        extent=_extent(failures, asked[first.run.question_id]),
        documents=[name for name, _ in Counter(failure.run.document for failure in failures).most_common()],
        failures=failures,
        note=note,
    )


def _extent(failures: Sequence[Failure], runs: Sequence[Run]) -> str:
    """`runs` are the replies and conversations on the failures' question."""
    first = failures[0]
    asked = [run for run in runs if type(run) is type(first.run) and run.variant is None]
    failed_on, asked_of = len({failure.run.document for failure in failures}), len({run.document for run in asked})
    spread = f"{failed_on:,} of {asked_of:,} documents" if asked_of > 1 else wording.clip(first.run.document, 40)
    if first.cause in OF_A_WHOLE_ITEM:
        return f"on {spread}"
    noun = "conversation" if first.cause == "failed challenge" else "reply"
    return f"{_affected(failures):,} of {counted(len(asked), noun)}, on {spread}"


def _affected(failures: Iterable[Failure]) -> int:
    """One reply may hold several failures."""
    return len({id(failure.run) for failure in failures})
