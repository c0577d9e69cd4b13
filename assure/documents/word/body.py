"""Reads the paragraphs and tables of a Word file's body, notes, headers and footers."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from assure.documents.blocks import Block, Page, Paragraph
from assure.documents.lists import MARKER
from assure.documents.merged_cells import SpanningCell, read_table
from assure.documents.runs import Run, are_bold, join_runs
from assure.documents.word import colours
from assure.documents.word.elements import NAMESPACES, Element, find, is_on, nearest, tag, value
from assure.documents.word.numbering import Label, Numbering
from assure.documents.word.package import Package, open_package
from assure.documents.word.styles import Styles
from assure.documents.word.tables import table_rows
from assure.documents.word.text import ParagraphText, Surroundings

_HIDDEN_SHAPE = "ancestor::*[wp:docPr[@hidden = '1' or @hidden = 'true'] or contains(@style, 'visibility:hidden')]"
_NOTES = {"footnotes": ("w:footnote", "w:footnoteReference"), "endnotes": ("w:endnote", "w:endnoteReference")}


def read_pages(path: Path) -> list[Page]:
    return [Page(list(_Reader(open_package(path)).blocks()))]


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package.part("styles"))
        self._numbering = Numbering(package.part("numbering"), self._styles)
        self._paper = colours.paper_colour(package)
        self._cited: set[tuple[str, str]] = set()
        self._plain_paragraphs = 0
        """How many of those read so far are not all bold."""

    def blocks(self) -> Iterator[Block]:
        body = list(nearest(self._package.document, "w:p", "w:tbl"))
        over_pictures = set(colours.over_pictures(body))
        paper, unknown = Surroundings(self._paper), Surroundings(None)
        yield from self._read((element, unknown if element in over_pictures else paper) for element in body)
        for kind, (name, reference) in _NOTES.items():
            for note in nearest(self._package.part(kind), name):
                if (tag(reference), value(note, "w:id")) in self._cited:
                    yield from self._contents(note, paper)
        for part in self._margins():
            yield from self._contents(part, paper)

    def _margins(self) -> Iterable[Element]:
        """Give the headers and footers, less those for first or even pages where no page uses them."""
        sections = list(self._package.document.iter(tag("w:sectPr")))
        unused = {
            "first": not any(is_on(section, "w:titlePg") for section in sections),
            "even": not is_on(self._package.part("settings"), "w:evenAndOddHeaders"),
        }
        references = (
            found for section in sections for found in nearest(section, "w:headerReference", "w:footerReference")
        )
        links = (value(reference, "r:id") for reference in references if not unused.get(value(reference, "w:type")))
        return dict.fromkeys(self._package.parts[link][1] for link in links if link in self._package.parts)

    def _contents(self, container: Element, surroundings: Surroundings) -> Iterator[Block]:
        return self._read((element, surroundings) for element in nearest(container, "w:p", "w:tbl"))

    def _read(self, elements: Iterable[tuple[Element, Surroundings]]) -> Iterator[Block]:
        # A paragraph whose mark is deleted runs on into the next one.
        runs: list[Run] = []
        shown: list[Element] = []
        for element, surroundings in elements:
            if element.tag == tag("w:tbl"):
                yield from self._paragraph(runs, shown)
                yield from read_table(list(table_rows(element, self._styles, surroundings, self._cell)))
            else:
                text = ParagraphText(element, self._styles, surroundings)
                runs += text.runs()
                shown += text.shown
                if any(find(element, f"w:pPr/w:rPr/{change}") is not None for change in ("w:del", "w:moveFrom")):
                    continue
                label = self._numbering.label(element)
                if label and not text.shows_label(label.properties):
                    label = label._replace(text="")
                yield from self._paragraph(runs, shown, self._styles.of_paragraph(element), label)
            runs, shown = [], []
        yield from self._paragraph(runs, shown)

    def _paragraph(
        self, runs: list[Run], shown: list[Element], style_id: str = "", label: Label | None = None
    ) -> Iterator[Block]:
        source = join_runs(runs).strip()
        is_heading = self._styles.is_heading(style_id)
        self._plain_paragraphs += not are_bold(runs)
        # A cell may hold nothing but its number. The number of a paragraph that is struck out goes with it.
        if label and label.text and (source or not shown):
            source = f"{label.text} {source}".strip()
        depth = label.level + 1 if label else int(bool(re.match("List (Bullet|Number)", self._styles.name(style_id))))
        if source:
            has_marker = label and label.text and MARKER.match(source)
            yield Paragraph(source, is_heading=is_heading, list_depth=0 if is_heading or has_marker else depth)
        for run in shown:
            self._cited.update((child.tag, value(child, "w:id")) for child in run)
            for box in nearest(run, "w:txbxContent"):
                if not box.xpath(_HIDDEN_SHAPE, namespaces=NAMESPACES):
                    yield from self._contents(box, Surroundings(colours.behind_text_box(box, self._paper)))

    def _cell(self, cell: Element, surroundings: Surroundings) -> SpanningCell:
        before = self._plain_paragraphs
        blocks = list(self._contents(cell, surroundings))
        return SpanningCell(blocks, is_bold=self._plain_paragraphs == before)
