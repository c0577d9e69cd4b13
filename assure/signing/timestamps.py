"""Asking an RFC 3161 server to vouch for the time. It is sent a hash, and nothing of the report."""

import httpx
from asn1crypto import cms, tsp
from pyhanko.sign.timestamps import TimeStamper, TimestampRequestError

from assure.core.errors import InputError, Problem, UnreachableError

_TIMEOUT_SECONDS = 20


class TimestampServer(TimeStamper):
    def __init__(self, url: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._url = _parse(url)

    async def async_request_tsa_response(self, req: tsp.TimeStampReq) -> tsp.TimeStampResp:
        headers = {"Content-Type": "application/timestamp-query"}
        reply = httpx.post(self._url, content=req.dump(), headers=headers, timeout=_TIMEOUT_SECONDS)
        if not reply.is_success:
            raise self._failure(f"it answered with HTTP status {reply.status_code}")
        return tsp.TimeStampResp.load(reply.content)

    async def async_timestamp(self, message_digest: bytes, md_algorithm: str) -> cms.ContentInfo:
        try:
            return await super().async_timestamp(message_digest, md_algorithm)
        except (httpx.HTTPError, TimestampRequestError) as error:
            raise self._failure(str(error) or type(error).__name__) from error
        except (ValueError, TypeError, AttributeError) as error:
            raise self._failure("its reply is not an answer to the request") from error

    def _failure(self, cause: str) -> UnreachableError:
        return UnreachableError(
            f"No timestamp came from {self._url.copy_with(userinfo=b'')}: {cause.rstrip('.')}. Nothing was signed.\n"
            "  Fix: Check the address and the connection, or sign without a timestamp."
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
