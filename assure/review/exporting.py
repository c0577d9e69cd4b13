"""The review as a workbook, for experts who will not run a server."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import groupby, islice
from math import ceil
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.styles import Alignment, Font, NamedStyle
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from assure.core.errors import InputError, Problem
from assure.core.files import write_atomically
from assure.core.grouping import grouped
from assure.datasets import limits
from assure.datasets.cells import append_row, safe_cell, workbook_bytes
from assure.datasets.forms import add_table
from assure.review.causes import CAUSES, may_take_a_cause
from assure.review.choices import CONFIRM, choices_for, choices_of
from assure.review.exhibits import ExhibitQueue
from assure.review.workbook_rows import Row, exhibit_row, queue_row, score_row
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable

TITLE_PREFIX = "Review: "
_FACE = "Calibri"
_TO_FILL = {"Verdict": 14, "Note": 26, "Reviewer": 16, "Cause": 16}
_ENDING = _TO_FILL | {"Finding": 20}
_ASKED = {"Question": 24, "Reply": 44, "To check": 30, "Sources": 52}
_STANDING = {"Current verdict": 17, "Set by": 13, "Current cause": 16, "Why": 30}
_QUEUE = {"Item": 13} | _ASKED | _ENDING
_EXHIBITS = {"Item": 13, "Exhibit": 22} | _ASKED | _STANDING | _ENDING
_ALL_SCORES = {"Item": 16, "Document": 14, "Kind": 12} | _ASKED | {"Sources": 40} | _STANDING | _ENDING
_ROWS_IN_A_TAB = limits.ROWS - 1000
"""A longer tab could not be imported."""
_MOST_LINES = 9
_INSTRUCTIONS = [
    "Give a verdict in each row of the Sample tab. The rows were drawn at random, so do not skip the hard ones. Do "
    "this before you look at the other tabs.",
    "Where the Sources column is filled in, it holds the likeliest passages or the experts' reasoning. Search the "
    "document itself before you say that nothing backs a statement.",
    "The Unsettled tab, if there is one, holds what could not be read or judged. Your verdict settles it.",
    "The Exhibits tab, if there is one, holds the failures that the report quotes. Choose Confirm, or give another "
    "verdict with your reason under Note. A rejected exhibit gives way to the next, which is in the next workbook.",
    "The All scores tab lets you change any verdict: filter it, give yours, and write your reason under Note. Leave "
    "the other rows empty.",
    "Cause is optional. For a faulty statement or a wrong answer, choose what is wrong with its figure: that decides "
    "which finding it is under. You may give it with no verdict, to correct the current cause. It changes no rate.",
    "Put your name under Reviewer; once is enough. You may sort and filter, but type only in the yellow columns.",
]


def export_queue(worklist: Worklist, path: Path, for_its_reviewer: bool = False) -> int:
    """Write the sample, what is unsettled, the exhibits and all scores. Returns the number of scores.

    A sampled score's verdict is left out until somebody has labelled it, or `for_its_reviewer`, until they have.
    """
    if path.suffix.lower() != ".xlsx":
        raise InputError(Problem(path, None, "The queue is written as a workbook.", "End the name in .xlsx."))
    if path.exists():
        raise InputError(Problem(path, None, "It exists, and may hold someone's labels.", "Name another file."))
    worklist = replace(worklist, keeps_second_opinions_blind=for_its_reviewer)
    workbook, queue = Workbook(), ExhibitQueue.of(worklist)
    _add_guide(workbook.worksheets[0], worklist, queue)
    _add_queue(workbook, "Sample", worklist, list(worklist.sample.values()))
    if unsettled := [s for s in worklist.scores.values() if s.key not in worklist.sample and worklist.is_unsettled(s)]:
        _add_queue(workbook, "Unsettled", worklist, unsettled)
    if exhibits := sorted(queue.scores.values(), key=lambda each: bool(worklist.standing(each[1]))):
        rows = (_cells(exhibit_row(worklist, *each), _EXHIBITS) for each in exhibits)
        sheet = add_table(workbook, "Exhibits", _EXHIBITS, rows, list(_TO_FILL))
        _finish(sheet, _EXHIBITS, worklist, [score for _, score in exhibits], CONFIRM.title)
    scores = _in_reading_order(worklist)
    for number, start in enumerate(range(0, len(scores), _ROWS_IN_A_TAB), 1):
        _add_scores(workbook, "All scores" + f" {number}" * (number > 1), worklist, scores[start:][:_ROWS_IN_A_TAB])
    write_atomically(path, workbook_bytes(workbook))
    return len(scores)


def _add_guide(guide: Worksheet, worklist: Worklist, queue: ExhibitQueue) -> None:
    guide.title, guide.column_dimensions["A"].width = "Instructions", 120
    append_row(guide, [TITLE_PREFIX + worklist.results.plan.title])[0].font = Font(_FACE, 14, bold=True)
    waiting = " They are listed in the workbook that is exported once those labels are imported." * bool(queue.waiting)
    for line in [*_INSTRUCTIONS, "", "Exhibits", queue.in_words + waiting, *_verdicts(worklist)]:
        (cell,) = append_row(guide, [line])
        cell.alignment, cell.font = Alignment(wrap_text=True), Font(_FACE, 11, bold=not line.endswith("."))


def _verdicts(worklist: Worklist) -> Iterator[str]:
    """Explain each unit's verdicts."""
    for unit in {score.unit.id: score.unit for score in worklist.scores.values()}.values():
        yield from ("", f"{unit.plural}: {unit.question}")
        if unit.scope == "answer":
            yield "Give the answer that the reply commits to, whether it is right or not."
        yield from (": ".join(filter(None, [choice.title, choice.meaning])) + "." for choice in choices_of(unit))


def _add_queue(workbook: Workbook, title: str, worklist: Worklist, scores: Sequence[Reviewable]) -> None:
    rows = (_cells(queue_row(worklist, score), _QUEUE) for score in scores)
    _finish(add_table(workbook, title, _QUEUE, rows, list(_TO_FILL)), _QUEUE, worklist, scores)


def _in_reading_order(worklist: Worklist) -> list[Reviewable]:
    """By kind, reply and place. The order in which they were scored would tell which were taken for refusals."""
    kinds = {id: at for at, id in enumerate(worklist.results.data().units)}
    replies = {reply.run_key: at for at, reply in enumerate(worklist.results.responses)}
    return sorted(
        [*worklist.scores.values(), *worklist.ruled.values()],
        key=lambda score: (kinds[score.unit.id], replies.get(score.score.run_key, 0), score.key.start or 0),
    )


def _add_scores(workbook: Workbook, title: str, worklist: Worklist, scores: Sequence[Reviewable]) -> None:
    """`add_table` styles its cells one by one, which is too slow for so many. The rest copy its first row."""
    rows = (_cells(score_row(worklist, score), _ALL_SCORES) for score in scores)
    sheet = add_table(workbook, title, _ALL_SCORES, islice(rows, 1), list(_TO_FILL))
    styles, widths = [_style_of(cell, workbook) for cell in sheet[2]], list(_ALL_SCORES.values())
    for number, row in enumerate(rows, 3):
        lines = max(ceil(len(text) / width) + text.count("\n") for text, width in zip(row, widths, strict=True))
        sheet.row_dimensions[number].height = 15 * min(lines + 1, _MOST_LINES) + 4
        sheet.append([safe_cell(sheet, text, style) for text, style in zip(row, styles, strict=True)])
    _finish(sheet, _ALL_SCORES, worklist, scores)


def _style_of(cell: Cell | MergedCell, workbook: Workbook) -> StyleArray:
    looks = {name: copy(getattr(cell, name)) for name in ("font", "fill", "border", "alignment", "number_format")}
    workbook.add_named_style(style := NamedStyle(f"{cell.parent.title}, column {cell.column}", **looks))
    return style.as_tuple()


def _cells(row: Row, columns: Mapping[str, int]) -> list[str]:
    return [row.get(heading, "") for heading in columns]


def _menu(worklist: Worklist, score: Reviewable, *first: str) -> str:
    return ",".join(dict.fromkeys([*first, *(choice.title for choice in choices_for(score, worklist.item(score)))]))


def _finish(
    sheet: Worksheet, columns: Mapping[str, int], worklist: Worklist, scores: Sequence[Reviewable], *first: str
) -> None:
    """Add each row's drop-downs, and the filter."""
    letters = {heading: get_column_letter(number) for number, heading in enumerate(columns, 1)}
    _add_menus(sheet, letters["Verdict"], [_menu(worklist, score, *first) for score in scores])
    _add_menus(sheet, letters["Cause"], [",".join(CAUSES) * may_take_a_cause(worklist, score) for score in scores])
    sheet.freeze_panes, sheet.auto_filter.ref = "B2", f"A1:{get_column_letter(len(columns))}{len(scores) + 1}"


def _add_menus(sheet: Worksheet, column: str, menus: Sequence[str]) -> None:
    runs = groupby(enumerate(menus, 2), lambda each: each[1])
    alike = ((menu, [row for row, _ in rows]) for menu, rows in runs if menu)
    for menu, stretches in grouped(alike, lambda each: each[0]).items():
        cells = " ".join(f"{column}{rows[0]}:{column}{rows[-1]}" for _, rows in stretches)
        sheet.add_data_validation(DataValidation(type="list", formula1=f'"{menu}"', sqref=cells))
