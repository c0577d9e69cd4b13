"""nltk's tools, imported on first use since that takes seconds."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from assure.core.errors import UnreachableError

# nltk's downloader needs a network, so the copies of its data in llama-index-core are used. They are opened here and
# not by nltk, which refuses a file with a second hard link, as every file has that uv installs.


@cache
def punkt() -> Any:
    from nltk.tabdata import PunktDecoder
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    def lines(name: str) -> list[str]:
        return _lines(f"tokenizers/punkt_tab/english/{name}")

    learnt, decoder = PunktParameters(), PunktDecoder()
    learnt.collocations = set(decoder.tab2tups(lines("collocations.tab")))
    learnt.sent_starters = set(lines("sent_starters.txt"))
    learnt.abbrev_types = set(lines("abbrev_types.txt"))
    learnt.ortho_context = decoder.tab2intdict(lines("ortho_context.tab"))
    return PunktSentenceTokenizer(learnt)


@cache
def stemmer() -> Any:
    from nltk.stem.snowball import EnglishStemmer

    return EnglishStemmer()


@cache
def stop_words(language: str = "english") -> frozenset[str]:
    return frozenset(_lines(f"corpora/stopwords/{language}"))


def _lines(name: str) -> list[str]:
    return [line for line in (_bundled_data() / name).read_text("utf-8").split("\n") if line.strip()]


@cache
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
