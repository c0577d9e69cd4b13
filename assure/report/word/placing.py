"""What an element says of the paragraphs within it: lists, indents and page breaks."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from assure.documents.html.cascade import Declarations
from assure.documents.html.parsing import name_of
from assure.report.word.blocks import Block, Paragraph, Span, Table, length_of, paragraphs_in
from assure.report.word.looks import points

_MOST_KEPT_TOGETHER = 1500
"""In characters. Word would leave most of a page blank to keep more on one."""


def mark_item(element: Element, blocks: list[Block], lists: Sequence[Element]) -> None:
    """Give a list's item its style. Its first paragraph takes the bullet or the number."""
    if name_of(element) != "li" or not lists:
        return
    depth = min(len(lists), 3)
    suffix, is_numbered = f" {depth}" * (depth > 1), name_of(lists[-1]) == "ol"
    for block in (each for each in blocks if isinstance(each, Paragraph) and each.style is None):
        kind = "Continue" if block is not blocks[0] else "Number" if is_numbered else "Bullet"
        block.style = f"List {kind}{suffix}"
        block.numbered_in = id(lists[-1]) if kind == "Number" else None


def place(element: Element, css: Declarations, blocks: list[Block], before: list[Block]) -> None:
    """Carry over an element's id, its rule, its hanging indent and what it says of page breaks."""
    if not (paragraphs := list(paragraphs_in(blocks))):
        return
    first = paragraphs[0]
    first.anchors += filter(None, [element.get("id")])
    first.starts_page |= css.get("break-before") == "page"
    first.under_a_rule |= first is blocks[0] and "solid" in css.get("border-top", "")
    first.hangs |= (points(css, "text-indent") or 0) < 0
    # A list that is drawn with hanging indents is a list all the same.
    if first.hangs and isinstance(bullet := first.parts[0], Span) and bullet.text.startswith("•\t"):
        bullet.text = bullet.text.removeprefix("•\t")
        first.style, first.hangs = "List Bullet 2" if points(css, "margin-left") else "List Bullet", False
    if css.get("break-before") == "avoid":
        keep_with_next(_ending(before))
    if css.get("break-inside") == "avoid" and length_of(blocks) <= _MOST_KEPT_TOGETHER:
        ending = {id(paragraph) for paragraph in paragraphs_in(_ending(blocks))}
        keep_with_next([paragraph for paragraph in paragraphs if id(paragraph) not in ending])
    if css.get("break-after") == "avoid":
        keep_with_next(_ending(blocks))


def _ending(blocks: list[Block]) -> list[Block]:
    """The last paragraph, or the last row."""
    if blocks and isinstance(table := blocks[-1], Table):
        return [block for cell in table.rows[-1].cells for block in cell.blocks]
    return blocks[-1:]


def keep_with_next(blocks: list[Block]) -> None:
    for paragraph in paragraphs_in(blocks):
        paragraph.keeps_with_next = True
