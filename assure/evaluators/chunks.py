"""What the evaluators that read retrieved chunks share."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from assure.core.contexts import Context
from assure.core.responses import Response
from assure.documents.passages import Passage
from assure.evaluators.base import Batch

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

NO_CONTEXTS = "No contexts were recorded for this reply."
# An index holds a vector for each word of its chunks, so only so many replies' are kept at a time.
_REPLIES_AT_A_TIME = 64


def in_turns(responses: Sequence[Response]) -> Iterator[Sequence[Response]]:
    return (responses[first : first + _REPLIES_AT_A_TIME] for first in range(0, len(responses), _REPLIES_AT_A_TIME))


def passages_by_chunk(contexts: Sequence[Context], document: str) -> list[list[Passage]]:
    from assure.documents.contexts import context_passages

    return [context_passages(context, position, document) for position, context in enumerate(contexts, 1)]


def chunk_indexes(responses: Sequence[Response], batch: Batch) -> list["SourceIndex"]:
    """Index each reply's chunks. Replies that were given the same ones share an index."""
    from assure.documents.search import SourceIndex

    def index(response: Response) -> SourceIndex:
        chunks = passages_by_chunk(batch.contexts(response) or (), response.document)
        return SourceIndex([p for chunk in chunks for p in chunk], batch.models.embedder, "the retrieved text")

    distinct = {tuple(response.context_ids or ()): response for response in responses}
    indexes = {ids: index(response) for ids, response in distinct.items()}
    return [indexes[tuple(response.context_ids or ())] for response in responses]
