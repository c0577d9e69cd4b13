"""Whether a reply gives the quantities of a key point, in any spelling, unit or scale."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from assure.core.items import Item
from assure.core.responses import Reading
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.directions import FALL
from assure.nlp.en.measures import Measure
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import Quantity, find_quantities
from assure.nlp.en.quantity_contexts import amounts_in, measure_after, with_measure

# How far a reply's own rounding may move a quantity, without and with an "about".
_ROUNDING, _ROUGH_ROUNDING = 0.025, 0.05
_BELOW_ZERO = pattern(FALL.pattern, any_of("negative, minus, deficit, benefit, outflow, below zero, used"))
AMOUNT_IN_WORDS = pattern(
    any_of("half, halved, fortnights?, dozens?, twice, (?:doubl|tripl|trebl|quadrupl)\\w+, a (?:couple|pair) of"),
    r"\b(?:an?|one|two|three|four)[ -](?:third|quarter|fifth|sixth|eighth|tenth)s?\b",
    r"(?<![\d%] )\b(?:an?|one|first) (?:\w+ )?(?:hour|day|week|month|year|decade|century)\b(?! (?:earlier|ago|before))",
)


@dataclass(frozen=True)
class WrittenQuantity:
    """An amount, a year or a day, with the words that spell it."""

    quantity: Quantity
    text: str
    """With its unit of measure."""
    measure: Measure | None
    may_be_negative: bool

    @property
    def is_amount(self) -> bool:
        return self.quantity.kind == "amount"

    @property
    def size(self) -> str:
        return re.sub(r"^[-−–\u2010-\u2012]|(?<=[$€£])[-−]|[()]", "", self.text)


@lru_cache(maxsize=4096)
def written_quantities(text: str) -> tuple[WrittenQuantity, ...]:
    amounts = [each for each in amounts_in(text) if not (each.spelt and text[each.start : each.end].lower() == "one")]
    if re.fullmatch(r"(?i)\W*one\b(?: \w+)?\W*", text):
        amounts = amounts_in(text)
    dates = [each for each in find_quantities(text) if each.kind in ("year", "day")]
    falls = bool(_BELOW_ZERO.search(text))
    return tuple(
        WrittenQuantity(
            each, with_measure(text, each), measure_after(text, each), each.value < 0 or each.bracketed or falls
        )
        if each.kind == "amount"
        else WrittenQuantity(each, text[each.start : each.end], None, False)
        for each in sorted([*amounts, *dates], key=lambda each: each.start)
    )


def is_same(given: WrittenQuantity, wanted: WrittenQuantity, question: str, tolerance: float) -> bool:
    """Mark a quantity as a closed answer is marked. The reply may also round a little further than the experts."""
    one, other = given.quantity, wanted.quantity
    if (one.kind, other.kind) != ("amount", "amount"):
        return one.value == other.value and not any(each.unit or each.scale or each.currency for each in (one, other))
    if (one.value < 0 and not wanted.may_be_negative) or (other.value < 0 and not given.may_be_negative):
        return False
    # "Two" in "two of the 47 stores" is no 2% and no $2 million.
    if any(
        a.spelt and not (a.unit or a.scale or a.currency) and (b.unit or b.scale)
        for a, b in ((one, other), (other, one))
    ):
        return False
    rounding = _ROUGH_ROUNDING if one.qualifier == "about" else _ROUNDING
    return any(
        _meets(given.size, wanted.size, asked, tolerance)
        or (_meets(wanted.size, given.size, asked, 0) and _meets(given.size, wanted.size, asked, rounding))
        for asked in dict.fromkeys(["", question])
    )


def new_quantities(text: str, known: str) -> list[WrittenQuantity]:
    """Return the quantities of a text that another, such as its question, does not give."""
    given = written_quantities(known)
    return [each for each in written_quantities(text) if not any(is_same(other, each, "", 0) for other in given)]


def is_alike(given: WrittenQuantity, wanted: WrittenQuantity) -> bool:
    """Say whether two quantities could be values of one thing: two years, two shares, two sums of money."""

    def kind(each: WrittenQuantity) -> object:
        quantity = each.quantity
        return quantity.kind, bool(quantity.unit), bool(quantity.currency), each.measure and each.measure.dimension

    return kind(given) == kind(wanted)


def is_difference(change: Sequence[WrittenQuantity], ends: Sequence[WrittenQuantity]) -> bool:
    """Say whether the only amount of one text is the gap between two neighbouring amounts of another."""
    gaps, values = ([each for each in side if each.is_amount] for side in (change, ends))
    return len(gaps) == 1 and any(
        is_alike(one, other)
        and math.isclose(abs(one.quantity.amount - other.quantity.amount), abs(gaps[0].quantity.amount), rel_tol=0.01)
        for one, other in pairwise(values)
    )


@lru_cache(maxsize=50_000)
def _meets(answer: str, key: str, question: str, tolerance: float) -> bool:
    # The "How many" keeps a count such as 2000 from being taken for a year.
    item = Item(document="", question_id="", type="number", question=question or "How many?", answers=[key])
    return is_correct(item, Reading(answer=answer), tolerance) is True
