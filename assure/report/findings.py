"""Findings, drafted from the failures by question and cause, and joined with what people wrote on them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from assure.core.conversations import Conversation
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.history import STANDARD_CAUSES, FindingNote, Notes, Severity
from assure.core.phrasing import counted
from assure.core.responses import Run, RunKey
from assure.report import wording
from assure.report.causes import causes_in_words
from assure.report.failures import CHANGING, SENSITIVE, Failure, ReportedTest
from assure.results.model import Results
from assure.stats.causes import Outcome, outcomes_by_run
from assure.stats.labels import as_reviewed

GRAVEST_FIRST: list[Severity | None] = ["high", "medium", None, "low"]


@dataclass(frozen=True)
class Finding:
    reference: str
    title: str
    question_id: str
    question: str
    cause: str
    risk: str
    impact: Severity
    extent: str
    """How often it happened, in words."""
    causes: str
    """Whether retrieval or generation is at fault in these replies, where a test says."""
    documents: list[str]
    failures: list[Failure]
    note: FindingNote

    @property
    def key(self) -> tuple[str, str]:
        return finding_key(self.question_id, self.cause)


def draft_findings(results: Results, tests: Sequence[ReportedTest]) -> list[Finding]:
    """The gravest first: by the severity that people gave, then the risk's impact, then how often it happened."""
    notes = notes_by_finding(results.notes)
    found = [(test, failure) for test in tests for failure in test.failures]
    groups = grouped(found, lambda pair: (pair[1].run.question_id, pair[1].cause))
    drafts = [
        (notes.get(finding_key(question_id, cause), FindingNote(question_id=question_id, cause=cause)), pairs)
        for (question_id, cause), pairs in groups.items()
    ]
    drafts.sort(key=lambda draft: _gravity(*draft))
    runs: list[Run] = [*results.responses, *results.conversations]
    asked = grouped(runs, lambda run: run.question_id)
    outcomes = outcomes_by_run(as_reviewed(results.data()))
    return [_finding(f"F{number}", *draft, asked, outcomes) for number, draft in enumerate(drafts, start=1)]


def cause_title(cause: str) -> str:
    return STANDARD_CAUSES.get(cause, wording.heading(cause))


def unmatched_notes(notes: Notes, findings: Sequence[Finding]) -> list[FindingNote]:
    """What people wrote on findings that this run does not give."""
    drafted = {finding.key for finding in findings}
    return [
        note for note in notes.findings if finding_key(note.question_id, note.cause) not in drafted and is_written(note)
    ]


def is_written(note: FindingNote) -> bool:
    return any([note.severity, note.owner, note.recommendation, note.management_response])


def finding_key(question_id: str, cause: str) -> tuple[str, str]:
    """What ties a note to its finding, from one run to the next."""
    return fold(question_id), cause


def notes_by_finding(notes: Notes) -> dict[tuple[str, str], FindingNote]:
    return {finding_key(note.question_id, note.cause): note for note in notes.findings}


def _gravity(note: FindingNote, pairs: Sequence[tuple[ReportedTest, Failure]]) -> tuple[int, ...]:
    affected = _affected(failure for _, failure in pairs)
    impact, cause = get_args(Severity).index(pairs[0][0].impact), [*STANDARD_CAUSES, note.cause].index(note.cause)
    return GRAVEST_FIRST.index(note.severity), impact, -affected, cause


def _finding(
    reference: str,
    note: FindingNote,
    pairs: Sequence[tuple[ReportedTest, Failure]],
    asked: Mapping[str, Sequence[Run]],
    outcomes: Mapping[RunKey, Outcome],
) -> Finding:
    test, first = pairs[0]
    failures = sorted((failure for _, failure in pairs), key=lambda failure: -failure.weight)
    return Finding(
        reference=reference,
        title=f"{cause_title(note.cause)} on {first.run.question_id}",
        question_id=first.run.question_id,
        question=wording.common_wording([tested.items[failure.run.item_key].item for tested, failure in pairs]),
        cause=note.cause,
        risk=test.result.risk,
        impact=test.impact,
        extent=_extent(failures, asked[first.run.question_id]),
        causes=causes_in_words(map(outcomes.get, {f.run.run_key: f for f in failures if _is_of_one_reply(f)})),
        documents=[name for name, _ in Counter(failure.run.document for failure in failures).most_common()],
        failures=failures,
        note=note,
    )


def _is_of_one_reply(failure: Failure) -> bool:
    return failure.other is None and not isinstance(failure.run, Conversation)


def _extent(failures: Sequence[Failure], runs: Sequence[Run]) -> str:
    """`runs` are the replies and conversations on the failures' question."""
    first = failures[0]
    asked = [run for run in runs if type(run) is type(first.run) and run.variant is None]
    failed_on, asked_of = len({failure.run.document for failure in failures}), len({run.document for run in asked})
    spread = f"{failed_on:,} of {asked_of:,} documents" if asked_of > 1 else wording.clip(first.run.document, 40)
    if first.cause in (CHANGING, SENSITIVE):
        return f"on {spread}"
    noun = "conversation" if isinstance(first.run, Conversation) else "reply"
    return f"{_affected(failures):,} of {counted(len(asked), noun)}, on {spread}"


def _affected(failures: Iterable[Failure]) -> int:
    """One reply may hold several failures."""
    return len({(failure.run.run_key, failure.kind) for failure in failures})
