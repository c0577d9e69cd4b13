"""Replies that are not one plain string: streams, parts, refusals, tool calls and silence."""

import json

import pytest

from assure.core.contexts import Context
from assure.core.errors import UnreachableError
from assure.pipeline.capturing import capture
from assure.plan.loading import load_plan
from assure.targets.client import TargetClient
from assure.targets.protocol import TargetRequest
from tests.endpoints.server import HANG, Raw, ScriptedServer, completion, delta, events

OPEN_ENDED = {"Content-Length": None}
TOOL = {"tool_calls": [{"id": "1", "type": "function", "function": {"name": "search", "arguments": "{}"}}]}
PARTS = [
    {"type": "thinking", "thinking": [{"type": "text", "text": "No?"}]},
    {"type": "text", "text": "Yes, "},
    {"type": "text", "text": "by 4%."},
]
STREAM = [delta(role="assistant"), delta(reasoning_content="No?"), delta(content="Yes, "), delta(content="by 4%.")]


def lines(*objects, **headers):
    body = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in objects)
    return Raw(200, body, {"Content-Type": "application/x-ndjson", **headers})


@pytest.fixture
def asked(audit):
    """Ask once for each reply of a script, and give the last outcome. Without a path the target is OpenAI's kind."""

    def ask(*script, path=None, **keys):
        with ScriptedServer(script) as server:
            http = {"kind": "http", "url": server.url, "request": {"q": "{prompt}"}, "reply": path}
            plan = audit.write((http if path else {"kind": "openai", "base_url": server.url, "model": "bot"}) | keys)
            client = TargetClient(load_plan(plan).target, plan, [], 10_000)
            outcomes = [client.ask(TargetRequest("Acme", "Did they?", "1")) for _ in script]
        assert len(server.requests) == len(script)
        return outcomes[-1]

    return ask


@pytest.mark.parametrize("path", [None, "choices.0.message.content"])
@pytest.mark.parametrize(
    ("answer", "expected", "note"),
    [
        (completion(PARTS), ("ok", "Yes, by 4%.", "stop"), ""),
        (completion(None, message={"refusal": "I cannot help."}), ("ok", "I cannot help.", "refusal"), ""),
        (completion(None, "tool_calls", message=TOOL), ("error", "", "tool_calls"), "tool call (`search`)"),
        (completion("Let me look.", "tool_calls", message=TOOL), ("error", "", "tool_calls"), "tool call"),
        (completion(None, message=TOOL), ("error", "", "stop"), "tool call"),
        (completion("Yes", message=TOOL), ("ok", "Yes", "stop"), ""),
        (completion(None, "length"), ("error", "", "length"), "length limit"),
        (completion("It was 48", "error"), ("error", "", "error"), "before the reply was whole"),
        (Raw(400, {"error": {"message": "No. " * 200, "code": "invalid_prompt"}}), ("rejected", "", None), "HTTP 400"),
    ],
)
def test_each_kind_of_reply_is_recorded_as_what_it_is(asked, answer, expected, note, path):
    found = asked(answer, path=path)
    assert (found.status, found.reply.text, found.reply.finish_reason) == expected
    assert note in found.note


@pytest.mark.parametrize("path", [None, "choices.0.delta.content"])
@pytest.mark.parametrize(
    ("answer", "finish_reason"),
    [
        (events(*STREAM, delta("stop"), {"choices": [], "usage": {}}, "[DONE]"), "stop"),
        (events(*STREAM, delta("length"), headers=OPEN_ENDED | {"Content-Type": "text/plain"}), "length"),
        (lines(*STREAM, delta("stop")), "stop"),
    ],
)
def test_a_streamed_completion_is_joined(asked, answer, finish_reason, path):
    reply = asked(answer, path=path).reply
    assert (reply.text, reply.finish_reason, reply.model) == ("Yes, by 4%.", finish_reason, "bot-1")


@pytest.mark.parametrize("path", [None, "choices.0.delta.content"])
@pytest.mark.parametrize(
    ("answer", "note"),
    [
        (events(*STREAM), "broke off"),
        (events(delta("stop", content="Searching."), *STREAM), "broke off"),
        (events(*STREAM, headers=OPEN_ENDED), "broke off"),
        (events(*STREAM, headers={"Content-Length": 9999}), "connection broke"),
        (events(*STREAM, '{"choices": [{"del', "[DONE]"), "broke off"),
        (events(*STREAM, {"error": {"message": "Overloaded"}}, "[DONE]"), "Overloaded"),
        (events(delta(content="Let me look."), delta(**TOOL), delta("tool_calls"), "[DONE]"), "tool call (`search`)"),
    ],
)
def test_a_stream_that_holds_no_whole_answer_is_an_error(asked, answer, note, path):
    found = asked(answer, path=path)
    assert (found.status, found.reply.text, note in found.note) == ("error", "", True)


def texts(*pieces):
    return [{"text": piece} for piece in pieces]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (events(*texts("Yes, ", "by 4%.")), "Yes, by 4%."),
        (events(*texts("Yes,", "Yes, by", "Yes, by 4%."), "[DONE]"), "Yes, by 4%."),
        (events(*texts("Yes, ", "by 4%."), ("done", {"text": "Yes, by 4%."})), "Yes, by 4%."),
        (events(("thinking", {"text": "No?"}), *texts("Yes"), ("end", "{}"), headers=OPEN_ENDED), "Yes"),
        (events(*texts("1", "10")), "110"),
        (events(*texts("2", "2")), "22"),
        (events(*texts("\ud83d", "\ude00")), "😀"),
        (events("It was", " 48", ",", "200", "[DONE]"), "It was 48,200"),
        (events('"Yes,\\n"', '"by 4%."', ("end", "")), "Yes,\nby 4%."),
        (Raw(200, ': ping\r\n\r\ndata:{"text": "Yes"}\r\ndata: {"text": "."}\r\n\r\n'), "Yes."),
        (
            lines({"text": "Yes,\u2028", "done": False}, {"text": "by 4%.", "done": True}, **OPEN_ENDED),
            "Yes,\u2028by 4%.",
        ),
        (lines({"text": "Yes", "done": False}), None),
        (lines(*texts("It was ", "48"), **OPEN_ENDED), None),
        (Raw(200, '{"text": "It was 48"}\n{"text": ",2'), None),
        (Raw(200, "data: It was\n\ndata: 48"), None),
        (events(*texts("It was 48"), ("error", "Out of memory")), None),
        (events({"answer": "Yes"}, "[DONE]"), None),
    ],
)
def test_any_api_may_stream(asked, answer, expected):
    found = asked(answer, path="text")
    assert (found.status, found.reply.text) == (("ok", expected) if expected else ("error", ""))


def test_a_target_that_marks_its_ends_must_mark_each(asked):
    assert asked(events(*texts("Yes"), "[DONE]"), events(*texts("It was 48")), path="text").status == "error"


def test_the_chunks_of_a_stream_are_its_contexts(asked):
    script = events(("sources", {"hits": ["A"]}), {"text": "Yes", "hits": ["A"]}, {"hits": ["B"]}, "[DONE]")
    assert asked(script, path="text", contexts="hits").reply.contexts == [Context(text="A"), Context(text="B")]


@pytest.mark.parametrize(("parameters", "sent"), [({}, [False, True, True]), ({"stream": True}, [True, True])])
def test_a_server_that_only_streams_is_asked_for_a_stream(audit, parameters, sent):
    whole, refusal = events(*STREAM, "[DONE]"), Raw(400, {"error": "Only stream=true is supported"})
    with ScriptedServer(lambda request: whole if request.body["stream"] else refusal) as server:
        capture(
            audit.write({"kind": "openai", "base_url": server.url, "model": "bot", "parameters": parameters}, runs=2)
        )
    assert (audit.replies(), [request.body["stream"] for request in server.requests]) == (["Yes, by 4%."] * 2, sent)


def test_a_hanging_target_is_given_up_after_two_questions(audit):
    with ScriptedServer([HANG]) as server:
        target = {"kind": "openai", "base_url": server.url, "model": "bot", "timeout": 0.2}
        with pytest.raises(UnreachableError, match="raise `timeout`"):
            capture(audit.write(target, [{"evaluator": "stability"}], runs=3))
    assert len(server.requests) == 2


def test_a_first_question_that_hangs_does_not_stop_the_others(audit):
    with ScriptedServer(lambda request: HANG if "emissions" in request.messages[0] else "Yes") as server:
        target = {"kind": "openai", "base_url": server.url, "model": "bot", "timeout": 1}
        captured = capture(audit.write(target, [{"evaluator": "stability", "questions": ["Q1", "Q4"]}], runs=3))
    assert (len(captured.errors), captured.replies) == (3, 3)
