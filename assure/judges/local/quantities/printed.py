"""Whether a figure is nowhere in a source, and follows from nothing at hand."""

import re
from collections.abc import Iterable
from itertools import islice, permutations

from assure.documents.passages import NUMBER, Passage
from assure.judges.local.quantities import arithmetic
from assure.judges.local.quantities.facts import agrees, significant_digits
from assure.nlp.en.quantities import Quantity
from assure.nlp.en.quantity_contexts import amounts_in

_SHARE = re.compile(r"%|per ?cent|\bpp\b|basis points|\bbps\b", re.I)
_SCALES = [1e3**power for power in range(-3, 4)]
_MOST_OPERANDS = 12


class PrintedNumbers:
    """Every number of some passages, whatever it measures."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._all: set[float] = set()
        self._shares: set[float] = set()
        for passage in passages:
            text = f"{passage.heading} {passage.text}"
            written = (number.replace(",", "") for number in NUMBER.findall(text))
            numbers = {float(number) for number in written if number.count(".") < 2}
            # Spelt numbers, fractions, and digits that spaces divide.
            if re.search(r"\d\s\d", text) or not passage.row:
                numbers |= {abs(amount.value) for amount in amounts_in(passage.text)}
            self._all |= numbers
            if _SHARE.search(text):
                self._shares |= numbers
            elif not passage.row:
                self._shares |= {each.value for each in amounts_in(passage.text) if each.fraction}

    def __contains__(self, figure: Quantity) -> bool:
        """A figure counts as printed if one rounds to it, in any scale. Every long text has every small number."""
        bare = Quantity(0, 0, abs(figure.value), figure.step)
        is_long = significant_digits(figure) > 2
        numbers = self._shares if figure.unit and not is_long else self._all
        scales = _SCALES if is_long and not figure.unit else [1]
        return any(
            agrees(number, figure) or any(agrees(number * scale, bare) for scale in scales) for number in numbers
        )


def follows_from(figure: Quantity, others: Iterable[Quantity]) -> bool:
    """Say whether a figure is the sum, difference, product, ratio or average of some others."""
    operands = list(islice((other for other in others if other.amount != figure.amount), _MOST_OPERANDS))
    return bool(arithmetic.total_or_average(figure, operands)) or any(
        arithmetic.relation(figure, first, second) or agrees(first.amount * second.amount, figure)
        for first, second in permutations(operands, 2)
    )
