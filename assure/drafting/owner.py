"""Finds whose document it is."""

import re
from collections import Counter
from collections.abc import Sequence

from assure.core.folding import fold_accents
from assure.documents.passages import Passage

_OPENING = 40
"""Passages in which a cover names its owner."""
_FEWEST_POSSESSIVES = 3
_WORD = r"[A-ZÀ-Þ0-9]*[A-ZÀ-Þ][\w&-]*"
_NAME = re.compile(rf"{_WORD}(?: (?:& |of |de )?{_WORD}){{0,4}}")
_LEGAL_FORM = (
    r"(?i:,? (?:inc|incorporated|corp|corporation|company|co|& co|plc|ltd|limited|llc|l\.?p|ag|se|sa|s\.a|n\.?v|ab|asa"
    r"|oyj|gmbh|berhad|bhd)\b\.?)"
)
_OF_ANY_REPORT = re.compile(
    r"(?i)(?:the|our|an?|annual|integrated|interim|quarterly|sustainability|climate|change|esg|csr|tcfd|impact|corporate"
    r"|responsibility|environmental|social|governance|financial|statements?|report|review|results|accounts|form|final"
    r"|draft|document|company|group|firm|bank|board|committee|management|chair\w*|ceo|table|contents|policy|fy\d*|q\d)"
)


def owner_name(document: str, passages: Sequence[Passage]) -> str:
    """Name the company as its own text does. The file's name is the first clue, and the last resort."""
    prose = [passage.text for passage in passages if not passage.row]
    names = Counter(name for text in prose for name in _names_in(text))
    opening = "\n".join(prose[:_OPENING])
    found = _in_file_name(document, names) or _on_the_cover(opening, names) or _most_possessive(prose)
    return _as_usually_written(found, names) if found else document.replace("_", " ")


def without_owner(text: str, owner: str) -> str:
    """Take the owner's name off a heading, with its legal form."""
    name = rf"(?i:\b(?:the )?{re.escape(owner)})(?:(?: {_WORD})?{_LEGAL_FORM})?(?i: and subsidiar\w+(?: companies)?)?"
    return " ".join(re.sub(rf"^{name}(?:['’][sS]?)?(?!\w)", "", text).split())


def _names_in(text: str) -> list[str]:
    """List each run of capitalised words, and the shorter runs that it starts with."""
    runs = (re.sub(r"(?i)^the ", "", run).split() for run in _NAME.findall(text))
    return [" ".join(words[:end]) for words in runs for end in range(1, len(words) + 1) if _can_end(words[end - 1])]


def _can_end(word: str) -> bool:
    return word not in ("&", "of", "de")


def _is_a_name(name: str) -> bool:
    words = name.split()
    return not _OF_ANY_REPORT.fullmatch(words[-1]) and (len(words) > 1 or not _OF_ANY_REPORT.fullmatch(words[0]))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold_accents(text))


def _in_file_name(document: str, names: Counter[str]) -> str | None:
    words = [word for word in re.split(r"[\W_]+", document) if not (word.isdigit() or _OF_ANY_REPORT.fullmatch(word))]
    starts = {_letters("".join(words[:end])) for end in range(1, len(words) + 1)}
    fitting = [name for name in names if _letters(name) in starts and not name.isupper()]
    fitting = fitting or [name for name in names if _letters(name) in starts and names[name] >= _FEWEST_POSSESSIVES]
    return max(fitting, key=lambda name: (len(_letters(name)), names[name]), default=None)


def _on_the_cover(opening: str, names: Counter[str]) -> str | None:
    legal = re.findall(rf"({_NAME.pattern}?){_LEGAL_FORM}", opening)
    titled = re.findall(
        rf"(?m)^({_NAME.pattern}?)(?: ·| [-–|])?(?: \d{{4}})?(?: \w+){{0,2}} (?:Report|REPORT)\b", opening
    )
    found = [name for each in (*legal, *titled) if _is_a_name(name := re.sub(r"(?i)^the ", "", each))]
    return max(found, key=lambda name: names[name] + names[name.title()], default=None)


def _most_possessive(prose: Sequence[str]) -> str | None:
    found = Counter(name for text in prose for name in re.findall(rf"({_NAME.pattern})['’]s\b", text))
    return next((name for name, uses in found.most_common() if uses >= _FEWEST_POSSESSIVES and _is_a_name(name)), None)


def _as_usually_written(name: str, names: Counter[str]) -> str:
    """Prefer the usual capitals, and the longer name if the text mostly uses that: "Alder Bay" for "Alder"."""
    name = max((other for other in names if other.lower() == name.lower()), key=names.__getitem__, default=name)
    longer = [other for other in names if other.startswith(f"{name} ") and 2 * names[other] > names[name]]
    return max(filter(_is_a_name, longer), key=len, default=name)
