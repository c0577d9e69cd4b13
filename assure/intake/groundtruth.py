"""Reading the experts' answer key into items."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from assure.errors import InputError, Problem
from assure.intake import answers
from assure.intake.answers import DecimalMark, Unreadable
from assure.intake.grid import Cell, Grid, fold
from assure.intake.keyrows import KeyRow, find_header, read_key_rows, tab_document
from assure.intake.names import DocumentNames
from assure.intake.opening import beside, chosen, open_grids
from assure.intake.settling import formula_doubt, plan_lines
from assure.intake.tally import Tally
from assure.plan.inputs import GroundTruthColumn, GroundTruthFile
from assure.plan.spelling import counted, excerpt, some
from assure.records.items import Item

T = TypeVar("T")

_COMPANY = re.compile(r"\{\s*company\s*\}", re.I)
_SHARED: tuple[GroundTruthColumn, ...] = ("type", "question", "options")


def read_ground_truth(
    settings: GroundTruthFile, home: Path, sources: Iterable[str], tally: Tally, needs_answer: Callable[[Item], bool]
) -> list[Item]:
    """Items with a problem are returned too, so that the captures can still be checked against their ids."""
    names = DocumentNames(sources)
    grids = open_grids(beside(home, settings.file), home, settings)
    headers = [(grid, header) for grid in chosen(grids, settings) if (header := find_header(grid, settings, names))]
    headers = [pair for pair in headers if _is_key(pair[1].columns)] or headers
    rows: list[KeyRow] = []
    for grid, header in headers:
        if not header.columns["question_id"]:
            fix = "Add it, or name it:" + plan_lines("groundtruth", grid, "columns: {question_id: HEADING OR LETTER}")
            raise InputError(grid.problem(header.row.number, None, "No column is headed `question_id`.", fix))
        document = settings.document or tab_document(grid, header, len(headers), names)
        rows += _by_section(list(read_key_rows(grid, header, document, names, tally)))
    if not rows:
        cause = "No ground truth was found: it has no rows under headings such as question_id, type and question."
        fix = "Give it the headings document, question_id, type, question and answer, or set `columns` in the plan."
        raise InputError(Problem(grids[0].path, None, cause, fix))
    decimal = settings.decimal or _decimal_mark(rows, grids[0], tally)
    items = [_Reader(row, decimal, tally, needs_answer).item() for row in _one_row_an_item(rows, names, tally)]
    unread = [grid.sheet for grid in grids if grid.sheet and grid not in dict(headers)]
    read_as = [f"{counted(len(items), 'item')}.", *(header.describe(grid) for grid, header in headers)]
    read_as += [f"Tabs not read: {some(unread)}."] if unread else []
    tally.record("groundtruth", grids[0], read_as, bool(settings.encoding))
    return items


def _is_key(columns: dict[GroundTruthColumn, list[int]]) -> bool:
    """Captures in the same workbook name questions too, but give no type and no answer."""
    return any(columns.get(role) for role in ("type", "answer", "reasoning")) or not columns.get("question")


def _by_section(rows: list[KeyRow]) -> list[KeyRow]:
    """Where the same ids come again under each title and nothing else names a document, the titles do."""
    ids = [fold(row.text("question_id")) for row in rows]
    if len(set(ids)) < len(ids) and all(row.section and not row.document for row in rows):
        return [replace(row, document=row.section) for row in rows]
    return rows


def _decimal_mark(rows: list[KeyRow], grid: Grid, tally: Tally) -> DecimalMark | None:
    """A point, unless the file gives cause for doubt."""
    values = [row.values[role] for row in rows for role in ("answer", "tolerance") if role in row.values]
    typed = [value for value in values if value.cell.kind == "text" and not re.search("[A-Za-z]{12}", value.text)]
    if any(answers.uses_decimal_comma(value.text) for value in typed):
        return None
    if grid.separator != ";":
        return "."
    if any(answers.is_two_ways(value.text, ".") for value in typed):
        return None
    for value in [value for value in typed if answers.is_two_ways(value.text, ",")][:1]:
        message = (
            f"The comma in `{excerpt(value.text)}` was read as marking thousands. If it is decimal, set `decimal`."
        )
        tally.notice("thousands_comma", message, value.grid.origin(value.row, value.column))
    return "."


def _one_row_an_item(rows: list[KeyRow], sources: DocumentNames, tally: Tally) -> list[KeyRow]:
    """Join what is written once for every document with what is written for each."""
    written = Counter(fold(row.text("question_id")) for row in rows if row.text("question"))
    spellings: dict[str, str] = {}
    found: dict[str | None, dict[str, KeyRow]] = {None: {}}
    for row in rows:
        question = fold(row.text("question_id"))
        if not question:
            tally.problems.append(row.grid.problem(row.number, None, "The row has no `question_id`.", "Fill it in."))
            continue
        if row.inherits_document and written[question] == 1 and _COMPANY.search(row.text("question")):
            row.document = row.document if row.text("answer") else None
        if row.document:
            name = re.sub(r"(?i)\.(pdf|docx)$", "", row.document)
            row.document = spellings.setdefault(fold(sources.find(name) or name), name)
        if (first := found.setdefault(row.document, {}).setdefault(question, row)) is not row:
            _report_twice(first, row, tally)
    shared = found.pop(None)
    for document in sources.ids if shared else ():
        found.setdefault(spellings.get(fold(document), document), {})
    if not found and shared:
        row = next(iter(shared.values()))
        fix = "Add a `document` column, or name the sources under `documents` in the plan."
        raise InputError(row.grid.problem(row.number, None, "Nothing says which documents the questions are for.", fix))
    worded = {fold(row.text("question_id")): row for row in rows if row.text("question")}
    return [
        _joined(document, shared.get(question), own.get(question), worded[question] if written[question] == 1 else None)
        for document, own in found.items()
        for question in shared | own
    ]


def _joined(document: str | None, shared: KeyRow | None, own: KeyRow | None, worded: KeyRow | None) -> KeyRow:
    """`worded` is the one row that spells the question out, where only one does."""
    values = {role: value for role, value in (worded.values if worded else {}).items() if role in _SHARED}
    rows = [row for row in (shared, own) if row]
    for row in rows:
        values |= row.values
    return replace(rows[-1], document=document, values=values)


def _report_twice(first: KeyRow, again: KeyRow, tally: Tally) -> None:
    place = first.grid.origin(first.number, first.values["question_id"].column)
    cause = f"The question {again.text('question_id')} on {again.document or 'every document'} is also in {place}."
    fix = "Delete one of the rows, or give it another id. Several acceptable answers go in one cell, one a line."
    tally.problems.append(again.grid.problem(again.number, again.values["question_id"].column, cause, fix))


@dataclass
class _Reader:
    row: KeyRow
    decimal: DecimalMark | None
    tally: Tally
    needs_answer: Callable[[Item], bool]

    def item(self) -> Item:
        row = self.row
        kind = self._read("type", answers.question_type)
        item = Item(
            document=row.document or "",
            question_id=row.text("question_id"),
            type=kind or "reasoning",
            question=self._read("question", _question) or "",
            reasoning=self._read("reasoning", str) or None,
            sub_questions=self._read("sub_questions", answers.sub_questions) or [],
            rewordings=self._read("rewordings", answers.lines) or [],
            tolerance=self._read("tolerance", answers.tolerance) if row.text("tolerance") else None,
            page=row.text("page") or None,
            author=row.text("author") or None,
            validated_by=row.text("validated_by") or None,
            origin=row.grid.origin(row.number, row.values.get("answer", row.values["question_id"]).column),
        )
        if item.type in ("choice", "multi"):
            item.options = self._read("options", lambda text: _options(text, item)) or {}
        if kind and (item.options or kind not in ("choice", "multi")):
            self._read("answer", lambda text: self._add_answers(item, text))
            if row.text("if_silent") and kind != "reasoning":
                item.if_silent = self._read("if_silent", lambda text: self._answer(item, text, Cell(text)))
        return item

    def _read(self, role: GroundTruthColumn, parse: Callable[[str], T]) -> T | None:
        value = self.row.values.get(role)
        try:
            if value and value.cell.kind == "formula":
                raise Unreadable(*formula_doubt("groundtruth", value.grid, value.text))
            text = "\n".join(self.row.text(role).splitlines())
            return parse(_COMPANY.sub(lambda _: self.row.document or "", text))
        except Unreadable as error:
            grid, row, column = (value.grid, value.row, value.column) if value else (self.row.grid, self.row.number, 0)
            self.tally.problems.append(grid.problem(row, column, error.cause, error.fix))
            return None

    def _add_answers(self, item: Item, text: str) -> None:
        lines = answers.lines(text)
        if any(map(answers.is_unanswerable, lines)):
            item.unanswerable = True
            if len(lines) > 1:
                raise Unreadable("The answer is `unanswerable`, and something else as well.", "Keep one of them.")
        elif item.type == "reasoning":
            # Experts often write their own answer to an open question in the answer column.
            item.reasoning = "\n".join(dict.fromkeys(filter(None, (text, item.reasoning)))) or None
        elif lines:
            value = self.row.values["answer"]
            found = [self._answer(item, line, value.cell) for line in lines]
            if item.type == "multi" and len(found) > 1 and not any("," in answer for answer in found):
                if value.cell.kind == "list":
                    found = [", ".join(sorted(found))]
                else:
                    message = f"Each line is an acceptable answer alone. If all are needed, write `{', '.join(found)}`."
                    self.tally.notice("one_option_a_line", message, item.origin)
            item.answers = list(dict.fromkeys(found))
            if item.type == "number" and (doubtful := next(filter(answers.has_several_numbers, found), None)):
                message = f"`{excerpt(doubtful)}` holds several numbers. Put each acceptable answer on its own line."
                self.tally.notice("several_numbers", message, item.origin)
        elif self.needs_answer(item):
            fix = "Fill in `answer`. Write `unanswerable` if the document does not say."
            raise Unreadable(f"The question {item.question_id} on {item.document} has no answer.", fix)

    def _answer(self, item: Item, text: str, cell: Cell) -> str:
        if item.type == "binary":
            return answers.yes_or_no(text)
        if item.type == "number":
            return answers.number(text, cell, self.decimal)
        return answers.letters(text, item.options, several=item.type == "multi")


def _question(text: str) -> str:
    if not text:
        raise Unreadable("The row has no question.", "Write it in a column headed `question`.")
    return text


def _options(text: str, item: Item) -> dict[str, str]:
    """Where the options have no column, they may end the question, one a line."""
    if not text and (start := re.search(r"\n\s*\(?A[.)] ", item.question)):
        item.question, text = item.question[: start.start()].strip(), item.question[start.start() :]
    options = answers.options(text)
    if len(options) < 2:
        raise Unreadable(f"A `{item.type}` question needs two options or more.", "Write them one a line, as `A. text`.")
    return options
