"""Calls any OpenAI-compatible chat endpoint, and caches nothing."""

import re
import threading
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import JsonValue

from assure.endpoints.backoff import Backoff, unreachable
from assure.endpoints.completions import read_completion
from assure.endpoints.failures import CallFailed
from assure.endpoints.keys import KEY_PLACEHOLDER, read_key
from assure.endpoints.messages import Completion, Message, Usage
from assure.endpoints.parameters import Parameters, RefusedParameters
from assure.endpoints.settings import EndpointSettings
from assure.endpoints.streams import read_body
from assure.endpoints.transport import open_http, send, timeouts

SHORT_WAIT = 30
"""The least seconds, within the plan's `timeout`, for a request that costs a working server next to nothing."""

_SIGN_OF_LIFE = [Message("user", "Say OK.")]


class ChatClient:
    """A client that threads can share. `before_request` runs before every request and retry, and may raise.

    A target's client has `resend` off: it sends nothing that the server may already have worked on, and no probe.
    """

    def __init__(
        self, settings: EndpointSettings, before_request: Callable[[], None] = lambda: None, *, resend: bool = True
    ) -> None:
        self.usage = Usage()
        self._settings, self._before_request, self._resend = settings, before_request, resend
        self._key = read_key(settings.api_key_env)
        self._url = httpx.URL(settings.base_url.replace(KEY_PLACEHOLDER, quote(self._key or "", safe="")))
        self._http = open_http(settings.base_url, settings.timeout)
        if self._key and not settings.places_key:
            self._http.headers.update(_credentials(self._key, is_azure="api-version" in self._url.params))
        self._short_wait = min(settings.timeout, max(SHORT_WAIT, settings.timeout / 4))
        self._backoff, self._refused = Backoff(settings.base_url, resend=resend), RefusedParameters()
        self._counting, self._first_call = threading.Lock(), threading.Lock()
        self._has_called = self._streams = False
        self._replies = 0

    def chat(self, messages: Sequence[Message], **parameters: object) -> Completion:
        """Send optional parameters such as `temperature` only if they are given and the server takes them.

        Those in `extra_body` stand or fall together.
        Raises `CallFailed` if this call is lost, and `UnreachableError` if every call would be.
        """
        # The first call goes alone, so that a refused parameter is found once and not by every thread.
        with self._first_call:
            if not self._has_called:
                self._has_called = True
                return self._refused.call(self._sender(messages), parameters)
        return self._refused.call(self._sender(messages), parameters)

    def chat_again(self, messages: Sequence[Message], **parameters: object) -> Completion:
        """As `chat`, with values that are unusual. If the server refuses them, later calls drop nothing for it."""
        return self._sender(messages)(self._refused.accepted(parameters))

    def takes(self, parameter: str) -> bool:
        return bool(self._refused.accepted({parameter: None}))

    def list_models(self) -> JsonValue:
        """Return the server's list of models, if it has one. Raises `UnreachableError` if even this is not answered."""
        request = self._http.build_request("GET", self._address("models"), timeout=timeouts(self._short_wait))
        try:
            listed: JsonValue = send(self._http, request, self._key).json()
        except CallFailed as failure:
            if failure.kind == "timeout":
                raise unreachable(self._settings.base_url, failure) from None
            return None
        except (ValueError, RecursionError):
            return None
        return listed

    def notes(self) -> list[str]:
        """Return a sentence for each parameter that the server refused."""
        return self._refused.notes()

    def _sender(self, messages: Sequence[Message]) -> Callable[[Parameters], Completion]:
        attempts = count()

        def attempt(parameters: Parameters) -> Completion:
            replies, streamed = self._replies, self._streams
            try:
                return self._request(messages, parameters, self._settings.timeout, is_retry=next(attempts) > 0)
            except CallFailed as failure:
                if not streamed and _asks_for_a_stream(failure):
                    return self._streamed(lambda: attempt(parameters))
                if failure.kind == "timeout" and self._resend and replies == self._replies:
                    self._require_life()
                raise

        return lambda parameters: self._backoff.call(lambda: attempt(parameters))

    def _streamed(self, attempt: Callable[[], Completion]) -> Completion:
        self._streams = True
        try:
            return attempt()
        except CallFailed as failure:
            self._streams = not _asks_for_a_stream(failure)
            raise

    def _require_life(self) -> None:
        """Tell a server that hangs from one that is slow over one prompt, by asking it for a single token."""
        replies, seconds = self._replies, self._settings.timeout if self._replies else self._short_wait
        try:
            self._request(_SIGN_OF_LIFE, self._refused.accepted({"max_tokens": 1}), seconds, is_retry=False)
        except CallFailed as failure:
            if failure.kind == "timeout" and replies == self._replies:
                raise unreachable(self._settings.base_url, failure) from None

    def _request(
        self, messages: Sequence[Message], parameters: Parameters, seconds: float, is_retry: bool
    ) -> Completion:
        self._before_request()
        with self._counting:
            self.usage.calls += 1
            self.usage.retries += is_retry
        body: dict[str, Any] = {
            "model": self._settings.model,
            "messages": [m._asdict() for m in messages],
            **parameters,
        }
        body |= body.pop("extra_body", {})
        body["stream"] = self._streams or body.get("stream") is True
        request = self._http.build_request(
            "POST", self._address("chat/completions"), json=body, timeout=timeouts(seconds)
        )
        completion = read_completion(read_body(send(self._http, request, self._key)), self._key)
        with self._counting:
            self._replies += 1
            self.usage.input_tokens += completion.input_tokens
            self.usage.output_tokens += completion.output_tokens
        return completion

    def _address(self, route: str) -> httpx.URL:
        path, mark, query = self._url.raw_path.decode().partition("?")
        base = path.rstrip("/").removesuffix("/chat/completions")
        return self._url.copy_with(raw_path=f"{base}/{route}{mark}{query}".encode())


def _asks_for_a_stream(failure: CallFailed) -> bool:
    return failure.kind == "rejected" and bool(re.search(r"(?<![a-z])stream", str(failure), re.I))


def _credentials(key: str, is_azure: bool) -> Mapping[str, str]:
    """Build the header for a key. Azure's dated API has its own, though an Entra token goes in the usual one."""
    return {"api-key": key} if is_azure and not key.startswith("eyJ") else {"Authorization": f"Bearer {key}"}
