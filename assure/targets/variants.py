"""Makes variants of a question that leave its answer as it is."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from pydantic import Field

from assure.core.cache import fingerprint
from assure.core.items import Item, Variant
from assure.core.record import Record

Count = Annotated[int, Field(ge=0, le=20)]

# A word in lower case that stands alone: no name, and no part of a number, a unit or an address.
_PLAIN_WORD = re.compile(r"(?<![^\s(])[a-z]{4,}(?=[,;:.?!)]*(?:\s|$))")
_QUOTED_OR_UNIT = re.compile(r'"[^"]*"|“[^”]*”|\d\S* [a-z]+')
_DECIDES_THE_ANSWER = re.compile(
    r"never|none|neither|without|except|unless|cannot|less|least|more|most|over|under|above|below|before|after|only"
    r"|zero|three|four|five|seven|eight|nine|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(?:hundred|thousand|\w+illion|lakh|crore|dollar|euro|pound|tonne|cent)s?|percent\w*"
    r"|half|twice|double|first|second|third|fourth|fifth|last"
)
_NEAR_KEYS = dict(zip("abcdefghijklmnopqrstuvwxyz", "svxfrdhjokljnbpowtdryceztx", strict=True))
_WORDS_A_TYPO = 8
_STAYS_IN_PLACE = re.compile(r"\b(?:(?:all|none|any) of (?:the above|these|them)|neither|both)\b", re.I)
_NAMES_ANOTHER = re.compile(r"\b[A-H]\)?(?:,| and| or| &) \(?[A-H]\b|\b(?i:options?|answers?|choices?) \(?[A-H]\b")


class Paraphrases(Record):
    file: str = "paraphrases.xlsx"
    """Written by `assure paraphrase` for a person to read, relative to the plan."""
    count: int = Field(2, ge=1, le=20)


class VariantSettings(Record):
    rewordings: bool = False
    """Ask the ground truth's `rewordings`."""
    typos: Count = 0
    letter_case: list[Literal["lower", "upper"]] = []
    shuffled_options: Count = 0
    paraphrases: Paraphrases | None = None
    seed: int = 0


def make_variants(item: Item, settings: VariantSettings) -> dict[str, Variant]:
    """Make every variant but the paraphrases, and leave out any that would change nothing."""
    rewordings = item.rewordings if settings.rewordings else []
    questions = {f"rewording_{number}": text for number, text in enumerate(rewordings, 1)}
    misspelt = _distinct(lambda attempt: with_typos(item.question, (settings.seed, attempt)), settings.typos)
    questions |= {f"typos_{number}": text for number, text in enumerate(misspelt, 1)}
    for case in settings.letter_case:
        questions[f"{case}_case"] = item.question.lower() if case == "lower" else item.question.upper()
    variants = {name: Variant(question=text) for name, text in questions.items() if text != item.question}
    orders = _distinct(lambda attempt: _shuffled(item, (settings.seed, attempt)), settings.shuffled_options)
    for number, order in enumerate(orders, 1):
        variants[f"shuffled_{number}"] = Variant(question=item.question, option_order=list(order))
    return variants


def with_typos(question: str, seed: object) -> str:
    """Mistype about one word in eight, sparing names, numbers, units, quotations and negations."""
    masked = _QUOTED_OR_UNIT.sub(lambda match: "#" * len(match[0]), question)
    words = [word for word in _PLAIN_WORD.finditer(masked) if not _DECIDES_THE_ANSWER.fullmatch(word[0])]
    words.sort(key=lambda word: _draw(seed, question, word.start()))
    chosen = words[: 1 + len(question.split()) // _WORDS_A_TYPO]
    for word in sorted(chosen, key=lambda word: -word.start()):
        slip = min(_slips(word[0]), key=lambda slip: _draw(seed, slip))
        question = question[: word.start()] + slip + question[word.end() :]
    return question


def _slips(word: str) -> set[str]:
    """List a word's typos: an inner letter is dropped, doubled, swapped with the next, or replaced by a near key."""
    slips = set()
    for place in range(1, len(word) - 1):
        head, letter, tail = word[:place], word[place], word[place + 1 :]
        slips |= {head + middle + tail for middle in ("", letter * 2, _NEAR_KEYS[letter])}
        slips.add(head + tail[0] + letter + tail[1:])
    return {slip for slip in slips - {word} if not _DECIDES_THE_ANSWER.fullmatch(slip) and slip not in ("not", "nor")}


def _shuffled(item: Item, seed: object) -> str:
    """Return the option letters in a new order, or an empty string if they have not moved or must not."""
    if any(_NAMES_ANOTHER.search(text) for text in (item.question, *item.options.values())):
        return ""
    free = [letter for letter, text in item.options.items() if not _STAYS_IN_PLACE.search(text)]
    drawn = sorted(free, key=lambda letter: _draw(seed, item.question, letter))
    moved = dict(zip(free, drawn, strict=True))
    return "" if drawn == free else "".join(moved.get(letter, letter) for letter in item.options)


def _distinct(draw: Callable[[int], str], count: int) -> Sequence[str]:
    """Draw up to `count` different texts. A short question may give fewer."""
    found: dict[str, None] = {}
    for attempt in range(30 * count):
        if text := draw(attempt):
            found[text] = None
        if len(found) == count:
            break
    return list(found)


def _draw(*parts: object) -> str:
    """Return a hash to sort by. Unlike a random number, no version of Python can change it."""
    return fingerprint(*parts)
