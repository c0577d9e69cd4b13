"""Asking an RFC 3161 server to vouch for the time. It is sent a hash, and nothing of the report."""

from functools import partial
from time import sleep

import httpx
from asn1crypto import cms, tsp
from pyhanko.sign.timestamps import TimeStamper, TimestampRequestError

from assure.core.errors import InputError, Problem, UnreachableError
from assure.endpoints.backoff import Backoff
from assure.endpoints.failures import CallFailed
from assure.endpoints.transport import open_http, send

_TIMEOUT_SECONDS = 20
_LONGEST_WAIT_IN_ALL = 120  # Seconds, over the several requests that one signer makes.
_BUSY = 429, 503
_CHECK_ADDRESS = "Check the address and the connection"


class TimestampServer(TimeStamper):
    def __init__(self, url: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._url = _parse(url)
        self._backoff = Backoff(url, sleep=self._wait)
        self._waited = 0.0

    async def async_request_tsa_response(self, req: tsp.TimeStampReq) -> tsp.TimeStampResp:
        with open_http(str(self._url), _TIMEOUT_SECONDS) as client:
            try:
                return tsp.TimeStampResp.load(self._backoff.call(partial(self._post, client, req.dump())))
            except CallFailed as failure:
                wait = f", and asks for a wait of {failure.retry_after:.0f} seconds" if failure.retry_after else ""
                raise self._failure(f"it is busy (HTTP status {failure.status}){wait}", "Try again later") from None

    async def async_timestamp(self, message_digest: bytes, md_algorithm: str) -> cms.ContentInfo:
        try:
            return await super().async_timestamp(message_digest, md_algorithm)
        except TimestampRequestError as error:
            raise self._failure(str(error)) from error
        except (ValueError, TypeError, AttributeError) as error:
            raise self._failure("its reply is not an answer to the request") from error

    def _post(self, client: httpx.Client, query: bytes) -> bytes:
        """Only a busy server's failure is left for the retry policy, whose other advice is about a plan."""
        headers = {"Content-Type": "application/timestamp-query"}
        try:
            return send(client, client.build_request("POST", self._url, content=query, headers=headers)).content
        except CallFailed as failure:
            if failure.status in _BUSY:
                raise CallFailed("busy", str(failure), failure.status, failure.retry_after) from None
            cause = f"it answered with HTTP status {failure.status}" if failure.status else str(failure)
            raise self._failure(cause[0].lower() + cause[1:]) from None

    def _wait(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _LONGEST_WAIT_IN_ALL:
            raise self._failure(f"it is busy for longer than {_LONGEST_WAIT_IN_ALL} seconds", "Try again later")
        sleep(seconds)

    def _failure(self, cause: str, fix: str = _CHECK_ADDRESS) -> UnreachableError:
        return UnreachableError(
            f"No timestamp came from {self._url.copy_with(userinfo=b'', query=None)}: {cause.rstrip('.')}. "
            f"Nothing was signed.\n  Fix: {fix}, or sign without a timestamp."
        )


def _parse(text: str) -> httpx.URL:
    problem = Problem(text, None, "It is not a web address.", "Give the timestamp server as http://… or https://…")
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL as error:
        raise InputError(problem) from error
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(problem)
    return url
