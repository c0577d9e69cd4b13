"""Reads a chat completion, whole or streamed, in the shapes that OpenAI-compatible servers give it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import JsonValue

from assure.core.folding import with_surrogates_joined, without_surrogates
from assure.endpoints.failures import CallFailed, failure_in_body
from assure.endpoints.keys import without_key
from assure.endpoints.messages import Completion
from assure.endpoints.streams import Stream


def read_completion(body: JsonValue | Stream, key: str | None) -> Completion:
    if isinstance(body, Stream):
        if body.error:
            raise failure_in_body(body.error.text, key)
        body.require_whole(needs_end=True)
    elif isinstance(body, dict) and body.get("error"):
        raise failure_in_body(json.dumps(body["error"]), key)
    try:
        return _completion([event.fields for event in body.events] if isinstance(body, Stream) else [body], key)
    except (AttributeError, LookupError, TypeError):
        raise CallFailed("garbled", "The endpoint's reply is not a chat completion.") from None


def text_of(content: JsonValue) -> str | None:
    """Read a string or a list of typed parts, of which thinking and pictures are left out. Anything else is `None`."""
    if not isinstance(content, list):
        return content if isinstance(content, str) else None
    parts = [{"text": part} if isinstance(part, str) else part for part in content]
    typed = [part for part in parts if isinstance(part, dict) and part.keys() & {"type", "text"}]
    if len(typed) < len(parts):
        return None
    shown = (p for p in typed if p.get("type", "text") in ("text", "output_text", "refusal") and not p.get("thought"))
    return "".join(text for part in shown if isinstance(text := part.get("text") or part.get("refusal"), str))


def tools_called(message: dict[str, Any]) -> Iterator[str]:
    """Yield the name of each tool that a message asks to have run. A later piece of a streamed call has none."""
    calls, content = message.get("tool_calls") or [message.get("function_call")], message.get("content")
    parts = content if isinstance(content, list) else []
    uses = [part for part in parts if isinstance(part, dict) and part.get("type") == "tool_use"]
    for call in [*(calls if isinstance(calls, list) else []), *uses]:
        called = (call.get("function") or call.get("custom") or call) if isinstance(call, dict) else None
        if isinstance(called, dict) and isinstance(name := called.get("name"), str) and name:
            yield name


def _completion(chunks: Sequence[Any], key: str | None) -> Completion:
    def last(holders: Sequence[Any], name: str) -> str | None:
        said = [value for holder in holders if isinstance(value := holder.get(name), str) and value]
        return without_key(without_surrogates(said[-1]), key) if said else None

    choices = [choice for chunk in chunks for choice in chunk.get("choices") or () if not choice.get("index")]
    # A stream may end with the whole message, after its pieces.
    whole = [choice["message"] for choice in choices if choice.get("message") is not None and not choice.get("delta")]
    messages = whole[-1:] or [choice["delta"] for choice in choices if choice.get("delta") is not None]
    finish_reason = last(choices, "finish_reason")
    if not (messages or finish_reason):
        raise LookupError
    text = "".join(text_of(message.get("content")) or "" for message in messages)
    refusal = "".join(text_of(message.get("refusal")) or "" for message in messages)
    if refusal and not text.strip():
        text, finish_reason = refusal, "refusal"
    usage: dict[str, Any] = next(
        (chunk["usage"] for chunk in reversed(chunks) if isinstance(chunk.get("usage"), dict)), {}
    )
    return Completion(
        without_key(with_surrogates_joined(text), key),
        finish_reason,
        last(chunks, "model"),
        last(chunks, "system_fingerprint"),
        tuple(without_key(name, key) for message in messages for name in tools_called(message)),
        _input_tokens(usage),
        _count(usage, "completion_tokens"),
    )


def _input_tokens(usage: dict[str, Any]) -> int:
    """Some servers count the tokens that they had cached apart from the rest."""
    counted = _count(usage, "prompt_tokens")
    cached = max(_count(usage, "cache_read_input_tokens"), _count(usage.get("prompt_tokens_details"), "cached_tokens"))
    return counted + cached if cached > counted else counted


def _count(usage: object, name: str) -> int:
    count = usage.get(name) if isinstance(usage, dict) else 0
    return count if isinstance(count, int) else 0
