"""The sheets of the findings, and of the failures behind them."""

from collections.abc import Iterator
from typing import Any

from assure.core.history import FindingNote
from assure.report.findings import Finding, Register
from assure.report.findings.finding import first_title
from assure.report.findings.quotations import account_of
from assure.report.notes import heading_of
from assure.report.workbook.cells import RUN, SOURCE, run_cells, source_cells
from assure.report.workbook.sheets import Sheet

_FINDING_COLUMNS = {
    "Finding": 11, "Title": 30, "Standing": 14, "Question id": 14, "Cause": 26, "Risk": 14, "Extent": 32,
    "Failures": 11, "Confirmed by a person": 13, "Criterion": 40, "Documents": 30, "Question": 60, "Found": 50,
    "Severity": 11, "Owner": 20, "Root cause": 40, "Recommendation": 50, "Due date": 12, "Management response": 50,
    "On record": 50, "Heading in the notes": 30,
}  # fmt: skip


def findings(register: Register) -> Sheet:
    rows = [row for finding in (*register.findings, *register.withdrawn) for row in _rows(finding)]
    rows += [_note(note, "not found in this run") | {"Extent": "Not found in this run"} for note in register.unmatched]
    rows += [_note(note, "held") | {"Extent": "Held while the answer key is in doubt"} for note in register.held]
    purpose = (
        "The findings, with what people wrote on them, and their reasons for each new title, merge and withdrawal."
    )
    cells = [[row.get(heading) for heading in _FINDING_COLUMNS] for row in rows]
    return Sheet("Findings", purpose, _FINDING_COLUMNS, cells, frozen_columns=2)


def _rows(finding: Finding) -> Iterator[dict[str, Any]]:
    """Its own row, then one for each finding merged into it and each note attached to it."""
    note = finding.note
    criteria = [f"{each.title} ({each.test}): {each.criterion}, {each.outcome}." for each in finding.criteria]
    yield _note(note, "withdrawn" if note.withdrawn else "written by people" if note.own else "drafted") | {
        "Finding": finding.reference,
        "Title": finding.title,
        "Question id": ", ".join(question.id for question in finding.questions),
        "Cause": finding.breakdown,
        "Risk": ", ".join(finding.risks),
        "Extent": finding.extent,
        "Failures": len(finding.failures) or None,
        "Confirmed by a person": finding.confirmed if finding.failures else None,
        "Criterion": "\n".join(filter(None, [*criteria, note.criterion])),
        "Documents": ", ".join(finding.documents),
        "Question": "\n".join(f"{question.id}: {question.words}" for question in finding.questions),
        "Found": " ".join(filter(None, [finding.observed, finding.elsewhere, finding.unexplained, note.found])),
        "Severity": finding.severity,
        "Owner": finding.owner,
        "Due date": finding.due_date,
        "On record": "\n".join(finding.decisions),
    }
    merged = [each.note for each in finding.merged]
    for each in finding.merged:
        yield _note(each.note, "merged into it") | {"Finding": finding.reference, "Extent": each.extent}
    for attached in finding.attached:
        if attached.note not in merged:
            yield _note(attached.note, "a note on it") | {"Finding": finding.reference, "Question": attached.subject}


def _note(note: FindingNote, standing: str) -> dict[str, Any]:
    decided = [f"Retitled from “{first_title(note)}”."] * bool(note.title)
    decided += [f"Merged into “{note.merge_into}”."] * bool(note.merge_into) + ["Withdrawn."] * note.withdrawn
    return {
        "Title": note.title or (None if note.question_id else first_title(note)),
        "Standing": standing,
        "Question id": note.question_id or ", ".join(note.questions),
        "Cause": None if note.own else note.cause,
        "Criterion": note.criterion,
        "Found": note.found,
        "Severity": note.severity,
        "Owner": note.owner,
        "Root cause": note.root_cause,
        "Recommendation": note.recommendation,
        "Due date": note.due_date,
        "Management response": note.management_response,
        "On record": " ".join(decided + [f"Reason: {note.reason}"] * bool(note.reason)),
        "Heading in the notes": heading_of(note),
    }


def failures(register: Register) -> Sheet:
    rows = [
        [
            finding.reference, finding.title, each.failure.finer_cause, each.test.reference,
            *run_cells(each.failure.run), account_of(each), ", ".join(each.failure.confirmed_by) or "nobody",
            *source_cells(each.failure.run.origin),
        ]
        for finding in (*register.findings, *register.withdrawn)
        for each in finding.traced
    ]  # fmt: skip
    columns = {"Finding": 11, "Title": 30, "Cause": 22, "Test": 8} | RUN | {"What went wrong": 90, "Confirmed by": 18}
    purpose = "Each failure behind each finding. Those of a withdrawn finding still count in the figures."
    return Sheet("Failures", purpose, columns | SOURCE, rows)
