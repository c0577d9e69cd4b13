"""Keeps a spreadsheet program from running a CSV cell as a formula, and gives the text back as it was.

Such a cell is written after an apostrophe, and its row is marked, since an apostrophe may also be a tester's own.
"""

import re
from dataclasses import replace

from assure.datasets.grid import Grid, heading_words

MARK = "apostrophe_added"
# Text with apostrophes of its own gains one too, so that taking one off is always right.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def with_apostrophe(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def remove_apostrophes(grid: Grid) -> None:
    mark = heading_words(MARK)
    headings = ((row.number, column, text) for row in grid.rows[:50] for column, text in row.typed.items())
    top, marks = next(((row, column) for row, column, text in headings if heading_words(text) == mark), (0, 0))
    for row in (row for row in grid.rows if row.number > top and marks in row.cells):
        for column, cell in row.cells.items():
            if cell.text.startswith("'") and _FORMULA.match(cell.text):
                row.cells[column] = replace(cell, text=cell.text[1:])
