"""Phrases for messages and reports: counts, lists, excerpts and the nearest valid name."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from assure.core.folding import fold

_PLURALS = {"criterion": "criteria", "matrix": "matrices"}


def nearest(name: str, valid: Iterable[str], cutoff: float = 0.6) -> str | None:
    spellings = {fold(option): option for option in valid}
    found = get_close_matches(fold(name[:300]), spellings, n=1, cutoff=cutoff)
    return spellings[found[0]] if found else None


def suggest(name: str, valid: Iterable[str]) -> str:
    options = list(dict.fromkeys(valid))
    close = nearest(name, options)
    return f"Did you mean `{close}`?" if close else f"Use one of: {some(options, 20)}."


def some(names: Sequence[str], limit: int = 6) -> str:
    more = f" and {len(names) - limit:,} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + more


def counted(number: int, noun: str) -> str:
    """`1 reply`, `1,200 replies`."""
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def plural(noun: str) -> str:
    *adjectives, last = noun.split()
    return " ".join([*adjectives, _PLURALS.get(last) or re.sub(r"(?<=[^aeiou])ys$", "ies", f"{last}s")])


def listed(names: Iterable[object], at_most: int = 6) -> str:
    """`a, b and c`, or `a, b and 5 more`."""
    words = [str(name) for name in names]
    if len(words) > at_most:
        words = [*words[:at_most], f"{len(words) - at_most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def excerpt(text: str, limit: int = 60) -> str:
    """Users' text on one short line, with nothing in it that a terminal would act on."""
    line = "".join(char if char.isprintable() else "�" for char in " ".join(text[: limit * 20].split()))
    return line if len(line) <= limit else line[: limit - 1] + "…"
