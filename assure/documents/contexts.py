"""Cuts the chunks that a chatbot retrieved into passages, so that they are searched and judged as a document is."""

from functools import lru_cache

from assure.core.contexts import Context
from assure.documents.blocks import Page
from assure.documents.chunking import cut_into_passages
from assure.documents.passages import Passage
from assure.documents.plain import read_blocks


def context_passages(context: Context, position: int, document: str) -> list[Passage]:
    """Return the passages of the chunk at a position from 1."""
    whence = {"document": document, "chunk": context.name(position)}
    return [passage.model_copy(update=whence) for passage in _passages(context.text)]


@lru_cache(maxsize=512)
def _passages(text: str) -> list[Passage]:
    return cut_into_passages([Page(read_blocks(text, is_markdown=True))])
