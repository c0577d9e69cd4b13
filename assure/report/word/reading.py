"""Turns the report's HTML into blocks. It goes by tags and CSS, and knows none of the report's wording."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from assure.documents.html.cascade import Cascade, Declarations, Wrapper
from assure.documents.html.parsing import name_of, parse_text
from assure.report.word.blocks import Block, Cell, Look, Paragraph, Row, Span, Table
from assure.report.word.looks import BROWSER_STYLES, fill_of, look_of, points, telling_colour
from assure.report.word.pictures import picture_of
from assure.report.word.placing import keep_with_next, mark_item, place

_HEADINGS = {"h1": "Title", **{f"h{level + 1}": f"Heading {level}" for level in range(1, 6)}}
_STYLES = _HEADINGS | {"nav": "toc 1", "blockquote": "Quote", "caption": "Caption", "figcaption": "Caption"}
_BLOCKS = {
    *_STYLES,
    *"body div section article aside header footer main figure p ul ol li dl dt dd pre hr table".split(),
}


@dataclass(frozen=True)
class _Context:
    """What an element hands down to those within it."""

    look: Look = field(default_factory=Look)
    style: str | None = None
    alignment: str | None = None
    fill: str | None = None
    cell_fill: str | None = None
    white_space: str = "normal"
    lists: tuple[Element, ...] = ()


@dataclass
class _Flow:
    """The blocks of the body or of one cell, as they are gathered."""

    blocks: list[Block] = field(default_factory=list)
    open: Paragraph | None = None

    def paragraph(self, context: _Context) -> Paragraph:
        if self.open is None:
            self.open = Paragraph(context.style, alignment=context.alignment, fill=context.fill)
        return self.open

    def end_paragraph(self) -> None:
        if paragraph := self.open:
            while paragraph.parts and isinstance(last := paragraph.parts[-1], Span):
                last.text = last.text.rstrip(" \n\t")
                if last.text:
                    break
                paragraph.parts.pop()
            self.blocks += [paragraph] if paragraph.parts else []
        self.open = None

    def write(self, text: str, context: _Context, look: Look) -> None:
        parts = self.paragraph(context).parts
        last = parts[-1] if parts else Span("\n")
        if context.white_space not in ("pre", "pre-wrap") and isinstance(last, Span) and last.text[-1] in " \n\t":
            text = text.lstrip(" ")
        if text and parts and isinstance(last, Span) and last.look == look:
            last.text += text
        elif text:
            parts.append(Span(text, look))


def read_html(html: str, style_sheets: Mapping[str, Path], house_colour: str) -> list[Block]:
    """`style_sheets` has the file of each one that the page may link to, by its address."""
    root, flow = parse_text(html), _Flow()
    _Reader(Cascade(root, style_sheets), house_colour).read(Wrapper.from_html_root(root), _Context(), flow)
    flow.end_paragraph()
    for block, following in zip(flow.blocks, flow.blocks[1:], strict=False):
        if isinstance(block, Paragraph) and isinstance(following, Paragraph):
            if block.style == "Title" and following.style is None:
                following.style = "Subtitle"
            elif block.style in _HEADINGS.values() and following.style == "toc 1":
                block.style = "TOC Heading"
    return flow.blocks


@dataclass
class _Reader:
    cascade: Cascade
    house_colour: str

    def read(self, node: Wrapper, outer: _Context, flow: _Flow) -> None:
        element, name, css = node.etree_element, name_of(node.etree_element), self._css(node)
        if css.get("display") == "none" or css.get("visibility") == "hidden":
            return
        if css.get("display", "block" if name in _BLOCKS else "inline").startswith("inline"):
            context = self._within(element, css, outer)
            self._inline(
                node, css, replace(context, look=replace(context.look, fill=fill_of(css) or outer.look.fill)), flow
            )
            return
        flow.end_paragraph()
        start, context = len(flow.blocks), self._within(element, css, outer)
        # A band behind a heading, as on the cover, is decoration.
        if not any(name_of(each) in _HEADINGS for each in element.iter()):
            context = replace(context, fill=fill_of(css) or outer.fill)
        if name == "table":
            self._table(node, css, context, flow)
        else:
            self._inline(node, css, context, flow)
        flow.end_paragraph()
        if own := flow.blocks[start:]:
            mark_item(element, own, context.lists)
            place(element, css, own, flow.blocks[start - 1 : start])

    def _css(self, node: Wrapper) -> Declarations:
        return BROWSER_STYLES.get(name_of(node.etree_element), {}) | self.cascade.declarations(node)[None]

    def _within(self, element: Element, css: Declarations, outer: _Context) -> _Context:
        name, look = name_of(element), look_of(css, outer.look)
        if name in _HEADINGS:
            look = Look()
        elif name == "a" and element.get("href", "").startswith("#"):
            look = replace(look, link=element.attrib["href"][1:])
        return replace(
            outer,
            look=look,
            style=_STYLES.get(name, outer.style),
            alignment={"center": "center", "right": "right", "left": None}.get(
                css.get("text-align", ""), outer.alignment
            ),
            white_space=css.get("white-space", outer.white_space),
            lists=(*outer.lists, element) if name in ("ul", "ol") else outer.lists,
        )

    def _inline(self, node: Wrapper, css: Declarations, context: _Context, flow: _Flow) -> None:
        element = node.etree_element
        if picture := picture_of(element, css):
            flow.paragraph(context).parts.append(picture)
            return
        if name_of(element) == "br":
            flow.write("\n", context, context.look)
        self._text(element.text, context, flow)
        children = {child.etree_element: child for child in node.iter_children()}
        for child in element:
            if child in children:  # A comment is not.
                self.read(children[child], context, flow)
            self._text(child.tail, context, flow)
        if css.get("display") == "inline-block" and flow.open and flow.open.text and not len(element):
            flow.write("\t" if css.keys() & {"width", "min-width"} else "", context, Look(link=context.look.link))

    def _text(self, text: str | None, context: _Context, flow: _Flow) -> None:
        if not text:
            return
        if context.white_space == "pre-line":
            text = re.sub(r" ?\n ?", "\n", re.sub(r"[ \t]+", " ", text))
        elif not context.white_space.startswith("pre"):
            text = re.sub(r"[ \t\n]+", " ", text)
        behind = context.look.fill or context.fill or context.cell_fill
        look = replace(context.look, colour=telling_colour(context.look.colour, behind, self.house_colour))
        for at, piece in enumerate(re.split(r"\n{2,}", text) if context.white_space == "pre-line" else [text]):
            if at:
                flow.end_paragraph()
            if flow.open or piece.strip(" \n") or context.white_space in ("pre", "pre-wrap"):
                flow.write(piece, context, look)

    def _table(self, node: Wrapper, css: Declarations, context: _Context, flow: _Flow) -> None:
        rows: list[Row] = []
        for child in node.iter_children():
            if name_of(child.etree_element) == "caption":
                self.read(child, context, flow)
            else:
                rows += self._rows(child, replace(context, style=None, fill=None, lists=()))
        if rows := [row for row in rows if row.cells]:
            flow.blocks.append(Table(rows, fits_its_text=css.get("table-layout") != "fixed"))

    def _rows(self, group: Wrapper, outer: _Context) -> Iterator[Row]:
        outer = self._within(group.etree_element, self._css(group), outer)
        for row in (row for row in group.iter_children() if name_of(row.etree_element) == "tr"):
            css = self._css(row)
            context = replace(self._within(row.etree_element, css, outer), cell_fill=fill_of(css))
            cells = [self._cell(cell, context) for cell in row.iter_children() if css.get("display") != "none"]
            if css.get("break-after") == "avoid":
                keep_with_next([block for cell in cells for block in cell.blocks])
            yield Row(cells, is_header=name_of(group.etree_element) == "thead")

    def _cell(self, node: Wrapper, outer: _Context) -> Cell:
        element, css, flow = node.etree_element, self._css(node), _Flow()
        context = replace(self._within(element, css, outer), cell_fill=fill_of(css) or outer.cell_fill)
        self._inline(node, css, context, flow)
        flow.end_paragraph()
        columns, rows = (_count(element.get(name, "")) for name in ("colspan", "rowspan"))
        return Cell(flow.blocks, columns, rows, points(css, "width"), context.cell_fill)


def _count(text: str) -> int:
    return int(text) if re.fullmatch(r"[1-9][0-9]?", text) else 1
