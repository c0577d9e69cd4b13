"""What a table's titles, its tab and its file say of all its replies."""

from dataclasses import dataclass

from assure.intake.grid import Grid, words
from assure.intake.headings import RUN_WORDS
from assure.intake.labels import AXES, Labels, Position
from assure.intake.layout import Layout
from assure.intake.settling import plan_lines, quoted
from assure.intake.tables import section_position
from assure.plan.spelling import nearest


@dataclass
class Surroundings:
    grid: Grid
    labels: Labels
    titled: Position
    """From the titles above the table, or above an earlier table of the tab."""
    planned_document: str | None

    def __post_init__(self) -> None:
        self._tab = self._named(self.grid.sheet or "")
        if document := self.labels.names.documents.find_tab(self.grid.sheet or ""):
            self._tab["document"] = document
        self._file = self._named(self.grid.path.stem)

    def _named(self, name: str) -> Position:
        position = dict(self.labels.read(name).position)
        if not RUN_WORDS & set(words(name)) and self.labels.read(name).rest:
            position.pop("run", None)  # `Tester 2` and `captures-2` number something else.
        return position

    @property
    def _conflict(self) -> bool:
        return len({self.titled.get("document"), self._tab.get("document")} - {None}) > 1

    @property
    def document(self) -> str | None:
        named = self.titled.get("document") or self._tab.get("document") or self._file.get("document")
        return self.planned_document or (None if self._conflict else named)

    @property
    def question(self) -> str | None:
        return self.titled.get("question") or self._tab.get("question")

    @property
    def run(self) -> str | None:
        return self._tab.get("run") or self.titled.get("run") or self._file.get("run")

    def no_document(self) -> tuple[str, str]:
        """Why the document is not known, and what to do."""
        sheet, ids = self.grid.sheet, self.labels.names.documents.ids
        meant = nearest(sheet or self.grid.path.stem, ids)
        cause = "Nothing says which document this reply is about."
        if self._conflict:
            cause = f"The tab is named for {self._tab['document']}, but its title names {self.titled['document']}."
        elif sheet and meant:
            lines = plan_lines("captures", self.grid, f"aliases: {{{quoted(sheet)}: {quoted(meant)}}}")
            return f"The tab `{sheet}` names no document of the ground truth.", f"If it is `{meant}`, say so:{lines}"
        lines = (f"sheet: {quoted(sheet)}\n        " if sheet else "") + f"document: {quoted(meant or ids[0])}"
        return cause, "Add a `document` column, or name the document:" + plan_lines("captures", self.grid, lines)


def titled_position(layout: Layout, labels: Labels) -> Position:
    """What the rows above a table, and the corner of its headings, agree on. A nearer row counts for more."""
    table, position = layout.table, Position()
    keys = {column.index for column in layout.keys.values()}
    corner = [table.heading(index) for index in keys]
    for row in (*table.titles, *table.headings[:-1]):
        position |= section_position(row, labels) or _agreed(list(row.typed.values()), labels)
    return position | _agreed(corner, labels)


def _agreed(texts: list[str], labels: Labels) -> Position:
    found = [labels.read(text) for text in texts]
    named = [
        label.position for label in found if not label.role or label.role == "response" or "document" in label.position
    ]
    named += [{"run": b.number} for a, b in zip(found, found[1:], strict=False) if a.role == "run" and b.number]
    values = {axis: {position[axis] for position in named if axis in position} for axis in AXES}
    return {axis: value.pop() for axis, value in values.items() if len(value) == 1}
