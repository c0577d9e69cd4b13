"""The number that a reply commits to, among all those that it mentions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from assure.core.folding import fold
from assure.core.items import Item
from assure.nlp.en.answers.candidates import Candidate, NumberQuestion, fits, weigh
from assure.nlp.en.answers.mentions import QuantityMention
from assure.nlp.en.answers.signs import with_plain_signs, without_decimal_commas
from assure.nlp.en.directions import asks_size_of_fall
from assure.nlp.en.measures import PERIOD
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.prose import SUPPOSITION, Statement, read_statements, statements
from assure.nlp.en.quantities import rounds_to, stated_scale
from assure.nlp.en.questions import share_named
from assure.nlp.en.refusals import assertions, declines, declines_anything, gives_up, states_quantity

_CLEAR_LEAD = 0.3
_NEEDED_AMONG_OTHERS = 0.5
_NEEDED_BESIDE_A_DISCLAIMER = 2.0
_NEEDED_AFTER_GIVING_UP = 5.0

_SCALE_NAMES = {1e3: " thousand", 1e6: " million", 1e9: " billion"}
_NOTHING = pattern(r"^(?:answer: )?(?:none|nil)\b(?! of)", r"\b(?:were|was|are|is|had|has|reported|recorded) no (.*)")
_NEGATIVE = pattern(any_of("negative, deficit, shortfall, in the red"))
_NEGATIVE_BEFORE = pattern(
    rf"{_NEGATIVE.pattern}(?:(?: \w+){{0,3}} (?:of|at|by)|, at|:| \()?(?: (?:about|around|approximately|roughly))? ?$"
)
_NEGATIVE_AFTER = pattern(rf" \(?{_NEGATIVE.pattern}")
_LOOSE_DASH = pattern(r"(?:\b(?:is|was|were|are|of|at|to)|[:=]) [-–—] $")
_SHORT_YEAR = re.compile(r"(?<=[a-z] )'(\d\d)\b(?!')")
_COUNTS = r"(?:^|(?:\b(?:has|have|had|employs|is|are|was|were|about|around)|[:=]) )"


def stated_numbers(item: Item, text: str) -> list[str]:
    """Return the number that a reply gives as its answer, or the several between which it does not choose."""
    asked, said = NumberQuestion.of(item), _asserted(_before_any_example(text))
    candidates = weigh(asked, said, "year" if asked.unit.year else "amount") or _counts_like_years(asked, said)
    if declines_anything(text):
        needed = _NEEDED_AFTER_GIVING_UP if gives_up(text) else _NEEDED_BESIDE_A_DISCLAIMER
        candidates = [
            candidate
            for candidate in candidates
            if candidate.weight >= needed and not candidate.elsewhere and fits(asked, candidate.mention)
        ]
    elif len(candidates) > 1 or len(said) > 3:
        candidates = candidates if any(candidate.weight >= _NEEDED_AMONG_OTHERS for candidate in candidates) else []
    if not candidates:
        return ["0"] if said and _says_none(asked, said[0].text) else []
    leaders = _front_runners(candidates)
    if all(candidate.elsewhere for candidate in leaders):
        return []
    return list(dict.fromkeys(_as_answer(asked, candidate) for candidate in leaders))


def _asserted(text: str) -> list[Statement]:
    whole = {statement.text: statement for statement in read_statements(text)}
    said = [whole.get(sentence) or Statement(sentence) for sentence in assertions(text)]
    return [
        replace(
            one, text=_respelt(one.text), cells=tuple(map(_respelt, one.cells)), header=tuple(map(_respelt, one.header))
        )
        for one in said
    ]


def _respelt(text: str) -> str:
    return with_plain_signs(without_decimal_commas(_SHORT_YEAR.sub(r"20\1", text)))


def _before_any_example(text: str) -> str:
    """Cut a reply where, having declined, it goes on to work an example with invented numbers."""
    said, declined = statements(text), False
    for position, sentence in enumerate(said):
        declined = declined or declines(sentence)
        if declined and SUPPOSITION.search(sentence) and states_quantity(sentence):
            return "\n".join(said[:position])
    return text


def _counts_like_years(asked: NumberQuestion, said: Sequence[Statement]) -> list[Candidate]:
    """Find counts that look like years, such as the 2000 of "It has 2000 employees"."""
    return [
        candidate
        for candidate in weigh(asked, said, "year")
        if candidate.mention.number.value not in asked.given
        and re.search(_COUNTS + re.escape(candidate.mention.written), candidate.mention.phrase)
    ]


def _says_none(asked: NumberQuestion, sentence: str) -> bool:
    """Say whether a sentence gives zero in words, as in "There were no fatalities"."""
    match = _NOTHING.search(sentence)
    return match is not None and not asked.unit.year and (not match[1] or share_named(asked.subject, match[1]) >= 0.5)


def _front_runners(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return the weightiest quantity, and any different one that is as weighty or is offered as its alternative."""
    top = max(candidate.weight for candidate in candidates)
    close = [candidate for candidate in candidates if top - candidate.weight < _CLEAR_LEAD]
    if any(candidate.mention.role == "result" for candidate in candidates) or close[-1].mention.role == "answer":
        # Working ends in its result, and of two answers the later stands.
        close = [candidate for candidate in close if candidate.line == close[-1].line]
        close = [candidate for candidate in close if candidate.mention.role == "result"][-1:] or close
    best = max(close, key=lambda candidate: (candidate.weight, candidate.line))
    pairs = [pair for pair in pairwise(candidates) if best in pair and pair[1].mention.alternative]
    rivals = close + [candidate for pair in pairs for candidate in pair]
    return [best, *(rival for rival in rivals if not _agree(rival.mention, best.mention))]


def _agree(first: QuantityMention, second: QuantityMention) -> bool:
    """Say whether two mentions are one quantity, written to another precision, scale or unit."""
    return any(
        rounds_to(value, other, max(step, other_step))
        for value, step in _values(first)
        for other, other_step in _values(second)
    )


def _values(mention: QuantityMention) -> set[tuple[float, float]]:
    number = mention.number
    size = (number.scale or 1) * (mention.measure.size if mention.measure else 1) * (0.01 if number.unit else 1)
    return {(abs(number.value) * factor, number.step * factor) for factor in (1, size)}


def _as_answer(asked: NumberQuestion, candidate: Candidate) -> str:
    """Return the quantity as written, with the scale of its heading and the sign that its words give it."""
    mention, number = candidate.mention, candidate.mention.number
    written = mention.written
    if not (number.scale or stated_scale(written) or number.unit or mention.measure or asked.unit.year):
        written += _SCALE_NAMES.get(stated_scale(candidate.context) or 1, "")
    before, _, after = mention.phrase.partition(mention.written)
    if asked.unit.period and (period := PERIOD.search(" ".join(after.split(" ")[:5]))):
        written += period.group()
    if asks_size_of_fall(asked.question):
        return f"{written} increase" if mention.direction > 0 else written
    falls = mention.direction < 0 and (asked.change or "loss" in fold(mention.phrase))
    below_zero = _NEGATIVE_BEFORE.search(before) or _NEGATIVE_AFTER.match(after)
    if number.value > 0 and (falls or (below_zero and not _NEGATIVE.search(asked.question))):
        return f"minus {written}" if number.spelt else f"-{written}"
    # The dash of "It was - 3.5%" may be a sign or a pause, so it is kept for marking to weigh.
    return f"- {written}" if _LOOSE_DASH.search(before) else written
