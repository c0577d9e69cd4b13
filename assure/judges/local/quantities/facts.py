"""The quantities that a piece of evidence states, and whether a claimed quantity is one of them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from assure.documents.passages import TableCell
from assure.documents.search import Snippet
from assure.judges.local.quantities.units import with_table_units
from assure.nlp.en.quantities import Quantity, find_quantities, rounds_to, same_currency, years_in

_CLOCK = re.compile(r"\b\d{1,2}:\d{1,2}(?::\d\d)?\b|\b\d{1,2}(?:\.\d\d)?(?= ?[ap]\.?m\b)|\b\d{4}-\d\d-\d\d\b", re.I)
_LOOSEST_ABOUT, _FURTHEST_BOUND = 0.05, 0.25


@dataclass(frozen=True, eq=False)
class SourceQuantity:
    piece: Snippet
    quantity: Quantity
    """With the sign, scale, currency and unit that its table gives it."""
    cell: TableCell | None = None
    years: frozenset[float] = frozenset()
    """Known only for a cell: in prose it is for the model to say which year a quantity belongs to."""


def amounts_in(text: str) -> list[Quantity]:
    """Return the amounts in a text. Clock times and dates are left to the model."""
    masked = _CLOCK.sub(lambda clock: " " * len(clock.group()), text)
    return [quantity for quantity in find_quantities(masked) if quantity.kind == "amount"]


@lru_cache(maxsize=2000)
def facts_in(piece: Snippet) -> list[SourceQuantity]:
    row = piece.passage.row
    if row is None:
        return [SourceQuantity(piece, quantity) for quantity in amounts_in(piece.text)]
    facts = [SourceQuantity(piece, quantity) for quantity in amounts_in(row.label)]
    for cell in row.cells:
        found = amounts_in(cell.text)
        if len(found) == 1 and len(cell.text.split()) <= 4:
            years = years_in(cell.column) or years_in(row.label if len(row.label) < 25 else "")
            facts.append(SourceQuantity(piece, with_table_units(found[0], cell, piece.passage), cell, years))
        else:
            facts += [SourceQuantity(piece, quantity) for quantity in found]
    return facts


def states(fact: SourceQuantity, claimed: Quantity) -> bool:
    """Say whether the claimed quantity is a fair way to write the fact's. Signs are compared elsewhere."""
    stated = fact.quantity
    if not same_currency(claimed.currency, stated.currency):
        return False
    if claimed.spelt and stated.currency and not (claimed.currency or claimed.scale):
        return False
    if bool(claimed.unit) != bool(stated.unit):
        # A table often prints the percent sign on its first row only, and a range on its last quantity.
        plain = stated if claimed.unit else claimed
        return not (plain.currency or plain.spelt) and abs(claimed.value) == abs(stated.value)
    sizes = [stated.amount]
    if claimed.scale is None:
        sizes.append(stated.value)
    elif stated.scale is None:
        sizes += [stated.value * scale for scale in ((1e3, 1e6, 1e9) if fact.cell else (claimed.scale,))]
    return any(agrees(size, claimed) for size in sizes)


def agrees(exact: float, claimed: Quantity) -> bool:
    """Say whether a size, rounded as the claim rounds it or bounded as the claim bounds it, gives the claimed one."""
    exact, size, step = abs(exact), abs(claimed.amount), claimed.step * (claimed.scale or 1)
    if claimed.qualifier == "over" and size <= exact <= size * (1 + _FURTHEST_BOUND):
        return True
    if claimed.qualifier == "under" and size >= exact >= size * (1 - _FURTHEST_BOUND):
        return True
    if claimed.qualifier == "about" or size >= 10_000:
        zeros = len(re.sub(r".*[1-9]", "", f"{abs(claimed.value):.0f}")) if claimed.step == 1 else 0
        widest = size * 2 * (_LOOSEST_ABOUT if claimed.qualifier else 0.005)
        step = max(step, min(step * 10**zeros, widest))
    return rounds_to(exact, size, step)


def significant_digits(quantity: Quantity) -> int:
    return len(f"{abs(quantity.value) / quantity.step:.0f}".strip("0"))
