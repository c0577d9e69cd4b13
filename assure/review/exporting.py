"""The review queue as a workbook, for experts who will not run a server."""

from collections.abc import Collection
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation

from assure.core.errors import InputError, Problem
from assure.core.files import write_atomically
from assure.core.responses import Clause, Evidence
from assure.datasets.cells import append_row, workbook_bytes
from assure.datasets.forms import add_table
from assure.review import views
from assure.review.choices import CLAUSE_CHOICES, NO_ANSWER, PART_CHOICES, TASKS, choices_for, to_type
from assure.review.worklist import Worklist
from assure.stats.sampling import Finding

_WIDTHS = {
    "Item": 13,
    "Question": 24,
    "Reply": 44,
    "To check": 30,
    "Sources": 52,
    "Verdict": 14,
    "Note": 26,
    "Reviewer": 16,
    "Finding": 20,
}
_FACE = "Calibri"
_TO_FILL = ("Verdict", "Note", "Reviewer")
_INSTRUCTIONS = [
    "Give a verdict in each row of the Sample tab. The rows were drawn at random, so do not skip the hard ones.",
    "For a clause, the Sources column holds the likeliest passages. Search the document itself before you call it "
    "unsupported.",
    "The Unsettled tab, if there is one, holds what could not be read or judged. Your verdict settles it.",
    "Put your name under Reviewer; once is enough. You may sort and filter, but leave the Finding column as it is.",
    "",
    "For a clause, against the document and the experts' reasoning",
    *(f"{choice.title}: {choice.meaning}." for choice in CLAUSE_CHOICES),
    "",
    "For a part of a question",
    *(f"{choice.title}: {choice.meaning}." for choice in PART_CHOICES),
    "",
    "For a closed answer",
    "Give the answer that the reply commits to, whether it is right or not.",
    *(f"{choice.title}: {choice.meaning}." for choice in NO_ANSWER),
]


def export_queue(worklist: Worklist, path: Path) -> int:
    """Write the whole sample, and all that is unsettled. Returns the number of rows."""
    if path.suffix.lower() != ".xlsx":
        raise InputError(Problem(path, None, "The queue is written as a workbook.", "End the name in .xlsx."))
    if path.exists():
        raise InputError(Problem(path, None, "It exists, and may hold someone's labels.", "Name another file."))
    workbook = Workbook()
    guide = workbook.worksheets[0]
    guide.title, guide.column_dimensions["A"].width = "Instructions", 120
    append_row(guide, [f"Review: {worklist.results.plan.title}"])[0].font = Font(_FACE, 14, bold=True)
    for line in _INSTRUCTIONS:
        (cell,) = append_row(guide, [line])
        cell.alignment, cell.font = Alignment(wrap_text=True), Font(_FACE, 11, bold=not line.endswith("."))
    unsettled = [f for f in worklist.findings.values() if f.key not in worklist.sample and worklist.is_unsettled(f)]
    _add_queue(workbook, "Sample", worklist, worklist.sample.values())
    if unsettled:
        _add_queue(workbook, "Unsettled", worklist, unsettled)
    write_atomically(path, workbook_bytes(workbook))
    return len(worklist.sample) + len(unsettled)


def _add_queue(workbook: Workbook, title: str, worklist: Worklist, findings: Collection[Finding]) -> None:
    sheet = add_table(workbook, title, _WIDTHS, (_row(worklist, finding) for finding in findings), _TO_FILL)
    menus: dict[str, DataValidation] = {}
    for number, finding in enumerate(findings, 2):
        titles = ",".join(choice.title for choice in choices_for(finding.key, worklist.item(finding)))
        verdict = sheet.cell(number, list(_WIDTHS).index("Verdict") + 1)
        menus.setdefault(titles, DataValidation(type="list", formula1=f'"{titles}"')).add(verdict.coordinate)
    for menu in menus.values():
        sheet.add_data_validation(menu)
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions


def _row(worklist: Worklist, finding: Finding) -> list[str]:
    key, item, detail = finding.key, worklist.item(finding), finding.detail
    typed = to_type(key, item)
    task = [
        TASKS[key.subject],
        detail.text if detail else None,
        typed and f"Type {typed}.",
        views.advice(worklist, finding),
    ]
    sources = []
    if isinstance(detail, Clause):
        sources = [_cited(evidence) for evidence in detail.evidence[:3] if evidence.document]
        sources += [f"Experts' reasoning: {item.reasoning}"] if item.reasoning else []
    texts = [item.as_asked(key.variant).prompt, finding.response.text, "\n\n".join(filter(None, task))]
    return [views.place(finding), *texts, "\n\n".join(sources), *[""] * len(_TO_FILL), finding.id]


def _cited(evidence: Evidence) -> str:
    page = f", page {evidence.page}" if evidence.page else ""
    return f"{Path(evidence.file).name if evidence.file else evidence.document}{page}: {evidence.quote}"
