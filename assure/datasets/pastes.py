"""Finds cells that hold something other than their reply, such as the prompt or a system error, or that seem to."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from assure.core.folding import fold
from assure.core.items import Item, ItemKey
from assure.core.phrasing import excerpt
from assure.core.provenance import Notice
from assure.core.responses import Response
from assure.datasets.cells import CELL_LIMIT
from assure.datasets.grid import words
from assure.datasets.headings import Words
from assure.nlp.en.prompt_echoes import is_only_the_prompt
from assure.nlp.en.system_errors import is_system_error, mentions_system_error
from assure.nlp.numerals import YEAR

BAD_PASTES = ("repeated_reply", "doubtful_reply", "reply_cut_short", "other_company")
"""The kinds of notice that are given here on replies that are still scored."""
_LONG_REPLY = 80
MEANT_AS_A_REPLY = "reply"
"""The status by which a person says that a text is the system's own answer, whatever it looks like."""
_NOT_A_NAME = {"annual", "report", "sustainability", "esg", "ar", "fy", "k", "q", "final", "the", "document", "doc"}


class NoReply(NamedTuple):
    """A text that stands where a reply should, and is none."""

    kind: Literal["prompt_as_reply", "error_as_reply"]
    status: Literal["missing", "error"]
    reason: str

    def notice(self, place: object) -> Notice:
        advice = f"If it is the chatbot's own answer, give its row the status `{MEANT_AS_A_REPLY}`."
        return Notice(kind=self.kind, message=f"{self.reason} The run counts as missing. {advice}", place=str(place))


def no_reply(text: str, status: str, prompt: str, *other_wordings: str) -> NoReply | None:
    if status and fold(status) == MEANT_AS_A_REPLY:
        return None
    if is_only_the_prompt(text, prompt, *other_wordings):
        return NoReply("prompt_as_reply", "missing", "The reply is the prompt itself.")
    if is_system_error(text, prompt):
        return NoReply("error_as_reply", "error", f"The reply is a system error: “{excerpt(text, 100)}”.")
    return None


def find_bad_pastes(responses: Sequence[Response], items: Sequence[Item]) -> list[Notice]:
    by_key = {item.key: item for item in items}
    companies = _Companies(items)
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


def _signs(text: str, item: Item, companies: "_Companies") -> Iterator[tuple[str, str]]:
    if mentions_system_error(text):
        message = (
            f"The reply is scored, though it may be a system error: `{excerpt(text)}`. "
            "If it is one, set its status to `error`."
        )
        yield "doubtful_reply", message
    if len(text) == CELL_LIMIT:
        yield "reply_cut_short", "The reply fills an Excel cell to its limit, so its end was probably cut off."
    if other := companies.named_instead(text, item):
        yield "other_company", f"The reply is filed under {item.document}, but names {other}."


class _Companies:
    def __init__(self, items: Sequence[Item]) -> None:
        self._names = _companies(items)
        self._documents = {name: document for document, name in reversed(self._names.items())}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        for name in self._documents:
            self._lengths[name[0]].add(len(name))

    def named_instead(self, text: str, item: Item) -> str | None:
        """Find another document that a reply names, where it does not name its own."""
        named = self._within(text) if self._documents else []
        if not named or self._names.get(item.document) in named:
            return None
        asked = self._within(item.prompt)
        others = (name for name in named if name not in asked and (len(name) > 1 or _is_capitalised(name[0], text)))
        return next((self._documents[name] for name in others), None)

    def _within(self, text: str) -> list[Words]:
        found = words(text)
        runs = (found[at : at + length] for at, word in enumerate(found) for length in self._lengths.get(word, ()))
        return list(dict.fromkeys(run for run in runs if run in self._documents))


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
