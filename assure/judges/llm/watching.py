"""Stops the calls to an endpoint that gives no replies, or none that can be used."""

import threading
from collections import Counter

from assure.core.errors import UnreachableError
from assure.endpoints.assertions import CheckedAnswer, Output, Shape
from assure.endpoints.backoff import unreachable
from assure.endpoints.failures import CallFailed

# So many calls with no reply, and none with one between them, mean that the endpoint is dead.
LOST_AT_THE_START, LOST_IN_A_ROW = 3, 20
# So many jobs of one kind with no usable output, and never one with any, mean that the model cannot do that kind.
UNUSABLE, UNUSABLE_WITH_FALLBACK = 10, 5


class Watch:
    """Follows the outcome of every job. Threads share it."""

    def __init__(self, url: str) -> None:
        self._url, self._lock = url, threading.Lock()
        self._lost: list[CallFailed] = []
        self._has_answered = False
        self._usable: set[type[Output]] = set()
        self._unusable = Counter[type[Output]]()
        self._given_up: dict[type[Output], str] = {}

    def reason_to_skip(self, shape: type[Output]) -> CallFailed | None:
        why = None if shape in self._usable else self._given_up.get(shape)
        return CallFailed("skipped", f"The judge was not asked. {why}") if why else None

    def add(self, shape: type[Shape], answer: CheckedAnswer[Shape], has_fallback: bool) -> None:
        """Raises `UnreachableError` once the endpoint is dead, or has proved to be of no use at all."""
        with self._lock:
            self._count_lost(answer)
            if any(attempt.is_usable for attempt in answer.attempts):
                self._usable.add(shape)
            elif answer.attempts or (answer.lost and answer.lost.kind in ("garbled", "cut_short")):
                self._count_unusable(shape, answer, has_fallback)

    def require_a_reply(self) -> None:
        if self._lost and not self._has_answered:
            raise unreachable(self._url, self._lost[0])

    def notes(self) -> list[str]:
        return [f"The judge was no longer asked one kind of job. {why}" for why in self._given_up.values()]

    def _count_lost(self, answer: CheckedAnswer[Shape]) -> None:
        lost = answer.lost
        if answer.attempts or lost is None or lost.kind == "cut_short" or lost.is_about_the_prompt:
            self._has_answered, self._lost = True, []
        elif lost.kind in ("timeout", "busy", "garbled") or (lost.kind == "rejected" and not self._has_answered):
            self._has_answered |= lost.kind == "garbled"
            self._lost.append(lost)
        if len(self._lost) >= (LOST_IN_A_ROW if self._has_answered else LOST_AT_THE_START):
            raise unreachable(self._url, self._lost[-1])

    def _count_unusable(self, shape: type[Shape], answer: CheckedAnswer[Shape], has_fallback: bool) -> None:
        self._unusable[shape] += 1
        limit = UNUSABLE_WITH_FALLBACK if has_fallback else UNUSABLE
        if shape in self._usable or self._unusable[shape] < limit:
            return
        faults = [fault.message for last in answer.attempts[-1:] for fault in last.faults if fault.is_assertion]
        why = f"It gave no usable output for the first {limit} jobs of their kind."
        if not (has_fallback or self._usable):
            raise UnreachableError(
                f"{self._url} cannot be used. {why} The last: {faults[0] if faults else answer.lost}\n"
                "  Fix: Check `base_url`, raise `max_tokens` if outputs are truncated, or use a stronger model."
            )
        self._given_up[shape] = why
