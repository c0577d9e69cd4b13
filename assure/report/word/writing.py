"""Writes blocks into a Word document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count

from docx.document import Document
from docx.shared import Pt

from assure.report.word.blocks import Block, Cell, Look, Paragraph, Picture, Span, Table, length_of, paragraphs_in
from assure.report.word.grid import CELL_PADDING, Slot, column_widths, slots_of
from assure.report.word.markup import TWIPS_PER_POINT, Element, field_end, field_start, flag, shading, w
from assure.report.word.styles import NOTE, SMALL, TABLE, TABLE_BULLET, TABLE_TEXT, Styles

_MOST_IN_AN_UNSPLIT_ROW = 1200
"""In characters. Word cuts off a row that may not be split and is taller than the page."""
_MOST_PADDED_COLUMNS = 8
"""With more, a table style's padding would leave no room for a figure on one line."""
_OWN_SPACING = ("Heading", "Title", "TOC Heading")


def write_blocks(blocks: list[Block], document: Document, styles: Styles, width: float) -> None:
    """`width` is that of the page's text, in points."""
    linked = {part.look.link for each in paragraphs_in(blocks) for part in each.parts if isinstance(part, Span)}
    anchors = (anchor for paragraph in paragraphs_in(blocks) for anchor in paragraph.anchors if anchor in linked)
    writer = _Writer(document, styles, {anchor: number for number, anchor in enumerate(anchors, start=9001)})
    for element in writer.blocks(blocks, width, in_cell=False):
        document.element.body.sectPr.addprevious(element)


@dataclass
class _Writer:
    document: Document
    styles: Styles
    bookmarks: dict[str, int]
    """Numbered, as pictures are, from above any that the template's headers have."""
    picture_ids: Iterator[int] = field(default_factory=lambda: count(9001))

    def blocks(self, blocks: list[Block], width: float, in_cell: bool) -> Iterator[Element]:
        for before, block, after in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
            if isinstance(block, Table):
                yield self._table(block, width)
                # Word joins tables that touch, and a cell or a document must end with a paragraph.
                if not isinstance(after, Paragraph):
                    keep = flag("keepNext", any(each.keeps_with_next for each in list(paragraphs_in([block]))[-1:]))
                    yield w("p", w("pPr", keep, w("spacing", before=0, after=0, line=100, lineRule="exact")))
                continue
            paragraph = self._paragraph(block, width, in_cell, follows_table=isinstance(before, Table))
            if _is_contents(block) and not _is_contents(before):
                paragraph[1:1] = field_start(r'TOC \o "1-1" \h \z')
            if _is_contents(block) and not _is_contents(after):
                paragraph.append(field_end())
            yield paragraph

    def _paragraph(self, paragraph: Paragraph, width: float, in_cell: bool, follows_table: bool = False) -> Element:
        style, space = _style_of(paragraph, in_cell), 200 if paragraph.under_a_rule else 100 * follows_table
        properties = w(
            "pPr",
            w("pStyle", val=self.styles.id(style)) if style else None,
            flag("keepNext", paragraph.keeps_with_next),
            flag("pageBreakBefore", paragraph.starts_page),
            self._numbering(paragraph),
            w("pBdr", w("top", val="single", sz=4, space=4, color="auto")) if paragraph.under_a_rule else None,
            shading(paragraph.fill),
            w("spacing", before=space) if space and not (style or "").startswith(_OWN_SPACING) else None,
            w("ind", left=284, hanging=284) if paragraph.hangs else None,
            w("jc", val=paragraph.alignment) if paragraph.alignment else None,
        )
        made = w("p", properties)
        for part in paragraph.parts:
            made.append(self._span(part, style == NOTE) if isinstance(part, Span) else self._picture(part, width))
        for number in filter(None, map(self.bookmarks.get, paragraph.anchors)):
            properties.addnext(w("bookmarkStart", id=number, name=f"_Ref{number}"))
            made.append(w("bookmarkEnd", id=number))
        return made

    def _numbering(self, paragraph: Paragraph) -> Element | None:
        if paragraph.style and paragraph.numbered_in:
            return self.styles.restarted(paragraph.style, paragraph.numbered_in)
        # The text refers to sections by the numbers that the headings hold, so the firm's own would contradict it.
        if paragraph.style and paragraph.style.startswith(_OWN_SPACING):
            return None if self.styles.numbering(paragraph.style) is None else w("numPr", w("numId", val=0))
        return None

    def _span(self, span: Span, is_in_note: bool) -> Element:
        pieces = filter(None, re.split(r"([\n\t])", span.text))
        content = (w("br") if piece == "\n" else w("tab") if piece == "\t" else w("t", text=piece) for piece in pieces)
        run = w("r", self._look(span.look, is_in_note), *content)
        target = self.bookmarks.get(span.look.link or "")
        return w("hyperlink", run, anchor=f"_Ref{target}") if target else run

    def _look(self, look: Look, is_in_note: bool) -> Element | None:
        properties = w(
            "rPr",
            w("rStyle", val=self.styles.id(SMALL)) if look.small and not is_in_note else None,
            flag("b", look.bold),
            flag("i", look.italic),
            flag("strike", look.struck),
            w("color", val=look.colour) if look.colour else None,
            w("u", val="single") if look.underlined else None,
            shading(look.fill),
        )
        return properties if len(properties) else None

    def _picture(self, picture: Picture, room: float) -> Element:
        if not picture.png:
            return w("r", w("t", text=picture.description))
        scale = min(1, max(room, 1) / picture.width)
        size = Pt(scale * picture.width), Pt(scale * picture.height)
        inline = self.document.part.new_pic_inline(BytesIO(picture.png), *size)
        inline.docPr.set("id", str(next(self.picture_ids)))
        inline.docPr.set("descr", picture.description)
        return w("r", w("drawing", inline))

    def _table(self, table: Table, width: float) -> Element:
        rows = slots_of(table)
        widths = column_widths(table, rows, width)
        has_header, is_crowded = table.rows[0].is_header, len(widths) > _MOST_PADDED_COLUMNS
        properties = w(
            "tblPr",
            w("tblStyle", val=self.styles.id(TABLE)),
            w("tblW", w=5000, type="pct"),
            w("tblLayout", type="fixed"),
            w("tblCellMar", *(w(side, w=20, type="dxa") for side in ("left", "right"))) if is_crowded else None,
            w("tblLook", val="0620" if has_header else "0600", firstRow=int(has_header), noHBand=1, noVBand=1),
        )
        made = w("tbl", properties, w("tblGrid", *(w("gridCol", w=round(TWIPS_PER_POINT * each)) for each in widths)))
        for row, slots in zip(table.rows, rows, strict=True):
            is_short = length_of([block for cell in row.cells for block in cell.blocks]) <= _MOST_IN_AN_UNSPLIT_ROW
            cells = (self._cell(slot, sum(widths[slot.column : slot.column + slot.cell.columns])) for slot in slots)
            made.append(w("tr", w("trPr", flag("cantSplit", is_short), flag("tblHeader", row.is_header)), *cells))
        return made

    def _cell(self, slot: Slot, width: float) -> Element:
        cell: Cell = slot.cell
        properties = w(
            "tcPr",
            w("tcW", w=round(TWIPS_PER_POINT * width), type="dxa"),
            w("gridSpan", val=cell.columns) if cell.columns > 1 else None,
            w("vMerge", val="continue" if slot.continues else "restart") if cell.rows > 1 else None,
            shading(cell.fill),
        )
        blocks: list[Block] = cell.blocks if cell.blocks and not slot.continues else [Paragraph()]
        return w("tc", properties, *self.blocks(blocks, width - CELL_PADDING, in_cell=True))


def _is_contents(block: Block | None) -> bool:
    return isinstance(block, Paragraph) and block.style == "toc 1"


def _style_of(paragraph: Paragraph, in_cell: bool) -> str | None:
    if in_cell:
        return TABLE_BULLET if paragraph.style == "List Bullet" else paragraph.style or TABLE_TEXT
    is_note = all(isinstance(part, Span) and part.look.small for part in paragraph.parts)
    return paragraph.style or (NOTE if is_note else None)
