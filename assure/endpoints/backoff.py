"""Decides when to call an endpoint again, and when to give up."""

import time
from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, wait_exponential, wait_random

from assure.core.errors import UnreachableError
from assure.endpoints.failures import CallFailed

ATTEMPTS = 5
ATTEMPTS_AFTER_TIMEOUT = 2
LONGEST_WAIT = 120
"""Seconds. A call that is told to wait longer fails, since calling sooner would defy the server."""

Result = TypeVar("Result")

_GROWING_WAIT = wait_exponential(0.5, max=8) + wait_random(0, 0.25)


class Backoff:
    """The retry policy of one endpoint. Threads share it, so one `Retry-After` holds them all.

    Without `resend`, a request is repeated only if the server has certainly not worked on it.
    """

    def __init__(self, url: str, *, resend: bool = True, sleep: Callable[[float], None] = time.sleep) -> None:
        self._url, self._resend, self._sleep = url, resend, sleep
        self._has_answered = False
        self._not_before = 0.0

    def call(self, attempt: Callable[[], Result]) -> Result:
        """Run `attempt` with retries. Raises `CallFailed` if this call fails, and `UnreachableError` if all would."""
        retrying = Retrying(retry=self._may_retry, wait=_GROWING_WAIT, sleep=self._sleep)
        try:
            result: Result = retrying(self._when_allowed, attempt)
        except CallFailed as failure:
            # Once calls have succeeded, a 403 is a gateway's objection to one text and not a wrong key.
            if failure.kind == "unreachable" or (
                failure.kind == "denied" and not (self._has_answered and failure.status == 403)
            ):
                raise unreachable(self._url, failure) from None
            raise
        self._has_answered = True
        return result

    def _when_allowed(self, attempt: Callable[[], Result]) -> Result:
        if (wait := self._not_before - time.monotonic()) > 0:
            self._sleep(wait)
        try:
            return attempt()
        except CallFailed as failure:
            if failure.retry_after <= LONGEST_WAIT:
                self._not_before = max(self._not_before, time.monotonic() + failure.retry_after)
            raise

    def _may_retry(self, state: RetryCallState) -> bool:
        failure = state.outcome and state.outcome.exception()
        if not isinstance(failure, CallFailed) or failure.retry_after > LONGEST_WAIT:
            return False
        if not (self._resend or failure.status in (429, 503) or failure.kind == "unreachable"):
            return False
        attempts = {
            "busy": ATTEMPTS,
            "timeout": ATTEMPTS_AFTER_TIMEOUT,
            # A server that has answered may be restarting.
            "unreachable": ATTEMPTS if self._has_answered else 1,
        }
        return state.attempt_number < attempts.get(failure.kind, 1)


def unreachable(url: str, failure: CallFailed) -> UnreachableError:
    if failure.status in (401, 403):
        fix = "Check the key in the environment variable that the plan's `api_key_env` names."
    elif "certificate" in str(failure).lower():
        fix = "Add the authority of the server's certificate to the system's store, or name its file in SSL_CERT_FILE."
    elif failure.kind == "timeout":
        fix = "Check that the server is working. If it is only slow, raise `timeout` in the plan."
    else:
        fix = "Check that the server is running, and that the plan has its address and its model's name."
    return UnreachableError(f"{url} cannot be used. {failure}\n  Fix: {fix}")
