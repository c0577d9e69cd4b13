"""Parses a table's rows into entries. A label that was typed once holds until the next."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from assure.core.folding import fold
from assure.core.phrasing import excerpt, nearest
from assure.datasets import limits
from assure.datasets.captures.context import TableContext
from assure.datasets.captures.context_columns import read_contexts
from assure.datasets.captures.item_matcher import ItemMatcher
from assure.datasets.captures.layout import CaptureLayout, TableColumn
from assure.datasets.captures.tables import section_position
from assure.datasets.diagnostics import Diagnostics
from assure.datasets.entries import CaptureEntry
from assure.datasets.fixes import alias_fix, exclusion_fix, formula_problem, plan_fix
from assure.datasets.grid import Grid, SheetCell, SheetRow, words
from assure.datasets.labels import LabelParser, Position, run_number
from assure.plan.inputs import CaptureColumn

_AS_WRITTEN = {"", "-", "original", "as written", "base", "baseline", "none"}
_FOOTERS = {"total", "totals", "sum", "count", "average", "mean"}
_LONGEST_TITLE = 40
_QUESTION_KEYS = {"question", "question_id"}

Keys = dict[CaptureColumn, str]


@dataclass
class RowParser:
    layout: CaptureLayout
    labels: LabelParser
    context: TableContext
    diagnostics: Diagnostics
    held: Keys = field(default_factory=dict)
    """The last label in each key column."""
    section: Position = field(default_factory=dict)
    note: SheetRow | None = None
    """A row just passed that named nothing."""

    @property
    def grid(self) -> Grid:
        return self.layout.table.grid

    def entries(self) -> Iterator[CaptureEntry]:
        header = self.layout.table.widest_heading
        for row in self.layout.table.body:
            if self.grid.json_lines:
                self.held = {}
            elif not row.typed or self._is_footer(row) or self._enters_section(row):
                continue
            own = {role: row.text(key.index) for role, key in self.layout.keys.items() if key.index in row.cells}
            self._check_note(own)
            self._check_unlabelled(row)
            if own.keys() & _QUESTION_KEYS:
                self.held = {role: text for role, text in self.held.items() if role not in _QUESTION_KEYS}
            self.held |= own
            overflow = header and self.grid.overflow(row, header)
            for reply in self.layout.replies:
                entry = self._entry(row, reply)
                entry.problem = overflow or entry.problem
                if not entry.is_empty or (entry.identified and self._expects_reply(own)):
                    yield entry

    def _expects_reply(self, own: Keys) -> bool:
        """Say whether a row should hold a reply. One that only starts a company's or a question's rows need not."""
        if not own or ("run" in self.layout.keys and "run" not in own and len(own) == 1):
            return False
        return bool(own.keys() & _QUESTION_KEYS) or "run" in own or not self.layout.keys.keys() & _QUESTION_KEYS

    def _is_footer(self, row: SheetRow) -> bool:
        column, text = next(iter(row.typed.items()))
        is_label = column < self.layout.replies[0].index and not self.labels.read(text).position
        return is_label and bool(words(text)) and set(words(text)) <= _FOOTERS

    def _enters_section(self, row: SheetRow) -> bool:
        """Take in a row that is a section's title or a note, and say whether it was one."""
        column, text = next(iter(row.typed.items()))
        position = section_position(row, self.labels)
        if (len(row.typed) > 1 and not position) or any(reply.index == column for reply in self.layout.replies):
            return False
        if len(row.typed) == 1 and (min(row.cells) < column or self._belongs(column, text)):
            return False
        self.section |= position
        self.held = {role: text for role, text in self.held.items() if role.removesuffix("_id") not in position}
        self.note = None if position else row
        if not position and (self.grid.separator or len(text) > _LONGEST_TITLE):
            message = f"`{excerpt(text)}` stands alone and was passed over. If it ends a reply, move it into that cell."
            self.diagnostics.notice("unread_row", message, self.grid.origin(row.number, column))
        return True

    def _belongs(self, column: int, text: str) -> bool:
        """Say whether a lone value is of the kind that its column holds."""
        if column in (self.layout.key("question"), self.layout.key("question_id")):
            return bool(self.labels.names.by_id_or_wording(text))
        if column == self.layout.key("document"):
            return self.labels.names.documents.find(text) is not None
        return column == self.layout.key("run") and run_number(text) is not None

    def _check_note(self, own: Keys) -> None:
        """Report a note above rows that name no document: it may be a document's name, misspelt or unknown."""
        note, self.note = self.note, None
        inherited = self.held.get("document") or self.section.get("document")
        if not note or "document" in own or (self.context.document and not inherited):
            return
        column, text = next(iter(note.typed.items()))
        cause = f"`{excerpt(text)}` stands above these rows and is no document of the ground truth."
        if meant := nearest(text, self.labels.names.documents.ids, 0.7):
            self.diagnostics.problems.append(
                self.grid.problem(note.number, column, cause, alias_fix(self.grid, text, meant))
            )
        elif inherited:
            message = f"{cause} They were read as replies on {inherited}."
            self.diagnostics.notice("unknown_section", message, self.grid.origin(note.number, column))

    def _check_unlabelled(self, row: SheetRow) -> None:
        replies = self.layout.replies
        numbered = "run" in self.layout.keys or any("run" in reply.position for reply in replies)
        if self.layout.keys and not numbered and row.cells.keys() <= {reply.index for reply in replies}:
            message = "A row with no labels was read as one more run of the question above, not as the rest of a reply."
            self.diagnostics.notice("unlabelled_row", message, self.grid.origin(row.number, min(row.cells)))

    def _entry(self, row: SheetRow, reply: TableColumn) -> CaptureEntry:
        cell, position, held = row.cells.get(reply.index), self.section | reply.position, self.held
        document = held.get("document") or position.get("document") or self.context.document or ""
        question = held.get("question_id") or held.get("question") or position.get("question") or self.context.question
        entry = CaptureEntry(
            self.grid,
            row.number,
            reply.index,
            text=cell.text if cell and not cell.merged else "",
            document=self.labels.names.documents.find(document) or document,
            question_id=question or "",
            prompt=held.get("question", ""),
        )
        entry.text += "".join(row.text(column.index) for column in self.layout.details["response_continued"])
        ItemMatcher(self.layout, self.labels.names, self.context, self.diagnostics).identify(
            entry, held.get("question", "")
        )
        self._number(entry, held.get("run") or position.get("run") or self.context.run)
        self._add_details(entry, row, reply)
        if cell:
            self._inspect(entry, cell)
        return entry

    def _number(self, entry: CaptureEntry, typed: str | None) -> None:
        entry.run = run_number(typed) if typed else None
        if typed and entry.run is None:
            advice = "Write a whole number, or have the runs counted in the order of the rows:"
            choices = {"Count the runs in order": {"columns": {"run": None}}}
            fix = plan_fix(advice, "captures", self.grid, "columns: {run: null}", choices)
            entry.fail(self.layout.key("run"), f"`{excerpt(typed)}` is not the number of a run.", fix)

    def _add_details(self, entry: CaptureEntry, row: SheetRow, reply: TableColumn) -> None:
        layout = self.layout
        found = {role: row.text(layout.detail(role, reply)).strip() for role in list(layout.details)}
        entry.status, entry.note = found.get("status", ""), found.get("capture_note", "")
        statuses = [layout.detail("status", other) for other in layout.replies] if entry.status else []
        entry.shares_status = statuses.count(layout.detail("status", reply)) > 1
        entry.tester, entry.captured_at = found.get("tester") or None, found.get("captured_at") or None
        entry.latency_seconds = _seconds(found.get("latency_seconds", ""))
        entry.finish_reason, entry.model = found.get("finish_reason") or None, found.get("served_model") or None
        entry.read_contexts = partial(read_contexts, layout, row, reply)
        if entry.identified and (variant := found.get("variant", "")):
            known = {fold(name): name for name in self.labels.names.items[entry.item_key].variants}
            entry.variant = known.get(fold(variant), None if fold(variant) in _AS_WRITTEN else variant)

    def _inspect(self, entry: CaptureEntry, cell: SheetCell) -> None:
        if cell.merged:
            message = "The reply's cell is merged with another. It counts once, for the first of them."
            self.diagnostics.notice("merged_reply", message, entry.origin)
        elif cell.kind == "formula":
            entry.fail(None, *formula_problem("captures", self.grid, cell.text))
        elif cell.kind == "list":
            entry.fail(None, "The reply is a list or an object, not text.", "Write one reply a line, as a string.")
        elif cell.kind == "date":
            message = f"Excel stored the reply as a date, {cell.text}. If it was not one, paste it into a text cell."
            self.diagnostics.notice("reply_as_date", message, entry.origin)
        elif len(entry.text) > limits.REPLY_CHARACTERS:
            fix = exclusion_fix("Check the paste, or leave it out:", self.grid, entry.row, entry.column)
            entry.fail(None, f"The reply is over the limit of {limits.REPLY_CHARACTERS:,} characters.", fix)


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text.removesuffix("s").replace(",", "."))
    except ValueError:
        return None
    return seconds if math.isfinite(seconds) else None
