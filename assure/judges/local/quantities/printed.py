"""Whether a figure is nowhere in a source, and follows from nothing at hand."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, permutations

from assure.documents.passages import NUMBER, Passage
from assure.documents.search import Snippet
from assure.judges.local.quantities import arithmetic
from assure.judges.local.quantities.facts import agrees, facts_in, is_like, significant_digits
from assure.nlp.en.quantities import Quantity
from assure.nlp.en.quantity_contexts import amounts_in

_SHARE = re.compile(r"%|per ?cent|\bpp\b|basis points|\bbps\b", re.I)
_SCALES = [1e3**power for power in range(-3, 4)]
_MOST_OPERANDS = 12
_Places = defaultdict[float, list[Snippet]]


class PrintedNumbers:
    """Every number of some passages, whatever it measures."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._all, self._shares = _Places(list), _Places(list)
        for place, passage in enumerate(passages):
            text = f"{passage.heading} {passage.text}"
            written = (number.replace(",", "") for number in NUMBER.findall(text))
            numbers = {float(number) for number in written if number.count(".") < 2}
            # Spelt numbers, fractions, and digits that spaces divide.
            if re.search(r"\d\s\d", text) or not passage.row:
                numbers |= {abs(amount.value) for amount in amounts_in(passage.text)}
            shares = numbers if _SHARE.search(text) else set()
            if not (shares or passage.row):
                shares = {each.value for each in amounts_in(passage.text) if each.fraction}
            piece = Snippet(passage, passage.text, place)
            for places, some in ((self._all, numbers), (self._shares, shares)):
                for number in some:
                    places[number].append(piece)

    def __contains__(self, figure: Quantity) -> bool:
        """A figure counts as printed if one rounds to it, in any scale. Every long text has every small number."""
        return any(self.places_of(figure))

    def places_of(self, figure: Quantity) -> Iterator[Snippet]:
        """Yield the passages that may print a figure. Tonnes and shares are no sums of money."""
        bare = Quantity(0, 0, abs(figure.value), figure.step)
        is_long = significant_digits(figure) > 2
        numbers = self._shares if figure.unit and not is_long else self._all
        scales = _SCALES if is_long and not figure.unit else [1]
        for number, pieces in numbers.items():
            if agrees(number, figure) or any(agrees(number * scale, bare) for scale in scales):
                yield from (piece for piece in pieces if not _is_unlike(figure, number, piece))


def _is_unlike(figure: Quantity, number: float, piece: Snippet) -> bool:
    if not (figure.currency or figure.unit):
        return False
    facts = [fact for fact in facts_in(piece) if abs(fact.quantity.value) == number]
    if figure.unit:
        return bool(facts) and all(fact.context.measure or fact.quantity.currency for fact in facts)
    return bool(facts) and not any(is_like(fact, figure, None) for fact in facts)


def follows_from(figure: Quantity, others: Iterable[Quantity]) -> bool:
    """Say whether a figure is the sum, difference, product, ratio or average of some others."""
    operands = list(islice((other for other in others if other.amount != figure.amount), _MOST_OPERANDS))
    return bool(arithmetic.total_or_average(figure, operands)) or any(
        arithmetic.relation(figure, first, second) or agrees(first.amount * second.amount, figure)
        for first, second in permutations(operands, 2)
    )
