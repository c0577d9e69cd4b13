"""Reads a reply's body: one JSON value, or a stream of server-sent events or of JSON lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import httpx
from pydantic import JsonValue

from assure.endpoints.failures import CallFailed

FINISH_KEYS = ("finish_reason", "finishReason", "stop_reason", "done_reason")
_BROKE_OFF = "The endpoint's stream broke off before the reply was whole."

_DONE_KEYS = ("done", "finished", "is_finished", "is_final", "stop")
_END = re.compile(r"(?:(?:message|stream|response)[._-])?(?:done|end|stop|close|final|finish(?:ed)?|completed?)", re.I)
_END_AS_DATA = re.compile(r"\[(?:DONE|END)\]")
_ERROR = re.compile(r"(?:\w+[._-])?(?:error|failed|incomplete)", re.I)
_LIKE_EVENTS = re.compile(r"\s*(?:data|event|id|retry)?:")


class Event(NamedTuple):
    name: str
    text: str
    data: JsonValue
    """`None` where the text is not JSON."""

    @property
    def kind(self) -> str:
        """The event's name, which many servers put inside it."""
        inside = (self.fields.get(key) for key in ("event", "type", "event_type"))
        return next(
            (name for name in (self.name, *inside) if isinstance(name, str) and name not in ("", "message")), ""
        )

    @property
    def fields(self) -> dict[str, JsonValue]:
        return self.data if isinstance(self.data, dict) else {}

    @property
    def is_end_mark(self) -> bool:
        return bool(_END_AS_DATA.fullmatch(self.text.strip()))

    @property
    def ends(self) -> bool | None:
        """Whether the event says that the reply is complete, or that more is to come. `None` if it says neither."""
        if self.is_end_mark or _END.fullmatch(self.kind):
            return True
        choices = self.fields.get("choices") or self.fields.get("candidates")
        choice = choices[0] if choices and isinstance(choices, list) and isinstance(choices[0], dict) else None
        said = [fields[key] for fields in (self.fields, choice or {}) for key in FINISH_KEYS if key in fields]
        said += [self.fields[key] for key in _DONE_KEYS if isinstance(self.fields.get(key), bool)]
        return any(said) if said or choice or self.kind == "message_start" else None


@dataclass(frozen=True)
class Stream:
    events: list[Event]
    ends_cleanly: bool
    """Whether HTTP shows that nothing is missing. A connection that simply closes does not."""

    @property
    def has_end(self) -> bool:
        """An agent may finish one step and then go on, so only the last word counts."""
        return next((ends for event in reversed(self.events) if (ends := event.ends) is not None), False)

    @property
    def error(self) -> Event | None:
        return next((e for e in self.events if e.fields.get("error") or _ERROR.fullmatch(e.kind)), None)

    def require_whole(self, *, needs_end: bool) -> None:
        needs_end = needs_end or any(event.ends is False for event in self.events)
        has_half_an_object = any(event.data is None and event.text.startswith('{"') for event in self.events)
        if has_half_an_object or (not self.has_end and (needs_end or not self.ends_cleanly)):
            raise CallFailed("busy", _BROKE_OFF)


def read_body(response: httpx.Response) -> JsonValue | Stream:
    """Go by the body as well as by its type, since many servers label a stream as plain text or as JSON."""
    media = response.headers.get("content-type", "").lower()
    if not re.search(r"nd-?json|json-?l", media):
        try:
            body: JsonValue = response.json()
        except (ValueError, RecursionError):
            pass
        else:
            return body
    text = response.content.decode("utf-8-sig", "replace")
    lines = re.split(r"\r\n|\r|\n", text)
    has_length = "content-length" in response.headers or "chunked" in response.headers.get("transfer-encoding", "")
    if _LIKE_EVENTS.match(text):
        return Stream(list(_server_sent_events(lines)), has_length and not lines[-1])
    events = [_event("", line) for line in lines if line.strip()]
    if not (events and isinstance(events[0].data, dict)):
        raise CallFailed("garbled", "The endpoint's reply is not JSON.")
    return Stream(events, has_length)


def _server_sent_events(lines: list[str]) -> Iterator[Event]:
    name, data = "", list[str]()
    for line in [*lines, ""]:
        field, _, value = line.partition(":")
        if field == "event":
            name = value.strip()
        elif field == "data":
            data.append(value.removeprefix(" "))
        elif not line:
            whole, each = _event(name, "\n".join(data)), [_event(name, text) for text in data]
            # Some servers leave out the blank line between events.
            if whole.data is None and each and each[0].fields:
                yield from each
            elif name or data:
                yield whole
            name, data = "", []


def _event(name: str, text: str) -> Event:
    try:
        return Event(name, text, json.loads(text))
    except (ValueError, RecursionError):
        return Event(name, text, None)
