"""Reads the document, question and run that a table's titles, tab or file name give to all its replies."""

from functools import cached_property
from itertools import pairwise

from assure.core.errors import Fix
from assure.core.phrasing import nearest
from assure.datasets.captures.layout import CaptureLayout
from assure.datasets.captures.tables import section_position
from assure.datasets.fixes import alias_fix, plan_fix, quoted
from assure.datasets.grid import Grid, words
from assure.datasets.headings import RUN_WORDS
from assure.datasets.labels import AXES, LabelParser, Position


class TableContext:
    def __init__(self, grid: Grid, labels: LabelParser, titled: Position, planned_document: str | None) -> None:
        """`titled` comes from the titles above the table, or above an earlier table of the tab."""
        self._grid, self._ids = grid, labels.names.documents.ids
        tab, file = _named(grid.sheet or "", labels), _named(grid.path.stem, labels)
        self._tab_document = labels.names.documents.find_tab(grid.sheet or "") or tab.get("document")
        self._titled_document = titled.get("document")
        named = self._titled_document or self._tab_document or file.get("document")
        self.document = planned_document or (None if self._conflict else named)
        self.question = titled.get("question") or tab.get("question") or file.get("question")
        self.run = tab.get("run")
        # "Round 2" in a title or a file's name may number the run, or only the week of testing.
        self.likely_run = titled.get("run") or file.get("run")

    @property
    def _conflict(self) -> bool:
        return len({self._titled_document, self._tab_document} - {None}) > 1

    @cached_property
    def no_document(self) -> tuple[str, Fix]:
        """The cause and the fix for a reply whose document is not known."""
        grid, cause = self._grid, "Nothing says which document this reply is about."
        meant = nearest(grid.sheet or grid.path.stem, self._ids)
        if self._conflict:
            cause = f"The tab is named for {self._tab_document}, but its title names {self._titled_document}."
        elif grid.sheet and meant:
            return f"The tab `{grid.sheet}` names no document of the ground truth.", alias_fix(grid, grid.sheet, meant)
        advice = "Add a `document` column, or name the document:"
        line = f"document: {quoted(meant) if meant else 'ITS ID'}"
        choices = {f"It is about {name}": {"document": name} for name in filter(None, [meant, *self._ids])}
        return cause, plan_fix(advice, "captures", grid, line, choices, by_sheet=True)


def _named(name: str, labels: LabelParser) -> Position:
    # `Tester 2`, `Form Responses 1` and `captures-2` number something else.
    numbers_run = bool({*RUN_WORDS, "r"} & set(words(name)))
    return {axis: value for axis, value in labels.read(name).position.items() if axis != "run" or numbers_run}


def titled_position(layout: CaptureLayout, labels: LabelParser) -> Position:
    """Read the position that the rows above a table and its key headings name. A nearer row counts for more."""
    table, position = layout.table, Position()
    for row in (*table.titles, *table.headings[:-1]):
        position |= section_position(row, labels) or _agreed(list(row.typed.values()), labels)
    return position | _agreed([column.heading for column in layout.keys.values()], labels)


def _agreed(texts: list[str], labels: LabelParser) -> Position:
    found = [labels.read(text) for text in texts]
    named = [label.position for label in found if label.role in (None, "response") or "document" in label.position]
    named += [{"run": value.number} for name, value in pairwise(found) if name.role == "run" and value.number]
    values = {axis: {position[axis] for position in named if axis in position} for axis in AXES}
    return {axis: value.pop() for axis, value in values.items() if len(value) == 1}
