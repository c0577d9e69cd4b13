"""The unit that a question or its key sets, and the units that replies use."""

from dataclasses import dataclass
from functools import lru_cache

from assure.core.items import Item
from assure.nlp.en.measures import Measure, measure_at, period_in
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import Quantity, stated_currency, stated_scale
from assure.nlp.en.worded_quantities import answer_quantities

_BEFORE_A_UNIT = pattern(r"\b(?:in|how many|number of)(?: (?:thousand|million|billion)s?(?: of)?)? |\(")
_IN_PERCENT = pattern("%(?<!\\d%)", any_of("per ?cent(?:age)?s?"))
_HOW_MUCH = pattern(any_of("how (?:many|much|long), number of, amount, total"))
_WHEN = pattern(
    r"\b(?:what|which)(?: \w+)? year\b|^(?:by |since )?when\b|\bwhat (?:is|was) the(?: [\w-]+){0,3} year\b(?![ -]end)"
)


@dataclass(frozen=True)
class AnswerUnit:
    """What an answer is counted in."""

    scale: float = 1
    currency: str | None = None
    measure: Measure | None = None
    percent: bool = False
    year: bool = False
    period: float | None = None
    """In days, where the answer is a rate such as "$20 a month"."""


def asked_measure(question: str) -> Measure | None:
    """Return the unit that a question names, as in "How many days" and "in tonnes"."""
    asked = (measure_at(question, lead.end()) for lead in _BEFORE_A_UNIT.finditer(question))
    # "In quarter 3" and "in second place" name no unit.
    return next((measure for measure, name in asked if measure and name not in ("quarter", "second")), None)


def unit_of(item: Item, key: str | None = None) -> AnswerUnit:
    """Return the unit of one of an item's answers, by default the first.

    The key's own unit overrides the question's.
    """
    key = key or next(iter(item.answers), "")
    number, question = main_quantity(key), item.question
    measure = (number and measure_at(key, number.end)[0]) or asked_measure(question)
    currency = (number and number.currency) or stated_currency(question)
    percent = bool(number and number.unit) or (not currency and not measure and bool(_IN_PERCENT.search(question)))
    own_unit = number is not None and measure_at(key, number.end)[0] is not None
    scale = (number and number.scale) or stated_scale(key) or (None if percent or own_unit else stated_scale(question))
    counted = scale or currency or measure or percent or _HOW_MUCH.search(question)
    year = (number is None or number.kind == "year") and bool(_WHEN.search(question) or (number and not counted))
    if year:
        return AnswerUnit(year=True)
    period = period_in(key) or period_in(question)
    return AnswerUnit(scale or 1, None if percent else currency, measure, percent, period=period)


@lru_cache(maxsize=1024)  # Marking asks this of the same key and the same answers many times.
def main_quantity(answer: str) -> Quantity | None:
    """Return the number in a key or an answer, such as the 120 of "120 tCO2e (2023)"."""
    found = answer_quantities(answer)
    return min(found, key=lambda number: ("amount", "year", "day", "label").index(number.kind), default=None)
