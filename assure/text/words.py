"""The words that carry a text's meaning, in a form that can be compared."""

import re
import unicodedata
from functools import lru_cache

from nltk.stem.snowball import EnglishStemmer

from assure.text.corpora import stop_words

_TOKEN = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?|[^\W\d_]+")
_STEMMER = EnglishStemmer()


def tokens(text: str) -> list[str]:
    """Lower-case words and numbers. `FY2023` gives `fy` and `2023`; `1,200` gives `1200`."""
    return [token.replace(",", "") for token in _TOKEN.findall(unicodedata.normalize("NFKC", text).lower())]


def terms(text: str) -> list[str]:
    """Stemmed tokens, without stop words."""
    common = stop_words()
    return [stem(token) for token in tokens(text) if token not in common]


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return str(_STEMMER.stem(word))
