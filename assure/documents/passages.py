"""Defines the passages that a source is cut into."""

from assure.core.record import Record
from assure.core.responses import Evidence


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

    @property
    def file_and_page(self) -> tuple[str | None, int | None]:
        return self.file or self.chunk, self.page

    def as_evidence(self) -> Evidence:
        return Evidence(**{name: getattr(self, name) for name in Evidence.model_fields})
