"""Reads the experts' answer key into items."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.items import Item
from assure.core.phrasing import counted, excerpt, some
from assure.datasets import limits
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.files import open_grids, resolve_path, selected_tabs
from assure.datasets.fixes import column_choices, plan_fix
from assure.datasets.grid import Grid, heading_words
from assure.datasets.groundtruth.items import COMPANY, ItemReader
from assure.datasets.groundtruth.question_types import TypeNames
from assure.datasets.groundtruth.rows import (
    GroundTruthHeader,
    GroundTruthRow,
    find_header,
    read_ground_truth_rows,
    tab_document,
)
from assure.datasets.headings import RUN_WORDS, capture_role
from assure.datasets.names import DocumentNames
from assure.nlp.numerals import DecimalMark, has_ambiguous_mark, uses_decimal_comma
from assure.plan.inputs import GroundTruthColumn, GroundTruthFile

_SHARED: tuple[GroundTruthColumn, ...] = ("type", "question", "options")


@dataclass(frozen=True)
class GroundTruthTable:
    """The ground truth's cells, before any is understood."""

    grids: list[Grid]
    headers: dict[Grid, GroundTruthHeader]
    """Of the tabs that hold it."""
    written: list[GroundTruthRow]
    """As the sheet has them."""
    rows: list[GroundTruthRow]
    """One for each item."""


def read_table(
    settings: GroundTruthFile, path: Path, home: Path, sources: Iterable[str], diagnostics: Diagnostics
) -> GroundTruthTable:
    names, grids = DocumentNames(sources), open_grids(path, home, settings)
    headers = {
        grid: header for grid in selected_tabs(grids, settings) if (header := find_header(grid, settings, names))
    }
    headers = {grid: header for grid, header in headers.items() if not _holds_replies(header)} or headers
    rows: list[GroundTruthRow] = []
    for grid, header in headers.items():
        if not header.columns["question_id"]:
            choices = column_choices(grid, "question_id", {column: header.row.text(column) for column in header.unread})
            line = "columns: {question_id: HEADING OR LETTER}"
            fix = plan_fix("Add it, or name it:", "groundtruth", grid, line, choices)
            raise InputError(grid.problem(header.row.number, None, "No column is headed `question_id`.", fix))
        document = settings.document or tab_document(grid, header, len(headers), names)
        own = list(read_ground_truth_rows(grid, header, document, names, diagnostics))
        diagnostics.notice_hidden(grid, (row.number for row in own), header.row.cells.keys() - header.unread)
        rows += _by_section(own)
    return GroundTruthTable(grids, headers, rows, _one_row_an_item(rows, names, diagnostics))


def read_ground_truth(
    settings: GroundTruthFile,
    home: Path,
    sources: Iterable[str],
    diagnostics: Diagnostics,
    needs_answer: Callable[[Item], bool],
) -> list[Item]:
    """Return every item, even one with a problem, so that the captures can still be checked against its id."""
    table = read_table(settings, resolve_path(home, settings.file), home, sources, diagnostics)
    return read_items(table, settings, diagnostics, needs_answer)


def read_items(
    table: GroundTruthTable, settings: GroundTruthFile, diagnostics: Diagnostics, needs_answer: Callable[[Item], bool]
) -> list[Item]:
    grids = table.grids
    if not table.written:
        cause = "No ground truth was found: it has no rows under headings such as question_id, type and question."
        fix = "Give it the headings document, question_id, type, question and answer, or set `columns` in the plan."
        raise InputError(Problem(grids[0].path, None, cause, fix))
    types = TypeNames(settings.types)
    decimal = settings.decimal or _decimal_mark(table.written, types, grids[0], diagnostics)
    items = [ItemReader(row, types, decimal, diagnostics, needs_answer).item() for row in table.rows]
    for alike in DocumentNames(item.document for item in items).lookalikes():
        message = f"`{'` and `'.join(alike)}` are read as different documents. If they are one, spell it one way."
        diagnostics.notice("similar_documents", message, grids[0].file)
    unread = [grid.sheet for grid in grids if grid.sheet and grid not in table.headers]
    read_as = [f"{counted(len(items), 'item')}.", *(header.describe(grid) for grid, header in table.headers.items())]
    coded = [f"{kind} from {some([f'`{code}`' for code in codes])}" for kind, codes in settings.types.items() if codes]
    read_as += [f"Types: {'; '.join(coded)}."] if coded else []
    read_as += [f"Tabs not read: {some(unread)}."] if unread else []
    diagnostics.record("groundtruth", grids[0], read_as, bool(settings.encoding))
    return items


def _holds_replies(header: GroundTruthHeader) -> bool:
    """Recognise a tab of captures in the same workbook. It names questions too, but gives no answer."""
    headings = (heading_words(header.row.text(column)) for column in header.unread)
    has_replies = any(capture_role(found) == "response" or RUN_WORDS & set(found) for found in headings)
    return has_replies and not any(header.columns[role] for role in ("answer", "reasoning", "key_points"))


def _by_section(rows: list[GroundTruthRow]) -> list[GroundTruthRow]:
    """Take the titles for documents if the same ids recur under each and nothing else names a document."""
    ids = [fold(row.text("question_id")) for row in rows]
    if len(set(ids)) < len(ids) and all(row.section and not row.document for row in rows):
        return [replace(row, document=row.section) for row in rows]
    return rows


def _decimal_mark(
    rows: list[GroundTruthRow], types: TypeNames, grid: Grid, diagnostics: Diagnostics
) -> DecimalMark | None:
    """Return the file's decimal mark: a point, or `None` if the file gives cause for doubt."""
    numeric = [row for row in rows if not row.text("type") or types.find(row.text("type")) == "number"]
    values = [row.values[role] for row in numeric for role in ("answer", "tolerance") if role in row.values]
    typed = [value for value in values if value.cell.kind == "text"]
    if any(uses_decimal_comma(value.text) for value in typed):
        return None
    if grid.separator != ";":
        return "."
    if any(has_ambiguous_mark(value.text, ".") for value in typed):
        return None
    for value in [value for value in typed if has_ambiguous_mark(value.text, ",")][:1]:
        message = (
            f"The comma in `{excerpt(value.text)}` was read as marking thousands. If it is decimal, set `decimal`."
        )
        diagnostics.notice("thousands_comma", message, value.grid.origin(value.row, value.column))
    return "."


def _one_row_an_item(
    rows: list[GroundTruthRow], sources: DocumentNames, diagnostics: Diagnostics
) -> list[GroundTruthRow]:
    """Join what is written once for every document with what is written for each."""
    written = Counter(fold(row.text("question_id")) for row in rows if row.text("question"))
    spellings: dict[str, str] = {}
    found: dict[str | None, dict[str, GroundTruthRow]] = {None: {}}
    for row in rows:
        question = fold(row.text("question_id"))
        if not question:
            diagnostics.problems.append(
                row.grid.problem(row.number, None, "The row has no `question_id`.", "Fill it in.")
            )
            continue
        if row.inherits_document and written[question] == 1 and COMPANY.search(row.text("question")):
            row.document = row.document if row.text("answer") else None
        if row.document:
            name = re.sub(r"(?i)\.(pdf|docx)$", "", row.document)
            row.document = spellings.setdefault(fold(sources.find(name) or name), name)
        if (first := found.setdefault(row.document, {}).setdefault(question, row)) is not row:
            _report_twice(first, row, diagnostics)
    shared = found.pop(None)
    for document in sources.ids if shared else ():
        found.setdefault(spellings.get(fold(document), document), {})
    if not found and shared:
        row = next(iter(shared.values()))
        fix = "Add a `document` column, or name the sources under `documents` in the plan."
        raise InputError(row.grid.problem(row.number, None, "Nothing says which documents the questions are for.", fix))
    if rows:  # A question for every document is one row, and many items.
        total = sum(len(shared) + sum(question not in shared for question in own) for own in found.values())
        limits.refuse_over(limits.PLANNED_RUNS, total, "items", rows[0].grid.path)
    worded = {fold(row.text("question_id")): row for row in rows if row.text("question")}
    return [
        _joined(document, shared.get(question), own.get(question), worded[question] if written[question] == 1 else None)
        for document, own in found.items()
        for question in shared | own
    ]


def _joined(
    document: str | None, shared: GroundTruthRow | None, own: GroundTruthRow | None, worded: GroundTruthRow | None
) -> GroundTruthRow:
    """Merge an item's rows. `worded` is the one row that spells the question out, if only one does."""
    values = {role: value for role, value in (worded.values if worded else {}).items() if role in _SHARED}
    rows = [row for row in (shared, own) if row]
    for row in rows:
        values |= row.values
    return replace(rows[-1], document=document, values=values, has_own_row=own is not None)


def _report_twice(first: GroundTruthRow, again: GroundTruthRow, diagnostics: Diagnostics) -> None:
    place = first.grid.origin(first.number, first.values["question_id"].column)
    cause = f"The question {again.text('question_id')} on {again.document or 'every document'} is also in {place}."
    fix = "Delete one of the rows, or give it another id. Several acceptable answers go in one cell, one a line."
    diagnostics.problems.append(again.grid.problem(again.number, again.values["question_id"].column, cause, fix))
