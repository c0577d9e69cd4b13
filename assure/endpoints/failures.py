"""Defines the ways in which one call fails."""

import re
from typing import Literal

from assure.endpoints.keys import without_key

FailureKind = Literal[
    "unreachable",  # No connection could be made.
    "denied",  # The key, the address or the model's name is wrong.
    "timeout",
    "busy",  # A rate limit, a fault in the server or a broken connection.
    "rejected",  # The server will not take this request.
    "blocked",  # A content filter objects to this text.
    "cut_short",  # The server read only part of the prompt.
    "garbled",  # What came back is not a reply.
    "over_limit",  # The plan allows no more calls.
    "skipped",  # The model has shown that it cannot do this kind of job.
]

_LONGEST_ERROR = 400
_TOO_LONG = re.compile(r"context.(?:length|size|window)|too long", re.I)
_FILTERED = re.compile(r"content.(?:filter|management|policy)|invalid_prompt", re.I)


class CallFailed(Exception):
    """One call gave no reply. The message is a sentence for the report, and holds no key."""

    def __init__(self, kind: FailureKind, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.kind, self.status, self.retry_after = kind, status, retry_after

    @property
    def is_about_the_prompt(self) -> bool:
        """Whether the server works, but finds this one text too long or objects to it."""
        is_too_long = self.kind == "rejected" and (self.status == 413 or bool(_TOO_LONG.search(str(self))))
        return is_too_long or self.kind == "blocked"


def rejection(body: str) -> FailureKind:
    return "blocked" if _FILTERED.search(body) else "rejected"


def failure_in_body(error: str, key: str | None) -> CallFailed:
    """Describe an error that came after HTTP 200, as it does in a stream."""
    kind: FailureKind = rejection(error) if _FILTERED.search(error) or _TOO_LONG.search(error) else "busy"
    return CallFailed(kind, f"The endpoint reported an error: {servers_words(error, key)}")


def servers_words(body: str, key: str | None) -> str:
    return " ".join(without_key(body, key, however_short=True).split())[:_LONGEST_ERROR] or "no reason given"
