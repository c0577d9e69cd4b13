"""The chunks, pages and files that a reply can cite, as sources to judge against."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from assure.core.grouping import grouped
from assure.core.phrasing import listed
from assure.documents.passages import Passage
from assure.models.loader import Models

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

Spot = tuple[str | None, int | None]
"""A passage's chunk, or its file and page."""


@dataclass(frozen=True)
class Place:
    """Some of a pool's chunks or pages."""

    name: str
    pool: "Pool"
    spots: tuple[Spot, ...]

    @cached_property
    def passages(self) -> list[Passage]:
        return [passage for spot in self.spots for passage in self.pool.by_spot.get(spot, ())]


class Pool:
    """All that could have been cited in one way: a reply's chunks, or a document's pages."""

    def __init__(self, passages: Sequence[Passage], models: Models) -> None:
        self.passages, self._models = passages, models
        self.by_spot = dict(grouped(passages, lambda passage: passage.file_and_page))

    def likeliest(self, claims: Sequence[tuple[str, str]]) -> list[list[Place]]:
        """Return the chunks or pages that may back each claim to a question, best first."""
        found = self._index.find(claims) if self.passages else [[] for _ in claims]
        spots = (dict.fromkeys(hit.piece.passage.file_and_page for hit in hits) for hits in found)
        return [[Place(self._name(spot), self, (spot,)) for spot in each] for each in spots]

    @cached_property
    def _index(self) -> "SourceIndex":
        from assure.documents.search import SourceIndex

        return SourceIndex(self.passages, self._models.embedder)

    def _name(self, spot: Spot) -> str:
        passage = self.by_spot[spot][0]
        label = f", labelled {passage.page_label}," if passage.page_label not in (None, str(passage.page)) else ""
        return passage.chunk or f"page {passage.page}{label} of " * bool(passage.page) + file_name(passage.file or "")


def index_of(places: Iterable[Place], models: Models) -> "SourceIndex":
    from assure.documents.search import SourceIndex

    names, passages = zip(*((place.name, place.passages) for place in places), strict=True)
    name = names[0] if len(names) == 1 else f"the text of {listed(names)}"
    return SourceIndex(list({id(each): each for own in passages for each in own}.values()), models.embedder, name)


def file_name(path_or_address: str) -> str:
    return PurePosixPath(path_or_address.replace("\\", "/").partition("?")[0].partition("#")[0]).name
