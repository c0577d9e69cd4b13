"""One message to the plan's target, ending in a reply or in the reason why there is none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from assure.core.items import Item
from assure.endpoints.failures import CallFailed
from assure.targets.protocol import Pace, Request, Target, Withheld
from assure.targets.settings import TargetSettings
from assure.targets.templates import fill

_NAMING_THE_DOCUMENT = "Document: {document}\n\n{question}"


@dataclass(frozen=True)
class Answer:
    text: str
    """Empty unless the status is `ok`."""
    status: Literal["ok", "error", "rejected"]
    note: str
    captured_at: str
    latency_seconds: float


class Asker:
    def __init__(self, settings: TargetSettings, plan_path: Path, items: Sequence[Item], longest_reply: int) -> None:
        self._pace, self._longest_reply = Pace(settings.requests_per_minute), longest_reply
        self.target = _open(settings, plan_path, self._pace)
        # The same words asked of two documents would leave the target to guess which is meant.
        is_ambiguous = len({item.prompt for item in items}) < len({(item.prompt, item.document) for item in items})
        unnamed = is_ambiguous and not self.target.takes_document
        self._prompt = settings.prompt or (_NAMING_THE_DOCUMENT if unnamed else "{question}")

    def opening(self, document: str, question: str) -> str:
        """The first message of a conversation."""
        return fill(self._prompt, {"document": document, "question": question})

    def ask(self, request: Request) -> Answer:
        try:
            text = self.target.ask(request)
        except Withheld as withheld:
            return self._answer("", "rejected", str(withheld))
        except CallFailed as failure:
            return self._answer("", "error", str(failure))
        if not text.strip().strip("\u200b\ufeff"):
            return self._answer("", "error", "The reply is empty.")
        if len(text) > self._longest_reply:
            return self._answer("", "error", f"The reply is over the limit of {self._longest_reply:,} characters.")
        return self._answer(text, "ok", "")

    def _answer(self, text: str, status: Literal["ok", "error", "rejected"], note: str) -> Answer:
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        return Answer(_writable(text), status, _writable(note[:1000]), now, self._pace.latency)


def _open(settings: TargetSettings, plan_path: Path, pace: Pace) -> Target:
    if settings.kind == "python":
        from assure.targets.python import PythonTarget

        return PythonTarget(settings, plan_path, pace)

    from assure.targets.remote import HttpTarget, OpenAiTarget

    return OpenAiTarget(settings, pace) if settings.kind == "openai" else HttpTarget(settings, pace)


def _writable(text: str) -> str:
    """Half a surrogate pair is no character, and no file can hold one."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)
