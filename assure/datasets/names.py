"""Matches what people typed with the documents and questions of the ground truth."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.phrasing import nearest, suggest
from assure.datasets.grid import words
from assure.datasets.headings import Words

_EXTENSION = re.compile(r"\.(pdf|docx?|html?|md|markdown|txt)$")
_LEGAL_FORMS = {"ltd", "limited", "plc", "inc", "corp", "llc", "pte", "gmbh", "ag", "sa", "nv", "bhd"}
_TAB_NAME_LIMIT = 31
_SENTENCE = 4
"""The fewest words of a question that is looked for within a longer prompt."""
_MOST_SUGGESTIONS = 200


def _only(names: Iterable[str]) -> str | None:
    distinct = set(names)
    return distinct.pop() if len(distinct) == 1 else None


def _document_words(name: str) -> Words:
    found = words(_EXTENSION.sub("", fold(name)))
    while len(found) > 1 and found[-1] in _LEGAL_FORMS:
        found = found[:-1]
    return found


def _id_words(name: str) -> Words:
    """Reduce an id so that `Q1`, `q01`, `Question 1` and `1` are equal."""
    found = words(re.sub(r"^(\d+)[.,]0$", r"\1", name.strip()))
    while len(found) > 1 and found[0] in ("q", "qn", "question", "no", "#"):
        found = found[1:]
    return found


class DocumentNames:
    """Finds a document by its id. A looser spelling counts only if it fits one document alone."""

    def __init__(self, ids: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.ids = list(dict.fromkeys(ids))
        self._exact = {fold(name): name for name in self.ids}
        for typed, meant in (aliases or {}).items():
            if fold(meant) in self._exact:
                self._exact[fold(typed)] = self._exact[fold(meant)]
        self._loose: defaultdict[Words, list[str]] = defaultdict(list)
        for spelling, name in self._exact.items():
            self._loose[_document_words(spelling)].append(name)
        self._longest = max(map(len, self._loose), default=0)
        self.find = cache(self._find)

    def _find(self, text: str) -> str | None:
        if len(text) > 300:
            return None
        exact = self._exact.get(fold(text)) or self._exact.get(_EXTENSION.sub("", fold(text)))
        return exact or _only(self._loose.get(_document_words(text) or ("",), ()))

    def lookalikes(self) -> list[list[str]]:
        return [names for names in self._loose.values() if len(names) > 1]

    def find_tab(self, name: str) -> str | None:
        """Find the document that a tab is named for, even if Excel has cut the name short."""
        cut = (meant for typed, meant in self._exact.items() if typed.startswith(fold(name)))
        return self.find(name) or (_only(cut) if len(name) == _TAB_NAME_LIMIT else None)

    def find_within(self, text: Words) -> tuple[str | None, Words]:
        """Find the one document that a title names, and return it with the title's other words."""
        for length in range(min(self._longest, len(text)), 0, -1):
            for start in range(len(text) - length + 1):
                part = text[start : start + length]
                name = _only(self._loose.get(part, ()))
                if name and len("".join(part)) > 2 and not "".join(part).isdigit():
                    rest = text[:start] + text[start + length :]
                    return (name, rest) if self.find_within(rest)[0] in (None, name) else (None, text)
        return None, text


class PromptKey(NamedTuple):
    """Identifies one prompt: an item as it is written, or one of its variants."""

    key: ItemKey
    variant: str | None = None


class Suggestion(NamedTuple):
    """What to say of a name that is not in the ground truth."""

    meant: str | None
    advice: str
    some_valid: list[str]


class ItemNames:
    """Finds the ground truth's items by id or by wording."""

    def __init__(self, items: Iterable[Item], aliases: Mapping[str, str] | None = None) -> None:
        self.items = {item.key: item for item in items}
        self.documents = DocumentNames((key.document for key in self.items), aliases)
        self._aliases = {fold(typed): meant for typed, meant in (aliases or {}).items()}
        self._ids: defaultdict[str, list[PromptKey]] = defaultdict(list)
        self._loose_ids: defaultdict[Words, list[PromptKey]] = defaultdict(list)
        self._wordings: defaultdict[Words, dict[ItemKey, PromptKey]] = defaultdict(dict)
        for key, item in self.items.items():
            self._ids[fold(key.question_id)].append(PromptKey(key))
            self._loose_ids[_id_words(key.question_id)].append(PromptKey(key))
            for variant in (None, *item.variants):
                shown = item.as_asked(variant)
                for wording in (shown.question, shown.prompt):
                    self._wordings[words(wording)].setdefault(key, PromptKey(key, variant))
        self._lengths = sorted({len(wording) for wording in self._wordings if len(wording) >= _SENTENCE})
        self._openings = {wording[:_SENTENCE] for wording in self._wordings}
        self._items_on = grouped(self.items.values(), lambda item: item.document)
        self._suggestions: dict[tuple[str, str], Suggestion] = {}
        self.wordings_on = cache(self._wordings_on)
        self.by_id = cache(self._by_id)
        self.by_wording = cache(self._by_wording)
        self.by_prompt = cache(self._by_prompt)
        self.by_both = cache(self._by_both)
        self._by_document = cache(lambda find, text: grouped(find(text), lambda asked: asked.key.document))

    def on(self, document: str, find: Callable[[str], list[PromptKey]], text: str) -> list[PromptKey]:
        """Keep to one document what a `by_` method finds. An empty `document` means every document."""
        return self._by_document(find, text).get(document, []) if document else find(text)

    def document_meant(self, typed: str) -> Suggestion:
        return self._suggestion("*", typed, self.documents.ids, lambda: nearest(typed, self.documents.ids))

    def question_meant(self, typed: str, document: str) -> Suggestion:
        wordings = self.wordings_on(document)
        return self._suggestion(
            document, typed, wordings.values(), lambda: wordings.get(nearest(typed, wordings, 0.7) or "")
        )

    def _suggestion(
        self, scope: str, typed: str, valid: Collection[str], meant: Callable[[], str | None]
    ) -> Suggestion:
        """Each takes a pass over all the names, so a sheet of another audit gets only so many."""
        if (scope, typed) not in self._suggestions:
            if len(self._suggestions) >= _MOST_SUGGESTIONS:
                return Suggestion(None, "Correct it.", [])
            self._suggestions[scope, typed] = Suggestion(
                meant(), suggest(typed, valid), list(dict.fromkeys(valid))[:20]
            )
        return self._suggestions[scope, typed]

    def _wordings_on(self, document: str) -> dict[str, str]:
        """Map each question on a document to its id. An empty `document` means every document."""
        return {
            item.question: item.question_id for item in (self._items_on[document] if document else self.items.values())
        }

    def _by_id(self, text: str) -> list[PromptKey]:
        if len(text) > 100 and not self._aliases:
            return []
        name = self._aliases.get(fold(text), text)
        return self._ids.get(fold(name)) or self._loose_ids.get(_id_words(name) or ("",), [])

    def _by_wording(self, text: str) -> list[PromptKey]:
        """Find the items whose question is this text, perhaps after its id, as in `Q1. Does the company…`."""
        found = words(text)
        if found in self._wordings:
            return list(self._wordings[found].values())
        return [
            asked
            for length in range(1, 5)
            for asked in self._wordings.get(found[length:], {}).values()
            if _id_words(" ".join(found[:length])) == _id_words(asked.key.question_id)
        ]

    def _by_prompt(self, text: str) -> list[PromptKey]:
        """Match as `by_wording` does, or else find a question that stands whole among a tester's instructions."""
        if found := self.by_wording(text):
            return found
        prompt = words(text)
        starts = (at for at in range(len(prompt)) if prompt[at : at + _SENTENCE] in self._openings)
        parts = (prompt[at : at + length] for at in starts for length in self._lengths)
        inside = {" ".join(part): part for part in parts if part in self._wordings}
        longest = [wording for wording in inside if not any(wording in other and wording != other for other in inside)]
        return [asked for wording in longest for asked in self._wordings[inside[wording]].values()]

    def _by_both(self, document: str, id: str, wording: str) -> list[PromptKey]:
        """Find the items that have this wording and this id."""
        return [
            asked
            for asked in self.on(document, self.by_wording, wording)
            if any(other.key == asked.key for other in self.on(asked.key.document, self.by_id, id))
        ]

    def by_id_or_wording(self, text: str) -> list[PromptKey]:
        return self.by_id(text) or self.by_wording(text)
