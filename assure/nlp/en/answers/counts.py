"""Telling the count that "How many?" asks for from a count of something else in the same sentence."""

import re
from collections.abc import Sequence
from itertools import takewhile

from assure.nlp.en.answers.mentions import QuantityMention
from assure.nlp.en.corpora import stop_words
from assure.nlp.en.phrases import pattern
from assure.nlp.en.words import stem, terms, tokens

_HOW_MANY = pattern(r"\b(?:how many|number of) (.+)")
_WHERE = pattern(r"\b(?:at|across|in|on|from|over|throughout|for)(?: (?:its|the|our|all|some|about))* $")
_LONGEST_NAME, _REACH = 5, 160


def without_other_counts(question: str, sentence: str, mentions: Sequence[QuantityMention]) -> list[QuantityMention]:
    """Asked how many chargers, drop the 9 of "40 chargers, at 9 sites"."""
    asked = _HOW_MANY.search(question)
    if not asked or not (wanted := _things(asked[1])):
        return list(mentions)
    counted = [_things(sentence[each.number.end : each.number.end + _REACH]) for each in mentions]
    # In "How many directors are women?", a count of women is the answer.
    named = set(terms(re.sub(r"\b(?:are|were) (?:\w+ )?\w+s\b", "", question)))

    gives_them = wanted in counted

    def is_other(mention: QuantityMention, things: str | None) -> bool:
        if not things or things == wanted or mention.measure or mention.number.unit:
            return False
        start = mention.number.start
        signs = [gives_them, things in named, bool(_WHERE.search(sentence, max(0, start - _REACH), start))]
        return sum(signs) >= 2

    return [each for each, things in zip(mentions, counted, strict=True) if not is_other(each, things)] or [*mentions]


def _things(text: str) -> str | None:
    """Return the stem of the plural noun that a text opens with: "station" for "new charging stations were built"."""
    name = takewhile(lambda word: word not in stop_words(), tokens(re.split(r"[,;:(]|\.(?: |$)", text)[0]))
    return next((stem(word) for word in list(name)[:_LONGEST_NAME] if re.search(r"\w\w[^su]s$", word)), None)
