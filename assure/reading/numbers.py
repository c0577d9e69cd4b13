"""The number that a reply commits to."""

from assure.reading.refusals import assertions
from assure.reading.units import measure_at, unit_of
from assure.records.items import Item
from assure.text.quantities import find_quantities


def stated_numbers(item: Item, text: str) -> list[str]:
    kind = "year" if unit_of(item).year else "amount"
    for sentence in reversed(assertions(text)):
        for number in find_quantities(sentence):
            if number.kind == kind:
                return [sentence[number.start : number.end] + measure_at(sentence, number.end)[1]]
    return []
