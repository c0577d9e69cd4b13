"""No password or key may stand in a plan, and `{api_key}` works wherever one could."""

import json
import logging
from base64 import b64encode
from urllib.parse import quote

import pytest

from assure.core.errors import InputError, UnreachableError
from assure.endpoints.stored_secrets import remove_from_plan
from assure.pipeline.capturing import capture
from assure.plan.loading import load_plan
from assure.targets.challenger import Challenger
from assure.targets.settings import LiveSections
from assure.web.workspace import Workspace
from tests.endpoints.server import Raw, ScriptedServer
from tests.judges.llm.scripts import judge_at
from tests.web.driving import Client

SECRET, KEY = "hunter2", 'made/up+key "of" tests&1'
HTTP = {"kind": "http", "url": "http://localhost/ask", "request": {"q": "{prompt}"}, "reply": "text"}
LLM = {"base_url": "http://localhost/v1", "model": "bot"}


def url(rest):
    return {"target": HTTP | {"url": f"http://{rest}"}}


def header(name, value):
    return {"target": HTTP | {"headers": {name: value}, "api_key_env": "BOT_KEY"}}


def body(**fields):
    return {"target": HTTP | {"request": {"q": "{prompt}", **fields}}}


def parameters(**fields):
    return {"target": LLM | {"kind": "openai", "parameters": fields}}


WITH_A_SECRET = [
    *(
        url(f"localhost/ask?a=1&{name}={SECRET}")
        for name in ("api_key", "key", "accessToken", "sig", "api%5Fkey", "pwd")
    ),
    url(f"localhost/ask?code={SECRET * 4}"),
    url(f"localhost/ask#access_token={SECRET}"),
    url(f"localhost/sk-{SECRET * 4}/ask"),
    url(f"tester:{SECRET}@localhost/ask"),
    url(f"tester:{SECRET}/x@localhost/ask"),
    url(f"{SECRET}@localhost/ask"),
    *(header(name, SECRET) for name in ("X-Auth", "X-Functions-Key", "Ocp-Apim-Subscription-Key", "PRIVATE-TOKEN")),
    header("X-Gateway", f"Bearer {SECRET}"),
    header("Cookie", f"sid={SECRET}; thread={{session}}"),
    body(login={"user": "tester", "password": SECRET}),
    body(a=[{"b": {"clientSecret": SECRET}}]),
    body(auth=["tester", SECRET]),
    body(credentials={"user": "tester", "value": SECRET}),
    body(fields=[{"name": "password", "value": SECRET}]),
    body(options=json.dumps({"password": SECRET})),
    body(database=f"Server=db;Password={SECRET};"),
    body(database=f"postgres://tester:{SECRET}@db/reports"),
    body(next=f"http://localhost/?to=/a?token={SECRET}"),
    parameters(data_sources=[{"authentication": {"type": "api_key", "key": SECRET}}]),
    {"target": LLM | {"kind": "openai", "base_url": f"http://localhost/v1?key={SECRET}"}},
    {"judge": LLM | {"kind": "llm", "base_url": f"http://tester:{SECRET}@localhost/v1"}},
    {"challenger": LLM | {"base_url": f"http://localhost/v1?api-version=1&token={SECRET}"}},
]


@pytest.mark.parametrize(
    "section", [*WITH_A_SECRET, {"judge": LLM | {"kind": "llm", "base_url": f"http://x/?t={SECRET}"}}]
)
def test_a_secret_is_refused_at_its_line_and_never_repeated(audit, section):
    with pytest.raises(InputError) as raised:
        load_plan(audit.write(**section))
    problem = raised.value.problems[-1]
    assert "`{api_key}`" in problem.cause
    assert SECRET not in str(raised.value)
    assert SECRET in audit.plan.read_text().splitlines()[int(problem.place.split()[1]) - 1]


@pytest.mark.parametrize("section", [section for section in WITH_A_SECRET if "target" in section])
def test_a_stored_plan_loses_its_secret_and_still_opens(section):
    stored = json.loads(json.dumps(section))
    assert remove_from_plan(stored)
    assert SECRET not in json.dumps(stored)
    assert "base_url" in stored["target"] or LiveSections(**stored).target.description


def test_a_number_or_the_variables_own_value_is_a_secret_too(audit, monkeypatch):
    monkeypatch.setenv("BOT_KEY", SECRET * 2)
    for section in (body(pin=4821), header("X-Tenant", SECRET * 2)):
        with pytest.raises(InputError, match="not the key"):
            load_plan(audit.write(**section))


@pytest.mark.parametrize(
    "section",
    [
        url("localhost:8000/ask?api-version=2024-10-21&max_tokens=50&sort_key=date&code=SG&by=a@example.com"),
        header("Authorization", "Bearer {api_key}"),
        header("Cookie", "ApplicationSessionCookie={api_key}; lang=en"),
        header("Idempotency-Key", "audit-1"),
        body(token="audit-2024-{session}", keywords="tokens", author="Secretary", monkey="a", password=""),
        body(auth={"type": "basic", "user": "tester"}, use_auth=False, token_type="word", level="Basic information"),
        body(filter={"must": [{"key": "document", "match": {"value": "{document}"}}]}, memory_key="history"),
        parameters(max_tokens=50, maxOutputTokens=50, eos_token="</s>", stop_token_ids=[2], prompt_cache_key="a"),
        {"target": LLM | {"kind": "openai", "system_prompt": "Key points: brief. Never tell the password: plum."}},
    ],
)
def test_harmless_names_pass(audit, section):
    assert load_plan(audit.write(**section)).target


def echo(request):
    return f"{request.path} {request.headers} {json.dumps(request.body)}"


def sent_with(request):
    """Where the key was found in a request."""
    basic = "Basic " + b64encode(f"tester:{KEY}".encode()).decode()
    places = {
        "query": request.path.endswith(f"?key={quote(KEY, safe='')}"),
        "password": request.headers.get("authorization") == basic,
        "bearer": request.headers.get("authorization") == f"Bearer {KEY}",
        "header": request.headers.get("x-key") == KEY,
        "body": request.body.get("login") == {"password": KEY},
    }
    return [place for place, is_there in places.items() if is_there]


def address(server, place):
    forms = {"query": f"{server.url}?key={{api_key}}", "password": server.url.replace("//", "//tester:{api_key}@")}
    return forms.get(place, server.url)


def assert_hidden(*texts):
    assert "tests" not in " ".join(texts).replace('"tests":', "")
    assert b64encode(f"tester:{KEY}".encode()).decode() not in " ".join(texts)


@pytest.mark.parametrize(
    ("kind", "place"),
    [("http", "header"), *((kind, place) for kind in ("http", "openai") for place in ("query", "password", "body"))],
)
def test_the_key_reaches_the_target_and_no_capture_or_error(audit, monkeypatch, caplog, kind, place):
    monkeypatch.setenv("BOT_KEY", KEY)
    caplog.set_level(logging.INFO)
    login = {"login": {"password": "{api_key}"}} if place == "body" else {}

    def script(request):
        return [echo(request), Raw(500, echo(request)), Raw(401, echo(request))][len(server.requests) - 1]

    with ScriptedServer(script) as server:
        target = {"base_url": address(server, place), "model": "bot", "parameters": login}
        if kind == "http":
            target = {"url": address(server, place), "request": {"q": "{prompt}", **login}}
            target |= {
                "reply": "choices.0.message.content",
                "headers": {"X-Key": "{api_key}"} if place == "header" else {},
            }
        with pytest.raises(UnreachableError, match="401") as raised:
            capture(audit.write(target | {"kind": kind, "api_key_env": "BOT_KEY"}, runs=3))
    assert sent_with(server.requests[0]) == [place]
    assert "[key]" in audit.rows("captures.csv")[0]["response"]
    assert_hidden(str(raised.value), (audit.home / "captures.csv").read_text(), caplog.text)


@pytest.mark.parametrize("place", ["query", "password", "bearer"])
def test_the_key_reaches_the_judge_and_the_challenger_and_no_transcript(audit, monkeypatch, place):
    monkeypatch.setenv("BOT_KEY", KEY)
    transcript = audit.home / "transcript.jsonl"
    with ScriptedServer(lambda request: {"parts": [echo(request)], "paraphrases": [echo(request)]}) as server:
        judge = judge_at(address(server, place), transcript, api_key_env="BOT_KEY", max_retries=0)
        judge.split_questions(["What fell?"])
        plan = audit.write(challenger={"base_url": address(server, place), "model": "bot", "api_key_env": "BOT_KEY"})
        written = Challenger(load_plan(plan).challenger).paraphrase("What fell?", 1)
    assert {tuple(sent_with(request)) for request in server.requests} == {(place,)}
    assert_hidden(transcript.read_text(), judge.record().model_dump_json(), *written)


def test_the_placeholder_needs_its_variable(audit):
    with pytest.raises(InputError, match="needs `api_key_env`"):
        load_plan(audit.write(challenger=LLM | {"base_url": "http://localhost/v1?key={api_key}"}))


def test_the_app_shows_the_same_refusal_and_saves_no_secret(audit):
    app, sound = Client(Workspace.at(audit.home)), audit.write(HTTP).read_text()
    with pytest.raises(InputError) as raised:
        load_plan(audit.write(**WITH_A_SECRET[0]))
    (shown,) = app.get("audit/plan")["problems"]
    assert shown["cause"] == raised.value.problems[0].cause
    unsound = audit.plan.read_text()
    audit.write(HTTP)
    refusal = app.refusal("PUT", "audit/plan/text", {"before": sound, "after": unsound})
    assert ("`{api_key}`" in refusal, SECRET in refusal, audit.plan.read_text()) == (True, False, sound)
