"""Sends a message to the plan's target, and returns its reply or the reason why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from assure.core.errors import UnreachableError
from assure.core.folding import is_blank, without_surrogates
from assure.core.items import Item
from assure.core.phrasing import excerpt, listed
from assure.endpoints.failures import CallFailed
from assure.targets.protocol import RateLimiter, Target, TargetReply, TargetRequest
from assure.targets.settings import TargetSettings
from assure.targets.templates import fill

Status = Literal["ok", "error", "rejected"]

_NAMING_THE_DOCUMENT = "Document: {document}\n\n{question}"
_LONGEST_NOTE, _LONGEST_NAME = 1000, 200
_CALLING_A_TOOL = ("tool_calls", "function_call", "tool_use")
_HANGING_MESSAGES = 2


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
        self._has_answered, self._timed_out = False, set[tuple[str, str]]()

    def first_message(self, document: str, question: str) -> str:
        return fill(self._prompt, {"document": document, "question": question})

    def ask(self, request: TargetRequest) -> CapturedReply:
        try:
            reply = self._ask_unless_hanging(request)
        except CallFailed as failure:
            # What a filter blocks is not sent again, since that would give the target a second chance.
            return self._captured(TargetReply(""), "rejected" if failure.kind == "blocked" else "error", str(failure))
        if reply.finish_reason == "content_filter":
            return self._captured(reply, "rejected", "The endpoint's content filter withheld the reply.")
        if reply.finish_reason == "refusal" and is_blank(reply.text):
            return self._captured(reply, "rejected", "The model refused, and gave no text.")
        if fault := self._fault(reply):
            return self._captured(reply, "error", fault)
        return self._captured(reply, "ok", reply.context_fault)

    def _ask_unless_hanging(self, request: TargetRequest) -> TargetReply:
        """Until the target has answered once, each message may use up the timeout only once, and only two may."""
        message = request.document, request.prompt
        if len(self._timed_out) >= _HANGING_MESSAGES:
            raise UnreachableError(
                f"The target did not reply in time to either of its first {_HANGING_MESSAGES} questions.\n"
                "  Fix: Check that it is working. If it is only slow, raise `timeout` in the plan."
            )
        if message in self._timed_out:
            raise CallFailed(
                "timeout", "The endpoint did not reply in time to an earlier run, so this one was not sent."
            )
        try:
            reply = self.target.ask(request)
        except CallFailed as failure:
            if failure.kind == "timeout" and not self._has_answered:
                self._timed_out.add(message)
            raise
        self._has_answered, self._timed_out = True, set()
        return reply

    def _fault(self, reply: TargetReply) -> str | None:
        # A server that ran its own tools lists them beside its answer, and then stops as usual.
        has_answer = reply.finish_reason in ("stop", "end_turn") and not is_blank(reply.text)
        if reply.finish_reason in _CALLING_A_TOOL or (reply.tools and not has_answer):
            names = f" ({listed(f'`{excerpt(name)}`' for name in dict.fromkeys(reply.tools))})" * bool(reply.tools)
            return f"The reply is a tool call{names} and no answer. Point the target at the system that runs the tools."
        if reply.finish_reason in ("error", "abort"):
            return "The endpoint failed before the reply was whole."
        if is_blank(reply.text):
            is_cut_off = reply.finish_reason == "length"
            return "A length limit cut the reply off before it had any text." if is_cut_off else "The reply is empty."
        if len(reply.text) > self._longest_reply:
            return f"The reply is over the limit of {self._longest_reply:,} characters."
        return None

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
