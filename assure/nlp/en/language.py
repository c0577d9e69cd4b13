"""Whether text is in English, the one language that the rules and the default models know."""

import unicodedata
from functools import cache

from assure.nlp.en.corpora import stop_words
from assure.nlp.en.words import tokens

_OTHER_LANGUAGES = (
    "azerbaijani basque catalan danish dutch finnish french german hungarian indonesian italian norwegian "
    "portuguese romanian slovene spanish swedish turkish"
)
# Everyday English words that are among those languages' commonest.
_ALSO_ENGLISH = frozenset(
    "also care come drug end face fan gain ill mine moral name one per pet sale sea sense take tons us want".split()
)


def is_english(text: str) -> bool:
    """Return False only on evidence of another language, so that names, numbers and terse answers pass."""
    letters = [character for character in text if character.isalpha()]
    other_script = sum(
        not unicodedata.name(letter, "").startswith("LATIN") for letter in letters if not letter.isascii()
    )
    if other_script > 0.25 * len(letters) and other_script > 1:
        return False
    words = [word for word in tokens(text) if word.isalpha() and len(word) > 1]
    # Capitalised words are mostly names, which keep their own language.
    plain = [word for word in text.split() if word.islower()]
    english = sum(word in stop_words() for word in words)
    if len(plain) >= 3 and sum(not word.isascii() and word.isalpha() for word in plain) > max(
        english + 1, len(plain) / 5
    ):
        return False
    lowered = set(tokens(" ".join(plain))) | set(words[:1])
    foreign = max(len(common & lowered) for common in _common_words())
    return foreign < 2 or foreign <= english or foreign < len(set(words)) / 8


@cache
def _common_words() -> list[frozenset[str]]:
    return [
        frozenset(word for word in stop_words(language) - stop_words() - _ALSO_ENGLISH if len(word) > 1)
        for language in _OTHER_LANGUAGES.split()
    ]
