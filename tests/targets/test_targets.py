import json
import shutil
import socket

import pytest

from assure.core.errors import InputError, UnreachableError
from assure.core.files import shipped
from assure.pipeline.capturing import capture
from assure.pipeline.checking import check
from assure.plan.loading import load_plan
from assure.results.model import Results
from tests.endpoints.server import Raw, ScriptedServer

TWO_DOCUMENTS = [[name, "Q1", "binary", 'Is "{document}" green?', "", "Yes", ""] for name in ("Acme", "Bolt & Co")]
HTTP = {"kind": "http", "url": "http://localhost/ask", "request": {"q": "{prompt}"}, "reply": "text"}
CHAT_ENGINE = """
from llama_index.core.chat_engine import SimpleChatEngine
from llama_index.core.llms import MockLLM

engine = SimpleChatEngine.from_defaults(llm=MockLLM())  # It echoes all that it is sent.
"""
QUERY_ENGINE = """
from llama_index.core import Document, SummaryIndex
from llama_index.core.llms import MockLLM

engine = SummaryIndex.from_documents([Document(text="Emissions fell.")]).as_query_engine(llm=MockLLM())
"""


@pytest.mark.parametrize(
    ("keys", "sent"),
    [
        ({}, ['Document: Bolt & Co\n\nIs "{document}" green?']),
        ({"prompt": "On {document}: {question}"}, ['On Bolt & Co: Is "{document}" green?']),
        ({"system_prompt": "Use {document}."}, ["Use Bolt & Co.", 'Is "{document}" green?']),
    ],
)
def test_the_target_is_told_which_document_is_meant(audit, keys, sent):
    audit.ground_truth(TWO_DOCUMENTS)
    with ScriptedServer(["Yes"]) as server:
        capture(audit.write({"kind": "openai", "base_url": server.url, "model": "bot"} | keys))
    assert server.requests[1].messages == sent


def test_a_refused_parameter_is_not_silently_dropped(audit):
    with ScriptedServer(lambda request: Raw(400) if "temperature" in request.body else "Yes") as server:
        target = {"kind": "openai", "base_url": server.url, "model": "bot", "parameters": {"temperature": 0.7}}
        with pytest.raises(UnreachableError, match="parameters"):
            capture(audit.write(target))
    assert not (audit.home / "captures.csv").exists()


def test_any_json_api_is_asked_by_a_template_in_a_new_session_each_run(audit, monkeypatch):
    monkeypatch.setenv("BOT_KEY", "a-secret-of-the-test")
    audit.ground_truth(TWO_DOCUMENTS[1:])
    with ScriptedServer([Raw(200, {"data": [{"text": "Yes"}]}, {"Set-Cookie": "memory=1"})]) as server:
        target = {
            "kind": "http",
            "url": server.url + "/{document}/ask",
            "headers": {"X-Api-Key": "{api_key}"},
            "api_key_env": "BOT_KEY",
            "request": {"query": {"text": "{prompt}", "top": 3}, "thread": "{session}"},
            "reply": "$.data[0].text",
        }
        capture(audit.write(target, runs=2))
    first, second = server.requests
    assert (first.path, first.headers["x-api-key"]) == ("/v1/Bolt%20%26%20Co/ask", "a-secret-of-the-test")
    assert first.body["query"] == {"text": 'Is "{document}" green?', "top": 3}
    assert first.body["thread"] != second.body["thread"]
    assert "cookie" not in second.headers
    assert audit.replies() == ["Yes", "Yes"]


def test_a_get_request_carries_the_question_in_its_query(audit):
    with ScriptedServer([Raw(200, {"text": "Yes"})]) as server:
        capture(audit.write(HTTP | {"url": server.url, "method": "GET"}))
    assert server.requests[0].path == "/v1?q=Did+emissions+fall+in+2023%3F"


@pytest.mark.parametrize(
    ("body", "cause"),
    [({"answer": "Yes"}, "There it has: answer"), ({"text": None}, "no text at"), ("<html>", "not JSON")],
)
def test_a_body_without_the_reply_is_an_error(audit, body, cause):
    with ScriptedServer([Raw(200, body)]) as server, pytest.raises(UnreachableError, match=cause):
        capture(audit.write(HTTP | {"url": server.url}))
    assert [(row["response"], row["status"]) for row in audit.rows("captures.csv")] == [("", "error")]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"prompt": "About {document}"}, "must have `{question}`"),
        ({"request": {"q": "{promt}"}}, "`{promt}` cannot be filled in"),
        ({"request": {"q": "hello"}}, "nothing would be asked"),
        ({"headers": {"Authorization": "Bearer abc"}}, "not the key"),
        ({"headers": {"Authorization": "{api_key}"}}, "needs `api_key_env`"),
        ({"url": "localhost/ask"}, "whole address"),
    ],
)
def test_a_target_that_could_not_work_is_refused_with_its_cause(audit, keys, cause):
    with pytest.raises(InputError) as raised:
        load_plan(audit.write(HTTP | keys))
    assert cause in str(raised.value)


@pytest.mark.parametrize("define", ["def", "async def"])
def test_a_function_is_asked_and_its_exception_is_an_error(audit, define):
    source = f"replies = {{'Acme': ['Yes', 7]}}\n{define} ask(prompt, document): return replies[document].pop(0)"
    errors = capture(audit.write(audit.python(source), runs=3)).errors
    assert audit.replies() == ["Yes"]
    assert "returned int" in errors[0]
    assert "raised IndexError" in errors[1]


def test_only_capture_runs_the_plans_code(audit):
    audit.sheet("captures.csv", [["document", "question_id", "run", "response"], ["Acme", "Q1", 1, "Yes"]])
    audit.write(audit.python("raise RuntimeError('imported')"), runs=2)
    assert len(audit.results().responses) == 1
    with pytest.raises(InputError, match="RuntimeError: imported"):
        capture(audit.plan)


@pytest.mark.parametrize(
    ("source", "name"), [(CHAT_ENGINE, "engine"), (CHAT_ENGINE, "engine.chat"), (QUERY_ENGINE, "engine")]
)
def test_a_llama_index_engine_starts_each_run_afresh(audit, source, name):
    capture(audit.write(audit.python(source, name), runs=2))
    assert [reply.count("Did emissions fall") for reply in audit.replies()] == [1, 1]


# What the bot says does not matter here, so a smaller model, given a plain chat template, writes a few words.
SMALLER_MODEL = "distilbert/distilgpt2"
WITH_A_SMALLER_MODEL = f"""
CHAT_MODEL, MOST_TOKENS = "{SMALLER_MODEL}", 4
tokenizer, model = load_chat_model()
tokenizer.chat_template = "{{{{ messages | map(attribute='content') | join(' ') }}}} The answer is"
"""


def test_the_example_goes_from_its_pdfs_and_an_endpoint_to_a_report(tmp_path, command):
    for top, name in (("audits", "live"), ("groundtruth", "disclosures/documents")):
        shutil.copytree(shipped(top) / name, tmp_path / top / name, ignore=shutil.ignore_patterns("captured"))
    plan = tmp_path / "audits" / "live" / "from-documents.yaml"
    with ScriptedServer(["The report does not say."]) as server:
        endpoint = f"kind: openai\n  base_url: {server.url}\n  model: bot"
        plan.write_text(plan.read_text("utf-8").replace("kind: python\n  callable: bot.py:ask", endpoint), "utf-8")
        for step in (["draft", "--per-document", 12], ["capture"], ["run", "--out", tmp_path / "out"]):
            status, printed = command(step[0], plan, *step[1:])
            assert status == 0, printed
    results = Results.load(tmp_path / "out")
    assert len(results.items) == len(results.responses) == len(server.requests) == 36
    right = {reply.item_key for reply in results.responses if reply.correct}
    assert right == {item.key for item in results.items if item.unanswerable} != set()


def test_the_example_bot_is_captured_with_no_connection(tmp_path, monkeypatch):
    from assure.models.loader import Models
    from assure.models.weights import find_weights

    for part in ("audits/live", "groundtruth/disclosures"):
        top, name = part.split("/")
        shutil.copytree(shipped(top) / name, tmp_path / part, ignore=shutil.ignore_patterns("captured"))
    plan = tmp_path / "audits" / "live" / "plan.yaml"
    bot = plan.with_name("bot.py")
    bot.write_text(bot.read_text("utf-8") + WITH_A_SMALLER_MODEL, "utf-8")
    example = load_plan(plan)
    short = example.model_dump(mode="json", include={"format", "title", "target", "captures"}, exclude_none=True)
    short |= {"groundtruth": "one.csv", "risks": {"a": {"impact": "low", "tests": [{"evaluator": "stability"}]}}}
    plan.write_text(json.dumps(short))
    (plan.parent / "one.csv").write_text(
        "document,question_id,type,question,options,answer\n"
        'Kestrel,Q3,choice,What assurance did the emissions receive?,"A. Reasonable\nB. Limited",B\n'
    )
    find_weights(SMALLER_MODEL, tmp_path)
    assert Models().embedder
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda self, address: attempts.append(address))
    assert capture(plan).replies == 1
    assert len(check(plan).responses[0].text) > 0
    assert not attempts
