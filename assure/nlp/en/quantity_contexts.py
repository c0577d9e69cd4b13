"""What each amount in a sentence measures, and for which year: the words and the date that belong to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from assure.nlp.en.measures import Measure, measure_at
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import Quantity, find_quantities
from assure.nlp.en.worded_quantities import answer_quantities
from assure.nlp.en.words import terms

_CLOCK = re.compile(r"\b\d{1,2}:\d{1,2}(?::\d\d)?\b|\b\d{1,2}(?:\.\d\d)?(?= ?[ap]\.?m\b)|\b\d{4}-\d\d-\d\d\b", re.I)
_PART_OF_A_NAME = re.compile(r"(?i:\bnet[ -]zero|\bzero[ -](?=[a-z]))|(?<=\w )(?:Zero|One|Two|Three|Four|Five)\b")
_COMPARED = any_of(r"compared (?:to|with), versus, vs\.?, against, relative to, than")
_BREAK = pattern(
    r";|, (?!(?:19|20)\d\d\b|\d\b(?![.,]\d))|\((?=[^()]*\d)",
    r" (?:and|&) (?!\d\b(?![.,]\d))",
    any_of("while, whereas, but, with, of which"),
    _COMPARED,
)
_FISCAL = r"(?:(?:the )?(?:FY ?|fiscal |financial |calendar )?(?:year )?)"
_BEFORE_A_BASELINE = pattern(
    rf"(?:{_COMPARED}(?: in)?|\b(?:since|from|over|above|below|under|on)) (?:(?:an?|the|our|its|their) )?{_FISCAL}$"
)
_NAMED_BASELINE = pattern(r"(?: \w+){0,2} (?:base ?line|base year)| levels?\b")
_BASELINE_IS = pattern(r"\b(?:base ?line(?: year)?|base year)(?: of| is| was|:)? (?:FY ?)?$")
_ITS_YEAR = pattern(rf"(?:\b(?:in|for|during|at|of|by|ended) (?:\w+ \d\d?, |\d\d? \w+ |\w+ )?{_FISCAL}|\()$")
_ANOTHER_PERIOD = pattern(_COMPARED, any_of("from, previous(?:ly)?, prior, last year, earlier, before, ago, next"))
_NEGATION = pattern(any_of("not, no, without, excl(?:uding|\\.)?"))


@dataclass(frozen=True)
class QuantityContext:
    near: frozenset[str]
    """The terms of the phrase that the amount stands in, or of its row and column."""
    around: frozenset[str]
    """Those of the whole sentence, or of the table's caption too."""
    years: frozenset[float] = frozenset()
    """Empty where that is not sure."""
    baselines: frozenset[float] = frozenset()
    """The years that the text calls its baseline."""
    measure: Measure | None = None


def amounts_in(text: str) -> list[Quantity]:
    """Return the amounts in a text. Clock times, dates and names such as "net zero" are left to the model."""
    for other in (_CLOCK, _PART_OF_A_NAME):
        text = other.sub(lambda match: " " * len(match.group()), text)
    return [quantity for quantity in answer_quantities(text) if quantity.kind == "amount"]


@lru_cache(maxsize=5000)
def naming_terms(text: str) -> frozenset[str]:
    """Return the terms that say what is measured. The 1 of "Scope 1" is one, and so is a negation."""
    for quantity in reversed(find_quantities(text)):
        if quantity.kind != "label":
            text = f"{text[: quantity.start]} {text[quantity.end :]}"
    return frozenset(terms(_NEGATION.sub("non", text)))


def amounts_in_context(text: str) -> list[tuple[Quantity, QuantityContext]]:
    amounts = amounts_in(text)
    if not amounts:
        return []
    years = [quantity for quantity in find_quantities(text) if quantity.kind == "year"]
    baselines = frozenset(
        year.value
        for year in years
        if _NAMED_BASELINE.match(text, year.end) or _BASELINE_IS.search(_before(text, year))
    )
    phrases, around = _phrases(text, amounts), naming_terms(text)
    is_listed = "respectively" in text
    return [
        (
            amount,
            QuantityContext(
                near=around if is_listed else naming_terms(text[slice(*phrase)]),
                around=around,
                years=period,
                baselines=baselines,
                measure=measure_after(text, amount),
            ),
        )
        for amount, phrase, period in zip(amounts, phrases, _periods(text, amounts, years, phrases), strict=True)
    ]


def measure_after(text: str, amount: Quantity) -> Measure | None:
    return _measure(text, amount)[0]


def with_measure(text: str, amount: Quantity) -> str:
    """Return an amount as it is written, with its unit of measure."""
    return text[amount.start : amount.end] + _measure(text, amount)[1]


def _measure(text: str, amount: Quantity) -> tuple[Measure | None, str]:
    joint = " of" if text.startswith(" of ", amount.end) and amount.scale else ""
    measure, spelling = measure_at(text, amount.end + len(joint))
    return (measure, joint + spelling) if measure and not (amount.unit or amount.currency) else (None, "")


def _before(text: str, quantity: Quantity) -> str:
    return text[max(0, quantity.start - 45) : quantity.start]


def _phrases(text: str, amounts: Sequence[Quantity]) -> list[tuple[int, int]]:
    """Cut the text at the first break after each amount. Amounts with no break between them share a phrase."""
    breaks = (_BREAK.search(text, one.end, other.start + 2) for one, other in pairwise(amounts))
    cuts = [0, *(found.start() for found in breaks if found), len(text)]
    return [next(span for span in pairwise(cuts) if amount.start < span[1]) for amount in amounts]


def _periods(
    text: str, amounts: Sequence[Quantity], years: Sequence[Quantity], phrases: Sequence[tuple[int, int]]
) -> list[frozenset[float]]:
    if "respectively" in text:
        is_paired = len(years) == len(amounts)
        return [frozenset([years[index].value] if is_paired else []) for index in range(len(amounts))]
    periods = [
        year
        for year in years
        if not (_BEFORE_A_BASELINE.search(_before(text, year)) or _NAMED_BASELINE.match(text, year.end))
    ]
    found: list[frozenset[float]] = []
    for amount, following, (start, end) in zip(amounts, [*amounts[1:], None], phrases, strict=True):
        within = [year for year in periods if start <= year.start < end]
        limit = min(end, following.start if following else end)
        after = [year for year in within if amount.end <= year.start < limit]
        is_compared = bool(
            _ANOTHER_PERIOD.search(text, start, amount.start if phrases.count((start, end)) > 1 else end)
        )
        if after and after[0].start - amount.end < 45 and _ITS_YEAR.search(_before(text, after[0])):
            own = after
        elif phrases.count((start, end)) == 1 and within and (not is_compared or not after or start):
            own = within
        elif len(periods) == 1 and periods[0].start < amounts[0].start and not is_compared:
            own = periods
        else:
            own = []
        found.append(frozenset(year.value for year in own))
    return found
