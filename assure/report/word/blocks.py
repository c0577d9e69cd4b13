"""The report as Word sees it: paragraphs of spans, and tables of those."""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Look:
    """What a span keeps of its HTML's styling. Fonts and sizes are left to Word's styles."""

    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    small: bool = False
    colour: str | None = None
    fill: str | None = None
    """Both colours are six hexadecimal digits."""
    link: str | None = None
    """An id elsewhere in the report."""


@dataclass
class Span:
    text: str
    look: Look = Look()


@dataclass
class Picture:
    html: str
    """An element that draws it."""
    description: str
    png: bytes = b""
    width: float = 0
    height: float = 0
    """In points, once it is drawn."""


@dataclass
class Paragraph:
    style: str | None = None
    """A built-in style's name. `None` is the plain text of wherever it stands."""
    parts: list[Span | Picture] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    alignment: str | None = None
    fill: str | None = None
    hangs: bool = False
    under_a_rule: bool = False
    numbered_in: int | None = None
    """Tells numbered lists apart, so that each starts at 1."""
    starts_page: bool = False
    keeps_with_next: bool = False

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Span))


@dataclass
class Cell:
    blocks: list["Block"]
    columns: int = 1
    rows: int = 1
    width: float | None = None
    """In points, where the HTML states it."""
    fill: str | None = None


@dataclass
class Row:
    cells: list[Cell]
    is_header: bool = False


@dataclass
class Table:
    rows: list[Row]
    fits_its_text: bool = False


Block = Paragraph | Table


def paragraphs_in(blocks: list[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        else:
            yield from paragraphs_in([each for row in block.rows for cell in row.cells for each in cell.blocks])


def length_of(blocks: list[Block]) -> int:
    """Roughly how many characters' room they take. A short paragraph still takes some of a line."""
    return sum(max(len(paragraph.text), 10) for paragraph in paragraphs_in(blocks))
