"""Finds the rows of a ground-truth sheet, whatever its layout."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from assure.core.errors import InputError
from assure.core.folding import fold
from assure.datasets.columns import column_name, describe_columns, planned_columns
from assure.datasets.cut_values import find_cuts
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.fixes import column_choices, plan_fix
from assure.datasets.grid import Grid, SheetCell, SheetRow, heading_words
from assure.datasets.headings import ground_truth_role, is_about_replies, is_counter
from assure.datasets.names import DocumentNames
from assure.plan.inputs import GroundTruthColumn, GroundTruthFile

_LISTS = ("options", "answer", "key_points", "sub_questions", "rewordings")
_CONTENT = {"type", "question", "reasoning", *_LISTS}
_PART_OF_THE_ANSWER: tuple[GroundTruthColumn, ...] = ("answer", "if_silent", "reasoning", "key_points", "quote")
_EVERY_DOCUMENT = {"*", "all", "(all)", "all documents", "all companies", "every document", "{company}"}
_PLAIN_TAB = re.compile(r"(sheet|tabelle|feuil|hoja) ?\d*|.*\b(questions?|answers?|truth|groundtruth|key|data)\b.*")


@dataclass(frozen=True)
class LocatedCell:
    cell: SheetCell
    grid: Grid
    row: int
    column: int

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", self.cell.text).replace("\u00a0", " ").strip()


@dataclass
class GroundTruthRow:
    grid: Grid
    number: int
    document: str | None
    """`None` for a question that is written once, for every document."""
    values: dict[GroundTruthColumn, LocatedCell]
    inherits_document: bool = False
    section: str | None = None
    """The last title above the row."""
    has_own_row: bool = True
    """False for an item that only a question for every document gives."""

    def text(self, role: GroundTruthColumn) -> str:
        return self.values[role].text if role in self.values else ""


@dataclass
class GroundTruthHeader:
    row: SheetRow
    columns: defaultdict[GroundTruthColumn, list[int]] = field(default_factory=lambda: defaultdict(list))
    answers_on: dict[int, str] = field(default_factory=dict)
    """The documents that have a column of answers each."""

    @property
    def unread(self) -> list[int]:
        read = {*self.answers_on, *(column for columns in self.columns.values() for column in columns)}
        return [column for column in self.row.typed if column not in read]

    def describe(self, grid: Grid) -> str:
        roles = [*self.columns.items(), ("answers by document", list(self.answers_on)), ("nothing read", self.unread)]
        parts = [
            describe_columns(grid, role, {column: self.row.text(column) for column in columns})
            for role, columns in roles
            if columns
        ]
        return (f"Tab {grid.sheet}: " if grid.sheet else "Columns: ") + "; ".join(parts) + "."


def find_header(grid: Grid, settings: GroundTruthFile, sources: DocumentNames) -> GroundTruthHeader | None:
    planned = {fold(name) for names in settings.columns.values() for name in names}
    for row in grid.rows[:50]:
        roles = {_role(text) or fold(text) for text in row.typed.values()}
        keyed = roles & {"question", "question_id", *planned} or any(is_counter(heading_words(r)) for r in roles)
        known = roles & {"question", "question_id", "type", "answer", "reasoning", *planned}
        if keyed and (len(known) > 1 or (known and any(map(sources.find, row.typed.values())))):
            return _header(grid, row, settings, sources)
    return None


def _role(heading: str) -> GroundTruthColumn | None:
    """Read a heading's role. It ignores a remark in brackets, and the number or letter of one of several columns."""
    found = heading_words(re.sub(r"(?<=\w)\s*\(.*\)\s*$", "", heading, flags=re.S)[:100])
    if len(found) > 1 and (found[-1].isdigit() or len(found[-1]) == 1) and ground_truth_role(found[:-1]) in _LISTS:
        return ground_truth_role(found[:-1])
    return ground_truth_role(found)


def _header(grid: Grid, row: SheetRow, settings: GroundTruthFile, sources: DocumentNames) -> GroundTruthHeader:
    header = GroundTruthHeader(row)
    for role, names in settings.columns.items():
        header.columns[role] = planned_columns(grid, row.number, row.typed, names)
    lettered = {fold(text) for text in row.typed.values()} >= {"a", "b"}
    for column in header.unread:
        text = row.text(column)
        found = "options" if lettered and re.fullmatch("[a-j]", fold(text)) else _role(text)
        if found and found not in settings.columns:
            header.columns[found].append(column)
            # A heading merged across several columns, as `Options` often is.
            while found in _LISTS and (cell := row.cells.get(column := column + 1)) and cell.merged:
                header.columns[found].append(column)
    counters = [column for column in header.unread if is_counter(heading_words(row.text(column)))]
    if not header.columns["question_id"]:
        header.columns["question_id"] = counters[-1:]
    _refuse_doubles(grid, header, settings, sources)
    if not header.columns["document"] and not header.columns["answer"]:
        header.answers_on = _document_columns(header, sources)
    return header


def _refuse_doubles(grid: Grid, header: GroundTruthHeader, settings: GroundTruthFile, sources: DocumentNames) -> None:
    body = [row for row in grid.rows if row.number > header.row.number]
    for role, columns in header.columns.items():
        numbered = all(re.search(r"(\d|\b[A-Za-z])\W*$", header.row.text(column)) for column in columns[1:])
        if len(columns) < 2 or (role in _LISTS and (role != "answer" or numbered or role in settings.columns)):
            continue
        filled = [column for column in columns if any(column in row.cells for row in body)] or columns[:1]
        if role == "document":
            filled = [c for c in filled if any(sources.find(row.text(c)) for row in body)] or filled
        if len({tuple(row.text(column) for row in body) for column in filled}) > 1:
            names = [f"{grid.reference(header.row.number, c)} `{header.row.text(c)}`" for c in filled]
            line = f"columns: {{{role}: {column_name(grid, filled[0], '') if not grid.json_lines else 'KEY'}}}"
            choices = column_choices(grid, role, {column: header.row.text(column) for column in filled})
            fix = plan_fix("Name the right one in the plan:", "groundtruth", grid, line, choices)
            cause = f"The columns {' and '.join(names)} could each give the {role}."
            raise InputError(grid.problem(header.row.number, None, cause, fix))
        columns[:] = filled[:1]


def _document_columns(header: GroundTruthHeader, sources: DocumentNames) -> dict[int, str]:
    headings = {column: header.row.text(column).strip() for column in header.unread}
    if sources.ids:
        return {column: found for column, text in headings.items() if (found := sources.find(text))}
    others = {column: text for column, text in headings.items() if not is_about_replies(heading_words(text))}
    return others if len(others) > 1 else {}


def read_ground_truth_rows(
    grid: Grid, header: GroundTruthHeader, tab: str | None, sources: DocumentNames, diagnostics: Diagnostics
) -> Iterator[GroundTruthRow]:
    """Yield the rows beneath a header. `tab` is the document that the whole grid is about, if any."""
    above, section = tab, None
    margin, headings = min(header.row.cells), [fold(text) for text in header.row.typed.values()]
    body = grid.rows[grid.rows.index(header.row) + 1 :]
    for columns in (list(header.answers_on), *(header.columns.get(role, []) for role in _PART_OF_THE_ANSWER)):
        diagnostics.problems += diagnostics.likely_cuts(grid, find_cuts(grid, header.row, body, columns)).values()
    for row in body:
        if not row.typed or [fold(text) for text in row.typed.values()] == headings:
            continue
        if problem := grid.overflow(row, header.row):
            diagnostics.problems.append(problem)
        values = {role: value for role in header.columns if (value := _value(grid, row, header, role))}
        typed = _typed_roles(row, header)
        if len(row.typed) == 1 and not grid.json_lines and (min(row.typed) == margin or not typed & _CONTENT):
            section = next(iter(row.typed.values())).strip()
            above = sources.find(section) or (section if "document" in typed else above)
            continue
        own = values["document"].text if "document" in values else None
        if own:
            above = None if fold(own) in _EVERY_DOCUMENT else own
        elif grid.json_lines:
            above = tab
        if not values.keys() & {"question_id", *_CONTENT}:
            continue
        yield GroundTruthRow(grid, row.number, above, values, not own and above != tab, section)
        for column, document in header.answers_on.items():
            answer = LocatedCell(row.cells.get(column, SheetCell("")), grid, row.number, column)
            yield GroundTruthRow(grid, row.number, document, {**values, "answer": answer})


def _typed_roles(row: SheetRow, header: GroundTruthHeader) -> set[GroundTruthColumn]:
    return {role for role, columns in header.columns.items() if row.typed.keys() & set(columns)}


def _value(grid: Grid, row: SheetRow, header: GroundTruthHeader, role: GroundTruthColumn) -> LocatedCell | None:
    """Read a role's cell. Several columns are joined one a line, and options take the letter of their column."""
    columns = header.columns[role]
    filled = [column for column in columns if column in row.cells]
    if not filled:
        return None
    cell = next((row.cells[c] for c in filled if row.cells[c].kind == "formula"), row.cells[filled[0]])
    if len(columns) > 1 and cell.kind != "formula":
        parts = {chr(65 + columns.index(column)): row.text(column).strip() for column in filled}
        if role == "options":
            parts = {k: f"{k}. " + re.sub(rf"(?i)^\(?{k}[.)]\s+", "", " ".join(v.split())) for k, v in parts.items()}
        cell = SheetCell("\n".join(parts.values()), cell.kind if len(filled) == 1 else "text")
    return LocatedCell(cell, grid, row.number, filled[0])


def tab_document(grid: Grid, header: GroundTruthHeader, tabs: int, sources: DocumentNames) -> str | None:
    """Find the document that a tab is about, if no column says. `tabs` counts the tabs that hold a table."""
    if header.columns["document"] or header.answers_on:
        return None
    name = (grid.sheet or "").strip()
    titles = [text for row in grid.rows if row.number < header.row.number for text in row.typed.values()]
    titled = (sources.find_within(heading_words(text))[0] for text in titles)
    named = sources.find_tab(name) or next(filter(None, titled), None)
    return named or (name if tabs > 1 and not _PLAIN_TAB.fullmatch(fold(name)) else None)
