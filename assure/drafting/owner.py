"""Finds whose document it is. A wrong name would spoil every question, so without good evidence it is the file's."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from assure.core.folding import letters_and_digits
from assure.documents.passages import Passage
from assure.nlp.en.corpora import stop_words

_OPENING = 15
"""Passages in which a cover names its owner."""
_FEWEST_USES = 3
_WORD = r"[A-ZÀ-Þ0-9]*[A-ZÀ-Þ][\w&-]*"
_NAME = rf"\b(?:{_WORD}|\d+[a-z]+[A-Z]\w+)(?: (?:& |de |of )?{_WORD}){{0,4}}"
_LEGAL_FORM = (
    r"(?i:,? (?:inc|incorporated|corp|corporation|company|co|& co|plc|ltd|limited|llc|l\.?p|ag|se|sa|s\.a|n\.?v|ab|asa"
    r"|oyj|gmbh|berhad|bhd)\b\.?)"
)
_CALLS_ITSELF = re.compile(
    rf"({_NAME}?){_LEGAL_FORM}+(?:(?i: and (?:its )?(?:consolidated )?subsidiar)"
    r"|[^.()]{0,80}\([^()]{0,60}[“\"](?:[Ww]e|(?:the )?(?:Company|Group))[,”\"])"
)
_HEADING = re.compile(r"^.*(?:\b[A-Z]{5,}|Overview|Organi[sz]ation|Business|Company|General|The) ?(?=[A-Z][a-z])")
_OF_A_TITLE = re.compile(
    r"(?i)annual|integrated|interim|quarterly|sustainab\w+|climate|change|esg|csr|tcfd|responsibility|governance|report"
    r"|statements?|review|results|accounts|form|final|draft|document|contents|policy|notes?|consolidated|fy\d*|q\d"
    r"|10[KQ]?|[KQ]|nyse|nasdaq"
)
_OF_ANY_COMPANY = re.compile(
    r"(?i)company|corporation|group|firm|bank|board|committee|management|chair\w*|ceo|registrant|corporate|financial"
    r"|environmental|social|impact|table|directors?|of"
)


def owner_name(document: str, passages: Sequence[Passage]) -> str:
    """Name the company as its own text does: "Alder Bay" for `ALDERBAY_2024.pdf`."""
    prose = [passage.text for passage in passages if not passage.row]
    names = Counter(name for text in prose for run in re.findall(_NAME, text) for name in _starts_of(run))
    words = [
        word for word in re.split(r"[\W_]+", document) if word and not (word.isdigit() or _OF_A_TITLE.fullmatch(word))
    ]
    in_file_name = _in_file_name(words, names, prose)
    # A short word in capitals may be a ticker.
    is_sure = in_file_name and not (in_file_name.isupper() and len(in_file_name) < 6)
    found = in_file_name if is_sure else _on_the_cover(prose[:_OPENING], names) or _self_named(prose, names)
    found = found or in_file_name or (None if words else _most_named(prose, names))
    return _as_usually_written(found, names) if found else " ".join(words) or document


def without_owner(text: str, owner: str) -> str:
    """Take the owner's name off a heading, with its legal form."""
    name = rf"(?i:\b(?:the )?{re.escape(owner)})(?:(?: {_WORD})?{_LEGAL_FORM})?(?i: and subsidiar\w+(?: companies)?)?"
    return " ".join(re.sub(rf"^{name}(?:['’][sS]?)?(?!\w)", "", text).split())


def _starts_of(run: str) -> list[str]:
    """List the names that a run of capitalised words may start with: "Alder" and "Alder Bay" for "The Alder Bay"."""
    words = run.split()
    words = words[1:] if words[0].lower() in stop_words() else words
    starts = (" ".join(words[:end]) for end in range(1, len(words) + 1) if words[end - 1] not in ("&", "de", "of"))
    return [name for name in starts if _is_a_name(name)]


def _is_a_name(name: str) -> bool:
    words = name.split()
    is_generic = all(map(_OF_ANY_COMPANY.fullmatch, words)) or any(map(_OF_A_TITLE.fullmatch, words))
    is_generic |= words[-1].lower() in stop_words()
    return not (is_generic or re.search(rf"{_LEGAL_FORM}(?: |$)", name))


def _in_file_name(words: Sequence[str], names: Counter[str], prose: Sequence[str]) -> str | None:
    starts = {letters_and_digits("".join(words[:end])) for end in range(1, len(words) + 1)}
    common = Counter(word for text in prose for word in text.split() if word in starts)
    # One stray word, such as "Scan", is no name.
    fitting = [
        name
        for name in names
        if letters_and_digits(name) in starts
        and (" " in name or names[name] >= max(_FEWEST_USES, common[name.lower()]))
    ]
    return max(fitting, key=lambda name: (len(letters_and_digits(name)), names[name]), default=None)


def _self_named(prose: Iterable[str], names: Counter[str]) -> str | None:
    """Find the name in "Alder Bay plc (the “Company”)" or "Alder Bay and its subsidiaries"."""
    runs = (run for text in prose if re.search(r"(?i)subsidiar|[“\"]", text) for run in _CALLS_ITSELF.findall(text))
    found = Counter(name for run in runs for name in _starts_of(_without_heading(run, names))[-1:])
    return next((name for name, _ in found.most_common(1)), None)


def _without_heading(run: str, names: Counter[str]) -> str:
    """A heading often runs into the name, as in "Overview Alder Bay". The name is the more used."""
    return run if names[run] >= _FEWEST_USES else _HEADING.sub("", run)


def _most_named(prose: Sequence[str], names: Counter[str]) -> str | None:
    """Take a name that owns things, as in "Alder Bay's ships", if no such name comes near it in use."""
    owning = {name for text in prose for run in re.findall(rf"({_NAME})['’]s\b", text) for name in _starts_of(run)[-1:]}
    first, second = [*sorted(owning, key=lambda name: (-names[name], name)), "", ""][:2]
    return first if not first.isupper() and names[first] >= max(_FEWEST_USES, 2 * names[second]) else None


def _on_the_cover(opening: Sequence[str], names: Counter[str]) -> str | None:
    """Take the most used of the names that a line of the cover starts with, before a legal form or in the title."""
    line = re.compile(rf"(?:\d{{4}} )?({_NAME})(?:{_LEGAL_FORM}(?:$| \(Exact)|.{{0,60}} (?i:report)\b[^.]{{0,40}}$)")
    found = [name for text in opening if (start := line.match(text)) for name in _starts_of(start[1])]
    return max(found, key=lambda name: names[name] + names[name.title()], default=None)


def _as_usually_written(name: str, names: Counter[str]) -> str:
    """Prefer the usual capitals, and the longer name if the text mostly uses that: "Alder Bay" for "Alder"."""
    alike = (other for other in names if other.lower() == name.lower())
    name = max(alike, key=lambda other: (not other.isupper(), names[other]), default=name)
    longer = [other for other in names if other.startswith(f"{name} ") and 2 * names[other] > names[name]]
    return max(longer, key=len, default=name)
