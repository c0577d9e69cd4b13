"""The review queue as a workbook, for experts who will not run a server."""

from collections.abc import Collection, Iterator
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation

from assure.core.errors import InputError, Problem
from assure.core.files import write_atomically
from assure.core.phrasing import capitalised
from assure.datasets.cells import append_row, workbook_bytes
from assure.datasets.forms import add_table
from assure.review import views
from assure.review.choices import choices_for, choices_of, to_type
from assure.review.sources import sources_of
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable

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
TITLE_PREFIX = "Review: "
_FACE = "Calibri"
_TO_FILL = ("Verdict", "Note", "Reviewer")
_INSTRUCTIONS = [
    "Give a verdict in each row of the Sample tab. The rows were drawn at random, so do not skip the hard ones.",
    "Where the Sources column is filled in, it holds the likeliest passages or the experts' reasoning. Search the "
    "document itself before you say that nothing backs a statement.",
    "The Unsettled tab, if there is one, holds what could not be read or judged. Your verdict settles it.",
    "Put your name under Reviewer; once is enough. You may sort and filter, but leave the Finding column as it is.",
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
    append_row(guide, [TITLE_PREFIX + worklist.results.plan.title])[0].font = Font(_FACE, 14, bold=True)
    for line in [*_INSTRUCTIONS, *_guide(worklist)]:
        (cell,) = append_row(guide, [line])
        cell.alignment, cell.font = Alignment(wrap_text=True), Font(_FACE, 11, bold=not line.endswith("."))
    unsettled = [f for f in worklist.scores.values() if f.key not in worklist.sample and worklist.is_unsettled(f)]
    _add_queue(workbook, "Sample", worklist, worklist.sample.values())
    if unsettled:
        _add_queue(workbook, "Unsettled", worklist, unsettled)
    write_atomically(path, workbook_bytes(workbook))
    return len(worklist.sample) + len(unsettled)


def _add_queue(workbook: Workbook, title: str, worklist: Worklist, scores: Collection[Reviewable]) -> None:
    sheet = add_table(workbook, title, _WIDTHS, (_row(worklist, score) for score in scores), _TO_FILL)
    menus: dict[str, DataValidation] = {}
    for number, score in enumerate(scores, 2):
        titles = ",".join(choice.title for choice in choices_for(score, worklist.item(score)))
        verdict = sheet.cell(number, list(_WIDTHS).index("Verdict") + 1)
        menus.setdefault(titles, DataValidation(type="list", formula1=f'"{titles}"')).add(verdict.coordinate)
    for menu in menus.values():
        sheet.add_data_validation(menu)
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", sheet.dimensions


def _guide(worklist: Worklist) -> Iterator[str]:
    """Explain each unit's verdicts."""
    for unit in {score.unit.id: score.unit for score in worklist.scores.values()}.values():
        yield from ("", f"{unit.plural}: {unit.question}")
        if unit.scope == "answer":
            yield "Give the answer that the reply commits to, whether it is right or not."
        yield from (": ".join(filter(None, [choice.title, choice.meaning])) + "." for choice in choices_of(unit))


def _row(worklist: Worklist, score: Reviewable) -> list[str]:
    key, item, unit = score.key, worklist.item(score), score.unit
    typed, part = to_type(score, item), views.scored_text(score) if unit.scope == "part" else None
    task = [unit.question, part, typed and f"Type {typed}.", views.advice(worklist, score)]
    sources = [_cited(each) for at, each in enumerate(sources_of(worklist, score)) if at < 3 or each["chunk"]]
    if reasoning := views.reasoning(worklist, score):
        sources.append(f"Experts' reasoning: {reasoning}")
    texts = [item.as_asked(key.variant).prompt, score.response.text, "\n\n".join(filter(None, task))]
    return [views.place(score), *texts, "\n\n".join(sources), *[""] * len(_TO_FILL), score.id]


def _cited(source: views.View) -> str:
    if source["chunk"]:
        return f"{capitalised(source['chunk'])}: {source['text']}"
    page = f", page {source['page']}" if source["page"] else ""
    return f"{Path(source['file']).name if source['file'] else source['document']}{page}: {source['quote']}"
