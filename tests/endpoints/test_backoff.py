import time
from email.utils import formatdate

import pytest

from assure.core.errors import UnreachableError
from assure.endpoints.backoff import ATTEMPTS, Backoff
from assure.endpoints.failures import CallFailed
from assure.endpoints.transport import open_http, send
from tests.endpoints.server import Raw, ScriptedServer

OK = Raw(200, {"reply": "Hi"})


def caller(url, waits, resend=True):
    http, backoff = open_http(url, 30), Backoff(url, resend=resend, sleep=waits.append)
    return lambda: backoff.call(lambda: send(http, http.build_request("POST", url, json={}))).json()


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": "90"},
        lambda: {"retry-after-ms": "90000", "Retry-After": "1"},
        lambda: {"Retry-After": formatdate(time.time() + 90, usegmt=True)},
    ],
)
def test_retry_after_holds_this_call_and_the_next(headers):
    waits = []
    with ScriptedServer([Raw(429, headers=headers()), OK]) as server:
        call = caller(server.url, waits)
        assert call() == call() == OK.body
    assert sum(60 < wait <= 90 for wait in waits) == 2


def test_without_resending_only_what_the_server_turned_away_is_repeated():
    with ScriptedServer([Raw(429), Raw(503), Raw(500), OK]) as server, pytest.raises(CallFailed, match="500"):
        caller(server.url, [], resend=False)()
    assert len(server.requests) == 3


def test_waits_grow_and_end():
    waits = []
    with ScriptedServer([Raw(503, headers={"Retry-After": "soon"})]) as server, pytest.raises(CallFailed, match="503"):
        caller(server.url, waits)()
    assert len(server.requests) == len(waits) + 1 == ATTEMPTS
    assert waits == sorted(waits)


def test_a_call_that_is_told_to_wait_for_hours_fails_now():
    waits = []
    with ScriptedServer([Raw(429, headers={"Retry-After": "7200"})]) as server, pytest.raises(CallFailed):
        caller(server.url, waits)()
    assert (waits, len(server.requests)) == ([], 1)


@pytest.mark.parametrize("answer", [Raw(401), Raw(403), Raw(404), Raw(429, {"error": {"code": "insufficient_quota"}})])
def test_what_no_wait_mends_is_not_retried(answer):
    with ScriptedServer([answer]) as server, pytest.raises(UnreachableError):
        caller(server.url, [])()
    assert len(server.requests) == 1


def test_an_endpoint_that_has_answered_may_forbid_one_text_and_is_given_time_to_restart():
    waits = []
    with ScriptedServer([OK, Raw(403)]) as server:
        call = caller(server.url, waits)
        call()
        with pytest.raises(CallFailed, match="403"):
            call()
    with pytest.raises(UnreachableError):
        call()
    assert len(waits) == ATTEMPTS - 1
