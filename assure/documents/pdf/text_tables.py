"""Finds tables whose cells are short paragraphs, such as a list of targets with their progress."""

from bisect import bisect_right
from dataclasses import dataclass

from assure.documents.blocks import GridCell, GridRow, TableGrid
from assure.documents.pdf.lines import PdfLine, Phrase, cell_text
from assure.documents.prose import MOST_WORDS

_FEWEST_COLUMNS = 3
_WORDS_IN_A_HEADING = 5
_WIDEST_GAP = 4.5


@dataclass
class TextTable:
    lines: list[PdfLine]
    """The first holds the headings."""
    rows: list[list[Phrase]]

    def grid(self) -> TableGrid:
        headings = self.lines[0].phrases
        rows = [_row(phrases, headings) for phrases in [headings, *self.rows]]
        rows[0].is_header = True
        return TableGrid(rows)


def find_text_tables(lines: list[PdfLine]) -> list[PdfLine | TextTable]:
    parts: list[PdfLine | TextTable] = []
    index = 0
    while index < len(lines):
        table = _table_under(lines[index], lines[index + 1 :]) if _may_be_headings(lines[index]) else None
        parts.append(table or lines[index])
        index += len(table.lines) if table else 1
    return parts


def _may_be_headings(line: PdfLine) -> bool:
    return len(line.phrases) >= _FEWEST_COLUMNS and all(
        len(phrase.source.split()) <= _WORDS_IN_A_HEADING and phrase.source[0].isalnum() for phrase in line.phrases
    )


def _table_under(header: PdfLine, following: list[PdfLine]) -> TextTable | None:
    """Take the lines that keep to the headings' columns. A row starts where the drawing turns back and leaves a gap."""
    rows: list[list[PdfLine]] = []
    lowest, column = header.baseline, len(header.phrases)
    for line in following:
        gap = (line.baseline - lowest) / line.size
        if gap > _WIDEST_GAP or line.baseline <= header.baseline or not _keeps_to_columns(line, header):
            break
        if not rows or (_column(line.phrases[0], header.phrases) < column and gap > 1.45):
            rows.append([])
        rows[-1].append(line)
        lowest, column = max(lowest, line.baseline), _column(line.phrases[-1], header.phrases)
    phrases = [[phrase for line in row for phrase in line.phrases] for row in rows]
    while phrases and len({_column(phrase, header.phrases) for phrase in phrases[-1]}) < 2:
        del rows[-1], phrases[-1]
    is_headed = any(phrase.font != header.phrases[-1].font for row in phrases[:1] for phrase in row)
    is_brief = all(sum(len(phrase.source.split()) for phrase in row) <= 1.5 * MOST_WORDS for row in phrases)
    if len(rows) < 2 or not is_headed or not is_brief:
        return None
    return TextTable([header, *(line for row in rows for line in row)], phrases)


def _column(phrase: Phrase, headings: list[Phrase]) -> int:
    return bisect_right([heading.left - heading.size / 2 for heading in headings], phrase.left) - 1


def _keeps_to_columns(line: PdfLine, header: PdfLine) -> bool:
    for phrase in line.phrases:
        column = _column(phrase, header.phrases)
        if column < 0 or phrase.left > header.phrases[column].left + 3 * phrase.size or phrase.size > 1.2 * header.size:
            return False
        if any(phrase.right > heading.left for heading in header.phrases[column + 1 :]):
            return False
    return True


def _row(phrases: list[Phrase], headings: list[Phrase]) -> GridRow:
    texts = ("\n".join(p.source for p in phrases if _column(p, headings) == n) for n in range(len(headings)))
    cells = [GridCell(cell_text(text), column, column + 1) for column, text in enumerate(texts) if text]
    return GridRow(cells, "\n".join(phrase.source for phrase in phrases))
