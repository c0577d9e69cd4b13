"""Writing the ground truth a question at a time. Each change is read back before it replaces the file."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from assure.core.errors import ConflictError, InputError, Problem
from assure.core.files import refuse_if_open, replacing, stamps, write_atomically
from assure.core.folding import fold
from assure.core.items import DRAFTED_BY, Item, ItemKey
from assure.datasets.blank_workbooks import ground_truth_workbook
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.editing import edited_file
from assure.datasets.files import open_grids, resolve_path
from assure.datasets.groundtruth.editing import (
    EVERY_DOCUMENT,
    OF_THE_ANSWER,
    OF_THE_QUESTION,
    Cells,
    GroundTruthEdits,
    question_cell,
)
from assure.datasets.groundtruth.reading import GroundTruthTable, read_items, read_table
from assure.datasets.groundtruth.rows import GroundTruthRow
from assure.pipeline.documents import Library
from assure.plan.inputs import GroundTruthColumn, GroundTruthFile

CellChanges = Mapping[GroundTruthColumn, tuple[str, str]]
"""By column: the text as the writer last saw it, and the new one."""
_ANSWERS: tuple[GroundTruthColumn, ...] = ("answer", "reasoning", "key_points")
_FROM_A_DRAFT = f", from {DRAFTED_BY}"
"""A corrected draft still has a machine's question, which the report counts apart."""
_SIGNATURES = ("author", "validated_by")


@dataclass
class AnswerKey:
    """The ground truth as it stands, faults and blanks included."""

    settings: GroundTruthFile
    home: Path
    library: Library
    path: Path
    stamp: object
    table: GroundTruthTable
    items: dict[ItemKey, Item]
    problems: list[Problem]

    @classmethod
    def read(cls, settings: GroundTruthFile, home: Path, library: Library, path: Path | None = None) -> "AnswerKey":
        path, diagnostics = path or resolve_path(home, settings.file), Diagnostics()
        stamp, table = stamps([path]), read_table(settings, path, home, library, diagnostics)
        items = read_items(table, settings, diagnostics, needs_answer=lambda _: False) if table.written else []
        return cls(settings, home, library, path, stamp, table, {i.key: i for i in items}, diagnostics.problems)

    @cached_property
    def rows(self) -> dict[ItemKey, GroundTruthRow]:
        return {ItemKey(row.document or "", row.text("question_id")): row for row in self.table.rows}

    def cells(self, key: ItemKey) -> dict[GroundTruthColumn, str]:
        """Give an item's cells as they were typed."""
        if key not in self.rows:
            cause = f"It has no question {key.question_id} on {key.document}."
            raise InputError(Problem(self.path, None, cause, "Choose one from the list."))
        return {role: _tidy(self.rows[key].text(role)) for role in (*OF_THE_QUESTION, *OF_THE_ANSWER)}


def is_answered(item: Item) -> bool:
    return item.has_key or (item.type == "reasoning" and bool(item.experts_answer))


def save_item(key: AnswerKey, item: ItemKey, changes: CellChanges, person: str) -> None:
    """Whoever changes an item becomes its author, and it needs validating and confirming again."""
    cells = key.cells(item)
    for role, (before, after) in changes.items():
        if cells.get(role) not in (_tidy(before), _tidy(after)):
            raise ConflictError(key.path, f"The {role.replace('_', ' ')} of {item.question_id} on {item.document}")
    new = {role: _tidy(after) for role, (_, after) in changes.items() if role not in _SIGNATURES}
    if not (new := {role: text for role, text in new.items() if text != cells[role]}):
        return
    edits = GroundTruthEdits(key.table)
    if new.keys() & set(OF_THE_ANSWER):
        new["author"] = person + _FROM_A_DRAFT * (key.items[item].authorship == "drafted")
    withdrawn: Cells = {role: "" for role in ("validated_by", "key_confirmed_by") if key.rows[item].text(role)}
    edits.change(key.rows[item], {**new, **withdrawn})
    # A validation of the same question on another document was of the old wording.
    places = {
        (cell.grid, cell.row)
        for role in new.keys() & set(OF_THE_QUESTION)
        if (cell := question_cell(key.rows[item], role))
    }
    sharing = [
        other
        for other, row in key.rows.items()
        if (cell := row.values.get("question")) and (cell.grid, cell.row) in places
    ]
    for other in (other for other in sharing if other != item and key.items[other].validated_by):
        edits.change(key.rows[other], {"validated_by": ""})

    def holds(after: AnswerKey) -> bool:
        return _others_stand(key, after, item) and new.items() <= after.cells(item).items()

    _write(key, edits, holds)


def validate_item(key: AnswerKey, item: ItemKey, seen: Cells, person: str) -> None:
    """Record that a second person has checked an item. `seen` is what they checked."""
    cells = key.cells(item)
    if cells != {role: _tidy(text) for role, text in seen.items()}:
        raise ConflictError(key.path, f"{item.question_id} on {item.document}")
    if not is_answered(key.items[item]):
        raise InputError(Problem(key.path, None, "There is no answer to validate yet.", "Write the answer first."))
    if fold(person) == fold(cells["author"].removesuffix(_FROM_A_DRAFT)):
        cause = f"{person} wrote this answer, and a second person must validate it."
        raise InputError(Problem(key.path, None, cause, "Have them put their own name at the top of the page."))
    edits = GroundTruthEdits(key.table)
    edits.change(key.rows[item], {"validated_by": person})
    _write(key, edits, lambda after: _others_stand(key, after, item) and after.items[item].validated_by == person)


def add_question(settings: GroundTruthFile, home: Path, library: Library, asked: ItemKey, cells: Cells) -> None:
    """Add a question on one document, or on `*` for all. The first one starts the workbook."""
    path = resolve_path(home, settings.file)
    if not asked.question_id.strip():
        raise InputError(Problem(path, None, "The question has no id.", "Give it a short name, such as Q1."))
    if not path.exists() and path.suffix.lower() == ".xlsx":
        write_atomically(path, ground_truth_workbook(examples=False))
    key = AnswerKey.read(settings, home, library)
    if not key.table.headers:
        cause = "It has no headings such as question_id, type and question, so no question can be added to it."
        raise InputError(Problem(path, None, cause, "Add the headings, or take the file out under Set-up."))
    on = [each for each in key.items if asked.document in (EVERY_DOCUMENT, each.document)]
    if any(fold(each.question_id) == fold(asked.question_id) for each in on):
        raise InputError(Problem(path, None, f"There is a question {asked.question_id} already.", "Choose another id."))
    edits = GroundTruthEdits(key.table)
    edits.add(asked, {role: _tidy(text) for role, text in cells.items()})
    _write(key, edits, lambda after: _others_stand(key, after, None) and len(after.items) > len(key.items))


def remove_question(key: AnswerKey, question_id: str) -> None:
    """Empty a question's rows, on every document."""
    edits = GroundTruthEdits(key.table)
    gone = {item for item in key.rows if fold(item.question_id) == fold(question_id)}
    if not gone:
        raise ConflictError(key.path, f"The question {question_id}")
    for row in (row for row in key.table.written if fold(row.text("question_id")) == fold(question_id)):
        edits.clear(row)
    rest = replace(key, table=replace(key.table, rows=[row for item, row in key.rows.items() if item not in gone]))
    _write(key, edits, lambda after: after.rows.keys() == rest.rows.keys() and _others_stand(rest, after, None))


def _tidy(text: str) -> str:
    return "\n".join(unicodedata.normalize("NFC", text).replace("\u00a0", " ").strip().splitlines())


def _others_stand(before: AnswerKey, after: AnswerKey, changed: ItemKey | None) -> bool:
    """Whether every item is still there, and no other has a new answer or a new validation."""

    def stands(item: ItemKey) -> bool:
        old, new = before.rows[item], after.rows[item]
        kept = (role for role in OF_THE_ANSWER if role != "validated_by" or new.text(role))
        return all(old.text(role) == new.text(role) for role in kept)

    return before.rows.keys() <= after.rows.keys() and all(stands(item) for item in before.rows if item != changed)


def _refuse_worked_out_answers(key: AnswerKey) -> None:
    """A formula's saved value would go stale, and Excel would later change an answer that nobody has looked at."""
    if key.table.grids[0].sheet is None or key.settings.formulas_as_text:
        return
    grids = open_grids(key.path, key.home, key.settings.model_copy(update={"formulas_as_text": True}))
    formulas = {
        (g.sheet, r.number, at) for g in grids for r in g.rows for at, text in r.typed.items() if text[0] == "="
    }
    for cell in (row.values[role] for row in key.table.written for role in _ANSWERS if role in row.values):
        if (cell.grid.sheet, cell.row, cell.column) in formulas and not cell.text.startswith("="):
            cause = "This answer is a formula, which a change to another cell could alter unseen."
            fix = "In Excel, paste it back as a value. Or make your change there."
            raise InputError(cell.grid.problem(cell.row, cell.column, cause, fix))


def _write(key: AnswerKey, edits: GroundTruthEdits, holds: Callable[[AnswerKey], bool]) -> None:
    refuse_if_open(key.path)
    edited = edited_file(edits.by_grid, key.settings.encoding)
    _refuse_worked_out_answers(key)
    with replacing(key.path) as scratch:
        scratch.write_bytes(edited)
        try:
            after = AnswerKey.read(key.settings, key.home, key.library, scratch)
            known = {(problem.place, problem.cause) for problem in key.problems}
            if problems := {each.cause: each for each in after.problems if (each.place, each.cause) not in known}:
                raise InputError(problems.values())
        except InputError as error:
            raise error.about(scratch, key.path) from None
        if not holds(after):
            cause = "Its layout has no cell for this change alone, so nothing was written."
            raise InputError(Problem(key.path, None, cause, "Make the change in Excel, or give each answer a row."))
        if stamps([key.path]) != key.stamp:
            raise ConflictError(key.path, "It")
