from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from assure.core.folding import letters_and_digits
from assure.documents.pdf.crops import crop_page
from assure.documents.pdf.locating import Area, PlacedWord, find_headings, find_quotes
from tests.documents.pdfs import text, written


def words(*lines):
    """Each line is 20 points under the last. Two spaces begin a column."""
    return [
        PlacedWord(letters_and_digits(word), Area(left := 150 * column + 32 * at, 20 * down, left + 30, 20 * down + 10))
        for down, line in enumerate(lines)
        for column, cell in enumerate(line.split("  "))
        for at, word in enumerate(cell.split())
    ]


def line_of(found):
    return found[-1][0].area.top / 20 if found else None


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        (["Other sales  5  4", "Sales  5  4"], 1),
        (["Sales  5  4", "Costs  3  2", "Sales  5  4"], None),
        (["Sales  5  41"], None),
        (["Sales  5", "Costs  4"], None),
    ],
)
def test_a_quote_is_found_only_where_it_surely_stands(lines, line):
    assert line_of(find_quotes(words(*lines), ["Sales 5 4"], [])) == line


def test_of_two_identical_rows_the_one_in_the_other_quotes_table_is_found():
    page = words("Gas  Non-", "Tonnes  cash", "Sales  5", "Costs  3", "Oil  Non-cash", "Sales  5", "Costs  9")
    assert [line_of(find_quotes(page, [other, "Sales 5"], ["Non-cash"])) for other in ("Costs 3", "Costs 9")] == [2, 5]


def test_a_table_that_is_drawn_by_columns_is_read_by_its_lines():
    drawn = sorted(words("Costs  3  2", "Sales  5  4"), key=lambda word: word.area.left)
    assert line_of(find_quotes(drawn, ["Sales 5 4"], [])) == 1


def test_the_nearest_headings_above_a_row_are_found_and_no_sentence_that_names_them():
    page = words(
        "Tonnes  2024  2023", "Gas  1  2", "Dollars  2024  2023", "In 2024 and 2023 all of it rose", "Oil  5  4"
    )
    row = Area(0, 80, 330, 90)
    assert find_headings(page, row, ["2024", "2023"]).top == 40
    assert find_headings(page, row, ["2022", "2021"]) is None


def table(rows):
    lines = [("Tonnes", "2024", "2023"), *((f"Site {n}", f"{n}10", f"{n}20") for n in range(1, rows + 1))]
    return "".join(
        text(cell, 780 - 16 * n, x)
        for n, line in enumerate(lines)
        for cell, x in zip(line, (60, 300, 400), strict=True)
    )


def marked_rows(crop):
    """Where the mark's top and bottom are, in points from the crop's top."""
    pixels = np.asarray(Image.open(BytesIO(crop.png)).convert("RGB"), dtype=int)
    rows = np.flatnonzero((pixels[..., 0] - pixels[..., 2] > 100).any(axis=1)) * crop.height / len(pixels)
    return rows.min(), rows.max()


def test_a_crop_runs_from_the_headings_to_the_marked_row_and_skips_a_long_way_between(tmp_path):
    (path := tmp_path / "table.pdf").write_bytes(written(table(40)))
    second, fourth, far = (crop_page(path, 1, [f"Site {n} {n}10 {n}20"], ["2024", "2023"]) for n in (2, 4, 35))
    assert marked_rows(fourth)[0] - marked_rows(second)[0] == pytest.approx(2 * 16, abs=1)
    assert marked_rows(second)[0] == pytest.approx(2 * 16, abs=6)
    assert marked_rows(second)[1] - marked_rows(second)[0] < 16
    assert far.height < 7 * 16
    assert far.width == pytest.approx(380, abs=15)


def test_there_is_no_crop_of_a_row_that_the_page_lacks_or_whose_headings_it_lacks(tmp_path):
    (path := tmp_path / "table.pdf").write_bytes(written(table(3)))
    assert crop_page(path, 1, ["Site 2 210 999"], ["2024", "2023"]) is None
    assert crop_page(path, 1, ["Site 2 210 220"], ["2019", "2018"]) is None


def test_the_mark_on_a_slanting_row_takes_in_no_other_row(tmp_path):
    (path := tmp_path / "table.pdf").write_bytes(written(f"q 1 .03 -.03 1 30 0 cm {table(3)} Q"))
    crop = crop_page(path, 1, ["Site 2 210 220"], ["2024", "2023"])
    pixels = np.asarray(Image.open(BytesIO(crop.png)).convert("RGB"), dtype=int)
    is_marked = (pixels[..., 0] - pixels[..., 2] > 100).any(axis=0)
    assert np.count_nonzero(np.diff(is_marked.astype(int), prepend=0) == 1) == 3
