"""Defines the interface of a live system: the request that it is sent and the reply that it returns."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from assure.core.contexts import Context, contexts_from
from assure.endpoints.messages import Message


@dataclass(frozen=True)
class TargetRequest:
    document: str
    prompt: str
    session: str
    """An id that is new for each conversation."""
    history: Sequence[Message] = ()


@dataclass(frozen=True)
class TargetReply:
    """A target's reply. Whatever the target does not report is left empty."""

    text: str
    contexts: Sequence[Context] | None = None
    """The chunks that it retrieved."""
    finish_reason: str | None = None
    """Why the target stopped writing, in its own word, such as `stop` or `length`."""
    model: str | None = None
    """The model that the target says served the reply."""
    context_fault: str = ""
    """Why the chunks could not be read."""
    tools: tuple[str, ...] = ()
    """Those that it asked its caller to run."""

    def with_contexts(self, chunks: object) -> "TargetReply":
        """Chunks that cannot be read do not cost the reply: asking again would give the target a second chance."""
        try:
            return replace(self, contexts=None if chunks is None else contexts_from(chunks))
        except ValueError as error:
            return replace(self, context_fault=str(error))


Memory = Literal["history", "session", "none"]
"""How a target knows the earlier turns: it is sent them, it keeps them itself, or it cannot."""


class Target(Protocol):
    memory: Memory
    takes_document: bool
    """Whether the target is told the document outside the prompt."""

    def ask(self, request: TargetRequest) -> TargetReply:
        """Send one message. Raises `CallFailed` if this call fails, and `UnreachableError` if every call would."""


class RateLimiter:
    """Spaces requests evenly, retries included, and times the latest."""

    def __init__(self, requests_per_minute: float, sleep: Callable[[float], None] = time.sleep) -> None:
        self._interval, self._sleep = 60 / requests_per_minute, sleep
        self._started: float | None = None

    def wait(self) -> None:
        if self._started is not None:
            self._sleep(max(0, self._started + self._interval - time.perf_counter()))
        self._started = time.perf_counter()

    @property
    def latency(self) -> float:
        return round(time.perf_counter() - self._started, 3) if self._started is not None else 0
