"""Finds the reply in what a JSON API sent, whole or as a stream, by the plan's paths."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from pydantic import JsonValue

from assure.core.folding import with_surrogates_joined
from assure.endpoints.completions import text_of, tools_called
from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Completion
from assure.endpoints.streams import FINISH_KEYS, Event, Stream

_Holders = list[dict[str, JsonValue]]
"""The objects on the way to a value, each without the key that was followed."""

_ASIDE = re.compile(r"think|thought|reason|status|progress|source|metadata|ping|heartbeat|keep.?alive|tool", re.I)


class _Piece(NamedTuple):
    event: Event
    text: str


def read_reply(body: JsonValue | Stream, path: str) -> Completion:
    holders: _Holders = []
    text, fault = None, CallFailed("garbled", f"The endpoint's reply has no text at `{path}`.")
    if isinstance(body, Stream):
        text = _streamed_text(body, path, holders)
    else:
        try:
            text = _as_text(_follow(body, path, holders))
        except CallFailed as failure:
            fault = failure
    finish_reason, tools = _last(holders, *FINISH_KEYS), tuple(name for h in holders for name in tools_called(h))
    refusal = "".join(text_of(holder.get("refusal")) or "" for holder in holders)
    if refusal and not (text or "").strip():
        text, finish_reason = refusal, "refusal"
    if text is None and not (tools or finish_reason in ("content_filter", "length")):
        raise fault
    return Completion(with_surrogates_joined(text or ""), finish_reason, _last(holders, "model"), tools=tools)


def read_chunks(body: JsonValue | Stream, path: str) -> JsonValue:
    """Return the retrieved chunks. A stream may send them together or over several events, and may repeat them."""
    if not isinstance(body, Stream):
        return _follow(body, path, [])
    found: list[JsonValue] = []
    for event in body.events:
        with suppress(CallFailed):
            found.append(_follow(event.data, path, []))
    if not (found := [value for value in found if value is not None]):
        raise CallFailed("garbled", f"No event of the endpoint's stream has `{path}`.")
    chunks: list[JsonValue] = []
    for value in found:
        more = value if isinstance(value, list) else [value]
        chunks[0 if more[: len(chunks)] == chunks else len(chunks) :] = more
    return chunks


def _streamed_text(stream: Stream, path: str, holders: _Holders) -> str | None:
    events = [event for event in stream.events if not (event.is_end_mark or _ASIDE.search(event.kind))]
    pieces = []
    for event in events:
        with suppress(CallFailed):
            if text := _as_text(_follow(event.data, path, holders)):
                pieces.append(_Piece(event, text))
    if pieces:
        return "".join(piece.text for piece in pieces) if "delta" in path else _assembled(pieces)
    # Events that hold no objects are themselves the pieces, as bare text or as JSON strings.
    bare = [event for event in events if not (event.fields or event.ends or event.text == "{}")]
    are_quoted = all(isinstance(event.data, str) for event in bare)
    return _assembled([_Piece(e, str(e.data) if are_quoted else e.text) for e in bare]) if bare else None


def _assembled(pieces: Sequence[_Piece]) -> str:
    """Join the pieces, unless each is the whole text so far or the last repeats all the others."""
    texts = [piece.text for piece in pieces]
    earlier, last = "".join(texts[:-1]), texts[-1]
    first_event, last_event = pieces[0].event, pieces[-1].event
    is_summary = last_event.ends or last_event.kind != first_event.kind
    if last.strip() == earlier.strip() and (len(texts) > 2 or not last.isdigit() or is_summary):
        return last
    grows = len(last) > len(texts[0]) and all(later.startswith(before) for before, later in pairwise(texts))
    # "1" and then "10" are two pieces of 110.
    is_one_number = len(texts) == 2 and (earlier + last).strip().isdigit()
    return last if grows and not is_one_number else earlier + last


def _as_text(found: JsonValue) -> str | None:
    if isinstance(found, list):
        # A list of strings is more likely several answers than the parts of one.
        return text_of(found) if found and all(isinstance(part, dict) for part in found) else None
    return None if found is None or isinstance(found, dict) else str(found)


def _last(holders: _Holders, *keys: str) -> str | None:
    said = (holder.get(key) for holder in reversed(holders) for key in keys)
    return next((value for value in said if isinstance(value, str) and value), None)


def _follow(found: JsonValue, path: str, holders: _Holders, done: int = 0) -> JsonValue:
    """`choices.0.text` and `$.choices[0].text` are one path. An index of -1 is the last, and `*` is each."""
    keys = re.findall(r"[^.\[\]]+", path.removeprefix("$"))
    for step, key in enumerate(keys[done:], done + 1):
        if isinstance(found, dict):
            holders.append({name: value for name, value in found.items() if name != key})
        if isinstance(found, list) and key == "*":
            return [_follow(entry, path, holders, step) for entry in found]
        if isinstance(found, list) and re.fullmatch(r"-?\d+", key) and -len(found) <= int(key) < len(found):
            found = found[int(key)]
        elif isinstance(found, dict) and key in found:
            found = found[key]
        else:
            there = f" There it has: {', '.join(list(found)[:12])}." if isinstance(found, dict) and found else ""
            raise CallFailed("garbled", f"The endpoint's reply has no `{key}` on the path `{path}`.{there}")
    return found
