"""Calls any OpenAI-compatible chat endpoint, and caches nothing."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx
import openai
from llama_index.core.llms import ChatMessage, ChatResponse
from llama_index.llms.openai_like import OpenAILike  # type: ignore[import-untyped]

from assure.core.folding import without_surrogates
from assure.endpoints.backoff import Backoff
from assure.endpoints.failures import CallFailed
from assure.endpoints.keys import read_key, without_key
from assure.endpoints.messages import Completion, Message, Usage
from assure.endpoints.parameters import Parameters, RefusedParameters
from assure.endpoints.settings import EndpointSettings
from assure.endpoints.transport import open_http, status_failure, transport_failure

_PLAIN_HEADERS = frozenset({"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"})


class ChatClient:
    """A client that threads can share. `before_request` runs before every request and retry, and may raise."""

    def __init__(
        self, settings: EndpointSettings, before_request: Callable[[], None] = lambda: None, *, resend: bool = True
    ) -> None:
        self.usage = Usage()
        self._key = read_key(settings.api_key_env)
        self._before_request = before_request
        self._llm = _open_llm(settings, self._key)
        self._backoff, self._refused = Backoff(settings.base_url, resend=resend), RefusedParameters()
        self._counting, self._first_call = threading.Lock(), threading.Lock()
        self._has_called = False

    def chat(self, messages: Sequence[Message], **parameters: object) -> Completion:
        """Send optional parameters such as `temperature` only if they are given and the server takes them.

        Raises `CallFailed` if this call is lost, and `UnreachableError` if every call would be.
        """
        # The first call goes alone, so that a refused parameter is found once and not by every thread.
        with self._first_call:
            if not self._has_called:
                self._has_called = True
                return self._call(messages, parameters)
        return self._call(messages, parameters)

    def notes(self) -> list[str]:
        """Return a sentence for each parameter that the server refused."""
        return self._refused.notes()

    def _call(self, messages: Sequence[Message], wanted: Parameters) -> Completion:
        attempts = count()

        def send(parameters: Parameters) -> Completion:
            return self._backoff.call(lambda: self._request(messages, parameters, is_retry=next(attempts) > 0))

        return self._refused.call(send, wanted)

    def _request(self, messages: Sequence[Message], parameters: Parameters, is_retry: bool) -> Completion:
        self._before_request()
        with self._counting:
            self.usage.calls += 1
            self.usage.retries += is_retry
        chat = [ChatMessage(role=role, content=content) for role, content in messages]
        try:
            # Left alone, llama-index always sends a temperature of its own.
            return self._read(self._llm.chat(chat, **{"temperature": openai.omit, **parameters}))
        except openai.APIStatusError as error:
            headers = httpx.Headers(error.response.headers.raw)
            raise status_failure(error.status_code, headers, error.response.text, self._key) from None
        except (openai.APIConnectionError, httpx.HTTPError) as error:
            cause = error if isinstance(error, httpx.HTTPError) else error.__cause__
            raise transport_failure(cause or error, self._key) from None
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
            # Neither library checks a reply's shape before reaching into it.
            raise CallFailed("garbled", "The endpoint's reply is not a chat completion.") from None

    def _read(self, response: ChatResponse) -> Completion:
        raw: Any = response.raw
        with self._counting:
            self.usage.input_tokens += int(response.additional_kwargs.get("prompt_tokens") or 0)
            self.usage.output_tokens += int(response.additional_kwargs.get("completion_tokens") or 0)
        text = without_surrogates(response.message.content or "")
        finish_reason, model = (
            without_key(value, self._key) if isinstance(value, str) else None
            for value in (raw.choices[0].finish_reason, raw.model)
        )
        return Completion(without_key(text, self._key), finish_reason, model)


def _open_llm(settings: EndpointSettings, key: str | None) -> OpenAILike:
    address = urlsplit(settings.base_url)
    base = address._replace(path=address.path.rstrip("/").removesuffix("/chat/completions"), query="").geturl()
    query = dict(parse_qsl(address.query))
    http: Any = open_http(base, settings.timeout)
    http.event_hooks["request"] = [_OnlyOurHeaders(_credentials(key, is_azure="api-version" in query))]
    # Given no key, both libraries would look for one in the environment.
    client = openai.OpenAI(
        api_key="unused", base_url=base, default_query=query, max_retries=0, timeout=http.timeout, http_client=http
    )
    return OpenAILike(
        model=settings.model, api_key="unused", api_base=base, is_chat_model=True, max_retries=0, openai_client=client
    )


def _credentials(key: str | None, is_azure: bool) -> dict[str, str]:
    """Build the header for a key. Azure's dated API has its own, though an Entra token goes in the usual one."""
    if key is None:
        return {}
    return {"api-key": key} if is_azure and not key.startswith("eyJ") else {"Authorization": f"Bearer {key}"}


@dataclass(frozen=True, repr=False)
class _OnlyOurHeaders:
    """Strips the headers that the OpenAI library adds: they describe the machine, or hold the environment's keys."""

    credentials: Mapping[str, str]

    def __call__(self, request: httpx.Request) -> None:
        for name in set(request.headers) - _PLAIN_HEADERS:
            del request.headers[name]
        request.headers.update(self.credentials)
