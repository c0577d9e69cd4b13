import json

import pytest

from assure.core.contexts import Context
from assure.core.errors import UnreachableError
from assure.pipeline.capturing import capture
from assure.pipeline.checking import check
from assure.plan.loading import load_plan
from assure.targets.client import TargetClient
from assure.targets.protocol import TargetReply, TargetRequest
from tests.endpoints.server import Raw, ScriptedServer, completion

FORMATS = ["captures.csv", "captures.xlsx", "captures.jsonl"]
ENGINES = """
from llama_index.core import Document, SummaryIndex
from llama_index.core.chat_engine import ContextChatEngine
from llama_index.core.llms import MockLLM

index = SummaryIndex.from_documents(
    [Document(text="Emissions fell.", metadata={"file_name": "acme.pdf", "page_label": "iv"}), Document(text="So.")]
)
query = index.as_query_engine(llm=MockLLM())
stream = index.as_query_engine(llm=MockLLM(), streaming=True)
chat = ContextChatEngine.from_defaults(index.as_retriever(), llm=MockLLM())
"""


def reply_of(audit, target):
    plan = audit.write(target)
    return TargetClient(load_plan(plan).target, plan, [], 10_000).ask(TargetRequest("Acme", "Did they?", "1")).reply


def served(responses):
    return [(response.finish_reason, response.model) for response in responses]


def notices(audit, kind):
    return [notice for notice in check(audit.plan).notices if notice.kind == kind]


@pytest.mark.parametrize("file", FORMATS)
def test_the_finish_reason_and_the_served_model_reach_the_results(audit, file):
    script = [
        completion("Yes", model="bot-1"),
        completion("Yes, since", "length", model="bot-2"),
        completion("No", None),
    ]
    with ScriptedServer(script) as server:
        capture(audit.write(server.url, runs=3, captures=file))
    stored = json.loads(audit.results().model_dump_json())["responses"]
    expected = [("stop", "bot-1"), ("length", "bot-2"), (None, None)]
    assert [(reply.get("finish_reason"), reply.get("model")) for reply in stored] == expected
    [cut_off], [mixed] = notices(audit, "length_limit"), notices(audit, "several_models")
    assert cut_off.place == mixed.place == str(check(audit.plan).responses[1].origin)
    assert "`bot-1` (1 reply) and `bot-2` (1 reply)" in mixed.message


def test_a_failed_request_leaves_no_warning_once_it_is_answered(audit):
    with ScriptedServer([completion("Yes", model="bot"), completion("", "length", model="spare"), "No"]) as server:
        capture(audit.write(server.url, runs=2))
        assert audit.rows("captures.csv")[1]["finish_reason"] == "length"
        capture(audit.plan)
    assert served(check(audit.plan).responses) == [("stop", "bot"), ("stop", None)]
    assert not notices(audit, "length_limit") + notices(audit, "several_models")


def test_a_conversation_gets_the_same_warnings(audit):
    script = [completion("Yes", model="bot-1"), completion("Yes, since", "length", model="bot-2"), "Yes"]
    tests = [{"evaluator": "challenge", "questions": ["Q1"]}]
    with ScriptedServer(script) as server:
        capture(audit.write(server.url, tests, captures=None, challenges={"doubt": {"kind": "push_back"}}))
    assert (len(notices(audit, "length_limit")), len(notices(audit, "several_models"))) == (1, 1)


def test_a_model_that_is_not_a_name_does_not_cost_the_reply(audit):
    with ScriptedServer([completion("Yes", model={"id": 3})]) as server:
        assert reply_of(audit, server.url) == TargetReply("Yes", finish_reason="stop")


@pytest.mark.parametrize(
    ("body", "path", "expected"),
    [
        (completion("Yes", "length", model="bot-1").body, "choices.0.message.content", ("length", "bot-1")),
        ({"text": "Yes", "model": 3, "car": {"model": "Estate"}}, "text", (None, None)),
        ({"model": "Yes"}, "model", (None, None)),
    ],
)
def test_a_json_api_reports_them_on_the_path_to_its_reply(audit, body, path, expected):
    with ScriptedServer([Raw(200, body)]) as server:
        reply = reply_of(audit, {"kind": "http", "url": server.url, "request": {"q": "{prompt}"}, "reply": path})
    assert (reply.text, *served([reply])) == ("Yes", expected)


def test_a_function_may_return_a_mapping(audit):
    chunks = ["Emissions fell.", {"text": "By 4%.", "source": "acme.pdf", "page": 3, "score": 0.9}]
    result = {"text": "Yes", "contexts": chunks, "finish_reason": "stop", "model": "bot-1", "cost": 2, "tools": [{}]}
    contexts = [Context(text="Emissions fell."), Context(text="By 4%.", source="acme.pdf", page="3")]
    assert reply_of(audit, audit.python(f"ask = lambda _: {result}")) == TargetReply("Yes", contexts, "stop", "bot-1")


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ({"answer": "Yes"}, "mapping with the key `text`"),
        ({"text": None}, "wrong `text`"),
    ],
)
def test_a_mapping_of_another_shape_is_an_error(audit, result, cause):
    with pytest.raises(UnreachableError, match=cause):
        capture(audit.write(audit.python(f"ask = lambda _: {result}")))


@pytest.mark.parametrize("name", ["query", "stream", "chat"])
def test_the_source_nodes_of_a_llama_index_engine_are_its_contexts(audit, name):
    reply = reply_of(audit, audit.python(ENGINES, name))
    assert "Did they?" in reply.text
    assert reply.contexts == [Context(text="Emissions fell.", source="acme.pdf", page="iv"), Context(text="So.")]


def test_chunks_that_cannot_be_read_are_reported_and_do_not_cost_the_reply(audit):
    captured = capture(audit.write(audit.python("ask = lambda _: {'text': 'Yes', 'contexts': [{'page': 3}]}"), runs=1))
    assert audit.replies() == ["Yes"]
    assert "Chunk 1 is neither" in captured.without_contexts[0]


@pytest.mark.parametrize("file", FORMATS)
def test_the_chunks_at_a_path_of_a_json_reply_are_saved_and_stored_once(audit, file):
    long = "Emissions fell. " * 3000 + "So."
    body = {"text": "Yes", "hits": [{"node": {"content": long, "page": 3}}, {"node": "=1+1"}]}
    target = {"kind": "http", "request": {"q": "{prompt}"}, "reply": "text", "contexts": "hits.*.node"}
    tests = [{"evaluator": "retrieval", "types": ["binary"], "questions": ["Q1"]}]
    with ScriptedServer([Raw(200, body)]) as server:
        capture(audit.write(target | {"url": server.url}, tests, runs=2, captures=file))
    inputs = check(audit.plan)
    assert list(inputs.contexts.values()) == [Context(text=long, page="3"), Context(text="=1+1")]
    assert [reply.context_ids for reply in inputs.responses] == [list(inputs.contexts)] * 2


def test_a_testers_model_column_is_neither_read_nor_overwritten(audit):
    headings = ["document", "question_id", "run", "Model", "response"]
    audit.sheet("captures.csv", [headings, ["Acme", "Q1", 1, "Old", "Yes"], ["Acme", "Q1", 2, "New", ""]])
    with ScriptedServer([completion("No", model="bot-1")]) as server:
        capture(audit.write(server.url, runs=2))
    assert served(check(audit.plan).responses) == [(None, None), ("stop", "bot-1")]
    assert [row["Model"] for row in audit.rows("captures.csv")] == ["Old", "New"]


def test_a_capture_that_recorded_neither_is_resumed_from_its_sheet_and_journal(audit):
    row = {"document": "Acme", "question_id": "Q1", "variant": None, "run": 1, "response": "Yes", "status": None}
    row |= {"captured_at": "2025-03-01T09:00:00.000+00:00", "latency_seconds": 0.2, "capture_note": None}
    audit.sheet("captures.csv", [row, row.values()])
    (audit.home / ".captures.csv.journal").write_text("\n" + json.dumps({"format": 1, "entries": [row | {"run": 2}]}))
    with ScriptedServer([completion("No", model="bot-1")]) as server:
        capture(audit.write(server.url, runs=3))
    assert served(check(audit.plan).responses) == [(None, None), (None, None), ("stop", "bot-1")]
    assert len(server.requests) == 1
