"""Builds paragraphs and tables from the blocks and the text of a page."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from assure.documents.blocks import Block, Paragraph
from assure.documents.html.walking import HEADINGS, End, Event, Start
from assure.documents.merged_cells import SpanningCell, SpanningRow, read_table
from assure.documents.runs import GAP, Run, are_bold, join_runs

_MOST_ROWS = 65534
_DEEPEST_TABLE = 30


@dataclass
class _Table:
    outside: list[Block]
    """The blocks that it follows."""
    rows: list[SpanningRow] = field(default_factory=list)
    foot: list[SpanningRow] = field(default_factory=list)
    """Old pages put it before the body."""
    group: str = ""
    group_start: int = 0
    row: SpanningRow | None = None
    cell: SpanningCell | None = None
    cell_is_heading: bool = False

    def end_group(self) -> None:
        """No cell spans rows beyond its `thead` or `tbody`."""
        for left, row in enumerate(reversed(self.rows[self.group_start :]), 1):
            for cell in row.cells:
                cell.rows = min(cell.rows, left)
        self.group, self.group_start = "", len(self.rows)


@dataclass
class _Frame:
    name: str
    list_depth: int = 0
    end: Callable[[], None] | None = None


def build_blocks(events: Iterable[Event], plain: Callable[[str], str] = str) -> list[Block]:
    """`plain` takes any other markup out of a paragraph's text."""
    builder = _Builder(plain)
    for event in events:
        builder.add(event)
    return builder.blocks


class _Builder:
    def __init__(self, plain: Callable[[str], str]) -> None:
        self.blocks: list[Block] = []
        """Those of the page, or of the cell that is open."""
        self._plain = plain
        self._runs: list[Run] = []
        self._marker = ""
        self._frames = [_Frame(""), _Frame("")]
        self._tables: list[_Table] = []

    def add(self, event: Event) -> None:
        if isinstance(event, Run):
            self._runs.append(event if event is GAP else event._replace(text=re.sub(r"\s+", " ", event.text)))
        elif event.name == "br":
            self._runs.append(Run("\n"))
        elif isinstance(event, End):
            self._end_paragraph()
            self._marker = "" if event.name == "li" else self._marker
            if end := self._frames.pop().end:
                end()
        else:
            self._end_paragraph()
            self._marker = event.marker or self._marker
            depth = self._frames[-1].list_depth + (event.name in ("ul", "ol"))
            self._frames.append(_Frame(event.name, depth, self._start_table_part(event)))

    def _end_paragraph(self) -> None:
        runs, self._runs = self._runs, []
        parent, owner = self._frames[-2:]
        if self._tables and (cell := self._tables[-1].cell):
            cell.is_bold &= are_bold(runs)
        for text in re.split(r"\n\s*\n", join_runs(runs)) if runs else []:
            if source := re.sub("  +", " ", self._plain(text)).strip():
                source = f"{self._marker} {source}".lstrip()
                is_item = "li" in (owner.name, parent.name) and not (self._marker and owner.name in HEADINGS)
                depth = owner.list_depth if is_item else 0
                self.blocks.append(Paragraph(source, is_heading=owner.name in HEADINGS, list_depth=depth))
                self._marker = ""

    def _start_table_part(self, start: Start) -> Callable[[], None] | None:
        """Open a table, a group, a row or a cell, and return what closes it. One out of its place is a plain block."""
        if start.name == "table" and len(self._tables) < _DEEPEST_TABLE:
            self._tables.append(_Table(self.blocks))
            return self._end_table
        if not self._tables or self._tables[-1].cell:
            return None
        table = self._tables[-1]
        if start.name in ("thead", "tbody", "tfoot") and not table.row:
            table.group = start.name
            return table.end_group
        if start.name == "tr" and not table.row:
            table.row = SpanningRow(is_header=True)
            (table.foot if table.group == "tfoot" else table.rows).append(table.row)
            return self._end_row
        if start.name in ("td", "th") and table.row:
            cell = start.element
            table.cell = SpanningCell([], _span(cell, "colspan") or 1, _span(cell, "rowspan") or _MOST_ROWS, True)
            table.cell_is_heading = table.group == "thead" or (start.name == "th" and cell.get("scope") != "row")
            table.row.cells.append(table.cell)
            self.blocks = table.cell.blocks
            return self._end_cell
        return None

    def _end_cell(self) -> None:
        table = self._tables[-1]
        if table.row and self.blocks:
            table.row.is_header &= table.cell_is_heading
        table.cell, self.blocks = None, table.outside

    def _end_row(self) -> None:
        self._tables[-1].row = None

    def _end_table(self) -> None:
        table = self._tables.pop()
        self.blocks += read_table(table.rows + table.foot)


def _span(cell: Element, attribute: str) -> int:
    digits = re.match(r"\s*([0-9]{1,5})", cell.get(attribute) or cell.get(f"aria-{attribute}", ""))
    return int(digits[1]) if digits else 1
