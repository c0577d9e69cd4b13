"""nltk's tools, imported on first use since that takes seconds."""

from functools import cache
from importlib.metadata import distribution
from typing import Any


@cache
def punkt() -> Any:
    return _nltk().tokenize.PunktTokenizer()


@cache
def stemmer() -> Any:
    return _nltk().stem.snowball.EnglishStemmer()


@cache
def stop_words(language: str = "english") -> frozenset[str]:
    return frozenset(_nltk().corpus.stopwords.words(language))


@cache
def _nltk() -> Any:
    import nltk

    # nltk's downloader needs a network, so the copies of its data in llama-index-core are used.
    nltk.data.path.append(str(distribution("llama-index-core").locate_file("llama_index/core/_static/nltk_cache")))
    return nltk
