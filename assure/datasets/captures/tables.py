"""Splits a grid of captures into tables, each with its titles, its headings and its body."""

from dataclasses import dataclass, field

from assure.datasets.grid import Grid, SheetRow
from assure.datasets.headings import is_counter
from assure.datasets.labels import LabelParser, ParsedLabel, Position

_QUESTION_ROLES = ("question_id", "question")
_KEY_ROLES = ("document", "run", *_QUESTION_ROLES)


@dataclass
class CaptureTable:
    grid: Grid
    titles: list[SheetRow] = field(default_factory=list)
    headings: list[SheetRow] = field(default_factory=list)
    """One row, or several where headings are grouped under others."""
    body: list[SheetRow] = field(default_factory=list)

    def heading(self, column: int) -> str:
        """Return the lowest heading of a column."""
        return next((row.text(column) for row in reversed(self.headings) if column in row.cells), "")

    def values(self, column: int) -> list[str]:
        """Return a column's values, without the titles and notes that stand alone in a row."""
        rows = [row for row in self.body if len(row.typed) > 1] or self.body
        return [row.text(column) for row in rows if column in row.cells]

    @property
    def widest_heading(self) -> SheetRow | None:
        return max(self.headings, key=lambda heading: heading.width, default=None)

    @property
    def heading_row(self) -> int | None:
        return self.headings[-1].number if self.headings else None


def find_tables(grid: Grid, labels: LabelParser) -> list[CaptureTable]:
    if grid.json_lines:
        return [CaptureTable(grid, [], grid.rows[:1], grid.rows[1:])] if grid.rows else []
    margin = min((min(row.cells) for row in grid.rows if len(row.typed) > 1), default=1)
    tables = [CaptureTable(grid)]
    for row in grid.rows:
        table = tables[-1]
        continues = bool(table.headings) and not table.body and row.number == table.headings[-1].number + 1
        if _has_question_beneath(row, table, labels):
            table.body.append(row)
        elif continues and (_is_heading(row, table.body, margin, labels) or _is_subheading(row, margin, labels)):
            table.headings.append(row)
        elif _is_heading(row, table.body, margin, labels):
            tables.append(CaptureTable(grid, _take_titles(table, labels), [row]))
        else:
            table.body.append(row)
    return [table for table in tables if table.headings and table.body] or _under_unknown_headings(grid, labels)


def section_position(row: SheetRow, labels: LabelParser) -> Position:
    """Read the position that a row such as `Harbourline`, or `Run | 2`, gives the rows beneath it."""
    found = [labels.read(text) for text in row.typed.values()] if len(row.typed) < 3 else []
    if len(found) < 2:
        return found[0].position if found else {}
    name, value = found
    if name.role == "run" and value.number:
        return {"run": value.number}
    return value.position if name.role in value.position and not name.position else {}


def _heads_questions(label: ParsedLabel) -> bool:
    return label.role in _QUESTION_ROLES or is_counter(label.rest)


def _has_question_beneath(row: SheetRow, table: CaptureTable, labels: LabelParser) -> bool:
    """Say whether a row has a question under the heading `Question`, which makes it data."""
    return any(
        _heads_questions(labels.read(text)) and labels.names.by_id_or_wording(row.text(column))
        for heading in table.headings
        for column, text in heading.typed.items()
    )


def _is_heading(row: SheetRow, body: list[SheetRow], margin: int, labels: LabelParser) -> bool:
    """Say whether a row names a key column, or several runs, documents or questions side by side."""
    found = {column: labels.read(text) for column, text in row.typed.items()}
    if len(found) < 2 or section_position(row, labels):
        return False
    keys = sum(label.role in _KEY_ROLES and not label.position for label in found.values())
    counters = sum(is_counter(label.rest) and label.rest != ("no",) for label in found.values())
    known = sum(bool(label.role or label.position or label.number) for label in found.values())
    has_question = any("question" in label.position for label in found.values())
    if keys > 1 or (keys + counters and known > 1 and not has_question):
        return True
    across = [label.position for column, label in found.items() if column > margin and label.is_plain]
    if len({position["run"] for position in across if "run" in position}) > 1:
        return True
    corner = found.get(margin, ParsedLabel({}))
    if corner.number or "question" in corner.position or any(_is_like(row, above, labels) for above in body[-5:]):
        return False
    documents = {position["document"] for position in across if "document" in position}
    asked = (labels.names.by_id_or_wording(position["question"]) for position in across if "question" in position)
    return len({found[0].key.question_id for found in asked} if has_question else documents) > 1


def _is_like(row: SheetRow, above: SheetRow, labels: LabelParser) -> bool:
    """Say whether two rows name documents, or questions, in the same column."""
    return len(above.typed) > 1 and any(
        labels.read(text).position.keys() & labels.read(above.text(column)).position.keys()
        for column, text in row.typed.items()
    )


def _is_subheading(row: SheetRow, margin: int, labels: LabelParser) -> bool:
    """Recognise a row such as `1 2 3` or `Reply Status`, which leaves the first column to the row above."""
    found = [labels.read(text) for text in row.typed.values()]
    if len(found) < 2 or min(row.typed) <= margin:
        return False
    if all(label.number for label in found):
        return [label.number for label in found[:2]] == ["1", "2"]
    return all(label.role or "run" in label.position for label in found)


def _take_titles(earlier: CaptureTable, labels: LabelParser) -> list[SheetRow]:
    """Remove from the end of a table the rows that are titles of the next one, and return them."""
    if not earlier.headings or not any(_may_hold_replies(row, labels) for row in earlier.body):
        titles = [*earlier.titles, *earlier.headings, *earlier.body]
        earlier.body = []
        return titles
    count = len(earlier.body)
    while count and _is_title(earlier.body[count - 1], earlier, labels):
        count -= 1
    earlier.body, titles = earlier.body[:count], earlier.body[count:]
    return titles


def _may_hold_replies(row: SheetRow, labels: LabelParser) -> bool:
    """Tell a row of data from a title, such as `Tester | Tester 1` or a sentence of instructions."""
    first = labels.read(next(iter(row.typed.values()), ""))
    return len(row.typed) > 1 and not (first.role and not first.position) and not section_position(row, labels)


def _is_title(row: SheetRow, earlier: CaptureTable, labels: LabelParser) -> bool:
    if _has_question_beneath(row, earlier, labels) or _may_hold_replies(row, labels):
        return False
    return min(row.cells) <= min(earlier.headings[-1].cells)


def _under_unknown_headings(grid: Grid, labels: LabelParser) -> list[CaptureTable]:
    """Find a table that has no known heading. It starts at the first row that names a question."""
    for index, row in enumerate(grid.rows[:200]):
        if len(row.typed) > 1 and any("question" in labels.read(text).position for text in row.typed.values()):
            start = index - 1 if index and len(grid.rows[index - 1].typed) > 1 else index
            return [CaptureTable(grid, grid.rows[:start], grid.rows[start:index], grid.rows[index:])]
    return []
