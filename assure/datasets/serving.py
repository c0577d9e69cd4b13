"""Warns of replies that a length limit cut off, and of replies that came from more than one model."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assure.core.folding import fold
from assure.core.phrasing import counted, excerpt, listed
from assure.core.provenance import Notice
from assure.core.record import Origin

FINISH_REASON, SERVED_MODEL = "finish_reason", "served_model"
"""The headings that `assure capture` writes. A plain `model` could be a tester's own column."""

_LENGTH_LIMITS = {"length", "model_length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"}


class ServedReply(NamedTuple):
    origin: Origin | None
    finish_reason: str | None
    model: str | None


def serving_notices(replies: Sequence[ServedReply]) -> Iterator[Notice]:
    for reply in replies:
        if fold(reply.finish_reason or "") in _LENGTH_LIMITS:
            message = (
                f"A length limit cut the reply off: its finish reason is `{reply.finish_reason}`. "
                "It is scored as it stands."
            )
            yield Notice(kind="length_limit", message=message, place=str(reply.origin))
    models = Counter(reply.model for reply in replies if reply.model)
    if len(models) > 1:
        names = listed(f"`{excerpt(model)}` ({counted(count, 'reply')})" for model, count in models.items())
        first_change = next(reply for reply in replies if reply.model == list(models)[1])
        message = f"The replies came from {len(models)} models, and are scored together: {names}."
        yield Notice(kind="several_models", message=message, place=str(first_change.origin))
