import pytest

from tests.endpoints.server import ScriptedServer
from tests.judges.llm.scripts import FACT, data_of, judge_at, reply

ANSWER = f"{FACT} The board oversees them."


def marked(quote, point="stated", verdict="right"):
    points = [{"point": 1, "reason": "Read.", "quotes": [quote], "verdict": point}]
    return {"points": points, "reason": "Read.", "quote": quote, "verdict": verdict}


@pytest.mark.parametrize(
    ("text", "output", "correct", "point"),
    [
        ("They were 120 tCO2e.", marked("120 tCO2e"), True, "stated"),
        ("They were 210 tCO2e.", marked("210 tCO2e", "contradicted", "wrong"), False, "contradicted"),
        ("They were 120 tCO2e.", marked("120 tCO2e", verdict="unsure"), None, "stated"),
        ("They were 210 tCO2e.", marked("210 tCO2e"), None, "unscored"),
        ("They were 210 tCO2e.", marked("120 tCO2e"), None, "unscored"),
        ("They were 210 tCO2e.", marked("210 tCO2e", "contradicted"), None, "contradicted"),
    ],
)
def test_a_mark_stands_only_on_quotes_that_bear_it_out(text, output, correct, point):
    with ScriptedServer([output]) as server:
        (verdict,) = judge_at(server.url).mark_open_answers([reply(text, reasoning=FACT, key_points=[FACT])])
    assert (verdict.correct, verdict.key_points[0].verdict) == (correct, point)
    assert data_of(server.requests[0])["reply"] == text


@pytest.mark.parametrize(
    ("points", "kept"),
    [([FACT, "The board oversees the emissions."], True), ([FACT.replace("120", "210")], False), ([], False)],
)
def test_an_answer_is_split_into_its_own_words_and_figures_or_not_at_all(points, kept):
    with ScriptedServer([{"points": points}]) as server:
        assert judge_at(server.url).split_key_points([reply("", reasoning=ANSWER).item]) == [points if kept else []]


@pytest.mark.parametrize(("output", "expected"), [({"reason": "They differ.", "contradict": True}, True), ({}, None)])
def test_runs_are_compared_or_left_unknown(output, expected):
    with ScriptedServer([output]) as server:
        assert judge_at(server.url).find_contradictions([("It rose.", "It fell.")]) == [expected]
