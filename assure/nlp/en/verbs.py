"""A part-of-speech tagger that tells verbs, by their form, from all other words."""

from enum import Enum, auto
from functools import lru_cache

from assure.nlp.en.networks import FITTED, TOKEN, load_network

WEIGHTS = FITTED / "verbs.safetensors"


class Tag(Enum):
    OTHER = auto()
    FINITE = auto()
    """A verb with a tense, or a modal: "owns", "fell", "may"."""
    BASE = auto()
    """An infinitive or an imperative."""
    PARTICIPLE = auto()
    """A past participle, as in "was approved" and "approved plans"."""
    GERUND = auto()


def finite_verbs(sentence: str) -> frozenset[int]:
    """Return the offset at which each finite verb of a sentence starts."""
    return _offsets(sentence, Tag.FINITE)


def participles(sentence: str) -> frozenset[int]:
    """Return the offset at which each past participle of a sentence starts."""
    return _offsets(sentence, Tag.PARTICIPLE)


def verbs(sentence: str) -> frozenset[int]:
    """Return the offset at which each verb of a sentence starts, but for those in -ing."""
    return frozenset(offset for offset, tag in _tag(sentence) if tag not in (Tag.OTHER, Tag.GERUND))


def _offsets(sentence: str, wanted: Tag) -> frozenset[int]:
    return frozenset(offset for offset, tag in _tag(sentence) if tag is wanted)


@lru_cache(maxsize=4096)
def _tag(sentence: str) -> tuple[tuple[int, Tag], ...]:
    tokens, tags = list(TOKEN.finditer(sentence)), list(Tag)
    if not tokens:
        return ()
    best = load_network(WEIGHTS)([token.group() for token in tokens]).tokens.argmax(axis=1)
    return tuple((token.start(), tags[index]) for token, index in zip(tokens, best, strict=True))
