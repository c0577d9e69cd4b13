"""Faults that users of other evaluation tools have reported."""

import json
import threading
from collections import Counter

import pytest

from assure.judges.llm import prompts
from tests.endpoints.server import HANG, Raw, ScriptedServer, completion
from tests.judges.llm.scripts import (
    FACT,
    OTHER_FACTS,
    always,
    by_words,
    data_of,
    is_job,
    judge_at,
    judging,
    pieces,
    reply,
    verdict,
)

SHORT_FACT = "Scope 1 was 120 tCO2e in 2023"


def verdicts(clauses):
    return [clause.verdict for clause in clauses]


def test_a_reply_with_no_claims_costs_no_call_and_earns_no_verdict(judged):
    clauses, requests = judged(judging(), "I couldn't find that in the report.")
    assert (verdicts(clauses), requests) == (["not_a_claim"], [])


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (judging(), "unsupported"),
        (judging(always("supported", FACT)), "unscored"),
        (judging(always("not_a_claim"), pieces()), "unscored"),
    ],
)
def test_an_off_topic_reply_is_never_supported_or_waved_through(judged, script, expected):
    assert verdicts(judged(script, "Blue folder")[0]) == [expected]


def test_what_the_source_does_not_know_is_unsupported(judged):
    def script(request):
        return {"verdicts": [verdict(request, 1, "supported", FACT), verdict(request, 2, "unsupported")]}

    clauses, _ = judged(judging(script), f"{SHORT_FACT}. The firm owns a wind farm.")
    assert verdicts(clauses) == ["supported", "unsupported"]
    assert [(evidence.page, evidence.quote) for evidence in clauses[0].evidence] == [(2, FACT)]
    assert clauses[1].evidence == []


def test_to_repeat_two_facts_of_ten_is_no_fault(judged):
    clauses, requests = judged(judging(), f"{FACT} {OTHER_FACTS[1]}")
    assert (verdicts(clauses), len(requests)) == (["supported", "supported"], 2)


@pytest.mark.parametrize("split", [pieces(SHORT_FACT), pieces(f"{SHORT_FACT} [1] (page 2).", "Sources: report.pdf")])
def test_citations_are_not_figures_and_a_source_list_is_no_claim(judged, split):
    clauses, _ = judged(judging(always("supported", FACT), split), f"{SHORT_FACT} [1] (page 2).\nSources: report.pdf")
    assert verdicts(clauses) == ["supported", "not_a_claim"]


@pytest.mark.parametrize("claim", ["Scope 1 was 120 in 2023.", "120"])
def test_a_table_cell_is_judged_with_its_headings(judged, claim):
    table = "| | 2023 |\n|---|---|\n| Scope 1 | 120 |"
    clauses, requests = judged(judging(always("supported", FACT), pieces(("120", claim))), table)
    assert [(clause.text, clause.verdict) for clause in clauses[1:]] == [("120", "supported")]
    assert data_of(requests[-1])["claims"] == {"1": "Scope 1 was 120 in 2023."}


def test_bullets_other_scripts_and_the_end_of_a_long_reply_are_all_judged(judged):
    lines = [
        "- The firm owns a wind farm",
        "- 公司拥有一座风电场",
        *(f"- Depot {n} burns {n}0 tonnes" for n in range(1, 81)),
    ]
    clauses, _ = judged(judging(), "\n".join(lines))
    assert verdicts(clauses) == ["unsupported"] * len(lines)
    assert all(clause.text in line for clause, line in zip(clauses, lines, strict=True))


def three_of_five(request):
    return {"verdicts": by_words(request)["verdicts"][:3]}


def test_missing_verdicts_are_asked_for_again(judged):
    script = judging(lambda request: by_words(request) if len(request.messages) > 2 else three_of_five(request))
    clauses, requests = judged(script, " ".join(OTHER_FACTS[:5]))
    assert verdicts(clauses) == ["supported"] * 5
    assert "no entries for claim 4" in requests[-1].messages[-1]


def test_verdicts_that_stay_missing_are_unscored(judged):
    clauses, requests = judged(judging(three_of_five), " ".join(OTHER_FACTS[:5]))
    assert verdicts(clauses) == ["supported"] * 3 + ["unscored"] * 2
    assert len(requests) == 1 + 3


def test_cut_off_json_is_named_retried_once_at_a_higher_limit_and_not_cached(source):
    with ScriptedServer(judging(completion('{"verdicts": [{"claim": 1, "rea', "length"))) as server:
        ((clause,),) = judge_at(server.url).check_clauses([reply(FACT)], source)
        assert clause.verdict == "unscored"
        assert [request.body["max_tokens"] for request in server.requests[1:]] == [2048, 4096]
        assert "truncated" in clause.reason
        server.script, judge = judging(), judge_at(server.url)
        ((clause,),) = judge.check_clauses([reply(FACT)], source)
    assert (clause.verdict, judge.record().cached_calls) == ("supported", 1)


def test_the_wrong_shape_is_fed_back_and_then_unscored(judged):
    (clause,), requests = judged(judging({"score": 1}), FACT)
    past_output, instruction = requests[-1].messages[2:]
    assert past_output == '{"score": 1}'
    assert "verdicts: Field required" in instruction
    assert clause.verdict == "unscored"
    assert "wrong shape" in clause.reason


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("<think>{}</think>{}", "contradicted"),
        ("{}</think>\n```json\n{}\n```", "contradicted"),
        ("<think>{}", "unscored"),
    ],
)
def test_a_verdict_inside_leaked_reasoning_does_not_count(judged, form, expected):
    def script(request):
        return form.format(*(json.dumps(always(name, FACT)(request)) for name in ("supported", "contradicted")))

    assert verdicts(judged(judging(script), "Scope 1 emissions were not 120 tCO2e in 2023.")[0]) == [expected]


def test_a_refused_parameter_is_dropped_once_and_recorded(source):
    def script(request):
        return Raw(400, "Unsupported parameter: temperature") if "temperature" in request.body else judging()(request)

    with ScriptedServer(script) as server:
        judge = judge_at(server.url)
        found = judge.check_clauses([reply(fact) for fact in OTHER_FACTS], source)
    assert {clause.verdict for (clause,) in found} == {"supported"}
    assert sum("temperature" in request.body for request in server.requests) == 1
    assert judge.record().notes == ["The endpoint refused `temperature`, so calls were sent without it."]


def test_rate_limits_are_waited_out_and_a_rerun_asks_only_for_what_timed_out(source, monkeypatch):
    monkeypatch.setattr("assure.endpoints.backoff._GROWING_WAIT", lambda state: 0)
    facts, seen, lock = [FACT, *OTHER_FACTS], Counter(), threading.Lock()

    def limited(request):
        if not is_job(request, prompts.JUDGE_CLAIMS):
            return "OK"
        claim = data_of(request)["claims"]["1"]
        with lock:
            seen[claim] += 1
        if claim in facts[:3] and seen[claim] <= 2:
            return Raw(429, headers={"Retry-After": "0.01"})
        return HANG if claim == facts[5] else by_words(request)

    with ScriptedServer(judging(limited)) as server:
        judge = judge_at(server.url, timeout=1.5)
        found = judge.check_clauses([reply(fact) for fact in facts], source)
        assert [clause.verdict for (clause,) in found] == ["supported"] * 5 + ["unscored"] + ["supported"] * 4
        assert "did not reply in time" in found[5][0].reason
        assert judge.record().retries == 3 * 2 + 1

        server.script, server.requests = judging(), []
        rerun = judge_at(server.url)
        found = rerun.check_clauses([reply(fact) for fact in facts], source)
    _, request = server.requests  # The first shows that the model is the same.
    assert is_job(request, prompts.JUDGE_CLAIMS)
    assert data_of(request)["claims"] == {"1": facts[5]}
    assert (found[5][0].verdict, rerun.record().calls, rerun.record().cached_calls) == ("supported", 2, 19)


def test_an_implied_answer_is_read():
    output = {"reason": "A drop is a fall.", "quote": "dropped from 130 to 120", "answer": "yes"}
    asked = reply("They dropped from 130 to 120 tCO2e.", "Did emissions fall?", "binary", answers=["No"])
    with ScriptedServer([output]) as server:
        (reading,) = judge_at(server.url).read_answers([asked])
    assert (reading.answer, reading.read_by) == ("Yes", "judge")
    assert data_of(server.requests[0]).keys() == {"question", "allowed", "reply"}


def test_a_reply_that_names_two_options_stays_unread():
    asked = reply("B or C", "Which?", "choice", options={"A": "Red", "B": "Green", "C": "Blue"})
    with ScriptedServer([{"reason": "It comes first.", "quote": "B", "answer": "B"}]) as server:
        (reading,) = judge_at(server.url).read_answers([asked])
    assert (reading.answer, reading.refusal, server.requests) == (None, False, [])
