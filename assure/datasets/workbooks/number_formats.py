"""Writes a stored number as its cell's format shows it, but never rounded and never without its sign."""

import math
import re
from decimal import Decimal
from functools import lru_cache

from xlfmt import format_value

from assure.nlp.en.measures import measure_at
from assure.nlp.en.quantities import find_quantities

_LITERAL = re.compile(r'"[^"]*"|\\.|[_*].|\[[^]]*]')
_LOCALE = re.compile(r"\[\$-[^]]*]")
# These show too few digits in ways that more decimals cannot mend.
_INEXACT = re.compile(r"general|[0#][0#,.]*e[+-][0#]+|(?:[0#?][0#?,]*[ \0]+)?[0#?]+/[\d#?]+", re.I)
_LAST_DIGITS = re.compile(r"(?:[0#]|(?=\.[0#]))(?P<decimals>\.[0#?]*)?(?P<commas>,*)(?=[^0#]*$)")
_OWN_SIGN = re.compile(r"^[-−–] *|(?<=\D)[-−–] *(?=\.?\d)|[-−–]$")
_BRACKETED = re.compile(r"\(([^()]*\d[^()]*)\)")
_START_OF_AMOUNT = re.compile(r"(?:^[$€£¥] ?)?\.?\d")
_LONGEST_FORMAT = 1000


@lru_cache(maxsize=4096)
def number_as_shown(value: float, number_format: str) -> str:
    """`0.1654` under `0%` gives `16.54%`. Where the format would mislead, the number is given plainly."""
    number = Decimal(f"{value:.15g}")
    plain = f"{number:f}" if number else "0"
    if number_format in ("", "General", "@") or len(number_format) > _LONGEST_FORMAT or not number.is_finite():
        return plain
    sections = _sections(_LOCALE.sub("", number_format))
    try:
        return _shown(number, sections) or plain
    except (ArithmeticError, ValueError):  # The number has more digits than a decimal holds, or the format is broken.
        return plain


def _shown(number: Decimal, sections: list[str]) -> str | None:
    shown = _formatted(number, sections)
    if not any(_LAST_DIGITS.search(_masked(section)) or _INEXACT.search(_masked(section)) for section in sections):
        return shown if any(map(str.isalpha, shown)) else None  # As `"Yes";;"No"` does.
    if not number and len(sections) > 1:  # Accounts show zero as a dash.
        return _shown(number, sections[:1])
    if not re.search(r"\d", shown):
        return None
    unscaled = _formatted(number, sections, scaled=False)
    if shown == unscaled or _names_its_scale(shown, number):
        return _signed(shown, number)
    # The format divides by thousands, and does not say so in words that marking knows.
    return None if any(map(str.isalpha, shown)) or len(find_quantities(shown)) > 1 else _signed(unscaled, number)


def _names_its_scale(shown: str, number: Decimal) -> bool:
    """`1.2m` names it, and so does `1.2 t` for a number of kilograms."""
    return any(
        math.isclose(abs(found.amount), abs(number)) or measure_at(shown, found.end)[0] is not None
        for found in find_quantities(shown)
    )


def _signed(shown: str, number: Decimal) -> str:
    """A format may show a loss only in brackets, by a trailing dash, or in red."""
    if number >= 0:
        return shown
    bare = _OWN_SIGN.sub("", _BRACKETED.sub(r"\1", shown, count=1), count=1).strip()
    return _START_OF_AMOUNT.sub(lambda start: f"-{start[0]}", bare, count=1)


def _formatted(number: Decimal, sections: list[str], scaled: bool = True) -> str:
    number_format = ";".join(_unrounded(section, number, scaled) for section in sections)
    return " ".join(format_value(number, number_format).split())


def _unrounded(section: str, number: Decimal, scaled: bool) -> str:
    """Give a section as many decimals as the number needs."""
    if inexact := _INEXACT.search(_masked(section)):
        section = f"{section[: inexact.start()]}0{section[inexact.end() :]}"
    if not (last := _LAST_DIGITS.search(masked := _masked(section))):
        return section
    commas = last["commas"] if scaled else ""
    shifted = number.scaleb(2 * masked.count("%") - 3 * len(commas)).normalize()
    # A key is met by whatever rounds to it, so 1,000,000 as `1m` would accept 1.4 million.
    decimals = max((last["decimals"] or "").count("0"), -int(shifted.as_tuple().exponent), 3 * len(commas))
    return f"{section[: last.start()]}0{'.' * bool(decimals)}{'0' * decimals}{commas}{section[last.end() :]}"


def _sections(number_format: str) -> list[str]:
    ends = [match.start() for match in re.finditer(";|$", _masked(number_format))]
    return [number_format[start + 1 : end] for start, end in zip([-1, *ends], ends, strict=False)]


def _masked(number_format: str) -> str:
    """Blank out quoted text, colours and conditions, and keep each other character in its place."""
    return _LITERAL.sub(lambda match: "\0" * len(match[0]), number_format)
