"""Asks targets over HTTP: an OpenAI-compatible endpoint, or any JSON API."""

import json
import re
from dataclasses import replace
from urllib.parse import quote

import httpx
from pydantic import JsonValue

from assure.core.errors import UnreachableError
from assure.endpoints.backoff import Backoff
from assure.endpoints.failures import CallFailed
from assure.endpoints.keys import read_key, without_key
from assure.endpoints.messages import Message
from assure.endpoints.transport import open_http, send
from assure.targets.protocol import Memory, RateLimiter, RequestBlocked, TargetReply, TargetRequest
from assure.targets.settings import HttpTargetSettings, OpenAiTargetSettings
from assure.targets.templates import fill, fill_json, placeholders


class OpenAiTarget:
    memory: Memory = "history"

    def __init__(self, settings: OpenAiTargetSettings, limiter: RateLimiter) -> None:
        from assure.endpoints.chat import ChatClient

        self._settings, self._client = settings, ChatClient(settings, limiter.wait, resend=False)
        self.takes_document = "document" in placeholders([settings.system_prompt, settings.parameters])

    def ask(self, request: TargetRequest) -> TargetReply:
        settings, values = self._settings, {"document": request.document}
        system = [Message("system", fill(settings.system_prompt, values))] if settings.system_prompt else []
        extra = {"extra_body": fill_json(settings.parameters, values)} if settings.parameters else {}
        try:
            completion = self._client.chat([*system, *request.history, Message("user", request.prompt)], **extra)
        except CallFailed as failure:
            if failure.kind == "rejected" and re.search(r"content.(?:filter|management)", str(failure), re.I):
                raise RequestBlocked(str(failure)) from None
            raise
        if self._client.notes():
            # A judge can do without a parameter. A target without one is not the system that the plan describes.
            raise UnreachableError(f"{settings.base_url} refuses the target's `parameters`.\n  Fix: Correct them.")
        return TargetReply(completion.text, finish_reason=completion.finish_reason, model=completion.model)


class HttpTarget:
    def __init__(self, settings: HttpTargetSettings, limiter: RateLimiter) -> None:
        self._settings, self._limiter, self._key = settings, limiter, read_key(settings.api_key_env)
        self._client, self._backoff = open_http(settings.url, settings.timeout), Backoff(settings.url, resend=False)
        self.takes_document = "document" in settings.filled
        self.memory: Memory = "none"
        if settings.filled & {"session", "history", "messages"}:
            self.memory = "session" if "session" in settings.filled else "history"

    def ask(self, request: TargetRequest) -> TargetReply:
        def attempt() -> httpx.Response:
            self._limiter.wait()
            self._client.cookies.clear()  # A cookie would carry one run into the next.
            return send(self._client, self._build(request), self._key)

        response = self._backoff.call(attempt)
        try:
            body = response.json()
        except (ValueError, RecursionError):
            raise CallFailed("garbled", "The endpoint's reply is not JSON.") from None
        text, around = _text_at(body, self._settings.reply)
        finish_reason, model = (without_key(around.get(key, ""), self._key) for key in ("finish_reason", "model"))
        reply = TargetReply(without_key(text, self._key), finish_reason=finish_reason or None, model=model or None)
        return self._with_contexts(reply, body, self._settings.contexts) if self._settings.contexts else reply

    def _with_contexts(self, reply: TargetReply, body: JsonValue, path: str) -> TargetReply:
        try:
            reply = reply.with_contexts(_follow(body, path, {}))
        except CallFailed as failure:
            return replace(reply, context_fault=without_key(str(failure), self._key))
        chunks = (context.model_dump(include={"text", "source", "page"}) for context in reply.contexts or ())
        safe = [{name: text and without_key(text, self._key) for name, text in chunk.items()} for chunk in chunks]
        return reply.with_contexts(safe) if safe else reply

    def _build(self, request: TargetRequest) -> httpx.Request:
        settings = self._settings
        history: list[JsonValue] = [{"role": role, "content": content} for role, content in request.history]
        values: dict[str, JsonValue] = {
            "prompt": request.prompt,
            "document": request.document,
            "session": request.session,
            "history": history,
            "messages": [*history, {"role": "user", "content": request.prompt}],
            "api_key": self._key,
        }
        url = httpx.URL(fill(settings.url, {name: quote(str(value), safe="") for name, value in values.items()}))
        headers = httpx.Headers({"Cache-Control": "no-cache"}, encoding="utf-8")
        if self._key and "api_key" not in settings.filled:
            headers["Authorization"] = f"Bearer {self._key}"
        headers.update({name: fill(template, values) for name, template in settings.headers.items()})
        body = {name: fill_json(template, values) for name, template in settings.request.items()}
        if settings.method == "get":
            query = {name: value if isinstance(value, str) else json.dumps(value) for name, value in body.items()}
            return self._client.build_request("GET", url.copy_merge_params(query), headers=headers)
        return self._client.build_request(settings.method, url, headers=headers, json=body)


def _text_at(body: JsonValue, path: str) -> tuple[str, dict[str, str]]:
    """Return the text at a path, and the other strings of the objects on the way to it, by key."""
    around: dict[str, str] = {}
    found = _follow(body, path, around)
    if found is None or isinstance(found, dict | list):
        raise CallFailed("garbled", f"The endpoint's reply has no text at `{path}`.")
    return str(found), around


def _follow(found: JsonValue, path: str, around: dict[str, str], done: int = 0) -> JsonValue:
    """`choices.0.text` and `$.choices[0].text` are one path. An index of -1 is the last, and `*` is each."""
    keys = re.findall(r"[^.\[\]]+", path.removeprefix("$"))
    for step, key in enumerate(keys[done:], done + 1):
        if isinstance(found, list) and key == "*":
            return [_follow(entry, path, around, step) for entry in found]
        if isinstance(found, list) and re.fullmatch(r"-?\d+", key) and -len(found) <= int(key) < len(found):
            found = found[int(key)]
        elif isinstance(found, dict) and key in found:
            around |= {name: value for name, value in found.items() if name != key and isinstance(value, str)}
            found = found[key]
        else:
            there = f" There it has: {', '.join(list(found)[:12])}." if isinstance(found, dict) and found else ""
            raise CallFailed("garbled", f"The endpoint's reply has no `{key}` on the path `{path}`.{there}")
    return found
