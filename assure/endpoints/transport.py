"""Sends HTTP requests only where the plan says, and turns every error into a `CallFailed`."""

import logging
import re
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from http.cookiejar import CookieJar, DefaultCookiePolicy
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import httpx
import socksio
import truststore

from assure.core.errors import InputError, Problem
from assure.endpoints.failures import CallFailed, FailureKind, rejection, servers_words
from assure.endpoints.keys import without_key

CONNECT_SECONDS = 10
LARGEST_REPLY = 10_000_000

_END_OF_EVENTS = re.compile(rb"[\r\n]data: ?\[DONE\]\s+\Z")

# httpx logs each address in full, and an address may hold the key.
logging.getLogger("httpx").setLevel(logging.WARNING)


def open_http(url: str, timeout: float) -> httpx.Client:
    """Open a client that trusts the system's certificates, follows no redirect and uses no proxy for this machine."""
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusted.set_default_verify_paths()  # `SSL_CERT_FILE` and `SSL_CERT_DIR`.
    try:
        return httpx.Client(
            verify=trusted,
            timeout=timeouts(timeout),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=None),
            follow_redirects=False,
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # One would carry a run into the next.
            trust_env=not is_loopback(url),
            event_hooks={"response": [_bound]},
        )
    except (ValueError, httpx.InvalidURL):
        # The library's message would repeat the proxy's address, which may hold a password.
        where, cause = (
            "Environment variable ALL_PROXY, HTTPS_PROXY or HTTP_PROXY",
            "It names no proxy that can be used.",
        )
        raise InputError(Problem(where, None, cause, "Begin it with http://, https:// or socks5://.")) from None


def timeouts(seconds: float) -> httpx.Timeout:
    """The wait for a reply to begin, and then again for its whole body."""
    return httpx.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def send(client: httpx.Client, request: httpx.Request, key: str | None = None) -> httpx.Response:
    """Send a request once. Anything but a success raises `CallFailed`."""
    request.extensions["trace"] = _SocksDeadline(request.extensions["timeout"]["connect"])
    try:
        response = client.send(request)
    except httpx.HTTPError as error:
        raise _transport_failure(error, key) from None
    except socksio.SOCKSError:
        raise CallFailed("unreachable", "No connection could be made (the SOCKS proxy gave no usable reply).") from None
    if not response.is_success:
        raise _status_failure(response, key)
    return response


def _transport_failure(error: BaseException, key: str | None) -> CallFailed:
    detail = without_key(str(error), key, however_short=True).rstrip(".") or type(error).__name__
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return CallFailed("unreachable", f"No connection could be made ({detail}).")
    if isinstance(error, httpx.TimeoutException):
        return CallFailed("timeout", "The endpoint did not reply in time.")
    if isinstance(error, httpx.DecodingError):
        return CallFailed("garbled", f"The endpoint's reply could not be read ({detail}).")
    return CallFailed("busy", f"The connection broke ({detail}).")


def _status_failure(response: httpx.Response, key: str | None) -> CallFailed:
    status, body = response.status_code, response.text
    kind: FailureKind = rejection(body)
    # OpenAI sends 429 for an account with no credit too, and no wait mends that.
    if status < 400 or status in (401, 402, 403, 404, 405, 407) or "insufficient_quota" in body:
        kind = "denied"
    elif status in (408, 409, 425, 429) or status >= 500:
        kind = "busy"
    said = "a redirect, which is never followed" if status < 400 else servers_words(body, key)
    return CallFailed(kind, f"The endpoint answered HTTP {status}: {said}", status, _retry_after(response.headers))


def _retry_after(headers: httpx.Headers) -> float:
    """Read the seconds to wait from a number, a date, or Azure's header in milliseconds."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "").strip()
        if value.replace(".", "", 1).isdecimal():
            return float(value) * unit
        if date := parsedate_tz(value):
            return max(0, mktime_tz(date) - time.time())
    return 0


class _SocksDeadline:
    """Closes the connection to a SOCKS proxy that stays silent. httpx would wait for its greeting for ever."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def __call__(self, step: str, details: dict[str, Any]) -> None:
        if step.endswith("setup_socks5_connection.started"):
            self._timer = threading.Timer(self._seconds, self._close, [details["stream"].get_extra_info("socket")])
            self._timer.start()
        elif "setup_socks5_connection" in step:
            self._timer.cancel()

    @staticmethod
    def _close(connection: socket.socket) -> None:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)


def _bound(response: httpx.Response) -> None:
    assert isinstance(response.stream, httpx.SyncByteStream)
    seconds = response.request.extensions["timeout"]["read"]
    response.stream = _BoundedBody(response.stream, time.monotonic() + seconds)


class _BoundedBody(httpx.SyncByteStream):
    """Limits a body's size and total time. httpx times each read, so a trickle of bytes would never time out."""

    def __init__(self, body: httpx.SyncByteStream, deadline: float) -> None:
        self._body, self._deadline = body, deadline

    def __iter__(self) -> Iterator[bytes]:
        size, tail = 0, b""
        for chunk in self._body:
            size += len(chunk)
            if time.monotonic() > self._deadline:
                raise httpx.ReadTimeout("the reply never ended")
            if size > LARGEST_REPLY:
                raise httpx.DecodingError(f"it is longer than {LARGEST_REPLY:,} bytes")
            yield chunk
            # Some servers keep the connection open after a stream's last event.
            if _END_OF_EVENTS.search(tail := (tail + chunk)[-32:]):
                return

    def close(self) -> None:
        self._body.close()
