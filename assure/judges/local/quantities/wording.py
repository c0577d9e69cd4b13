"""Quantities and table rows as plain sentences, for the model and for the reason that a person reads."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from assure.documents.cells import is_sentence
from assure.documents.passages import TableCell, TableRow
from assure.documents.search import Snippet
from assure.judges.local.quantities.facts import SourceQuantity
from assure.judges.local.quantities.traces import Trace
from assure.nlp.en.quantities import MONTH, SCALE_NAMES, Quantity, years_in
from assure.nlp.en.quantity_contexts import with_measure
from assure.nlp.en.words import listed_terms, terms

_SYMBOLS = {"GBP": "£", "EUR": "€", "USD": "US$", "SGD": "S$", "AUD": "A$", "CAD": "C$", "HKD": "HK$", "INR": "₹"}
_CHANGE = re.compile(
    r"\b(?:(?:in|de)creas|declin|improv|reduc|grow|grew|ris(?:e|ing)|rose|f[ae]ll|drop|higher|lower|up\b|down\b|chang"
    r"|shr[aiu]nk|climb|jump|doubl|halv|worse|cut\b|(?:more|less) than)",
    re.I,
)
_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d|0)(?![\d:])")
_AM_PM = re.compile(r"\d ?[ap]\.?m\b", re.I)
_PREFIXED_TONNES = re.compile(r"\b([kMG]t)(?![a-z])")
_AS_OF = re.compile(r"(?i)^(?:as (?:of|at)|at|for) ")
_MOST_CELLS = 5


def spell(quantity: Quantity) -> str:
    code = quantity.currency or ""
    currency = _SYMBOLS.get(code) or (f"{code} " if code.isalpha() else code)
    unit = {"percent": "%", "points": " percentage points", None: ""}[quantity.unit]
    size = f"{abs(quantity.value):,.{quantity.decimals}f} {SCALE_NAMES.get(quantity.scale or 1, '')}".rstrip()
    return f"{'negative ' if quantity.value < 0 else ''}{currency}{size}{unit}"


def as_printed(fact: SourceQuantity) -> str:
    """Write a fact for a person to find: prose as it stands, and a cell with its table's scale."""
    row, quantity = fact.piece.passage.row, fact.quantity
    if row is None:
        return with_measure(fact.piece.text, quantity)
    prefixed = _PREFIXED_TONNES.search(f"{row.label} {fact.cell.column if fact.cell else ''} {row.unit}")
    return f"{spell(replace(quantity, scale=None))} {prefixed[1]}" if prefixed and quantity.scale else spell(quantity)


def as_trace(fact: SourceQuantity) -> Trace:
    return Trace(fact.quantity, as_printed(fact), "stated", (fact,), years=fact.years)


def period(fact: SourceQuantity) -> str:
    return f"{max(fact.years):.0f}"


def subject(fact: SourceQuantity, dated: bool = True) -> str:
    """Name a cell by its row and column."""
    row = fact.piece.passage.row
    name = f"“{_name(row)}”" if row else "this"
    if not (dated and fact.cell and fact.cell.column):
        return name
    return f"{name} in {fact.cell.column}" if years_in(fact.cell.column) else f"{name} under “{fact.cell.column}”"


@lru_cache(maxsize=400)
def named_share(claim: str, piece: Snippet) -> float:
    """Return how much of a row's label the claim repeats."""
    label = set(terms(re.sub(r"\(.*?\)", "", piece.passage.row.label))) if piece.passage.row else set()
    label = label - listed_terms("total") or label
    return len(label & set(terms(claim))) / len(label) if label else 0.0


def names_row(claim: str, piece: Snippet) -> bool:
    return named_share(claim, piece) >= 0.6


def row_as_sentence(
    row: TableRow, facts: Sequence[SourceQuantity], claim: str, needed: Mapping[SourceQuantity, str | None]
) -> str:
    """Say the `needed` cells, in the claim's way where that is given, and the others that bear most on the claim."""
    by_cell = {id(fact.cell): fact for fact in facts}
    wanted = set(terms(claim))
    bearing = {
        id(cell): 100 * (by_cell.get(id(cell)) in needed) + len(wanted & set(terms(f"{cell.column} {cell.text}")))
        for cell in row.cells
    }
    ranked = sorted(bearing, key=lambda cell: -bearing[cell])
    least = min(bearing.values(), default=0)
    singled_out = sum(score > least for score in bearing.values())
    kept = ranked[: min(_MOST_CELLS, singled_out + 1 if singled_out else _MOST_CELLS)]
    kept = _named_prose(row, wanted, {id(fact.cell) for fact in needed}) or kept
    name, said = _name(row), []
    is_dated = all(years_in(cell.column) or not cell.column for cell in row.cells)
    for cell in (cell for cell in row.cells if id(cell) in kept):
        fact = by_cell.get(id(cell))
        value = cell.text if fact is None else needed.get(fact) or _with_words(fact, cell)
        if is_dated:
            said.append(f"{value} in {_AS_OF.sub('', cell.column)}" if cell.column else value)
        else:
            said.append(f"{cell.column} was {value}" if cell.column else value)
    if not said:
        return f"{name}."
    return f"{name} was {', '.join(said)}." if is_dated else f"For {name}, {', '.join(said)}."


def _named_prose(row: TableRow, wanted: set[str], needed: set[int]) -> list[int]:
    """Pick the columns of prose that a claim names. The model would credit one with what its neighbour says."""
    if sum(is_sentence(cell.text) for cell in row.cells) < 2:
        return []
    names = [set(terms(cell.column)) for cell in row.cells]
    shared = set.intersection(*names)
    named = [id(cell) for cell, name in zip(row.cells, names, strict=True) if name > shared and name - shared <= wanted]
    return named and [*named, *needed]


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
    alike = [f for f in dated if f.quantity.unit == later.quantity.unit and _column_words(f) == _column_words(later)]
    starts = [fact for fact in alike if max(fact.years) < max(later.years)]
    earlier = max(starts, key=lambda fact: bool(years & fact.years), default=None)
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
    return ": ".join(filter(None, (row.section.rstrip(":"), row.label))) or "The total"


def with_unit(row: TableRow) -> TableRow:
    """Put a unit of measure after the row's label. Scales and currencies are written with each figure."""
    unit = re.sub(r"(?i)\b(?:in|(?:thousand|million|billion)s?(?: of)?)\b|\S*000s?", "", row.unit).strip(" ,()")
    is_new = (
        unit
        and len(unit) < 25
        and unit not in row.label
        and not re.search(r"(?i)[$€£%]|^(?:k|m|bn)$|except|dollar", unit)
    )
    return row.model_copy(update={"label": f"{row.label} ({unit})"}) if is_new else row


def _with_words(fact: SourceQuantity, cell: TableCell) -> str:
    words = cell.text[fact.quantity.end :].strip()
    return f"{as_printed(fact)} {words}".strip()


def _column_words(fact: SourceQuantity) -> set[str]:
    column = re.sub(rf"\(.*?\)|{MONTH}|(?i:restated|as of)", "", fact.cell.column if fact.cell else "")
    return {term for term in terms(column) if term.isalpha()}
