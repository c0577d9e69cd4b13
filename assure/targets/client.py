"""Sends a message to the plan's target, and returns its reply or the reason why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from assure.core.folding import is_blank, without_surrogates
from assure.core.items import Item
from assure.endpoints.failures import CallFailed
from assure.targets.protocol import RateLimiter, RequestBlocked, Target, TargetReply, TargetRequest
from assure.targets.settings import TargetSettings
from assure.targets.templates import fill

Status = Literal["ok", "error", "rejected"]

_NAMING_THE_DOCUMENT = "Document: {document}\n\n{question}"
_LONGEST_NOTE, _LONGEST_NAME = 1000, 200


@dataclass(frozen=True)
class CapturedReply:
    """The outcome of one request, with text that any sheet can hold."""

    reply: TargetReply
    """Its text is empty unless the status is `ok`."""
    status: Status
    note: str
    captured_at: str
    latency_seconds: float


class TargetClient:
    """Opens the plan's target, limits the rate of requests, and checks each reply."""

    def __init__(self, settings: TargetSettings, plan_path: Path, items: Sequence[Item], longest_reply: int) -> None:
        self._limiter, self._longest_reply = RateLimiter(settings.requests_per_minute), longest_reply
        self.target = _open(settings, plan_path, self._limiter)
        # The same words asked of two documents would leave the target to guess which is meant.
        is_ambiguous = len({item.prompt for item in items}) < len({(item.prompt, item.document) for item in items})
        unnamed = is_ambiguous and not self.target.takes_document
        self._prompt = settings.prompt or (_NAMING_THE_DOCUMENT if unnamed else "{question}")

    def first_message(self, document: str, question: str) -> str:
        return fill(self._prompt, {"document": document, "question": question})

    def ask(self, request: TargetRequest) -> CapturedReply:
        try:
            reply = self.target.ask(request)
        except RequestBlocked as blocked:
            return self._captured(TargetReply(""), "rejected", str(blocked))
        except CallFailed as failure:
            return self._captured(TargetReply(""), "error", str(failure))
        if reply.finish_reason == "content_filter":
            return self._captured(reply, "rejected", "The endpoint's content filter withheld the reply.")
        if is_blank(reply.text):
            return self._captured(reply, "error", "The reply is empty.")
        if len(reply.text) > self._longest_reply:
            note = f"The reply is over the limit of {self._longest_reply:,} characters."
            return self._captured(reply, "error", note)
        return self._captured(reply, "ok", reply.context_fault)

    def _captured(self, reply: TargetReply, status: Status, note: str) -> CapturedReply:
        text = without_surrogates(reply.text) if status == "ok" else ""
        reply = replace(reply, text=text, finish_reason=_name(reply.finish_reason), model=_name(reply.model))
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        return CapturedReply(reply, status, without_surrogates(note[:_LONGEST_NOTE]), now, self._limiter.latency)


def _name(text: str | None) -> str | None:
    return without_surrogates((text or "").strip()[:_LONGEST_NAME]) or None


def _open(settings: TargetSettings, plan_path: Path, limiter: RateLimiter) -> Target:
    if settings.kind == "python":
        from assure.targets.python import PythonTarget

        return PythonTarget(settings, plan_path, limiter)

    from assure.targets.remote import HttpTarget, OpenAiTarget

    return OpenAiTarget(settings, limiter) if settings.kind == "openai" else HttpTarget(settings, limiter)
