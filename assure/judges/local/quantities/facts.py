"""The quantities that a piece of evidence states, and whether a claimed quantity is one of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from assure.documents.passages import Passage, TableCell
from assure.documents.search import Snippet
from assure.judges.local.quantities.units import full_column, with_table_units
from assure.nlp.en.measures import Measure, measure_at
from assure.nlp.en.quantities import Quantity, rounds_to, same_currency, years_in
from assure.nlp.en.quantity_contexts import QuantityContext, amounts_in, amounts_in_context, measure_after, naming_terms

_LOOSEST_ABOUT, _FURTHEST_BOUND = 0.05, 0.25
_EARLY_IN_THE_YEAR = re.compile(r"\b(?:Jan|Feb)", re.I)
_RATE = re.compile(r"/|\bper\b")


@dataclass(frozen=True, eq=False)
class SourceQuantity:
    piece: Snippet
    quantity: Quantity
    """With the sign, scale, currency and unit that its table gives it."""
    context: QuantityContext
    cell: TableCell | None = None

    @property
    def years(self) -> frozenset[float]:
        return self.context.years

    def may_be_of(self, years: frozenset[float]) -> bool:
        """Say whether it is for one of some years. Where either side has none, it may be."""
        return not (years and self.years) or bool(years & self.years)


@lru_cache(maxsize=4000)
def facts_in(piece: Snippet) -> list[SourceQuantity]:
    row, heading = piece.passage.row, naming_terms(piece.passage.heading)
    if row is None:
        return [
            SourceQuantity(piece, quantity, replace(context, around=context.around | heading))
            for quantity, context in amounts_in_context(piece.text)
        ]
    name = naming_terms(f"{row.section} {row.label}")
    facts = [SourceQuantity(piece, found, QuantityContext(name, name | heading)) for found in amounts_in(row.label)]
    for cell in row.cells:
        near, found = name | naming_terms(cell.column), amounts_in_context(cell.text)
        if len(found) == 1 and len(cell.text.split()) <= 4:
            headed = cell.model_copy(update={"column": full_column(cell, row)})
            quantity = with_table_units(found[0][0], headed, piece.passage)
            years = years_in(cell.column) or years_in(row.label if len(row.label) < 25 else "")
            # A year that ends in January is often named after the one before.
            years |= {year - 1 for year in years if _EARLY_IN_THE_YEAR.search(cell.column)}
            measure = _cell_measure(quantity, headed, piece.passage)
            facts.append(
                SourceQuantity(piece, quantity, QuantityContext(near, near | heading, years, measure=measure), cell)
            )
        else:
            facts += [
                SourceQuantity(piece, quantity, replace(own, near=own.near | near, around=own.around | near | heading))
                for quantity, own in found
            ]
    return facts


def in_headings(facts: Sequence[SourceQuantity]) -> Iterator[SourceQuantity]:
    """Yield the quantities in the headings over some facts, such as the 100% of "on a 100% basis"."""
    for piece in {fact.piece.passage.heading: fact.piece for fact in reversed(facts)}.values():
        heading = Snippet(piece.passage.model_copy(update={"row": None}), piece.passage.heading, piece.place)
        yield from (SourceQuantity(heading, *found) for found in amounts_in_context(heading.text))


def _cell_measure(quantity: Quantity, cell: TableCell, passage: Passage) -> Measure | None:
    assert passage.row is not None
    if quantity.unit or quantity.currency:
        return None
    brackets = re.findall(r"\(([^()]*)\)", f"{passage.row.label} {cell.column}")
    units = [text for text in (*brackets, passage.row.unit) if not _RATE.search(text)]
    written = (measure_at(text, word.start())[0] for text in units for word in re.finditer(r"\b[^\W\d]", text))
    measure = measure_after(cell.text, quantity) or next(filter(None, written), None)
    # The k of kt is in the cell's scale already.
    return (
        replace(measure, size=1)
        if measure and measure.dimension == "mass" and measure.size == quantity.scale
        else measure
    )


def states(fact: SourceQuantity, claimed: Quantity, measure: Measure | None) -> bool:
    """Say whether the claimed quantity is a fair way to write the fact's. Signs are compared elsewhere."""
    stated, own = fact.quantity, fact.context.measure
    if not same_currency(claimed.currency, stated.currency):
        return False
    # A limit is not met by another limit near it: "below 30°C" does not say "below 25°C".
    is_limit = claimed.qualifier in ("over", "under") and claimed.qualifier == stated.qualifier
    claimed = replace(claimed, qualifier=None) if is_limit else claimed
    if stated.fraction and claimed.unit:
        return abs(stated.value - claimed.value) < 1
    if claimed.spelt and stated.currency and not (claimed.currency or claimed.scale):
        return False
    if bool(claimed.unit) != bool(stated.unit):
        # A table often prints the percent sign on its first row only, and a range on its last quantity.
        plain, is_measured = (stated, own) if claimed.unit else (claimed, measure)
        return not (plain.currency or plain.spelt or is_measured) and abs(claimed.value) == abs(stated.value)
    if measure and own:
        if measure.dimension != own.dimension:
            return False
        # A table's scale may stand where it was not found, so a cell in a plain unit is not held to it.
        if not (fact.cell and stated.scale is None and own.size == 1):
            return agrees(stated.amount * own.size / measure.size, claimed)
        return any(agrees(stated.value * scale / measure.size, claimed) for scale in (1, 1e3, 1e6))
    sizes = [stated.amount]
    if claimed.scale is None:
        sizes.append(stated.value)
    elif stated.scale is None:
        sizes += [stated.value * scale for scale in ((1e3, 1e6, 1e9) if fact.cell else (claimed.scale,))]
    return any(agrees(size, claimed) for size in sizes)


def is_like(fact: SourceQuantity, other: Quantity, measure: Measure | None) -> bool:
    """Say whether two quantities could be values of one thing: both shares, or both money, or both masses."""
    stated, own = fact.quantity, fact.context.measure
    if bool(stated.unit) != bool(other.unit) or (own and measure and own.dimension != measure.dimension):
        return False
    return not (stated.currency and measure) and not (other.currency and own) and not stated.spelt > other.spelt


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
