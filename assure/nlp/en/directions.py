"""Words for going up and going down."""

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import find_quantities

_FALL = any_of(
    "fall(?:s|en|ing)?, fell, drop(?:s|ped|ping)?, decreas(?:e|es|ed|ing), declin(?:e|es|ed|ing), "
    "reduc(?:e|es|ed|ing), reductions?, down, lower(?:ed)?, shr[aiu]nk(?:s|ing)?, contracted, cuts?, "
    "dipped, slipped, halved, loss"
)
_RISE = any_of(
    "ris(?:e|es|en|ing), rose, increas(?:e|es|ed|ing), gr[eo]w(?:s|n|ing|th)?, up(?! to), higher, climb(?:s|ed|ing)?, "
    "expand(?:s|ed|ing)?, rais(?:e|es|ed|ing), jumped, doubled"
)
FALL = pattern(_FALL)
RISE = pattern(_RISE)
STEADY = pattern(any_of("unchanged, flat, (?:stayed|remained) (?:the same|stable|steady|constant)"))
_PROFIT_OR_LOSS = pattern(r"(?:\(|/|\bor )loss")
CHANGE = pattern(_FALL, _RISE, any_of("chang(?:e|es|ed), difference, variance, movement, move"))


def asks_size_of_fall(question: str) -> bool:
    """Say whether a question is like "By how much did emissions fall?", where 5% and -5% are the same answer."""
    return bool(FALL.search(question)) and not RISE.search(question) and not _PROFIT_OR_LOSS.search(question)


def direction(text: str) -> int:
    """Return 1 for a rise, -1 for a fall, and 0 where the text names neither or both."""
    return bool(RISE.search(text)) - bool(FALL.search(text))


def direction_of_amounts(sentence: str) -> int:
    """Return the direction that two amounts show, as in "from 130 to 120" or "120 in 2023, against 130 in 2022"."""
    numbers = find_quantities(sentence)
    amounts = [number for number in numbers if number.kind == "amount"]
    years = [number.value for number in numbers if number.kind == "year"]
    if len(amounts) != 2 or (amounts[0].unit, amounts[0].currency) != (amounts[1].unit, amounts[1].currency):
        return 0
    first, second = amounts
    if bool(first.scale) != bool(second.scale):
        return 0
    rises = (second.amount > first.amount) - (second.amount < first.amount)
    if len(set(years)) == len(years) == 2:
        return rises if years[0] < years[1] else -rises
    if sentence[: first.start].endswith("from ") and sentence[: second.start].endswith(" to "):
        return rises
    return 0
