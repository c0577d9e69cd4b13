"""The words of a key point that a reply has too, allowing for accents, misspellings and initials."""

import re
import unicodedata
from collections.abc import Iterable, Set
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

from assure.nlp.en.words import terms, tokens

_LIKE_SPELLING = 0.84
_NAME = re.compile(r"[A-Z][\w'’]+(?:(?: (?:of|and|the|for|&))? [A-Z][\w'’]+)+")


@lru_cache(maxsize=8192)
def own_terms(text: str) -> frozenset[str]:
    """Return a text's terms. One that is all stop words, such as "The Who", keeps them."""
    text = _unaccented(text)
    return frozenset(terms(text) or tokens(text))


@lru_cache(maxsize=8192)
def offered_terms(text: str) -> frozenset[str]:
    """Return all that a term may match in a text: its terms, its words joined in twos, and its names' initials."""
    words = tokens(_unaccented(text))
    initials = ("".join(re.findall(r"\b[A-Z]", name)).lower() for name in _NAME.findall(text))
    return own_terms(text).union(words, map("".join, pairwise(words)), initials)


def matched(wanted: Iterable[str], offered: Set[str]) -> set[str]:
    return {term for term in wanted if term in offered or _has_like_spelling(term, offered)}


def share_matched(wanted: Set[str], offered: Set[str]) -> float:
    return len(matched(wanted, offered)) / len(wanted) if wanted else 1.0


def name_terms(text: str) -> frozenset[str]:
    """Return the terms of the words that have a capital, other than for opening a sentence."""
    return frozenset(terms(_unaccented(" ".join(re.findall(r"(?<=[\w,] )[A-Z][\w'’]+", text)))))


def _has_like_spelling(term: str, offered: Set[str]) -> bool:
    near = [word for word in offered if word[:1] == term[0]] if len(term) > 4 and term.isalpha() else []
    return bool(get_close_matches(term, near, 1, _LIKE_SPELLING))


def _unaccented(text: str) -> str:
    text = re.sub(r"\b((?:[A-Z]\.){2,}[A-Z]?)", lambda initials: initials.group().replace(".", "") + " ", text)
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
