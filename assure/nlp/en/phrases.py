"""Patterns built from lists of phrases."""

import re


def any_of(phrases: str) -> str:
    """Build a pattern for any of the comma-separated phrases, as whole words. Each may itself be a small pattern."""
    alternatives = "|".join(re.split(r",\s+", phrases))
    return rf"(?<!\w)(?:{alternatives})(?!\w)"


def pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.I)


AUXILIARY = any_of(
    "is, are, was, were, do, does, did, has, have, had, can, could, will, would, should, must, may, shall"
)
