"""Writes a drafted ground truth, with what was dropped and how to accept the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assure.core.items import Item
from assure.datasets.cells import workbook_bytes
from assure.datasets.forms import add_drop_down, add_table, new_workbook
from assure.datasets.groundtruth.question_types import TypeNames

FORMAT = 1
_COLUMNS = {
    "document": 18, "question_id": 11, "type": 10, "question": 56, "options": 22, "answer": 16, "page": 6, "quote": 50,
    "validated_by": 14, "confidence": 11, "note": 30, "reasoning": 56, "key_points": 40, "sub_questions": 36,
    "tolerance": 10, "if_silent": 10, "rewordings": 20, "author": 18, "key_confirmed_by": 18,
}  # fmt: skip
_STEPS = [
    ("What this is", "A draft, and not yet ground truth. A machine wrote each row whose author is assure draft."),
    ("To accept a row", "Check it against its page, then type your name under validated_by. Or use `assure open`."),
    ("To correct a row", "Change its cells. Leave assure draft in the author's cell, so that the report counts it."),
    ("To reject a row", "Delete it."),
    ("Pages", "They count from the PDF's first page, and may differ from the printed numbers."),
]


@dataclass(frozen=True)
class DraftRow:
    item: Item
    confidence: str = ""
    """Of an answer that is proposed to the team's own question."""
    note: str = ""


def draft_workbook(
    rows: Sequence[DraftRow], dropped: Mapping[str, Mapping[str, int]], settings: Mapping[str, object], types: TypeNames
) -> bytes:
    """`dropped` counts each document's candidates by the reason."""
    workbook, names = new_workbook(), types.for_any_plan()
    named = (_cells(row) | {"type": names[row.item.type]} for row in rows)
    cells = [[found.get(column) for column in _COLUMNS] for found in named]
    sheet = add_table(workbook, "Ground truth", _COLUMNS, cells, ["answer", "tolerance", "validated_by"])
    sheet.auto_filter.ref, sheet.freeze_panes = sheet.dimensions, "C2"
    add_drop_down(sheet, "type", list(names.values()))
    counts = [[name, count, why] for name, reasons in dropped.items() for why, count in reasons.items() if count]
    add_table(workbook, "Dropped", {"Drafted from": 36, "Candidates": 12, "Why they were dropped": 80}, counts)
    add_table(workbook, "About", {"Topic": 24, "Detail": 110}, [*_STEPS, *settings.items(), ("Layout version", FORMAT)])
    return workbook_bytes(workbook)


def _cells(row: DraftRow) -> dict[str, object]:
    item = row.item
    return item.model_dump() | {
        "options": "\n".join(f"{letter}. {text}" for letter, text in item.options.items()),
        "answer": "unanswerable" if item.unanswerable else "\n".join(item.answers),
        "page": int(item.page) if item.page and item.page.isdecimal() else item.page,
        "tolerance": None if item.tolerance is None else f"{100 * item.tolerance:.10g}%",
        "key_points": "\n".join(item.key_points),
        "sub_questions": "\n".join(part.text + " [unanswerable]" * part.unanswerable for part in item.sub_questions),
        "rewordings": "\n".join(item.rewordings),
        "confidence": row.confidence,
        "note": row.note,
    }
