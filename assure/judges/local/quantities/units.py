"""Applies a table's unit headings to the quantities in its cells."""

import re
from dataclasses import replace

from assure.documents.passages import Passage, TableCell, TableRow
from assure.documents.units import scale_of, stated_unit
from assure.nlp.en.quantities import Quantity, stated_currency

_RATIO = re.compile(r"\bper (?!year|annum|cent)|\b(?:EPS|ratio|intensity|rate$)", re.I)
_COUNT = re.compile(r"\b(?:number of|headcount)\b|(?:^|– )(?:[\w-]+ )?employees\b", re.I)
_PERCENT = re.compile(r"(?<![\d.])(?:%|\bper ?cent)", re.I)
_DENOMINATOR = re.compile(r"(?:/|\bper (?!cent))[^()]*")
_DATE_OR_UNIT = re.compile(r"(?:FY ?)?\d{4}\b|\(.*\)")
_MOST_MEGATONNES = 5000
"""No company reports more. A larger figure under `Mt` is in metric tons, as some write them."""


def full_column(cell: TableCell, row: TableRow) -> str:
    """Give "Emissions 2023" the unit that is printed only over "Emissions 2022 (1,000 tonnes)"."""
    name = _DATE_OR_UNIT.sub("", cell.column).strip()
    alike = (other.column for other in row.cells if name and _DATE_OR_UNIT.sub("", other.column).strip() == name)
    units = (unit.group() for column in alike if (unit := re.search(r" \(.*\)", column)))
    return cell.column if "(" in cell.column else cell.column + next(units, "")


def with_table_units(quantity: Quantity, cell: TableCell, passage: Passage) -> Quantity:
    """Return a cell's quantity with the sign, scale, currency and unit that its table gives it."""
    row = passage.row
    assert row is not None
    is_percent = not quantity.currency and (
        _PERCENT.search(f"{row.label} ({cell.column})") or (_PERCENT.search(row.unit) and not scale_of(row.unit))
    )
    measure = quantity.unit or ("percent" if is_percent else None)
    units = " ".join(_DENOMINATOR.sub("", text) for text in (row.label, cell.column, row.unit))
    return replace(
        quantity,
        value=-abs(quantity.value) if quantity.bracketed else quantity.value,
        scale=None if measure else quantity.scale or _scale(quantity, cell, row),
        currency=None if measure else stated_currency(units) or quantity.currency,
        unit=measure,
    )


def _scale(quantity: Quantity, cell: TableCell, row: TableRow) -> float | None:
    """Take the scale from the nearest unit: the cell's own, its label's, its column's, and then the table's."""
    own = cell.text[quantity.end :].strip()
    nearer = [stated_unit(text) for text in (own, row.label)]
    wider = [stated_unit(cell.column), row.unit]
    # A bare currency says nothing of the scale: "Change ($)" is in millions like the rest of its table.
    unit = next((unit for unit in nearer + wider if re.search(r"[^\W\d]|\d", unit)), "")
    if unit not in nearer and _is_exempt(f"{row.section} – {row.label}", unit):
        return None
    if re.search(r"\bMt", unit) and abs(quantity.value) > _MOST_MEGATONNES:
        return None
    return scale_of(unit)


def _is_exempt(name: str, unit: str) -> bool:
    """Say whether a row is a ratio or a count, which the unit of a table of amounts may not be meant for."""
    if re.search(r"\bshares\b", name, re.I) and re.search(r"\bshares? (?:\w+ )?in\b|except (?:\w+ )?shares?\b", unit):
        return True
    if _RATIO.search(name):
        return not _DENOMINATOR.search(re.split(r"(?i)except", unit)[0])
    return bool(_COUNT.search(name)) and (scale_of(unit) != 1e3 or bool(re.search(r"[$€£]|\bin\b|\bt(?:on|\b)", unit)))
