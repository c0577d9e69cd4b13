"""How a chatbot numbers what it cites, and the signs that it does so in another way than the plan assumes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from assure.core.contexts import Context
from assure.core.grouping import grouped
from assure.core.phrasing import counted
from assure.nlp.en.citations import Mark, Reference

_ENOUGH_REPLIES = 3


@dataclass(frozen=True)
class Numbering:
    """What the plan leaves unsaid is `None`."""

    first: Literal[0, 1] | None = None
    counts: Literal["chunks", "sources"] | None = None
    may_be_from_zero: bool = False

    def is_in_doubt(self, reference: Reference) -> bool:
        return self.may_be_from_zero and not reference.counts_from_zero

    def start(self, reference: Reference) -> int:
        return int(not reference.counts_from_zero) if self.first is None else self.first

    def numbered(self, contexts: Sequence[Context]) -> list[list[int]]:
        """Return the chunks, by their index, that each number in turn stands for."""
        return _by_source(contexts) if self.counts == "sources" else [[index] for index in range(len(contexts))]


@dataclass(frozen=True)
class NumberedReply:
    numbers: set[int]
    contexts: Sequence[Context]
    """Empty where none were recorded."""

    @classmethod
    def of(cls, marks: Sequence[Mark], contexts: Sequence[Context] | None) -> "NumberedReply":
        plain = (mark.reference for mark in marks if not (mark.defined_as or mark.reference.counts_from_zero))
        return cls({reference.number for reference in plain if reference.number is not None}, contexts or ())


def may_be_from_zero(replies: Sequence[NumberedReply]) -> bool:
    """One who counts from 0 cites a chunk 0, and never one with the number of the last."""
    given = [reply for reply in replies if reply.contexts]
    return sum(0 in reply.numbers for reply in given) > sum(len(reply.contexts) in reply.numbers for reply in given)


def doubts(replies: Sequence[NumberedReply], numbering: Numbering) -> Iterator[str]:
    citing = [reply for reply in replies if reply.numbers]
    if citing and not any(reply.contexts for reply in replies):
        yield f"Chunks are cited by number in {counted(len(citing), 'reply')}, and no reply has any contexts."
    if joined := sum(any(context.joined for context in reply.contexts) for reply in citing):
        yield (
            f"In {counted(joined, 'reply')}, the chunks are in one cell with nothing to show where each ends, so "
            "numbered marks are unscored. Say what parts them in the plan's `captures`, as in "
            '`chunk_separator: "\\n\\n"`.'
        )
    if numbering.first is None and (zeros := sum(0 in reply.numbers for reply in citing if reply.contexts)):
        outcome = "Numbered marks are unscored" if numbering.may_be_from_zero else "It counts as broken"
        yield (
            f"The mark [0] is in {counted(zeros, 'reply')}, so the chatbot may count its chunks from 0. {outcome} "
            "until this test has the line `first_number: 0` or `first_number: 1`."
        )
    sharing = [reply for reply in citing if len(_by_source(reply.contexts)) < len(reply.contexts)]
    fits = [max(reply.numbers) <= len(_by_source(reply.contexts)) for reply in sharing]
    is_telling = len(sharing) >= _ENOUGH_REPLIES or any(max(reply.numbers) > 1 for reply in sharing)
    if numbering.counts is None and is_telling and all(fits):
        yield (
            f"In {counted(len(sharing), 'reply')}, chunks share a source and no mark is above the number of sources, "
            "so the chatbot may number its sources. Marks are taken to number the chunks. Settle it with the line "
            "`numbering: sources` or `numbering: chunks` in this test."
        )


def _by_source(contexts: Sequence[Context]) -> list[list[int]]:
    return list(grouped(range(len(contexts)), lambda index: contexts[index].source or index).values())
