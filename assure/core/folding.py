"""Normalises text, so that it can be compared without regard to letter case, spacing or accents."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower the case, and make spaces and compatibility characters plain: `" Q１ "` gives `"q1"`."""
    return " ".join(fold_case(unicodedata.normalize("NFKC", text).replace("\u200b", "")).split())


def fold_accents(text: str) -> str:
    """Lower the case, drop accents and split ligatures: `"Café ﬁn"` gives `"cafe fin"`."""
    return fold_case(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)))


def letters_and_digits(text: str) -> str:
    """Keep what two spellings share, whatever their spaces, hyphens and ligatures: `"Co-op ﬁn"` gives `"coopfin"`."""
    return "".join(filter(str.isalnum, fold_accents(text)))


def fold_case(text: str) -> str:
    """Lower the case and change nothing else."""
    return text.casefold()


def is_blank(text: str) -> bool:
    """Say whether a text holds only white space and zero-width characters."""
    return not text.strip().strip("\u200b\ufeff")


def without_surrogates(text: str) -> str:
    """Replace each half of a surrogate pair. JSON can spell one, but no file can hold it."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def with_surrogates_joined(text: str) -> str:
    """Make one character of each surrogate pair, as of an emoji that came in halves. A lone half is replaced."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
