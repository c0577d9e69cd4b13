"""A reply set beside each of its item's key points, and beside those that answer the question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from assure.judges.local.open_answers.comparison import PointComparison, embed_for_comparison
from assure.judges.local.open_answers.sentences import reply_sentences
from assure.judges.protocol import Reply
from assure.models.embeddings import Embedder
from assure.nlp.en.key_points import answering_points


@dataclass(frozen=True, eq=False)
class ComparedReply:
    reply: Reply
    points: list[PointComparison]
    """Empty, like `answers`, if the reply has no words."""
    answers: list[PointComparison]
    """The points that answer a part of the question each."""


def compare(replies: Sequence[Reply], embedder: Embedder) -> list[ComparedReply]:
    said = [reply_sentences(reply.text, reply.item.question) for reply in replies]
    wanted = (point for reply in replies for point in reply.item.key_points)
    vectors = embed_for_comparison(wanted, chain(*said), embedder)
    compared = []
    for reply, sentences in zip(replies, said, strict=True):
        item, tolerance = reply.item, reply.item.tolerance or 0
        points = item.key_points if sentences else []
        parts = answering_points(item.question, points) if points else {}
        beside = partial(PointComparison, sentences=sentences, vectors=vectors, tolerance=tolerance)
        asked = {point: beside(point, part, part=index) for index, (point, part) in enumerate(parts.items())}
        each = [asked.get(point) or beside(point, item.question) for point in points]
        compared.append(ComparedReply(reply, each, [replace(point, answers=True) for point in asked.values()]))
    return compared
