"""The other ways in which a number, or its key, may have been meant."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from assure.core.items import Item
from assure.nlp.en.answers.units import main_quantity, unit_of
from assure.nlp.en.measures import measure_at
from assure.nlp.en.phrases import pattern
from assure.nlp.en.quantities import Quantity, stated_currency
from assure.nlp.numerals import has_ambiguous_mark, with_decimal_points

_COUNTS = pattern(r"\bhow many\b|\bnumber of\b")
_IN_WHOLE_MONEY = pattern(r"\b(?:in|how many) (?:\w+ )?(?:dollars|euros|pounds)\b")
_LOOSE_DASH = re.compile(r"^[-–—] ")


class OtherReading(NamedTuple):
    answer: str
    key: str
    reason: str


def other_readings(item: Item, answer: str, key: str) -> Iterator[OtherReading]:
    number, expected = main_quantity(answer), main_quantity(key)
    if number is None or expected is None:
        return
    # English has commas between thousands, so "9,400" is in doubt only beside a key with three decimals.
    if has_ambiguous_mark(answer, ".," if expected.step == 0.001 else "."):
        reason = f"The reply gives {answer}, which is right only if it is written with a decimal comma."
        yield OtherReading(with_decimal_points(answer, ","), key, reason)
    if _LOOSE_DASH.match(answer):
        reason = f"The reply gives {answer}, which is right only if the dash is a minus sign."
        yield OtherReading(_LOOSE_DASH.sub("-", answer), key, reason)
    if _may_lack_its_scale(item, number, key, expected):
        for scale in ("thousand", "million", "billion"):
            reason = f"The reply gives {answer}, which is right only if the key is in {scale}s. State the key's scale."
            yield OtherReading(answer, f"{key[: expected.end]} {scale}{key[expected.end :]}", reason)
    measure, wanted = measure_at(answer, number.end)[0], unit_of(item, key).measure
    if (
        measure
        and wanted
        and measure.dimension == wanted.dimension
        and {measure.working, wanted.working} == {True, None}
    ):
        reason = f"The reply gives {answer} and the key {key}, but only one of them counts in working time."
        # A working week has five days.
        size, wanted_size = (5 if unit.size == 7 else unit.size for unit in (measure, wanted))
        yield OtherReading(f"{number.value * size / wanted_size:f}", key, reason)


def _may_lack_its_scale(item: Item, number: Quantity, key: str, expected: Quantity) -> bool:
    """Say whether the key may have been copied from a table "in millions". A count of 17 is not 17,000."""
    unit = unit_of(item, key)
    if unit.scale != 1 or unit.measure or unit.percent or unit.year or stated_currency(item.question):
        return False
    if _IN_WHOLE_MONEY.search(item.question):
        return False
    in_full = not (expected.currency or _COUNTS.search(item.question)) or abs(expected.value) >= 100
    return bool(number.scale) or (in_full and abs(number.value) >= 999 * abs(expected.value))
