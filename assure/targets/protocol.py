"""What capture asks of a live system."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from assure.endpoints.messages import Message


@dataclass(frozen=True)
class Request:
    document: str
    prompt: str
    session: str
    """New for each conversation."""
    history: Sequence[Message] = ()


Memory = Literal["history", "session", "none"]
"""How a target knows the earlier turns: it is sent them, it keeps them itself, or it cannot."""


class Target(Protocol):
    memory: Memory
    takes_document: bool
    """Whether it is told the document otherwise than by the prompt."""

    def ask(self, request: Request) -> str:
        """Raises `CallFailed` if this call is lost, and `UnreachableError` if every call would be."""


class Withheld(Exception):
    """A filter took the request or its reply. Asking again would be a second chance."""


class Pace:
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
