"""Words which show that a figure was worked out, and not copied."""

import re

from assure.nlp.en.phrases import any_of, pattern

_RESULTS = pattern(
    any_of(
        "ratios?, margins?, average[sd]?, mean, sum, combined, together, altogether, cumulative, in (?:all|total), "
        "differences?, changes?, growth, CAGR, times, turnover days, remaining, remainder, the rest, equivalent, "
        "(?:calculat|comput|estimat|impl|deriv)\\w+, represent\\w*, account(?:s|ed|ing) for, that is, i\\.e"
    ),
    r"\bby (?:about |around |roughly |nearly )?\S{0,3}(?!(?:19|20)\d\d\b)(?<!\d)\d",
    r"\b(?:increase|decrease|rise|fall|drop|decline|reduction) of\b",
    r"\b(?:up|down|rose|fell|grew|increased|decreased|declined|dropped) \S{0,3}\d",
    r"\d\S* (?:\w+ )?(?:higher|lower|more|less|increase|decrease|rise|fall|drop|decline|reduction)\b",
)
_WORKING = re.compile(r"[=≈×÷]|\d\S* [-+*/x] \S*\d|\\(?:frac|times)|\b(?:divid|multipl[iy]|subtract)(?:ed|ing)?\b")


def names_a_calculation(text: str) -> bool:
    """Say whether a text speaks of a ratio, an average, a change or another result."""
    return bool(_RESULTS.search(text))


def shows_working(text: str) -> bool:
    return bool(_WORKING.search(text))
