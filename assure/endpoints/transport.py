"""Sends HTTP requests only where the plan says, and turns every error into a `CallFailed`."""

import time
from collections.abc import Iterator
from email.utils import mktime_tz, parsedate_tz
from ipaddress import ip_address
from urllib.parse import urlsplit

import httpx

from assure.endpoints.failures import CallFailed, FailureKind
from assure.endpoints.keys import without_key

CONNECT_SECONDS = 10
LARGEST_REPLY = 10_000_000
_LONGEST_ERROR = 400


def open_http(url: str, timeout: float) -> httpx.Client:
    """Open a client that follows no redirect and uses no proxy for this machine. `timeout` covers the body too."""
    return httpx.Client(
        timeout=httpx.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=None),
        follow_redirects=False,
        trust_env=not is_loopback(url),
        event_hooks={"response": [lambda response: _bound(response, timeout)]},
    )


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def send(client: httpx.Client, request: httpx.Request, key: str | None = None) -> httpx.Response:
    """Send a request once. Anything but a success raises `CallFailed`."""
    try:
        response = client.send(request)
    except httpx.HTTPError as error:
        raise transport_failure(error, key) from None
    if not response.is_success:
        raise status_failure(response.status_code, response.headers, response.text, key)
    return response


def transport_failure(error: BaseException, key: str | None) -> CallFailed:
    detail = without_key(str(error), key).rstrip(".") or type(error).__name__
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return CallFailed("unreachable", f"No connection could be made ({detail}).")
    if isinstance(error, httpx.TimeoutException):
        return CallFailed("timeout", "The endpoint did not reply in time.")
    if isinstance(error, httpx.DecodingError):
        return CallFailed("garbled", f"The endpoint's reply could not be read ({detail}).")
    return CallFailed("busy", f"The connection broke ({detail}).")


def status_failure(status: int, headers: httpx.Headers, body: str, key: str | None) -> CallFailed:
    kind: FailureKind = "rejected"
    # OpenAI sends 429 for an account with no credit too, and no wait mends that.
    if status < 400 or status in (401, 402, 403, 404, 405, 407) or "insufficient_quota" in body:
        kind = "denied"
    elif status in (408, 409, 425, 429) or status >= 500:
        kind = "busy"
    said = "a redirect, which is never followed" if status < 400 else " ".join(without_key(body, key).split())
    message = f"The endpoint answered HTTP {status}: {said[:_LONGEST_ERROR] or 'no reason given'}"
    return CallFailed(kind, message, status, _retry_after(headers))


def _retry_after(headers: httpx.Headers) -> float:
    """Read the seconds to wait from a number, a date, or Azure's header in milliseconds."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "").strip()
        if value.replace(".", "", 1).isdecimal():
            return float(value) * unit
        if date := parsedate_tz(value):
            return max(0, mktime_tz(date) - time.time())
    return 0


def _bound(response: httpx.Response, seconds: float) -> None:
    assert isinstance(response.stream, httpx.SyncByteStream)
    response.stream = _BoundedBody(response.stream, time.monotonic() + seconds)


class _BoundedBody(httpx.SyncByteStream):
    """Limits a body's size and total time. httpx times each read, so a trickle of bytes would never time out."""

    def __init__(self, body: httpx.SyncByteStream, deadline: float) -> None:
        self._body, self._deadline = body, deadline

    def __iter__(self) -> Iterator[bytes]:
        size = 0
        for chunk in self._body:
            size += len(chunk)
            if time.monotonic() > self._deadline:
                raise httpx.ReadTimeout("the reply never ended")
            if size > LARGEST_REPLY:
                raise httpx.DecodingError(f"it is longer than {LARGEST_REPLY:,} bytes")
            yield chunk

    def close(self) -> None:
        self._body.close()
