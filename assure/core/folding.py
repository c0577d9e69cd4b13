"""Comparing text without regard to letter case, spacing or accents."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower the case, and make spaces and compatibility characters plain: `" Q１ "` gives `"q1"`."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").casefold().split())


def is_blank(text: str) -> bool:
    """Say whether a text holds only white space and zero-width characters."""
    return not text.strip().strip("\u200b\ufeff")


def without_surrogates(text: str) -> str:
    """Replace each half of a surrogate pair. JSON can spell one, but no file can hold it."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)
