"""nltk's Punkt and stop-word data. Its downloader needs a network, so the copies in llama-index-core are used."""

from functools import cache
from importlib.metadata import distribution
from typing import Any

import nltk

nltk.data.path.append(str(distribution("llama-index-core").locate_file("llama_index/core/_static/nltk_cache")))


@cache
def punkt() -> Any:
    return nltk.tokenize.PunktTokenizer()


@cache
def stop_words(language: str = "english") -> frozenset[str]:
    return frozenset(nltk.corpus.stopwords.words(language))
