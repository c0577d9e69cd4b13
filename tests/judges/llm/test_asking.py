import hashlib
import json
import threading

import pytest

from assure.core.errors import UnreachableError
from tests.endpoints.server import HANG, Raw, ScriptedServer, dead_url
from tests.judges.llm.scripts import data_of, judge_at

QUESTIONS = [f"What did depot {number} burn?" for number in range(40)]


def one_part(request):
    return {"parts": [data_of(request)["question"]]}


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("assure.endpoints.backoff._GROWING_WAIT", lambda state: 0)


def test_a_judge_that_is_asked_nothing_needs_no_server_and_no_key():
    judge = judge_at(dead_url(), api_key_env="UNSET_JUDGE_KEY")
    assert (judge.split_questions([]), judge.record().calls) == ([], 0)


def test_as_many_calls_are_in_flight_as_the_plan_allows_and_no_more():
    eight, room = threading.Barrier(8, timeout=30), threading.Semaphore(8)

    def script(request):
        if not room.acquire(blocking=False):
            return Raw(400, "Too many at once")
        if request is not server.requests[0]:
            eight.wait()
        room.release()
        return one_part(request)

    with ScriptedServer(script) as server:
        found = judge_at(server.url, concurrency=8).split_questions(QUESTIONS[:33])
    assert (found, len(server.requests)) == ([[question] for question in QUESTIONS[:33]], 33)


def test_the_cache_goes_by_model_prompt_and_parameters():
    with ScriptedServer(one_part) as server:
        for settings, cached in [({}, 0), ({"timeout": 50}, 3), ({"max_tokens": 50}, 0), ({"model": "other"}, 0)]:
            judge = judge_at(server.url, **settings)
            assert judge.split_questions(QUESTIONS[:3] * 2) == [[question] for question in QUESTIONS[:3] * 2]
            assert (judge.record().cached_calls, judge.record().calls) == (cached, 1 if cached else 3)


def test_a_run_stops_calling_at_its_limit_and_the_next_goes_on():
    with ScriptedServer(one_part) as server:
        judge = judge_at(server.url, max_calls=25)
        assert sum(map(bool, judge.split_questions(QUESTIONS))) == len(server.requests) == 25
        assert "limit of 25 calls" in judge.record().notes[0]
        assert all(judge_at(server.url, max_calls=25).split_questions(QUESTIONS))
    assert len(server.requests) == 40


@pytest.mark.parametrize("answer", [Raw(401), Raw(404), Raw(503), Raw(400, "No such model"), HANG])
def test_an_endpoint_that_never_answers_stops_the_run_early(answer):
    with ScriptedServer([answer]) as server, pytest.raises(UnreachableError, match=server.url):
        judge_at(server.url, concurrency=1, timeout=0.1 if answer is HANG else 30).split_questions(QUESTIONS)
    assert len({request.messages[-1] for request in server.requests}) < 10


def test_an_endpoint_that_dies_stops_the_run_and_what_it_answered_is_kept():
    with ScriptedServer(lambda request: one_part(request) if len(server.requests) <= 5 else Raw(502)) as server:
        with pytest.raises(UnreachableError, match="502"):
            judge_at(server.url, concurrency=1).split_questions(QUESTIONS)
        server.script = one_part
        judge = judge_at(server.url)
        assert all(judge.split_questions(QUESTIONS))
    assert (judge.record().cached_calls, judge.record().calls) == (5, 35)


@pytest.mark.parametrize("answer", [Raw(400, {"error": {"code": "content_filter"}}), Raw(200, "<html>")])
def test_a_filtered_prompt_or_a_garbled_reply_is_no_dead_endpoint(answer):
    with ScriptedServer([answer]) as server:
        assert judge_at(server.url).split_questions(QUESTIONS[:5]) == [[]] * 5


def test_the_transcript_holds_every_attempt_and_the_record_vouches_for_it(tmp_path):
    path = tmp_path / "transcript.jsonl"
    path.write_text("An earlier run\n")
    with ScriptedServer(["Pardon?", {"parts": QUESTIONS[:1]}]) as server:
        judge = judge_at(server.url, path)
        judge.split_questions(QUESTIONS[:1])
    (entry,) = map(json.loads, path.read_text().splitlines())
    assert entry["prompt"] == server.requests[0].body["messages"]
    assert [attempt["failed_assertions"] for attempt in entry["attempts"]] == [
        ["The output is not one JSON object."],
        [],
    ]
    record = judge.record()
    assert (record.calls, record.retries, record.input_tokens, record.output_tokens) == (2, 1, 20, 10)
    assert hashlib.sha256(path.read_bytes()).hexdigest() in record.notes[0]
