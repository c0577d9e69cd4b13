"""Normalises what experts type in the answer key: options, answers and tolerances."""

import re

from assure.core.errors import Fix, PlanChange
from assure.core.folding import fold
from assure.core.items import SubQuestion
from assure.core.phrasing import excerpt
from assure.datasets.grid import SheetCell, words
from assure.nlp.en.quantities import find_quantities
from assure.nlp.numerals import DecimalMark, has_ambiguous_mark, read_decimal, with_decimal_points


class UnreadableCell(Exception):
    def __init__(self, cause: str, fix: str | Fix) -> None:
        self.cause, self.fix = cause, fix


# Excel writes TRUE and FALSE in its user's language.
_YES_OR_NO = {
    **dict.fromkeys(["yes", "y", "true", "t", "1", "wahr", "vrai", "verdadero", "vero", "waar", "verdadeiro"], "Yes"),
    **dict.fromkeys(["no", "n", "false", "f", "0", "falsch", "faux", "falso", "onwaar"], "No"),
}
_MARKER = r"\(?([A-Za-z])(?:[.:](?=\s|[A-Z][a-z])|\)|\s[-–](?=\s))\s*"
_BULLET = re.compile(r"^(?:•\s*|(?:[-–*]|\(?(?:\d{1,2}|[a-h])[.)])\s+)")
_UNANSWERABLE = re.compile(r"\s*[\[(]\s*unanswerable\s*[\])]\s*$", re.I)
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{2,4}( .*)?|\d{1,2}/\d{1,2}"
    r"|(\d{1,2}\.?[- ])?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*([- ]\d{2,4})?",
    re.I,
)
_DECIMAL_MARKS = (
    PlanChange("The point is decimal, as in 1,234.5", "groundtruth", "", {"decimal": "."}),
    PlanChange("The comma is decimal, as in 1.234,5", "groundtruth", "", {"decimal": ","}),
)


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def options(text: str) -> dict[str, str]:
    """Parse options that stand one a line or all on one line, with or without their letters."""
    parts = lines(text)
    if len(parts) == 1:
        parts = _split_at_letters(parts[0]) or lines(re.sub("[;|]", "\n", parts[0]))
    if not parts or not re.match(_MARKER, parts[0] + " "):
        if len(parts) > 26:
            raise UnreadableCell("There are more than 26 options.", "Split the question.")
        numbered = all(re.match(rf"{number}[.)] ", part) for number, part in enumerate(parts, 1))
        return {chr(65 + i): re.sub(r"^\d+[.)] +" if numbered else r"^[-•*] +", "", p) for i, p in enumerate(parts)}
    found: dict[str, str] = {}
    for part in parts:
        if not (marker := re.match(_MARKER, part + " ")):
            found[next(reversed(found))] += f" {part}"
        elif marker[1].upper() in found:
            raise UnreadableCell(f"Two options have the letter {marker[1].upper()}.", "Give each its own letter.")
        else:
            found[marker[1].upper()] = part[marker.end() :]
    return found


def _split_at_letters(line: str) -> list[str]:
    starts: list[int] = []
    for marker in re.finditer(rf"(?<![^\s;,|/]){_MARKER}", line):
        if marker[1].upper() == chr(65 + len(starts)):
            starts.append(marker.start())
    if len(starts) < 2 or starts[0]:
        return []
    return [line[start:end].rstrip(" ;,|/") for start, end in zip(starts, [*starts[1:], None], strict=True)]


def is_unanswerable(text: str) -> bool:
    return words(text) in (("unanswerable",), ("not", "answerable"))


def yes_or_no(text: str) -> str:
    # A word may be followed by the expert's reason, as in "Yes, on page 4".
    found = _YES_OR_NO.get(fold(text).rstrip(".")) or re.match(r"(yes|no)\s*(?:[,.;:(]|[-–] )", fold(text))
    if not found:
        raise UnreadableCell(f"`{excerpt(text)}` is not Yes or No.", "Write Yes, No or unanswerable.")
    return found if isinstance(found, str) else found[1].capitalize()


def letters(text: str, choices: dict[str, str], several: bool) -> str:
    """Read an answer as one option's letter, or as a set such as `A, C`."""
    whole = _letter(text, choices)
    parts = [part for part in re.split(r"[,;&+|/]|\band\b", text) if part.strip()]
    if len(parts) == 1 and re.fullmatch(r"[A-Z ]+|[a-z]( [a-z])+", text):
        parts = list(text.replace(" ", ""))
    found = [whole] if whole else [_letter(part, choices) for part in parts]
    if not found or None in found:
        raise UnreadableCell(f"`{excerpt(text)}` is not among the options.", f"Use the letters {', '.join(choices)}.")
    if len(found) > 1 and not several:
        fix = "Put each acceptable answer on a line of its own, or make the type `multi` if all are needed."
        raise UnreadableCell(f"`{excerpt(text)}` names several options, and the type is `choice`.", fix)
    return ", ".join(sorted(set(filter(None, found))))


def _letter(text: str, choices: dict[str, str]) -> str | None:
    found = words(text)
    bare = found[1:] if found[:1] == ("option",) else found
    for letter, option in choices.items():
        if bare in ((fold(letter),), (fold(letter), *words(option))):
            return letter
    exact = [letter for letter, option in choices.items() if fold(option) == fold(text)]
    close = exact or [letter for letter, option in choices.items() if found and words(option) == found]
    return close[0] if len(close) == 1 else None


def number(text: str, cell: SheetCell, decimal: DecimalMark | None) -> str:
    """Return a number as typed, but with a decimal point. `decimal` is `None` if the file leaves it in doubt."""
    if cell.kind == "date" or _DATE.fullmatch(text):
        fix = "Excel turns entries such as 3/4 or 1.5 into dates. Format the cell as text, and type the number again."
        raise UnreadableCell(f"The answer is stored as a date, {excerpt(text)}, and not as a number.", fix)
    if cell.kind != "number":
        if decimal is None and has_ambiguous_mark(text, ".,"):
            fix = 'Say which mark is decimal, with `groundtruth: {file: ..., decimal: ","}` or `"."` in the plan.'
            raise UnreadableCell(
                f"`{excerpt(text)}` can be read with a decimal comma or a decimal point.", Fix(fix, _DECIMAL_MARKS)
            )
        text = with_decimal_points(text, decimal or ".")
    if not find_quantities(text):
        raise UnreadableCell(f"`{excerpt(text)}` is not a number.", "Write a number, such as 48,200, or unanswerable.")
    return text


def has_several_numbers(text: str) -> bool:
    return sum(quantity.kind == "amount" for quantity in find_quantities(text)) > 1


def tolerance(text: str) -> float:
    value = read_decimal(re.sub(r"^(?:±|\+/?-)", "", text.strip()).removesuffix("%").strip())
    scale = 100 if "%" in text else 1
    if value is None or value >= scale:
        fix = "Write a share of the answer, such as 0.01 or 1%."
        raise UnreadableCell(f"`{excerpt(text)}` is not a relative tolerance below 100%.", fix)
    return value / scale


def entries(text: str) -> list[str]:
    """Read a list that has one entry a line, with or without bullets or numbers."""
    return [entry for line in lines(text) if (entry := _BULLET.sub("", line))]


def key_points(text: str) -> list[str]:
    return [point for point in dict.fromkeys(entries(text)) if words(point) and fold(point) != "n/a"]


def sub_questions(text: str) -> list[SubQuestion]:
    return [
        SubQuestion(text=_UNANSWERABLE.sub("", part), unanswerable=bool(_UNANSWERABLE.search(part)))
        for part in entries(text)
    ]
