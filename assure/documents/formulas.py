"""Writes the parts of an equation on one line, so that no two of its numbers join: ¾ is `3/4`, and 10³ is `10^3`."""

import re

_ONE_TERM = re.compile(r"[−-]?(?:[\d.,]+%?|[^\W\d]\w*)|\([^()]*\)")


def fraction(numerator: str, denominator: str) -> str:
    """The spaces keep it from the digits beside it, as in 2¾."""
    return f" {_grouped(numerator)}/{_grouped(denominator)} "


def with_scripts(base: str, below: str = "", above: str = "") -> str:
    is_name = base[-1:].isalpha() and below.isdecimal()  # As in CO₂.
    lowered = below if is_name or not below else f"_{_grouped(below)}"
    return f"{base}{lowered}^{_grouped(above)} " if above else base + lowered + ("" if is_name else " ")


def root(radicand: str, degree: str = "") -> str:
    return f" {_grouped(radicand)}^(1/{degree}) " if degree.strip() else f"√{_grouped(radicand)} "


def _grouped(term: str) -> str:
    return term.strip() if _ONE_TERM.fullmatch(term.strip()) else f"({term.strip()})"
