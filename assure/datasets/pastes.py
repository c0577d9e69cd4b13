"""Warns of cells that seem to hold something other than their reply, such as the prompt or a system error."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from assure.core.folding import fold
from assure.core.items import Item, ItemKey
from assure.core.phrasing import excerpt
from assure.core.provenance import Notice
from assure.core.responses import Response
from assure.datasets.cells import CELL_LIMIT
from assure.datasets.grid import words
from assure.datasets.headings import Words
from assure.nlp.numerals import YEAR

BAD_PASTES = ("repeated_reply", "prompt_as_reply", "error_as_reply", "reply_cut_short", "other_company")
"""The kinds of notice that are given here."""
_LONG_REPLY = 80
_SYSTEM_ERROR = re.compile(
    r"^\W*(?:\w*error|exception)\s*(?:[:\d(\[-]|code|$)|^traceback \(most|^\{\s*\"error\"|^#(?:name\?|value!|ref!)"
    r"|something went wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|internal server error"
    r"|bad gateway|gateway time-?out|service (?:is )?(?:temporarily )?unavailable|too many requests|rate limit"
    r"|(?:request|connection) (?:has )?(?:timed out|failed|refused)|network error|session (?:has )?expired"
    r"|please try again later|error (?:generating|in message stream)|\bhttp(?: error| status)? [45]\d\d\b"
)
_NOT_A_NAME = {"annual", "report", "sustainability", "esg", "ar", "fy", "k", "q", "final", "the", "document", "doc"}


def find_bad_pastes(responses: Sequence[Response], items: Sequence[Item]) -> list[Notice]:
    by_key = {item.key: item for item in items}
    companies = _companies(items)
    notices = list(_repeated(responses))
    for response in responses:
        item = by_key[response.item_key]
        for kind, message in _signs(response.text, item.as_asked(response.variant), companies):
            notices.append(Notice(kind=kind, message=message, place=str(response.origin)))
    return notices


def _repeated(responses: Sequence[Response]) -> Iterator[Notice]:
    alike: defaultdict[str, dict[ItemKey, Response]] = defaultdict(dict)
    for response in responses:
        if len(response.text) >= _LONG_REPLY:
            alike[fold(response.text)].setdefault(response.item_key, response)
    for first, *others in (list(same.values()) for same in alike.values()):
        if others:
            more = f" and under {len(others) - 1} more" if len(others) > 1 else ""
            message = (
                f"The same long reply stands under {first.question_id} on {first.document} ({first.origin}), "
                f"here under {others[0].question_id} on {others[0].document}{more}."
            )
            yield Notice(kind="repeated_reply", message=message, place=str(others[0].origin))


def _signs(text: str, item: Item, companies: dict[str, Words]) -> Iterator[tuple[str, str]]:
    found = words(text)
    if found and found in (words(item.question), words(item.prompt)):
        yield "prompt_as_reply", "The reply is the prompt itself."
    if len(text) < 400 and _SYSTEM_ERROR.search(fold(text)):
        message = f"The reply looks like a system error: `{excerpt(text)}`. If it is one, set its status to `error`."
        yield "error_as_reply", message
    if len(text) == CELL_LIMIT:
        yield "reply_cut_short", "The reply fills an Excel cell to its limit, so its end was probably cut off."
    spaced, asked = f" {' '.join(found)} ", f" {' '.join(words(item.prompt))} "
    own = companies.get(item.document, ())
    if own and f" {' '.join(own)} " in spaced:
        return
    for document, name in companies.items():
        spelt = f" {' '.join(name)} "
        if name != own and spelt in spaced and spelt not in asked and (len(name) > 1 or _is_capitalised(name[0], text)):
            yield "other_company", f"The reply is filed under {item.document}, but names {document}."
            return


def _is_capitalised(word: str, text: str) -> bool:
    """Tell the company Target from a target."""
    return any(words(found) == (word,) for found in re.findall(r"\w+", text) if not found[0].islower())


def _companies(items: Sequence[Item]) -> dict[str, Words]:
    """Find the name in each document's id, as `acme` in `ACME_2023_10K`. A series such as `nda-3` has none."""
    names = {
        document: tuple(word for word in words(document) if not word.isdigit() and word not in _NOT_A_NAME)
        for document in dict.fromkeys(item.document for item in items)
    }
    series = {document for document in names if re.search(rf"(?<!\d)(?!{YEAR}$)\d+$", document)}
    return {document: name for document, name in names.items() if len("".join(name)) > 3 and document not in series}
