"""The quantities in a reply, each with the part that it plays in its sentence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from assure.nlp.en.directions import CHANGE, direction
from assure.nlp.en.measures import Measure, measure_at
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import ANSWER_LABEL, CORRECTION
from assure.nlp.en.quantities import SPELT_NUMBER, Kind, Quantity, find_quantities
from assure.nlp.en.worded_quantities import answer_quantities

Role = Literal["answer", "result", "plain", "change", "comparison", "operand", "aside"]

_REACH = 160
_HEDGE = (
    r"(?: ?(?:about|around|approximately|approx\.|roughly|nearly|almost|exactly|just|only|a total of|therefore|~))*"
    r"""[ ("']*$"""
)
_OPERATOR_BEFORE = pattern(
    r"(?:[+*×÷/]|[\d)] ?[-−–] |(?:illion|thousand) [-−–] |\w x |\) x )[ (\[]*$",
    r"\b(?:plus|minus|(?:divid|multipl)\w+(?: \w+){0,3} by) [ (\[]*$",
)
_OPERATOR_AFTER = pattern(
    r"[ )\]]*(?:[+*×÷/]|[-−–x] |(?:plus|minus|divided by|multiplied by) )[ (\[]*[-−]?[$€£]?[\d.]",
    r"\)* [+*×÷/] | - \([a-z]",
)
_RESULT = pattern(
    rf"(?:[=≈](?: ?\S+ \(?or)?|\b(?:equals?|gives?(?: us)?|yields?|we get|comes? to|results? in)\b){_HEDGE}"
)
_COMPARISON = pattern(
    any_of("from, compared (?:with|to), versus, vs\\.?, against, out of, previously, (?<!more )(?<!less )than")
    + rf"(?: (?:the|a|an|its|last|prior|previous|year's|\S+ of|\S+'s))*{_HEDGE}"
)
_THE_WHOLE = pattern(rf"(?:^|(?:\d|\b(?:{SPELT_NUMBER})) )of (?:the |its |our )?$")
_CHANGE_BEFORE = pattern(
    rf"(?:{CHANGE.pattern})(?: \w+ly)?(?: (?:[\w-]+ ){{0,9}}by| of| was| is)?(?: \S+% \()?{_HEDGE}"
)
_CHANGE_AFTER = pattern(
    rf" (?:year[- ]o\w+[- ]year )?(?:{CHANGE.pattern}|more\b|less\b|fewer\b|above\b|below\b)(?! (?:from|by) | \d)"
)
_ASIDE_BEFORE = pattern(
    any_of("not, rather than, instead of, for each, every, per, the last, the past, confidence:") + _HEDGE, r"\d[,:]$"
)
# A comma inside a number that does not part thousands may be a decimal comma, so neither half is read.
_ASIDE_AFTER = pattern(
    r",\d| (?:decimal|significant|(?:\w+ )?report\b|d\.?p\b)", r"\)? (?:is|was) (?:incorrect|wrong)\b"
)
_NOT_A_COUNT = pattern(r" (?:of (?:the|its) (?!\d)|another|can|could|would|must|should|might|hand)\b|-[a-z]")
_ALTERNATIVE = pattern(r" ?(?:,? or|[-–—]|to)(?: (?:possibly|perhaps|maybe))? ?")
_A_MOVE = pattern(rf"(?:\bfrom|\bby|{CHANGE.pattern}) (?:\S+ ){{1,3}}to $")
_LEVEL = pattern(rf"(?:\bfrom|(?:\bfrom|\bby|{CHANGE.pattern}) (?:\S+ ){{0,3}}to) {_HEDGE}")
_INTRODUCES = pattern(r"(?<!\d) (?:of|was|were|is|are|at|by|until) $")
_BREAK = pattern(r"[,;(] ?|\b(?:and|while|whereas|but|with|of which|against|versus)\b")


@dataclass(frozen=True)
class QuantityMention:
    number: Quantity
    measure: Measure | None
    written: str
    """With its unit of measure."""
    role: Role
    phrase: str
    """The words around it that belong to no other quantity."""
    direction: int
    """-1 in "down 5%" or "a loss of $2m", 1 in "up 5%"."""
    is_level: bool
    """Where a move starts or ends, as both are in "from 40 to 50"."""
    alternative: bool
    """Offered beside the quantity before it, as in "40 or 50" and "between 40 and 50"."""


def mentions_in(sentence: str, kind: Kind, shares: bool) -> Iterator[QuantityMention]:
    """Yield a sentence's amounts or its years. A fraction such as "a third" counts only with `shares`."""
    found = answer_quantities(sentence, shares)
    numbers = [number for number in found if number.kind == kind and (shares or not number.fraction)]
    measures = [measure_at(sentence, number.end) for number in numbers]
    ends = [number.end + len(spelling) for number, (_, spelling) in zip(numbers, measures, strict=True)]
    phrases = _in_order_of_years(sentence, numbers) or _phrases(sentence, [number.start for number in numbers], ends)
    for index, (number, end) in enumerate(zip(numbers, ends, strict=True)):
        before, after = sentence[max(0, number.start - _REACH) : number.start], sentence[end : end + _REACH]
        gap = sentence[ends[index - 1] : number.start] if index else ""
        change = _CHANGE_BEFORE.search(before) or _CHANGE_AFTER.match(after)
        yield QuantityMention(
            number=number,
            measure=measures[index][0],
            written=sentence[number.start : end],
            role=_role(number, before, after, changes=bool(change)),
            phrase=phrases[index],
            direction=direction(change.group()) if change else 0,
            is_level=bool(_LEVEL.search(before)),
            alternative=_is_alternative(gap, before, after),
        )


def _role(number: Quantity, before: str, after: str, changes: bool) -> Role:
    is_pronoun = number.spelt and not number.unit and _NOT_A_COUNT.match(after)
    is_decade = number.kind == "year" and number.value % 10 == 0 and re.match(r"s\b", after)
    if _ASIDE_BEFORE.search(before) or _ASIDE_AFTER.match(after) or is_pronoun or is_decade:
        return "aside"
    if number.kind == "amount" and (_OPERATOR_BEFORE.search(before) or _OPERATOR_AFTER.match(after)):
        return "operand"
    if number.kind == "amount" and (_COMPARISON.search(before) or _THE_WHOLE.search(before)):
        return "comparison"
    if any(re.match(_HEDGE, before[label.end() :]) for label in ANSWER_LABEL.finditer(before)):
        return "answer"
    if changes and number.kind == "amount":
        return "change"
    if CORRECTION.search(before):
        return "answer"
    return "result" if _RESULT.search(before) else "plain"


def _is_alternative(gap: str, before: str, after: str) -> bool:
    # "40 sites or 50 sites"
    if (things := re.match(r"(.+?),? or $", gap)) and after.startswith(things[1]):
        return True
    if gap == " and ":
        return bool(re.search(r"\bbetween (?:\S+ ){1,3}and $", before, re.I))
    return bool(_ALTERNATIVE.fullmatch(gap)) and not _A_MOVE.search(before)


def _phrases(sentence: str, starts: Sequence[int], ends: Sequence[int]) -> list[str]:
    """Cut between two quantities at the first comma or conjunction, so that each keeps its own year and subject."""
    cuts = [0]
    for end, start in zip(ends, starts[1:], strict=False):
        breaks = [match for match in _BREAK.finditer(sentence, end, start) if not _opens_a_note(match, start)]
        introduces = _INTRODUCES.search(sentence, end, start)
        cuts.append(breaks[0].start() if breaks else end if introduces else start)
    return [sentence[start:end] for start, end in pairwise([*cuts, len(sentence)])]


def _in_order_of_years(sentence: str, numbers: Sequence[Quantity]) -> list[str]:
    """Pair quantities with years, as in "For 2023 and 2024 it was 130 and 120 respectively"."""
    years = [number for number in find_quantities(sentence) if number.kind == "year"]
    if "respectively" not in sentence or len(years) != len(numbers):
        return []
    return [f"{year.value:.0f}" for year in years]


def _opens_a_note(match: re.Match[str], next_quantity: int) -> bool:
    return match.group().startswith("(") and ")" in match.string[match.end() : next_quantity]
