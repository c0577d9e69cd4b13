"""Recognises a prompt that was pasted in place of its reply."""

import re
from functools import lru_cache

from assure.core.folding import fold

_LABEL = re.compile(r"^(?:(?:you(?: said| asked)?|user|human|prompt|question|q) ?\d* ?[:.)]|\d+[.)]) ")
# A tick or bold type beside an option is an answer, so only punctuation is passed over.
_PUNCTUATION = re.compile(r"""[\s.,:;?!()"'‘’“”\-–—]+""")


def is_only_the_prompt(text: str, *wordings: str) -> bool:
    """Say whether a text is one of a prompt's wordings and no more, whatever its case, spacing and label."""
    if not text or len(text) > 2 * max(map(len, wordings)) + 50:
        return False
    own = _plain(text)
    # "It has a target." answers "It has a target?".
    asked = (each for each in wordings if not (each.rstrip().endswith("?") and text.rstrip().endswith((".", "!"))))
    return bool(own) and own in map(_plain, asked)


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    return _PUNCTUATION.sub(" ", _LABEL.sub("", fold(text).strip("*>_ "))).strip()
