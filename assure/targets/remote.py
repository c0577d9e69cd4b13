"""Asks targets over HTTP: an OpenAI-compatible endpoint, or any JSON API."""

import json
from dataclasses import replace
from urllib.parse import quote

import httpx
from pydantic import JsonValue

from assure.core.errors import UnreachableError
from assure.endpoints.backoff import Backoff
from assure.endpoints.chat import ChatClient
from assure.endpoints.failures import CallFailed, failure_in_body
from assure.endpoints.keys import read_key, without_key
from assure.endpoints.messages import Completion, Message
from assure.endpoints.streams import Stream, read_body
from assure.endpoints.transport import open_http, send
from assure.targets.json_replies import read_chunks, read_reply
from assure.targets.protocol import Memory, RateLimiter, TargetReply, TargetRequest
from assure.targets.settings import HttpTargetSettings, OpenAiTargetSettings
from assure.targets.templates import fill, fill_json, placeholders


class OpenAiTarget:
    memory: Memory = "history"

    def __init__(self, settings: OpenAiTargetSettings, limiter: RateLimiter) -> None:
        self._settings, self._client = settings, ChatClient(settings, limiter.wait, resend=False)
        self._key = read_key(settings.api_key_env)
        self.takes_document = "document" in placeholders([settings.system_prompt, settings.parameters])

    def ask(self, request: TargetRequest) -> TargetReply:
        settings, values = self._settings, {"document": request.document, "api_key": self._key}
        system = [Message("system", fill(settings.system_prompt, values))] if settings.system_prompt else []
        extra = {"extra_body": fill_json(settings.parameters, values)} if settings.parameters else {}
        completion = self._client.chat([*system, *request.history, Message("user", request.prompt)], **extra)
        if self._client.notes():
            # A judge can do without a parameter. A target without one is not the system that the plan describes.
            raise UnreachableError(f"{settings.base_url} refuses the target's `parameters`.\n  Fix: Correct them.")
        return _as_reply(completion, self._key)


class HttpTarget:
    def __init__(self, settings: HttpTargetSettings, limiter: RateLimiter) -> None:
        self._settings, self._limiter, self._key = settings, limiter, read_key(settings.api_key_env)
        self._client, self._backoff = open_http(settings.url, settings.timeout), Backoff(settings.url, resend=False)
        self.takes_document = "document" in settings.filled
        self._marks_ends = False
        self.memory: Memory = "none"
        if settings.filled & {"session", "history", "messages"}:
            self.memory = "session" if "session" in settings.filled else "history"

    def ask(self, request: TargetRequest) -> TargetReply:
        def attempt() -> httpx.Response:
            self._limiter.wait()
            return send(self._client, self._build(request), self._key)

        body = read_body(self._backoff.call(attempt))
        if isinstance(body, Stream):
            self._require_whole(body)
        try:
            reply = _as_reply(read_reply(body, self._settings.reply), self._key)
        except CallFailed as failure:
            raise CallFailed(failure.kind, without_key(str(failure), self._key)) from None
        return self._with_contexts(reply, body, self._settings.contexts) if self._settings.contexts else reply

    def _require_whole(self, stream: Stream) -> None:
        if stream.error:
            raise failure_in_body(stream.error.text, self._key)
        # A target that has marked the end of one stream marks the end of each.
        stream.require_whole(needs_end=self._marks_ends)
        self._marks_ends |= stream.has_end

    def _with_contexts(self, reply: TargetReply, body: JsonValue | Stream, path: str) -> TargetReply:
        try:
            reply = reply.with_contexts(read_chunks(body, path))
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


def _as_reply(completion: Completion, key: str | None) -> TargetReply:
    finish_reason, model = (name and without_key(name, key) for name in (completion.finish_reason, completion.model))
    tools = tuple(without_key(tool, key) for tool in completion.tools)
    return TargetReply(without_key(completion.text, key), finish_reason=finish_reason, model=model, tools=tools)
