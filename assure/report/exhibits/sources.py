"""Showing a source: a passage with its words marked, a table's rows under their headings, a crop of the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from assure.core.folding import fold
from assure.core.responses import Evidence, Response
from assure.documents.cells import is_number
from assure.documents.contexts import context_passages
from assure.documents.passages import TableRow
from assure.report import wording
from assure.report.exhibits.clarity import figures_in, form_of, quoted_in
from assure.report.exhibits.clippings import Clipping, Clippings, quoted_rows
from assure.report.exhibits.emphasis import Styled
from assure.report.exhibits.excerpts import PASSAGE, around_mark, opening
from assure.report.exhibits.markdown import PrintedLine, plain, printed_lines
from assure.report.exhibits.panels import Panel, typed_lines
from assure.results.model import Results

_LONGEST_TITLE, _MOST_CHUNKS = 110, 4
_MM_IN_A_POINT = 25.4 / 72
_WIDEST, _TALLEST = 164, 75
"""A crop's room, in millimetres."""


@dataclass(frozen=True)
class Figure:
    """A crop of a source's page."""

    address: str
    width: float
    height: float
    """In millimetres."""
    caption: str
    alt: str


@dataclass(frozen=True)
class Sources:
    results: Results
    clippings: Clippings

    def show(
        self, caption: str, evidence: Sequence[Evidence], reason: str, reply: Response
    ) -> tuple[Panel | None, Figure | None]:
        """Give a panel, a crop or both. A footnote that cannot be shown on its page gets neither."""
        first = evidence[0]
        clipping = self._in_a_chunk(evidence, reply) if first.chunk else self.clippings.get(evidence)
        figure = self._figure(evidence, clipping) if clipping else None
        rows, source, form = clipping.rows if clipping else [], wording.citation(first), form_of(first)
        if clipping and rows and (_has_headings(rows) or not (figure or len(rows[0].cells) > 1)):
            title = _title(clipping.heading, rows)
            return Panel(caption, opening(_table(rows, reason), 10 * PASSAGE), source, title), figure
        if (figure and form != "prose") or form == "footnote":
            return None, figure
        if form == "row" or rows:
            name = " ".join(
                takewhile(lambda word: not is_number(word) or not figures_in(word), plain(first.quote).split())
            )
            name = wording.clip(name.rstrip(" $:"), 100)
            words = f"The row “{name}” of a table. Its figures are left out, since their headings are not at hand."
            return Panel(caption, opening(typed_lines(words)), source), None
        marked = quoted_in(reason, first.quote)
        # What stands on a page is not Markdown, and its asterisks are its own.
        lines = typed_lines(first.quote, marked) if first.page else printed_lines(first.quote, marked)
        return Panel(caption, around_mark(lines) if marked[1] else opening(lines), source), figure

    def retrieved(self, reply: Response) -> Panel:
        """Show how each chunk begins, since none of them holds what is needed."""
        chunks = [self.results.contexts[id] for id in reply.context_ids or ()]
        lines = []
        for position, chunk in enumerate(chunks[:_MOST_CHUNKS], start=1):
            name = Styled.of(f"{wording.heading(chunk.name(position))}: ", "strong")
            lines.append(PrintedLine("text", (name + Styled.of(wording.clip(plain(chunk.text[:2000]), 120)),)))
        more = len(chunks) - len(lines)
        lines += typed_lines(f"… and {more} more, in the workbook" if more else "" if chunks else "Nothing.")
        return Panel("What was retrieved", [[line] for line in lines])

    def _in_a_chunk(self, evidence: Sequence[Evidence], reply: Response) -> Clipping | None:
        for position, id in enumerate(reply.context_ids or (), start=1):
            if (context := self.results.contexts[id]).name(position) == evidence[0].chunk:
                rows = quoted_rows(evidence, context_passages(context, position, reply.document))
                return Clipping.of(rows) if rows else None
        return None

    def _figure(self, evidence: Sequence[Evidence], clipping: Clipping) -> Figure | None:
        if clipping.picture is None:
            return None
        width, height = (points * _MM_IN_A_POINT for points in (clipping.picture.width, clipping.picture.height))
        scale = min(1, _WIDEST / width, _TALLEST / height)
        address, place = self.clippings.picture(evidence).resolve().as_uri(), wording.citation(evidence[0])
        alt = f"Part of {place}, with these words marked: {'; '.join(each.quote for each in evidence)}"
        # Readers who cannot see the picture, or who search the report, need its words. A row's are in the table.
        words = f": “{wording.clip(evidence[0].quote, 200)}”" * (form_of(evidence[0]) in ("label", "footnote"))
        caption = f"From {place}, with our marking{words or '.'}"
        return Figure(address, round(width * scale, 1), round(height * scale, 1), caption, wording.clip(alt, 600))


def _has_headings(rows: Sequence[TableRow]) -> bool:
    return all(cell.column for row in rows for cell in row.cells)


def _title(heading: str, rows: Sequence[TableRow]) -> str:
    """The table's nearest headings, and its unit unless they or the rows give it."""
    title = wording.clip(heading if len(heading) <= _LONGEST_TITLE else heading.rpartition(" – ")[2], 160).rstrip(":")
    units = {row.unit for row in rows}
    unit = rows[0].unit if len(units) == 1 and fold(rows[0].unit) not in fold(title) else ""
    return f"{title} ({unit})" if title and unit else title or wording.heading(unit)


def _table(rows: Sequence[TableRow], reason: str) -> list[PrintedLine]:
    """Mark the figures that the reason names. A row with other columns than the one above gets its own headings."""
    lines: list[PrintedLine] = []
    named, above = figures_in(reason), None
    for row in rows:
        if (columns := [cell.column for cell in row.cells]) != above and any(columns):
            lines.append(PrintedLine("table_header", tuple(map(Styled.of, ["", *columns]))))
        above = columns
        name = ": ".join(filter(None, [row.section, row.label]))
        has_own_unit = len({each.unit for each in rows}) > 1 and fold(row.unit) not in fold(name)
        cells = [Styled.of(c.text, "mark") if figures_in(c.text) & named else Styled.of(c.text) for c in row.cells]
        lines.append(PrintedLine("table_row", (Styled.of(f"{name} ({row.unit})" if has_own_unit else name), *cells)))
    return lines
