"""Writes an expert's changes into the ground truth's own cells, whatever its layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assure.core.items import ItemKey
from assure.datasets.editing import escaped
from assure.datasets.grid import Grid
from assure.datasets.groundtruth.reading import GroundTruthTable
from assure.datasets.groundtruth.rows import GroundTruthRow, LocatedCell
from assure.datasets.workbook_patching import Edits
from assure.plan.inputs import GroundTruthColumn

Cells = Mapping[GroundTruthColumn, str]
OF_THE_QUESTION: tuple[GroundTruthColumn, ...] = (
    "type",
    "question",
    "options",
    "sub_questions",
    "tolerance",
    "if_silent",
)
"""These are changed where they stand, and so for every document that shares them."""
OF_THE_ANSWER: tuple[GroundTruthColumn, ...] = (
    "answer", "reasoning", "key_points", "quote", "page", "author", "validated_by",
)  # fmt: skip
EVERY_DOCUMENT = "*"


def question_cell(row: GroundTruthRow, role: GroundTruthColumn) -> LocatedCell | None:
    """Find a cell in the row where a part of the question is changed: its own, or else the question's."""
    return row.values.get(role) or row.values.get("question")


@dataclass
class GroundTruthEdits:
    """Gathers edits to a table. A column that the sheet lacks is added on its right."""

    table: GroundTruthTable
    by_grid: dict[Grid, Edits] = field(default_factory=dict)
    _added: dict[Grid, dict[GroundTruthColumn, int]] = field(default_factory=dict)

    def change(self, row: GroundTruthRow, cells: Cells) -> None:
        own = {}
        for role, text in cells.items():
            if role in OF_THE_QUESTION and (place := question_cell(row, role)):
                self._set(place.grid, place.row, role, text)
            else:
                own[role] = text
        if own and not row.has_own_row:
            self.add(ItemKey(row.document or "", row.text("question_id")), own, row.grid)
            return
        columns = {name: column for column, name in self.table.headers[row.grid].answers_on.items()}
        for role, text in own.items():
            self._set(row.grid, row.number, role, text, columns.get(row.document or "") if role == "answer" else None)

    def add(self, key: ItemKey, cells: Cells, grid: Grid | None = None) -> None:
        grid = grid or next(iter(self.table.headers))
        named: Cells = {"document": key.document, "question_id": key.question_id}
        for role, text in {**named, **cells}.items():
            if text:
                self._set(grid, grid.rows[-1].number + 1, role, text)

    def clear(self, row: GroundTruthRow) -> None:
        """Empty a row, all but its document, which the rows below may inherit."""
        kept = self.table.headers[row.grid].columns["document"]
        columns = next(each for each in row.grid.rows if each.number == row.number).typed
        self.by_grid.setdefault(row.grid, {}).update({(row.number, at): None for at in columns if at not in kept})

    def _set(self, grid: Grid, row: int, role: GroundTruthColumn, text: str, column: int | None = None) -> None:
        edits, header = self.by_grid.setdefault(grid, {}), self.table.headers[grid]
        columns = [column] if column else header.columns.get(role)
        if not columns and text:
            added = self._added.setdefault(grid, {})
            columns = [added.setdefault(role, max(max(each.cells) for each in grid.rows) + len(added) + 1)]
            edits[header.row.number, columns[0]] = role
        # A list that is spread over several columns takes a line in each, and the rest in the last.
        lines = text.split("\n", len(columns or ()) - 1)
        for at, each in enumerate(columns or ()):
            line = lines[at] if at < len(lines) else ""
            edits[row, each] = (escaped(line) if grid.sheet else line) or None
