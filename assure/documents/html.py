"""Reads HTML, and fetches nothing that a page refers to."""

import re
from collections.abc import Iterator
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from bs4.element import NavigableString

from assure.core.files import read_text
from assure.documents.blocks import Block, Page, Paragraph, TableGrid
from assure.documents.footnotes import mark_note
from assure.documents.merged_cells import SpanningCell, lay_out

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section"),
    *("summary", "table", "td", "th", "title", "tr", "ul"),
}
_UNSEEN = {"script", "style", "noscript", "template", "svg", "del"}
_HIDDEN = re.compile(r"display\s*:\s*none", re.I)
_LONGEST_CELL = 3000
_END = object()
"""Stands on the stack for the end of a block."""


def read_pages(path: Path) -> list[Page]:
    content = path.read_bytes()
    declares_encoding = EncodingDetector.find_declared_encoding(content, is_html=True)
    return [Page(read_blocks(content if declares_encoding else read_text(path).content))]


def read_blocks(markup: str | bytes) -> list[Block]:
    return list(_blocks(BeautifulSoup(markup, "lxml")))


def _blocks(root: Tag) -> Iterator[Block]:
    """Yield the blocks under a tag. It does not recurse, since unclosed tags can nest deeper than Python allows."""
    words: list[str] = []
    owners = [root]
    stack: list[object] = [_END, *reversed(root.contents)]
    while stack:
        node = stack.pop()
        if node is _END or (isinstance(node, Tag) and node.name in _BLOCKS and not _is_unseen(node)):
            yield from _paragraph("".join(words), owners[-1])
            words = []
        if node is _END:
            owners.pop()
        elif type(node) is NavigableString:
            words.append(re.sub(r"\s+", " ", node))
        elif not isinstance(node, Tag) or _is_unseen(node):
            continue
        elif node.name == "table" and _holds_data(node):
            yield from _table(node)
        elif node.name in _BLOCKS:
            owners.append(node)
            stack += [_END, *reversed(node.contents)]
        elif node.name in ("br", "sup"):
            words.append("\n" if node.name == "br" else mark_note(words[-1] if words else "", node.get_text()))
        else:
            stack += reversed(node.contents)


def _is_unseen(tag: Tag) -> bool:
    return tag.name in _UNSEEN or tag.has_attr("hidden") or bool(_HIDDEN.search(str(tag.get("style", ""))))


def _paragraph(text: str, owner: Tag) -> Iterator[Paragraph]:
    is_item = "li" in (owner.name, owner.parent and owner.parent.name)
    depth = len(owner.find_parents(["ul", "ol"])) if is_item else 0
    for source in re.split(r"\n\s*\n", text):
        if source.strip():
            yield Paragraph(source.strip(), is_heading=owner.name in _HEADINGS, list_depth=depth)


def _holds_data(table: Tag) -> bool:
    """Tell a table of data from one that lays out columns of text, or that has text outside its cells."""
    if table.find(["table", *_HEADINGS]):
        return False
    sizes = [len(cell.get_text(strip=True)) for cell in table.select("tr > td, tr > th, caption")]
    return sum(sizes) == len(table.get_text(strip=True)) and max(sizes, default=0) < _LONGEST_CELL


def _table(table: Tag) -> Iterator[Paragraph | TableGrid]:
    if table.caption:
        yield from _blocks(table.caption)
    rows = [
        [cell for cell in row.find_all(["td", "th"]) if not _is_unseen(cell)]
        for row in table.find_all("tr")
        if not _is_unseen(row)
    ]
    yield lay_out(([_cell(cell) for cell in row], _is_header(row)) for row in rows)


def _is_header(row: list[Tag]) -> bool:
    filled = [cell for cell in row if cell.get_text(strip=True)]
    return all(cell.find_parent("thead") or (cell.name == "th" and cell.get("scope") != "row") for cell in filled)


def _cell(cell: Tag) -> SpanningCell:
    source = " ".join(block.source for block in _blocks(cell) if isinstance(block, Paragraph))
    return SpanningCell(source, _span(cell, "colspan"), _span(cell, "rowspan"))


def _span(cell: Tag, attribute: str) -> int:
    digits = re.match(r"\s*([1-9]\d{0,3})", str(cell.get(attribute, "")))
    return int(digits[1]) if digits else 1
