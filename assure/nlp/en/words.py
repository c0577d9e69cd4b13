"""The words that carry a text's meaning, in a form that can be compared."""

import re
from functools import cache, lru_cache

from assure.core.folding import fold
from assure.nlp.en.corpora import stemmer, stop_words
from assure.nlp.numerals import POINT_NUMERAL

_TOKEN = re.compile(rf"{POINT_NUMERAL}|[^\W\d_]+")
_JOIN = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})|(?<=[a-z])_(?=[a-z])")
# People write `takeout`, `take-out` and `TakeOut`, so a short pair also counts as one word.
_HALVES = re.compile(r"(\b[a-z]{2,4}(?=-)|[A-Z][a-z]{1,3})(?:-|(?<=[a-z]{3})(?=[A-Z]))(?=([A-Za-z][a-z]{1,3})\b)")
_NEGATION = re.compile(r"\b(?:not|no|never|none|neither|nor|cannot|without)\b|n['’]t\b", re.I)


def tokens(text: str) -> list[str]:
    """Return lower-case words and numbers. `FY2023` gives `fy` and `2023`; `1,200` gives `1200`."""
    return [token.replace(",", "") for token in _TOKEN.findall(fold(text))]


def terms(text: str) -> list[str]:
    """Return stemmed tokens, without stop words."""
    common = stop_words()
    joined = [fold(match[1] + match[2]) for match in _HALVES.finditer(text)]
    return [stem(token) for token in tokens(unjoined(text)) + joined if token not in common]


def content_words(text: str) -> list[str]:
    """Return whole words, without numbers, stop words and words under three letters."""
    common = stop_words()
    return [token for token in tokens(unjoined(text)) if len(token) > 2 and token.isalpha() and token not in common]


@cache
def listed_terms(words: str) -> frozenset[str]:
    """Return the terms of a fixed list of words. Call it on use, so that importing a module does not import nltk."""
    return frozenset(terms(words))


def unjoined(text: str) -> str:
    """Write field names as words: `NetIncome` and `net_income` give `Net Income` and `net income`."""
    return _JOIN.sub(" ", text)


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return str(stemmer().stem(word))


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text))
