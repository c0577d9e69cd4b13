"""The last checks on a draft: its quote, its answer, and its likeness to the questions that are there already."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from assure.core.items import Item
from assure.documents.passages import Passage
from assure.drafting.drafts import Cell, Draft, Reason, UnfitError
from assure.nlp.en.answers.marking import is_correct
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.words import tokens

_MOST_ALIKE = 0.85
"""The share of their words that two questions may have in common."""


class Vetting:
    """Checks one document's drafts, and remembers those that it has let through."""

    def __init__(self, home: Path, asked: Sequence[Item]) -> None:
        self._home, self._asked = home, [frozenset(tokens(item.question)) for item in asked]
        self._page_text = lru_cache(maxsize=64)(_page_text)
        self._quoted = {item.quote for item in asked if item.quote}
        self.cells: set[Cell] = set()

    def admit(self, draft: Draft) -> None:
        """Raise `UnfitError`, or record the draft as asked."""
        words = frozenset(tokens(draft.question))
        is_alike = any(len(words & other) > _MOST_ALIKE * len(words | other) for other in self._asked)
        if is_alike or (draft.source and draft.source.quote in self._quoted) or not self.cells.isdisjoint(draft.cells):
            raise UnfitError(Reason.NEAR_DUPLICATE)
        if draft.source and not self._stands_on_its_page(draft.source):
            raise UnfitError(Reason.QUOTE)
        item = draft.as_item("", "")
        if item.answers and not is_correct(item, read_answer(item, item.answers[0]), tolerance=0):
            raise UnfitError(Reason.UNMARKABLE)
        self._asked.append(words)
        self.cells.update(draft.cells)

    def _stands_on_its_page(self, passage: Passage) -> bool:
        """A file that has no pages is quoted from its own text."""
        if not (passage.file and passage.page):
            return True
        return "".join(passage.quote.split()) in self._page_text(self._home / passage.file, passage.page)


def _page_text(path: Path, number: int) -> str:
    from assure.documents.pdf.words import page_text

    return "".join(page_text(path, number).split())
