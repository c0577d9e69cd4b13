"""Defines the ways in which one call fails."""

import re
from typing import Literal

FailureKind = Literal[
    "unreachable",  # No connection could be made.
    "denied",  # The key, the address or the model's name is wrong.
    "timeout",
    "busy",  # A rate limit, a fault in the server or a broken connection.
    "rejected",  # The server will not take this request.
    "garbled",  # What came back is not a reply.
    "over_limit",  # The plan allows no more calls.
]

_ABOUT_THE_PROMPT = re.compile(r"context.(?:length|size|window)|too long|content.(?:filter|management)", re.I)


class CallFailed(Exception):
    """One call gave no reply. The message is a sentence for the report, and holds no key."""

    def __init__(self, kind: FailureKind, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.kind, self.status, self.retry_after = kind, status, retry_after

    @property
    def is_about_the_prompt(self) -> bool:
        """Whether the server works, but finds this one text too long or objects to it."""
        return self.kind == "rejected" and (self.status == 413 or bool(_ABOUT_THE_PROMPT.search(str(self))))
