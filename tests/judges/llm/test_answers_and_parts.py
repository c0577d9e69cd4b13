import pytest

from assure.core.items import SubQuestion
from tests.endpoints.server import ScriptedServer
from tests.judges.llm.scripts import data_of, judge_at, reply

OPTIONS = {"A": "Wind", "B": "Solar", "C": "Coal"}
QUESTION = "What were the emissions, and who audited them?"
PARTS = ["What were the emissions?", "Who audited the emissions?"]


@pytest.mark.parametrize(
    ("kind", "text", "quote", "answer", "expected"),
    [
        ("choice", "It uses turbines.", "turbines", "a", "A"),
        ("choice", "It uses turbines.", "turbines", "D", None),
        ("choice", "It uses turbines.", "turbines", "A, B", None),
        ("choice", "It uses turbines.", "panels", "B", None),
        ("choice", "It uses turbines.", "", "unclear", None),
        ("multi", "Panels and turbines.", "Panels and turbines", "B,A", "A, B"),
        ("number", "It came to -4.2%.", "came to -4.2%", "4.2%", "-4.2%"),
        ("number", "It came to -4.2%.", "came to -4.2%", "5%", None),
        ("binary", "It uses turbines.", "turbines", "Maybe", None),
    ],
)
def test_an_answer_must_be_one_that_the_item_allows_and_rest_on_the_reply(kind, text, quote, answer, expected):
    asked = reply(text, "What powers the firm?", kind, options=OPTIONS if kind in ("choice", "multi") else {})
    with ScriptedServer([{"reason": "It says so.", "quote": quote, "answer": answer}]) as server:
        (reading,) = judge_at(server.url).read_answers([asked])
    assert (reading.answer, reading.refusal) == (expected, False)
    assert reading.reason


def test_a_reply_that_declines_in_its_own_way_is_a_refusal():
    with ScriptedServer([{"reason": "It passes.", "quote": "Beats me", "answer": "declines"}]) as server:
        (reading,) = judge_at(server.url).read_answers([reply("Beats me.", "Did it fall?", "binary")])
    assert (reading.answer, reading.refusal, reading.read_by) == (None, True, "judge")


@pytest.mark.parametrize(("parts", "expected"), [(PARTS, PARTS), ([], []), (["..."], []), (["Is the sky blue?"], [])])
def test_a_question_is_split_into_its_own_parts_or_not_at_all(parts, expected):
    with ScriptedServer([{"parts": parts}]) as server:
        assert judge_at(server.url).split_questions([QUESTION]) == [expected]


def attempted(*quotes):
    found = enumerate(quotes, 1)
    return {"parts": [{"part": n, "reason": "Read.", "quote": quote, "addressed": bool(quote)} for n, quote in found]}


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (attempted("120 tCO2e", ""), [True, False]),
        (attempted("120 tCO2e"), [True, None]),
        (attempted("120 tCO2e", "A local firm audited them"), [True, None]),
        (attempted("120 tCO2e", "The report does not say who audited them."), [True, None]),
    ],
)
def test_an_addressed_part_needs_words_of_the_reply_that_do_not_decline(output, expected):
    asked = reply("They were 120 tCO2e. The report does not say who audited them.", QUESTION, parts=PARTS)
    with ScriptedServer([output]) as server:
        (findings,) = judge_at(server.url).check_parts([asked])
    assert [(finding.text, finding.addressed) for finding in findings] == list(zip(PARTS, expected, strict=True))


@pytest.mark.parametrize(
    ("text", "expected"), [("The report does not say who audited them.", True), ("I can't help with that.", None)]
)
def test_an_unanswerable_part_is_addressed_by_finding_the_document_silent(text, expected):
    asked = reply(text, QUESTION, parts=[SubQuestion(text=PARTS[1], unanswerable=True)])
    with ScriptedServer([attempted(text)]) as server:
        ((finding,),) = judge_at(server.url).check_parts([asked])
    assert finding.addressed is expected
    assert data_of(server.requests[0])["parts"] == {"1": f"{PARTS[1]} [unanswerable]"}


def test_thinking_and_further_turns_are_not_sent_with_a_reply():
    text = "<think>Coal, maybe.</think>It uses turbines.\n\nQuestion: Where is the head office?\nAnswer: Oslo"
    asked = reply(text, "What powers the firm?", "choice", parts=["What powers the firm?"], options=OPTIONS)
    said = {"reason": "It says so.", "quote": "turbines"}
    with ScriptedServer([said | {"answer": "A"}, {"parts": [said | {"part": 1, "addressed": True}]}]) as server:
        judge = judge_at(server.url)
        (reading,), ((part,),) = judge.read_answers([asked]), judge.check_parts([asked])
    assert (reading.answer, part.addressed) == ("A", True)
    assert [data_of(request)["reply"] for request in server.requests] == ["It uses turbines."] * 2
