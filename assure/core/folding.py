"""Comparing text without regard to letter case, spacing or accents."""

import unicodedata


def fold(text: str) -> str:
    """Lower the case, and make spaces and compatibility characters plain: `" Q１ "` gives `"q1"`."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").casefold().split())
