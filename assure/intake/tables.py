"""Cutting a grid of captures into tables, each with its titles, its headings and its body."""

from collections import Counter
from dataclasses import dataclass, field

from assure.intake.grid import Grid, Row
from assure.intake.headings import is_counter
from assure.intake.labels import AXES, Labels, Position

_QUESTION_ROLES = ("question_id", "question")
_KEY_ROLES = ("document", "run", *_QUESTION_ROLES)


@dataclass
class Table:
    grid: Grid
    titles: list[Row] = field(default_factory=list)
    headings: list[Row] = field(default_factory=list)
    """One row, or several where headings are grouped under others."""
    body: list[Row] = field(default_factory=list)

    def heading(self, column: int) -> str:
        """The lowest heading of a column."""
        return next((row.text(column) for row in reversed(self.headings) if column in row.cells), "")

    def values(self, column: int) -> list[str]:
        """A column's values, without the titles and notes that stand alone in a row."""
        rows = [row for row in self.body if len(row.typed) > 1] or self.body
        return [row.text(column) for row in rows if column in row.cells]

    @property
    def heading_row(self) -> int | None:
        return self.headings[-1].number if self.headings else None


def find_tables(grid: Grid, labels: Labels) -> list[Table]:
    if grid.json_lines:
        return [Table(grid, [], grid.rows[:1], grid.rows[1:])] if grid.rows else []
    tables = [Table(grid)]
    for row in grid.rows:
        table = tables[-1]
        continues = bool(table.headings) and not table.body and row.number == table.headings[-1].number + 1
        if _fits_headings(row, table, labels):
            table.body.append(row)
        elif continues and (_is_heading(row, labels) or _is_subheading(row, table.headings[-1], labels)):
            table.headings.append(row)
        elif _is_heading(row, labels):
            tables.append(Table(grid, _take_titles(table, labels), [row]))
        else:
            table.body.append(row)
    return [table for table in tables if table.headings and table.body] or _under_unknown_headings(grid, labels)


def section_position(row: Row, labels: Labels) -> Position:
    """What a row such as `Harbourline`, or `Run | 2`, says of the rows beneath it."""
    first, *others = (labels.read(text) for text in row.typed.values()) if 0 < len(row.typed) < 3 else [None]
    if first is None or not others:
        return first.position if first else {}
    if first.role == "run" and others[0].number:
        return {"run": others[0].number}
    return others[0].position if first.role in others[0].position and not first.position else {}


def _take_titles(earlier: Table, labels: Labels) -> list[Row]:
    """The rows that stand before a new table's headings and belong to it."""
    if not earlier.headings or not any(_names_something(row, labels) for row in earlier.body):
        titles = [*earlier.titles, *earlier.headings, *earlier.body]
        earlier.body = []
        return titles
    count = len(earlier.body)
    while count and _is_title(earlier.body[count - 1], earlier.headings[-1], labels):
        count -= 1
    earlier.body, titles = earlier.body[:count], earlier.body[count:]
    return titles


def _is_title(row: Row, heading: Row, labels: Labels) -> bool:
    if position := section_position(row, labels):
        return len(row.typed) > 1 or "question" not in position or "question" not in _roles(heading, labels)
    return len(row.typed) == 1 and min(row.cells) <= min(heading.cells)


def _roles(row: Row, labels: Labels) -> str:
    return " ".join(labels.read(text).role or "" for text in row.typed.values())


def _names_something(row: Row, labels: Labels) -> bool:
    """Whether a row could hold replies, unlike `Tester | Tester 1` or a sentence of instructions."""
    first = labels.read(next(iter(row.typed.values()), ""))
    return len(row.typed) > 1 and not (first.role and not first.position) and not section_position(row, labels)


def _fits_headings(row: Row, table: Table, labels: Labels) -> bool:
    """A row with a question under `Question` is data, whatever its other cells look like."""
    return any(
        labels.read(text).role in _QUESTION_ROLES and labels.names.by_id_or_wording(row.typed.get(column, ""))
        for heading in table.headings
        for column, text in heading.typed.items()
    )


def _is_heading(row: Row, labels: Labels) -> bool:
    found = [labels.read(text) for text in row.typed.values()]
    if len(found) < 2 or section_position(row, labels):
        return False
    keys = sum(label.role in _KEY_ROLES and not label.position for label in found)
    counters = sum(is_counter(label.rest) and label.rest != ("no",) for label in found)
    known = sum(bool(label.role or label.position or label.number) for label in found) + counters
    spread = Counter(axis for axis in AXES for _ in {label.position.get(axis) for label in found} - {None})
    if keys > 1 or (keys + counters and known > 1 and not spread["question"] and not found[0].number):
        return True
    plain = [label.position for label in found if label.is_plain]
    ids = {position["question"] for position in plain if labels.names.by_id(position.get("question", ""))}
    questions = max(len(ids), spread["question"] - len(ids))
    return len(plain) > 1 and (
        len({position.get("run") for position in plain} - {None}) > 1
        or (spread["document"] > 1 and not spread["question"] and not found[0].number)
        or questions > 1
    )


def _is_subheading(row: Row, above: Row, labels: Labels) -> bool:
    """A row such as `1 2 3` or `Reply Status`, which leaves the first column to the row above."""
    found = [labels.read(text) for text in row.typed.values()]
    if len(found) < 2 or min(row.typed) <= min(above.cells):
        return False
    if all(label.number for label in found):
        return [label.number for label in found[:2]] == ["1", "2"]
    return all(label.role or "run" in label.position for label in found)


def _under_unknown_headings(grid: Grid, labels: Labels) -> list[Table]:
    """Where no heading is known, the table starts at the first row that names a question."""
    for index, row in enumerate(grid.rows[:200]):
        if len(row.typed) > 1 and any("question" in labels.read(text).position for text in row.typed.values()):
            start = index - 1 if index and len(grid.rows[index - 1].typed) > 1 else index
            return [Table(grid, grid.rows[:start], grid.rows[start:index], grid.rows[index:])]
    return []
