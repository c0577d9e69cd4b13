"""A model that changes behind its name, a server that cuts prompts, and outputs that are of no use."""

import json
import time

import pytest

from assure.core.errors import UnreachableError
from assure.judges.llm import prompts
from tests.endpoints.server import HANG, Raw, ScriptedServer, completion
from tests.judges.llm.scripts import FACT, OTHER_FACTS, always, data_of, is_job, judge_at, judging, reply

QUESTIONS = [f"What did depot {number} burn?" for number in range(40)]
WRONG = "Scope 1 emissions were not 120 tCO2e in 2023."


def one_part(request, **fields):
    return completion(json.dumps({"parts": [data_of(request)["question"]]}), **fields)


def serve(server, verdict, listed=None, **fields):
    script = judging(always(verdict, FACT))
    server.script = lambda request: completion(json.dumps(script(request)), **fields)
    server.models = Raw(200, {"data": [{"id": "other", "root": "/other"}, {"id": "judge", **(listed or {})}]})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"model": "judge-2024"}, {"model": "judge-2025"}),
        ({"system_fingerprint": "fp_1"}, {"system_fingerprint": "fp_2"}),
        ({"listed": {"meta": {"n_params": 1}}}, {"listed": {"meta": {"n_params": 8}}}),
        ({"listed": {"root": "/small"}}, {"listed": {"root": "/large"}}),
        ({"listed": {"created": 1_700_000_000}}, {"listed": {"created": 1_710_000_000}}),
    ],
)
def test_another_model_behind_the_name_is_asked_afresh(source, before, after):
    with ScriptedServer([]) as server:
        found = []
        for verdict, served in [("unsupported", before), ("contradicted", before), ("contradicted", after)]:
            serve(server, verdict, **served)
            judge = judge_at(server.url)
            ((clause,),) = judge.check_clauses([reply(WRONG)], source)
            found.append((clause.verdict, judge.record().cached_calls))
    assert found == [("unsupported", 0), ("unsupported", 2), ("contradicted", 0)]
    assert judge.record().models[0].revision == after.get("model")


def test_a_date_that_is_only_the_present_time_keeps_the_cache(source):
    with ScriptedServer([]) as server:
        for seconds_ago in (5, 0):
            serve(server, "unsupported", {"created": int(time.time()) - seconds_ago})
            judge = judge_at(server.url)
            judge.check_clauses([reply(WRONG)], source)
    assert judge.record().cached_calls == 2


def test_a_change_of_model_within_a_run_is_on_the_record():
    with ScriptedServer(lambda request: one_part(request, model=f"judge-{len(server.requests)}")) as server:
        judge = judge_at(server.url)
        judge.split_questions(QUESTIONS[:2])
    assert judge.record().notes == ["The judge's outputs came from more than one model: judge-1 and judge-2."]


def with_context(script, tokens, characters_a_token=4):
    def counting(request):
        count = min(tokens, int(sum(map(len, request.messages)) / characters_a_token))
        return completion(json.dumps(script(request)), usage={"prompt_tokens": count})

    return counting


@pytest.mark.parametrize(("tokens", "expected"), [(64, "unscored"), (4096, "supported")])
def test_a_prompt_that_the_server_cut_short_gives_no_verdict(judged, tokens, expected):
    (clause,), _ = judged(with_context(judging(), tokens), FACT)
    assert (clause.verdict, "cut the prompt short" in clause.reason) == (expected, expected == "unscored")


@pytest.mark.parametrize(
    ("tokens", "characters_a_token", "is_whole"),
    [(1024, 4, False), (1024, 3, False), (900, 4, False), (2048, 3, True), (2048, 5, True)],
)
def test_a_small_cut_is_told_from_a_thrifty_tokenizer(tokens, characters_a_token, is_whole):
    question = "What did the northern depots consume? " * 105
    with ScriptedServer(with_context(lambda _: {"parts": [question]}, tokens, characters_a_token)) as server:
        for _ in range(2):
            assert bool(judge_at(server.url).split_questions([question])[0]) == is_whole


@pytest.mark.parametrize(
    "answer",
    ["Pardon?", {"parts": ["Which vessel sank?"]}, Raw(200, "<html>"), completion("{", "length"), completion(None)],
)
def test_an_endpoint_whose_every_reply_is_unusable_stops_the_run(answer):
    with ScriptedServer([answer]) as server, pytest.raises(UnreachableError, match="no usable output"):
        judge_at(server.url, concurrency=1).split_questions(QUESTIONS)
    assert len({request.messages[1] for request in server.requests}) == 10


def test_a_model_that_sometimes_fails_is_asked_everything_in_each_run():
    with ScriptedServer(lambda request: one_part(request) if "depot 3 " in request.messages[1] else "No") as server:
        for _ in range(2):
            server.requests = []
            found = judge_at(server.url, max_retries=0).split_questions(QUESTIONS[:20])
            assert (sum(map(bool, found)), len(server.requests) >= 19) == (1, True)


def test_a_model_that_cannot_split_is_soon_asked_only_for_verdicts(source):
    with ScriptedServer(judging(split="Pardon?")) as server:
        judge = judge_at(server.url, concurrency=1, max_retries=0)
        found = judge.check_clauses([reply(fact) for fact in OTHER_FACTS], source)
    assert [clause.verdict for (clause,) in found] == ["supported"] * 9
    assert sum(is_job(request, prompts.SPLIT_REPLY) for request in server.requests) == 5
    assert "first 5 jobs" in judge.record().notes[0]


def test_a_cut_off_output_is_whole_at_twice_the_limit():
    def script(request):
        return one_part(request) if request.body["max_tokens"] == 200 else completion('{"parts": ["Wh', "length")

    with ScriptedServer(script) as server:
        assert judge_at(server.url, max_tokens=100).split_questions(QUESTIONS[:1]) == [QUESTIONS[:1]]
    assert server.requests[1].messages == server.requests[0].messages


def test_a_server_that_refuses_the_higher_limit_keeps_the_plans():
    def script(request):
        return Raw(400, "max_tokens is too large") if request.body["max_tokens"] > 100 else completion("{", "length")

    with ScriptedServer(script) as server:
        judge_at(server.url, max_tokens=100, concurrency=1).split_questions(QUESTIONS[:2])
    assert [request.body["max_tokens"] for request in server.requests] == [100, 200] * 2


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (completion(None, message={"refusal": "I cannot help."}), "refused"),
        (Raw(400, {"error": {"code": "invalid_prompt"}}), "invalid_prompt"),
    ],
)
def test_a_refusal_is_named_and_not_asked_for_again(judged, answer, why):
    (clause,), requests = judged(judging(answer), FACT)
    assert (clause.verdict, why in clause.reason, len(requests)) == ("unscored", True, 2)


def test_a_server_that_answers_nothing_is_given_up_without_a_prompt_but_a_slow_one_works(monkeypatch):
    monkeypatch.setattr("assure.endpoints.chat.SHORT_WAIT", 0)
    with ScriptedServer(lambda request: one_part(request, delay=1.1)) as server:
        assert judge_at(server.url, timeout=4).split_questions(QUESTIONS[:1]) == [QUESTIONS[:1]]
        server.models, server.requests = HANG, []
        with pytest.raises(UnreachableError, match="did not reply in time"):
            judge_at(server.url, timeout=1).split_questions(QUESTIONS)
    assert server.requests == []
