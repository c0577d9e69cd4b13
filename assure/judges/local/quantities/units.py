"""Applies a table's unit headings to the quantities in its cells."""

import re
from dataclasses import replace

from assure.documents.passages import Passage, TableCell
from assure.nlp.en.quantities import Quantity, stated_currency, stated_scale

_UNSCALED_ROW = re.compile(r"\bper (?:\w+ )?(?:share|unit)\b|\b(?:EPS|ratio|number of|employees)\b", re.I)
_PERCENT = re.compile(r"%|\bper ?cent", re.I)


def with_table_units(quantity: Quantity, cell: TableCell, passage: Passage) -> Quantity:
    """Return a cell's quantity with the sign, scale, currency and unit that its table gives it."""
    assert passage.row is not None
    label, unit = passage.row.label, passage.row.unit
    scale = quantity.scale or stated_scale(label) or stated_scale(cell.column)
    is_percent = not quantity.currency and (
        _PERCENT.search(f"{label} {cell.column}") or (_PERCENT.search(unit) and not stated_scale(unit))
    )
    measure = quantity.unit or ("percent" if is_percent else None)
    if scale is None and not _UNSCALED_ROW.search(f"{passage.row.section} {label}"):
        scale = stated_scale(unit)
    return replace(
        quantity,
        value=-abs(quantity.value) if quantity.bracketed else quantity.value,
        scale=None if measure else scale,
        currency=None if measure else stated_currency(f"{label} {cell.column} {unit}") or quantity.currency,
        unit=measure,
    )
