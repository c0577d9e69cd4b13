"""Quantities in words or as a fraction: "a quarter", "3/4", "two and a half million"."""

import re
from collections.abc import Iterator

from assure.core.folding import fold
from assure.nlp.en.phrases import AUXILIARY, pattern
from assure.nlp.en.quantities import SCALES, SPELT_NUMBER, Quantity, find_quantities, spelt_value

_DENOMINATORS = {
    "half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8,
    "ninth": 9, "tenth": 10, "twentieth": 20,
}  # fmt: skip
_MULTIPLES = SCALES | {"dozen": 12, "hundred": 100}
_LARGE = "thousand|million|billion|trillion"
_COUNT = rf"(?:{SPELT_NUMBER}|\d{{1,3}})"
_FRACTION = (
    rf"(?:(?:an?|(?P<parts>{SPELT_NUMBER}))[ -](?P<of>{'|'.join(_DENOMINATORS)})s?|half"
    r"|(?P<over>[1-9]) ?[/⁄] ?(?P<under>10|[2-9]))(?![\w/-]|[.,]\d)"
)
_WORDED = re.compile(
    rf"""(?<![\w/.,-])(?:
        (?:(?P<whole>{_COUNT})(?:\ and\ |\ (?=\d⁄)))?{_FRACTION.replace(" ?", "[ ]?")}
            (?:\ (?:of\ )?(?:a\ )?(?P<scale>{_LARGE}|dozen)\b|\ ?(?P<percent>%|per\ ?cent\b))?
      | (?:(?P<some>{SPELT_NUMBER})\ (?:in|out\ of)|(?P<digit>[1-9])\ in)\ (?:every\ )?(?P<every>{_COUNT})
            \b(?![.,]\d|\ (?:{_LARGE}))
      | (?P<long>(?:(?:a|{SPELT_NUMBER})\ (?:(?:hundred\ )?(?:{_LARGE})|dozen|hundred)\b(?:,?\ (?:and\ )?)?){{1,4}}
            (?:(?<=\ ){SPELT_NUMBER}(?!\ (?:{_LARGE})))?)(?<!\ )(?<!,)(?<!\ and)
      | (?P<decimal>{SPELT_NUMBER}\ point(?:\ {SPELT_NUMBER}){{1,4}})
            (?:\ (?P<decimal_scale>{_LARGE})\b|\ (?P<decimal_percent>per\ ?cent\b))?
    )""",
    re.I | re.X,
)
# "The first half", "once a quarter" and "a third party" are no shares.
_NO_SHARE_AFTER = pattern(
    r"\b(?:first|second|last|latter|back|other|each|per|once|twice|in|within|every|for) $|\d\S* $"
)
_SHARE_BEFORE = pattern(
    r" ?(?:$|[.,;:)(|*–—])",
    rf" (?:of (?!(?:the |fiscal )?(?:year|FY|\d{{4}}\b))|the |its |their |in |and |or |to |{AUXILIARY})",
)
_IS_WORKING = pattern(r"[=×*+] ?\(?$|\bconfidence\W*$")


def answer_quantities(text: str, shares: bool = True) -> list[Quantity]:
    """Find the quantities in a closed answer. With `shares`, "one in four" is 25%, and not two counts."""
    worded = list(_worded(text, shares))
    starts = {place for quantity in worded for place in range(quantity.start, quantity.end)}
    rest = [found for found in find_quantities(text) if found.start not in starts and found.end - 1 not in starts]
    return sorted(worded + rest, key=lambda quantity: quantity.start)


def _worded(text: str, shares: bool) -> Iterator[Quantity]:
    for match in _WORDED.finditer(text):
        if match["long"]:
            found = _long_number(match)
        elif match["decimal"]:
            found = _decimal(match)
        elif match["every"]:
            found = _share(match, _count(match["some"] or match["digit"]), _count(match["every"])) if shares else None
        else:
            found = _fraction(match)
        if found:
            yield found


def _long_number(match: re.Match[str]) -> Quantity | None:
    """Read "forty-eight thousand two hundred". `find_quantities` reads "three million" already."""
    if len(find_quantities(match.group())) == 1 and not re.search(r"^a |dozen", match.group(), re.I):
        return None
    total, group = 0.0, 0.0
    for word in re.findall(r"\w+", fold(match.group())):
        group = (group or 1) * _MULTIPLES[word] if word in _MULTIPLES else group + spelt_value(word)
        if word in SCALES:
            total, group = total + group, 0
    scale = SCALES.get(fold(match.group()).removeprefix("a "))
    return Quantity(*match.span(), value=(total + group) / (scale or 1), step=1, scale=scale, spelt=True)


def _decimal(match: re.Match[str]) -> Quantity:
    whole, _, rest = fold(match["decimal"]).partition(" point ")
    digits = "".join(f"{spelt_value(word):.0f}" for word in rest.split())
    return Quantity(
        *match.span(),
        value=float(f"{spelt_value(whole):.0f}.{digits}"),
        step=10.0 ** -len(digits),
        scale=SCALES.get(fold(match["decimal_scale"] or "")),
        unit="percent" if match["decimal_percent"] else None,
        spelt=True,
    )


def _fraction(match: re.Match[str]) -> Quantity | None:
    parts = _count(match["parts"] or match["over"] or "1")
    whole = _count(match["under"]) if match["under"] else _DENOMINATORS[fold(match["of"] or "half")]
    if not (match["whole"] or match["scale"] or match["percent"]):
        return _share(match, parts, whole) if _SHARE_BEFORE.match(match.string, match.end()) else None
    value, scale = _count(match["whole"] or "0") + parts / whole, fold(match["scale"] or "")
    return Quantity(
        *match.span(),
        value=value * 12 if scale == "dozen" else value,
        step=0.01,
        scale=SCALES.get(scale),
        unit="percent" if match["percent"] else None,
        spelt=True,
    )


def _share(match: re.Match[str], parts: float, whole: float) -> Quantity | None:
    before, after = match.string[max(0, match.start() - 20) : match.start()], match.string[match.end() :][:3]
    if (
        not parts < whole
        or _NO_SHARE_AFTER.search(before)
        or _IS_WORKING.search(before)
        or re.match(r"\)? ?[=×*]", after)
    ):
        return None
    return Quantity(*match.span(), value=100 * parts / whole, step=1, unit="percent", spelt=True, fraction=True)


def _count(written: str) -> float:
    return float(written) if written.isdigit() else spelt_value(written)
