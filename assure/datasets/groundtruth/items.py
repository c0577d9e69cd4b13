"""Turns a row of the ground truth into an item."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from assure.core.folding import fold
from assure.core.items import DRAFTED_BY, Item
from assure.core.phrasing import excerpt
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.fixes import formula_problem
from assure.datasets.grid import SheetCell
from assure.datasets.groundtruth import answers
from assure.datasets.groundtruth.answers import UnreadableCell
from assure.datasets.groundtruth.question_types import TypeNames
from assure.datasets.groundtruth.rows import GroundTruthRow
from assure.nlp.numerals import DecimalMark
from assure.plan.inputs import GroundTruthColumn

T = TypeVar("T")
COMPANY = re.compile(r"\{\s*company\s*\}", re.I)
_ANSWERING: tuple[GroundTruthColumn, ...] = ("answer", "reasoning", "key_points")
_NOBODY = {"", "-", "–", "?", "n", "no", "false", "none", "n/a", "tbc", "tbd", "pending", "not yet", "to do"}


@dataclass
class ItemReader:
    row: GroundTruthRow
    types: TypeNames
    decimal: DecimalMark | None
    diagnostics: Diagnostics
    needs_answer: Callable[[Item], bool]

    def item(self) -> Item:
        row = self.row
        kind = self._read("type", lambda text: self.types.read(text, row.grid))
        cell = next((row.values[role] for role in _ANSWERING if row.text(role)), row.values["question_id"])
        item = Item(
            document=row.document or "",
            question_id=row.text("question_id"),
            type=kind or "reasoning",
            question=self._read("question", _question) or "",
            reasoning=self._read("reasoning", str) or None,
            key_points=self._read("key_points", answers.key_points) or [],
            sub_questions=self._read("sub_questions", answers.sub_questions) or [],
            rewordings=self._read("rewordings", answers.lines) or [],
            tolerance=self._read("tolerance", answers.tolerance) if row.text("tolerance") else None,
            page=row.text("page") or None,
            quote=row.text("quote") or None,
            author=row.text("author") or None,
            validated_by=_person(row.text("validated_by")),
            key_confirmed_by=_person(row.text("key_confirmed_by")),
            origin=cell.grid.origin(cell.row, cell.column),
        )
        if item.type in ("choice", "multi"):
            item.options = self._read("options", lambda text: _options(text, item)) or {}
        if kind and (item.options or kind not in ("choice", "multi")):
            self._read("answer", lambda text: self._add_answers(item, text))
            if row.text("if_silent") and kind != "reasoning":
                item.if_silent = self._read("if_silent", lambda text: self._answer(item, text, SheetCell(text)))
        return item

    def _read(self, role: GroundTruthColumn, parse: Callable[[str], T]) -> T | None:
        value = self.row.values.get(role)
        try:
            if value and value.cell.kind == "formula":
                raise UnreadableCell(*formula_problem("groundtruth", value.grid, value.text))
            text = "\n".join(self.row.text(role).splitlines())
            return parse(COMPANY.sub(lambda _: self.row.document or "", text))
        except UnreadableCell as error:
            grid, row, column = (value.grid, value.row, value.column) if value else (self.row.grid, self.row.number, 0)
            self.diagnostics.problems.append(grid.problem(row, column, error.cause, error.fix))
            return None

    def _add_answers(self, item: Item, text: str) -> None:
        lines = answers.lines(text)
        if any(map(answers.is_unanswerable, lines)):
            item.unanswerable = True
            if len(lines) > 1:
                raise UnreadableCell("The answer is `unanswerable`, and something else as well.", "Keep one of them.")
        elif item.type == "reasoning":
            # Experts often write their own answer to an open question in the answer column.
            item.reasoning = "\n".join(dict.fromkeys(filter(None, (text, item.reasoning)))) or None
        elif lines:
            value = self.row.values["answer"]
            found = [self._answer(item, line, value.cell) for line in lines]
            if item.type == "multi" and len(found) > 1 and not any("," in answer for answer in found):
                found = [", ".join(sorted(set(found)))]
                if value.cell.kind != "list":
                    message = (
                        f"The lines were read as one answer, `{found[0]}`. If any one is right, use the type `choice`."
                    )
                    self.diagnostics.notice("one_option_a_line", message, item.origin)
            item.answers = list(dict.fromkeys(found))
            if item.type == "number" and (doubtful := next(filter(answers.has_several_numbers, found), None)):
                message = f"`{excerpt(doubtful)}` holds several numbers. Put each acceptable answer on its own line."
                self.diagnostics.notice("several_numbers", message, item.origin)
        elif self.needs_answer(item):
            fix = "Fill in `answer`. Write `unanswerable` if the document does not say."
            raise UnreadableCell(f"The question {item.question_id} on {item.document} has no answer.", fix)

    def _answer(self, item: Item, text: str, cell: SheetCell) -> str:
        if item.type == "binary":
            return answers.yes_or_no(text)
        if item.type == "number":
            return answers.number(text, cell, self.decimal)
        return answers.letters(text, item.options, several=item.type == "multi")


def _person(name: str) -> str | None:
    return None if fold(name) in _NOBODY or fold(name).startswith(DRAFTED_BY) else name


def _question(text: str) -> str:
    if not text:
        raise UnreadableCell("The row has no question.", "Write it in a column headed `question`.")
    return text


def _options(text: str, item: Item) -> dict[str, str]:
    """Parse an item's options. If they have no column, they may end the question, one a line."""
    if not text and (start := re.search(r"\n\s*\(?A[.)] ", item.question)):
        item.question, text = item.question[: start.start()].strip(), item.question[start.start() :]
    options = answers.options(text)
    if len(options) < 2:
        raise UnreadableCell(
            f"A `{item.type}` question needs two options or more.", "Write them one a line, as `A. text`."
        )
    return options
