"""Classifies the text of a table's cell as a number, a period, a unit or words."""

import re
from dataclasses import replace

from assure.documents.blocks import GridCell, GridRow
from assure.documents.units import CURRENCY, is_only_a_unit, stated_unit
from assure.nlp.numerals import ANY_NUMERAL, YEAR, has_ambiguous_mark, uses_decimal_comma, with_decimal_points

_AMOUNT = rf"(?:ca?\. ?|approx\. )?[-–−+(<>~≈≤≥▲▼↑↓ ]*{CURRENCY}?[-–−+( ]*{ANY_NUMERAL}[ )%]*"
_SUFFIX = r"(?:x|k|m|mn|bn|b|bps?|p?pts?|pp|[mb]illion|¢|[kM]?t|tCO2e|[kMG]Wh?)?"
_NOTE = r"(?: ?(?:\(\w{1,2}\)|[*†‡¹²³⁴⁵✓✔√●◆♦■▲▼△↑↓]))*"
_NUMBER_CELL = re.compile(rf"{_AMOUNT}(?:(?:[-–—]|to){_AMOUNT})?{_SUFFIX}\)?{_NOTE}")
_THOUSANDS_AS_A_UNIT = re.compile(rf"\(?(?:{CURRENCY}? ?000\b|1[,.'’ ]?000 ?(?:t|[kMG]Wh)).*")
_LONGEST_NUMBER = 50
_WORDS_IN_A_HEADING = 6
_FEWEST_DECIMAL_COMMAS = 2
_NIL = re.compile(rf"{CURRENCY}? ?(?:[-–—−]+|n/?\.?[am]\.?|nil) ?%?", re.I)
_YEAR_CELL = re.compile(rf"{YEAR}(?: ?[-–/] ?(?:\d\d)?\d\d)?{_NOTE}")
_MONTH = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_PERIOD = re.compile(
    rf"(?<![\d.,]){YEAR}(?!\d)|\b(?:FY|[1-4]Q|[12]H)\s?\d\d\b|\b(?:{_MONTH})\w*\.? \d|\d (?:{_MONTH})"
    r"|(?i:\b(?:ended|ending|as (?:of|at)|fiscal(?: years?)?$|quarters?$))"
)
_CURRENCY_ALONE = re.compile(CURRENCY)
_OPENER = re.compile(rf"\(? ?{CURRENCY} ?\(?|\(")
_CLOSER = re.compile(r"\)? ?%\)?|\)|\)? ?(?:bps?|p?pts?|x|¢)")

_PADDING = re.compile(r"(?<=[($€£]) +| +(?=[)%])")


def is_number(text: str) -> bool:
    """Recognise a number with its signs, or the dash that stands for none. A year does not count."""
    if len(text) > _LONGEST_NUMBER:
        return False
    is_figure = _NUMBER_CELL.fullmatch(text) and not is_year(text) and not _THOUSANDS_AS_A_UNIT.fullmatch(text)
    return bool(is_figure or _NIL.fullmatch(text))


def is_sentence(text: str) -> bool:
    """Recognise a cell of prose, which no heading is."""
    return len(text.split()) > _WORDS_IN_A_HEADING and text.rstrip('"”)').endswith((".", ";"))


def is_no_heading(text: str) -> bool:
    return len(text.split()) > _WORDS_IN_A_HEADING or is_number(text) or text.endswith(":")


def is_year(text: str) -> bool:
    return bool(_YEAR_CELL.fullmatch(text))


def are_successive_years(cells: list[GridCell]) -> bool:
    """Recognise years in a row, as column headings are. Target years and counts near 2,000 seldom are."""
    years = {int(cell.text[:4]) for cell in cells if is_year(cell.text)}
    return len(years) > 1 and max(years) - min(years) == len(years) - 1


def are_period_headings(cells: list[GridCell]) -> bool:
    return are_successive_years(cells) or any(is_period(cell.text) and not is_year(cell.text) for cell in cells)


def is_period(text: str) -> bool:
    """Recognise a period, such as `2023`, `1Q21`, `December 31,` or `Three months ended`."""
    return len(text) < 80 and bool(_PERIOD.search(text)) and not is_number(text)


def has_currency(text: str) -> bool:
    return bool(_CURRENCY_ALONE.search(text))


def is_currency(text: str) -> bool:
    return bool(_CURRENCY_ALONE.fullmatch(text))


def is_unit(text: str) -> bool:
    """Recognise a unit, alone or with a word or two, as in a corner cell."""
    return is_only_a_unit(text) or (len(text.split()) <= 3 and not is_period(text) and bool(stated_unit(text)))


def with_plain_numerals(rows: list[GridRow]) -> list[GridRow]:
    """Write `12 345` and `1.234,5` as `12,345` and `1,234.5`. `3.733` is thousands only among decimal commas."""
    numbers = [cell.text for row in rows for cell in row.cells if is_number(cell.text)]
    has_points = any(re.search(r"\.(?!\d{3}\b)\d|\b0\.\d|,\d{3},", text) for text in numbers)
    has_commas = not has_points and sum(map(uses_decimal_comma, numbers)) >= _FEWEST_DECIMAL_COMMAS

    def plain(cell: GridCell, source: str) -> GridCell:
        spaced = re.search(r"\d+ \d{3}", cell.text)
        if spaced and not re.search(spaced.group().replace(" ", "[ \u00a0\u2009\u202f]"), source):
            return cell  # Two figures on two lines of one cell.
        if not is_number(cell.text) or (uses_decimal_comma(cell.text) and not has_commas):
            return cell
        is_comma = has_commas and not has_ambiguous_mark(cell.text, ",")
        return replace(cell, text=with_decimal_points(cell.text, "," if is_comma else "."))

    return [replace(row, cells=[plain(cell, row.source) for cell in row.cells]) for row in rows]


def join_fragments(cells: list[GridCell]) -> list[GridCell]:
    """Rejoin a number with its `$`, `)` or `%`, which typesetters put in cells of their own."""
    joined: list[GridCell] = []
    for cell in cells:
        before = joined[-1].text if joined else ""
        opens = _OPENER.fullmatch(before) and (is_number(cell.text) or is_year(cell.text))
        closes = _CLOSER.fullmatch(cell.text) and (is_number(before) or is_number(before + cell.text))
        if opens or closes:
            space = " " if (before[-1] if opens else cell.text[0]).isalpha() else ""
            joined[-1] = GridCell(before + space + cell.text, joined[-1].left, cell.right)
        else:
            joined.append(cell)
    return [replace(cell, text=_PADDING.sub("", cell.text)) if is_number(cell.text) else cell for cell in joined]
