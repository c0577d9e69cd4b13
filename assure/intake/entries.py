"""Walking a table's rows, to find whose reply each cell holds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from assure.errors import Problem
from assure.intake import limits
from assure.intake.grid import Cell, Grid, Row, fold, words
from assure.intake.labels import Labels, Position, run_number
from assure.intake.layout import Column, Layout
from assure.intake.names import Asked
from assure.intake.settling import exclusion_lines, plan_lines, quoted
from assure.intake.surroundings import Surroundings
from assure.intake.tables import section_position
from assure.plan.inputs import CaptureColumn
from assure.plan.spelling import excerpt, nearest, some, suggest
from assure.records.base import Origin
from assure.records.provenance import Notice

_AS_WRITTEN = {"", "-", "original", "as written", "base", "baseline", "none"}
_FOOTERS = {"total", "totals", "sum", "count", "average", "mean"}


@dataclass(eq=False)
class Entry:
    """A cell that holds a reply, or should."""

    grid: Grid
    row: int
    column: int
    text: str
    document: str
    question_id: str
    """With `document`, as the ground truth spells it; as typed where there is a `problem`."""
    variant: str | None = None
    run: int | None = None
    status: str = ""
    tester: str | None = None
    captured_at: str | None = None
    latency_seconds: float | None = None
    identified: bool = False
    problem: Problem | None = None
    """Raised unless the plan excludes the entry."""

    @property
    def origin(self) -> Origin:
        return self.grid.origin(self.row, self.column)

    def fail(self, column: int | None, cause: str, fix: str) -> None:
        self.problem = self.problem or self.grid.problem(self.row, column or self.column, cause, fix)


@dataclass
class Walk:
    layout: Layout
    labels: Labels
    around: Surroundings
    notices: list[Notice]
    problems: list[Problem]
    held: dict[CaptureColumn, str] = field(default_factory=dict)
    """Labels that were typed once, and hold until the next."""
    section: Position = field(default_factory=dict)
    note: Row | None = None
    """A row just passed that named nothing."""

    @property
    def grid(self) -> Grid:
        return self.layout.table.grid

    def entries(self) -> Iterator[Entry]:
        for row in self.layout.table.body:
            if self.grid.json_lines:
                self.held = {}
            elif not row.typed or self._passes_over(row):
                continue
            own = self._own_keys(row)
            self._doubt_inheritance(row, own)
            if own.keys() & {"question", "question_id"}:
                self.held = {role: text for role, text in self.held.items() if not role.startswith("question")}
            self.held |= own
            for reply in self.layout.replies:
                entry = self._entry(row, reply)
                if entry.text or entry.status or (own and entry.identified and self._expects_reply(own)):
                    yield entry

    def _own_keys(self, row: Row) -> dict[CaptureColumn, str]:
        return {role: row.text(key.index) for role, key in self.layout.keys.items() if key.index in row.cells}

    def _expects_reply(self, own: dict[CaptureColumn, str]) -> bool:
        if "run" in self.layout.keys and "run" not in own and len(own) == 1:
            return False
        return own.keys() != {"document"} or not self.layout.keys.keys() & {"question", "question_id"}

    def _passes_over(self, row: Row) -> bool:
        """Whether a row is a section's title, a note or a total, and holds no replies."""
        column, text = next(iter(row.typed.items()))
        if set(words(text)) <= _FOOTERS and words(text) and column < self.layout.replies[0].index:
            return not self.labels.read(text).position
        position = section_position(row, self.labels)
        if (len(row.typed) > 1 and not position) or any(reply.index == column for reply in self.layout.replies):
            return False
        role = next((role for role, key in self.layout.keys.items() if key.index == column), "")
        if len(row.typed) == 1 and (len(row.cells) > 1 and min(row.cells) < column or self._fits(role, text)):
            return False
        self.section |= position
        self.held = {role: text for role, text in self.held.items() if role.removesuffix("_id") not in position}
        self.note = None if position else row
        return True

    def _fits(self, role: str, text: str) -> bool:
        if role.startswith("question"):
            return bool(self.labels.names.by_id_or_wording(text))
        return self.labels.names.documents.find(text) is not None if role == "document" else role == "run"

    def _doubt_inheritance(self, row: Row, own: dict[CaptureColumn, str]) -> None:
        note, self.note = self.note, None
        inherited = self.held.get("document") or self.section.get("document")
        if note and "document" not in own and (inherited or not self.around.document):
            column, text = next(iter(note.typed.items()))
            cause = f"`{excerpt(text)}` stands above these rows and is no document of the ground truth."
            if meant := nearest(text, self.labels.names.documents.ids, 0.7):
                self.problems.append(self.grid.problem(note.number, column, cause, self._alias_fix(text, meant)))
            elif inherited:
                message = f"{cause} They were read as replies on {inherited}."
                self._notice("unknown_section", message, note.number, column)
        numbered = "run" in self.layout.keys or any("run" in reply.position for reply in self.layout.replies)
        if self.layout.keys and not numbered and row.typed.keys() <= {reply.index for reply in self.layout.replies}:
            message = "A row with no labels was read as one more run of the question above, not as the rest of a reply."
            self._notice("unlabelled_row", message, row.number, min(row.typed))

    def _entry(self, row: Row, reply: Column) -> Entry:
        cell = row.cells.get(reply.index)
        position = self.section | reply.position
        question = position.get("question") or self.around.question or ""
        entry = Entry(
            self.grid,
            row.number,
            reply.index,
            cell.text if cell and not cell.merged else "",
            document=self._document(position),
            question_id=self.held.get("question_id") or self.held.get("question") or question,
        )
        if self.layout.table.headings:
            entry.problem = self.grid.overflow(row, max(max(heading.cells) for heading in self.layout.table.headings))
        self._identify(entry)
        self._number(entry, position)
        self._add_details(entry, row, reply)
        if cell:
            self._inspect(entry, cell)
        return entry

    def _document(self, position: Position) -> str:
        typed = self.held.get("document", "")
        return (
            self.labels.names.documents.find(typed) or typed or position.get("document") or self.around.document or ""
        )

    def _key(self, *roles: CaptureColumn) -> int | None:
        return next((self.layout.keys[role].index for role in roles if role in self.layout.keys), None)

    def _identify(self, entry: Entry) -> None:
        names, typed = self.labels.names, entry.question_id
        if entry.document and not names.documents.find(entry.document):
            meant = nearest(entry.document, names.documents.ids)
            fix = self._alias_fix(entry.document, meant) if meant else self._unknown_fix(entry, names.documents.ids)
            cause = f"The document `{excerpt(entry.document)}` is not in the ground truth."
            return entry.fail(self._key("document"), cause, fix)
        by_id = [] if "question" in self.held and "question_id" not in self.held else names.by_id(typed)
        found = self._on(entry, by_id or names.by_id(typed) or names.by_prompt(typed))
        worded = self._on(entry, names.by_wording(self.held.get("question", ""))) if by_id else []
        if worded and found and not (agreed := [a for a in worded if any(a.key == b.key for b in found)]):
            cause = (
                f"The id says {found[0].key.question_id}, but the question beside it is {worded[0].key.question_id}."
            )
            fix = "Correct one, or read the ids alone:" + plan_lines("captures", self.grid, "columns: {question: null}")
            return entry.fail(self._key("question_id"), cause, fix)
        found = agreed if worded and found else found
        if len({asked.key for asked in found}) != 1:
            return self._fail_to_identify(entry, found)
        (entry.document, entry.question_id), entry.variant = found[0]
        entry.identified = True
        return None

    @staticmethod
    def _on(entry: Entry, found: list[Asked]) -> list[Asked]:
        return [asked for asked in found if entry.document in ("", asked.key.document)]

    def _fail_to_identify(self, entry: Entry, found: list[Asked]) -> None:
        column, typed = self._key("question_id", "question"), entry.question_id
        if not typed:
            fix = "Fill in the question's id, or leave the row out:" + exclusion_lines(self.grid, entry.row)
            entry.fail(column, "Nothing says which question this reply answers.", fix)
        elif len({asked.key.document for asked in found}) > 1:
            entry.fail(None, *self.around.no_document())
        elif found:
            cause = f"`{excerpt(typed)}` could be any of {some([asked.key.question_id for asked in found])}."
            entry.fail(column, cause, "Give the question's id in a column headed `question_id`.")
        else:
            items = [item for item in self.labels.names.items.values() if entry.document in ("", item.document)]
            wordings = {item.question: item.question_id for item in items}
            close = nearest(typed, wordings, 0.7)
            ids = [item.question_id for item in items]
            fix = self._alias_fix(typed, wordings[close]) if close else self._unknown_fix(entry, ids, typed)
            where = f" for {entry.document}" if entry.document else ""
            entry.fail(column, f"The question `{excerpt(typed)}` is not in the ground truth{where}.", fix)

    def _alias_fix(self, typed: str, meant: str) -> str:
        lines = plan_lines("captures", self.grid, f"aliases: {{{quoted(typed.strip())}: {quoted(meant)}}}")
        return f"Did you mean `{meant}`? Correct the cell, or say so in the plan:{lines}"

    def _unknown_fix(self, entry: Entry, valid: list[str], typed: str | None = None) -> str:
        hint = suggest(typed or entry.document, valid)
        return f"{hint} Or add it to the ground truth, or leave the row out:{exclusion_lines(self.grid, entry.row)}"

    def _number(self, entry: Entry, position: Position) -> None:
        typed = self.held.get("run") or position.get("run") or self.around.run
        entry.run = run_number(typed) if typed else None
        if typed and entry.run is None:
            lines = plan_lines("captures", self.grid, "columns: {run: null}")
            fix = f"Write a whole number, or have the runs counted in the order of the rows:{lines}"
            entry.fail(self._key("run"), f"`{excerpt(typed)}` is not the number of a run.", fix)

    def _add_details(self, entry: Entry, row: Row, reply: Column) -> None:
        def detail(role: CaptureColumn) -> str:
            return row.text(self.layout.detail(role, reply)).strip()

        entry.status, entry.tester, entry.captured_at = (
            detail("status"),
            detail("tester") or None,
            detail("captured_at") or None,
        )
        entry.latency_seconds = _seconds(detail("latency_seconds"))
        if fold(variant := detail("variant")) not in _AS_WRITTEN and entry.identified:
            known = self.labels.names.items[entry.document, entry.question_id].variants  # type: ignore[index]
            entry.variant = next((name for name in known if fold(name) == fold(variant)), variant)

    def _inspect(self, entry: Entry, cell: Cell) -> None:
        leave_out = exclusion_lines(self.grid, entry.row, entry.column)
        if cell.merged:
            message = "The reply's cell is merged with another. It counts once, for the first of them."
            self._notice("merged_reply", message, entry.row, entry.column)
        elif cell.kind == "formula":
            lines = plan_lines("captures", self.grid, "formulas_as_text: true")
            fix = f"Open the workbook in Excel and save it. If the reply itself starts with `=`, say so:{lines}"
            cause = f"The cell holds the formula `{excerpt(cell.text)}`, with no saved value."
            entry.fail(None, cause, f"{fix}\n  Or leave it out:{leave_out}")
        elif cell.kind == "list":
            entry.fail(None, "The reply is a list or an object, not text.", "Write one reply a line, as a string.")
        elif cell.kind == "date":
            message = f"Excel stored the reply as a date, {cell.text}. If it was not one, paste it into a text cell."
            self._notice("reply_as_date", message, entry.row, entry.column)
        elif len(cell.text) > limits.REPLY_CHARACTERS:
            cause = f"The reply is over the limit of {limits.REPLY_CHARACTERS:,} characters."
            entry.fail(None, cause, f"Check the paste, or leave it out:{leave_out}")

    def _notice(self, kind: str, message: str, row: int, column: int) -> None:
        self.notices.append(Notice(kind=kind, message=message, place=str(self.grid.origin(row, column))))


def _seconds(text: str) -> float | None:
    try:
        seconds = float(text.removesuffix("s").replace(",", "."))
    except ValueError:
        return None
    return seconds if math.isfinite(seconds) else None
