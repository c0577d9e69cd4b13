"""Defines the passages that a source is cut into."""

import re
from itertools import groupby

from assure.core.phrasing import some
from assure.core.record import Record
from assure.core.responses import Evidence

NUMBER = re.compile(r"\d(?:[\d,.]*\d)?")
"""A number as `Passage.doubtful` lists it: without its sign or unit."""


class TableCell(Record):
    column: str
    """Every heading above the cell, top first, such as `Year ended December 31, 2023`."""
    text: str


class TableRow(Record):
    table: int
    """Rows of one table in one file share this number."""
    label: str
    section: str = ""
    """The row that heads this row's group, such as `Current assets`."""
    unit: str = ""
    """What the table says of its unit and scale, such as `S$ million` or `in thousands, except per share`."""
    cells: list[TableCell]


class Passage(Record):
    """A paragraph at most, or one row of a table, on one page."""

    document: str | None
    """`None` for the experts' reasoning."""
    file: str | None = None
    page: int | None = None
    page_label: str | None = None
    chunk: str | None = None
    """Names the retrieved chunk that it is part of."""
    heading: str = ""
    """The nearest heading, or the table's caption."""
    text: str
    """What is searched and judged: clean prose, or a row spelt out with its headings."""
    quote: str
    """The source's own words, as they stand on the page."""
    row: TableRow | None = None
    ocr: bool = False
    """Whether it was read from a picture of the page."""
    doubtful: list[str] = []
    """Its numbers that OCR may have misread."""

    @property
    def file_and_page(self) -> tuple[str | None, int | None]:
        return self.file or self.chunk, self.page

    def as_evidence(self) -> Evidence:
        return Evidence(**{name: getattr(self, name) for name in Evidence.model_fields})


def pages_named(numbers: list[int]) -> str:
    """`page 3`, or `pages 1, 4–9`."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    names = [name for run in runs for name in ([f"{run[0]}–{run[-1]}"] if len(run) > 2 else map(str, run))]
    return f"{'page' if len(numbers) == 1 else 'pages'} {some(names, 20)}"
