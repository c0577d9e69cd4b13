"""Finds whose document it is."""

import re
from collections import Counter
from collections.abc import Sequence

from assure.core.folding import fold_accents
from assure.documents.passages import Passage
from assure.nlp.en.corpora import stop_words

_OPENING = 40
"""Passages in which a cover names its owner."""
_FEWEST_USES = 3
_WORD = r"[A-ZÀ-Þ0-9]*[A-ZÀ-Þ][\w&-]*"
_NAME = rf"\b{_WORD}(?: (?:& |de )?{_WORD}){{0,4}}"
_LEGAL_FORM = (
    r"(?i:,? (?:inc|incorporated|corp|corporation|company|co|& co|plc|ltd|limited|llc|l\.?p|ag|se|sa|s\.a|n\.?v|ab|asa"
    r"|oyj|gmbh|berhad|bhd)\b\.?)"
)
_OF_A_TITLE = re.compile(
    r"(?i)annual|integrated|interim|quarterly|sustainab\w+|climate|change|esg|csr|tcfd|responsibility|governance|report"
    r"|statements?|review|results|accounts|form|final|draft|document|contents|policy|fy\d*|q\d|nyse|nasdaq"
)
_OF_ANY_COMPANY = re.compile(
    r"(?i)company|group|firm|bank|board|committee|management|chair\w*|ceo|registrant|corporate|financial|environmental"
    r"|social|impact|table|directors?"
)
_WORTH_OF_THE_COVER = 3


def owner_name(document: str, passages: Sequence[Passage]) -> str:
    """Name the company as its own text does. The file's name is the first clue, and the last resort."""
    prose = [passage.text for passage in passages if not passage.row]
    names = Counter(name for text in prose for run in re.findall(_NAME, text) for name in _starts_of(run))
    found = _in_file_name(document, names) or _likeliest(prose, names)
    return _as_usually_written(found, names) if found else document.replace("_", " ")


def without_owner(text: str, owner: str) -> str:
    """Take the owner's name off a heading, with its legal form."""
    name = rf"(?i:\b(?:the )?{re.escape(owner)})(?:(?: {_WORD})?{_LEGAL_FORM})?(?i: and subsidiar\w+(?: companies)?)?"
    return " ".join(re.sub(rf"^{name}(?:['’][sS]?)?(?!\w)", "", text).split())


def _starts_of(run: str) -> list[str]:
    """List the names that a run of capitalised words may start with: "Alder" and "Alder Bay" for "The Alder Bay"."""
    words = run.split()
    words = words[1:] if words[0].lower() in stop_words() else words
    return [" ".join(words[:end]) for end in range(1, len(words) + 1) if words[end - 1] not in ("&", "de")]


def _is_a_name(name: str) -> bool:
    words = name.split()
    return not (all(map(_OF_ANY_COMPANY.fullmatch, words)) or any(map(_OF_A_TITLE.fullmatch, words)))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold_accents(text))


def _in_file_name(document: str, names: Counter[str]) -> str | None:
    words = [word for word in re.split(r"[\W_]+", document) if not word.isdigit()]
    first = next((at for at, word in enumerate(words) if not _OF_A_TITLE.fullmatch(word)), len(words))
    starts = {_letters("".join(words[first:end])) for end in range(first + 1, len(words) + 1)}
    fitting = [name for name in names if _letters(name) in starts and _is_a_name(name)]
    # One stray word, such as "Final" or "Scan", is no name.
    fitting = [name for name in fitting if " " in name or names[name] >= _FEWEST_USES]
    return max(fitting, key=lambda name: (len(_letters(name)), names[name]), default=None)


def _likeliest(prose: Sequence[str], names: Counter[str]) -> str | None:
    """Take the most used of the names that stand on the cover, before a legal form or in the title, or own things."""
    opening, text = "\n".join(prose[:_OPENING]), "\n".join(prose)
    legal = re.findall(rf"({_NAME}?){_LEGAL_FORM}", opening)
    titled = re.findall(rf"(?m)^(?:\d{{4}} )?({_NAME})(?: [-–|·])?(?: \d{{4}})?(?: \w+){{0,3}} (?i:report)\b", opening)
    on_the_cover = {name.lower() for run in (*legal, *titled) for name in _starts_of(run)}
    owning = Counter(name for run in re.findall(rf"({_NAME})['’]s?(?!\w)", text) for name in _starts_of(run)[-1:])
    common = Counter(re.findall(r"\b[a-z]+\b", text))
    candidates = [name for name in names if _is_a_name(name) and common[name.lower()] < names[name]]
    worth = {name: _WORTH_OF_THE_COVER * (name.lower() in on_the_cover) + (owning[name] > 1) for name in candidates}
    return max(filter(worth.get, worth), key=lambda name: worth[name] * names[name], default=None)


def _as_usually_written(name: str, names: Counter[str]) -> str:
    """Prefer the usual capitals, and the longer name if the text mostly uses that: "Alder Bay" for "Alder"."""
    name = max((other for other in names if other.lower() == name.lower()), key=names.__getitem__, default=name)
    longer = [other for other in names if other.startswith(f"{name} ") and 2 * names[other] > names[name]]
    return max(filter(_is_a_name, longer), key=len, default=name)
