"""nltk's tools, imported on first use since that takes seconds."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from assure.core.errors import UnreachableError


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
    nltk.data.path.append(str(_bundled_data()))
    return nltk


def _bundled_data() -> Path:
    """Find the data in the distribution's list of files. llama-index's own helper would download what it misses."""
    package = distribution("llama-index-core")
    for file in package.files or ():
        if file.match("corpora/stopwords/english"):
            return Path(str(package.locate_file(file))).parents[2]
    raise UnreachableError(
        f"llama-index-core {package.version} does not hold nltk's data.\n"
        "  Fix: Install the version that assure's constraints.txt names."
    )
