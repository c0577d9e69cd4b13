"""Quantities and table rows as plain sentences, for the model and for the reason that a person reads."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from assure.documents.passages import TableCell, TableRow
from assure.judges.local.quantities.facts import SourceQuantity
from assure.nlp.en.quantities import Quantity, years_in
from assure.nlp.en.words import terms

_SCALE_NAMES = {1e3: " thousand", 1e5: " lakh", 1e6: " million", 1e7: " crore", 1e9: " billion", 1e12: " trillion"}
_SYMBOLS = {"GBP": "£", "EUR": "€", "USD": "US$", "SGD": "S$", "AUD": "A$", "CAD": "C$", "HKD": "HK$", "INR": "₹"}
_CHANGE = re.compile(
    r"\b(?:(?:in|de)creas|declin|improv|reduc|grow|grew|ris(?:e|ing)|rose|f[ae]ll|drop|higher|lower|up\b|down\b|chang"
    r"|shr[aiu]nk|climb|jump|doubl|halv|worse|cut\b|(?:more|less) than)",
    re.I,
)
_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d|0)(?![\d:])")
_AM_PM = re.compile(r"\d ?[ap]\.?m\b", re.I)
_MOST_CELLS = 5


def spell(quantity: Quantity) -> str:
    decimals = len(f"{quantity.step:f}".rstrip("0").partition(".")[2])
    code = quantity.currency or ""
    currency = _SYMBOLS.get(code) or (f"{code} " if code.isalpha() else code)
    unit = {"percent": "%", "points": " percentage points", None: ""}[quantity.unit]
    size = f"{abs(quantity.value):,.{decimals}f}{_SCALE_NAMES.get(quantity.scale or 1, '')}"
    return f"{'negative ' if quantity.value < 0 else ''}{currency}{size}{unit}"


def describe(fact: SourceQuantity) -> str:
    row = fact.piece.passage.row
    if row is None or fact.cell is None:
        return f"the source has {spell(fact.quantity)}"
    return f"the source has {spell(fact.quantity)} for {row.label or 'this row'}{_under(fact.cell)}"


def row_as_sentence(
    row: TableRow, facts: Sequence[SourceQuantity], claim: str, as_claimed: Mapping[SourceQuantity, str]
) -> str:
    """Say the cells that bear on the claim. A quantity that the claim only rounds is written the claim's way."""
    by_cell = {id(fact.cell): fact for fact in facts}
    wanted = set(terms(claim))

    def bearing(cell: TableCell) -> tuple[bool, int]:
        return by_cell.get(id(cell)) in as_claimed, len(wanted & set(terms(f"{cell.column} {cell.text}")))

    kept = sorted(row.cells, key=bearing, reverse=True)[:_MOST_CELLS]
    said = []
    for cell in (cell for cell in row.cells if any(cell is other for other in kept)):
        fact = by_cell.get(id(cell))
        value = cell.text if fact is None else as_claimed.get(fact) or _with_words(fact, cell)
        said.append(f"{value}{_under(cell)}")
    return f"{_name(row)} was {', '.join(said)}." if said else f"{_name(row)}."


def change_in_row(row: TableRow, facts: Sequence[SourceQuantity], claim: str) -> str:
    """Say how a row moved between the years that a claim about a change means."""
    if not _CHANGE.search(claim):
        return ""
    dated = sorted((fact for fact in facts if len(fact.years) == 1 and fact.cell), key=lambda fact: -max(fact.years))
    wanted, years = set(terms(claim)), years_in(claim)
    ends = [fact for fact in dated if not years or max(years) in fact.years]
    later = max(ends, key=lambda fact: len(wanted & _column_words(fact)), default=None)
    if later is None:
        return ""
    starts = [f for f in dated if max(f.years) < max(later.years) and f.quantity.unit == later.quantity.unit]
    earlier = max(starts, key=lambda f: (bool(years & f.years), _column_words(f) == _column_words(later)), default=None)
    if earlier is None:
        return ""
    new, old = later.quantity.value, earlier.quantity.value
    # Costs and outflows are printed below zero, yet people speak of their size.
    new, old = (-new, -old) if new < 0 and old < 0 else (new, old)
    period = f"from {max(earlier.years):.0f} to {max(later.years):.0f}"
    if new == old:
        return f"{_name(row)} did not change {period}."
    step = replace(later.quantity, value=abs(new - old), unit=later.quantity.unit and "points")
    share = f", or {abs(new - old) / old:.1%}," if old > 0 and not step.unit else ""
    return f"{_name(row)} {'increased' if new > old else 'decreased'} by {spell(step)}{share} {period}."


def with_clock_of(claim: str, text: str) -> str:
    """Write 24-hour times with am and pm, where the claim does."""

    def twelve_hour(time: re.Match[str]) -> str:
        hour, minute = int(time[1]), int(time[2])
        return f"{(hour - 1) % 12 + 1}:{minute:02} {'pm' if 12 <= hour < 24 else 'am'}"

    return _TIME.sub(twelve_hour, text) if _AM_PM.search(claim) and not _AM_PM.search(text) else text


def _name(row: TableRow) -> str:
    has_own_unit = row.unit and len(row.unit) < 25 and not re.search(r"[$€£%]|illion|housand|000", row.unit)
    name = ": ".join(filter(None, (row.section.rstrip(":"), row.label))) or "The total"
    return f"{name} ({row.unit})" if has_own_unit else name


def _with_words(fact: SourceQuantity, cell: TableCell) -> str:
    words = cell.text[fact.quantity.end :].strip()
    return f"{spell(fact.quantity)} {words}".strip()


def _under(cell: TableCell) -> str:
    return f" {'in' if years_in(cell.column) else 'for'} {cell.column}" if cell.column else ""


def _column_words(fact: SourceQuantity) -> set[str]:
    return {term for term in terms(fact.cell.column if fact.cell else "") if term.isalpha()}
