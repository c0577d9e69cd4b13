"""Defines the paragraphs and tables that every format is read into, before they are cut into passages."""

from dataclasses import dataclass, field


@dataclass
class Paragraph:
    source: str
    """The source's own characters."""
    is_heading: bool = False
    list_depth: int = 0
    """From 1, for an item of a list whose marker is not in the text, as in Word and HTML."""
    is_markdown: bool = False
    column: str = ""
    """The heading of the column that it stands in, where each column is for another year."""


@dataclass
class GridCell:
    """A cell and its extent, in columns or in points."""

    text: str
    left: float = 0
    right: float = 0

    def overlap(self, other: "GridCell") -> float:
        return min(self.right, other.right) - max(self.left, other.left)


@dataclass
class GridRow:
    """The cells of one row that are not empty."""

    cells: list[GridCell]
    source: str
    is_header: bool = False
    """Set where the format says so."""


@dataclass
class TableGrid:
    rows: list[GridRow]
    stub: float | None = 1
    """Where the column of row labels ends. `None` if empty cells were left out, so that places mean nothing."""
    continues: bool = False
    """Whether it is more of the table before it."""


Block = Paragraph | TableGrid


@dataclass
class Page:
    blocks: list[Block] = field(default_factory=list)
    number: int | None = None
    label: str | None = None
    ocr: bool = False
    doubtful: tuple[str, ...] = ()
    """The words with a digit that OCR is unsure of."""
