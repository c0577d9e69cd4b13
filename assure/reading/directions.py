"""Words for going up and going down."""

from assure.reading.phrases import any_of, pattern

_FALL = any_of(
    "fall(?:s|en|ing)?, fell, drop(?:s|ped|ping)?, decreas(?:e|es|ed|ing), declin(?:e|es|ed|ing), reduc(?:e|es|ed|ing), "
    "reductions?, down, lower(?:ed)?, shr[aiu]nk(?:s|ing)?, contracted, cuts?, dipped, slipped, halved, loss"
)
_RISE = any_of(
    "ris(?:e|es|en|ing), rose, increas(?:e|es|ed|ing), gr[eo]w(?:s|n|ing|th)?, up(?! to), higher, climb(?:s|ed|ing)?, "
    "expand(?:s|ed|ing)?, rais(?:e|es|ed|ing), jumped, doubled"
)
FALL = pattern(_FALL)
RISE = pattern(_RISE)
CHANGE = pattern(_FALL, _RISE, any_of("chang(?:e|es|ed), difference, variance, movement, move"))


def asks_size_of_fall(question: str) -> bool:
    """As in "By how much did emissions fall?", where 5% and -5% are the same answer."""
    return bool(FALL.search(question)) and not RISE.search(question)
