from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import ValidationError

from assure.core.errors import InputError, UnreachableError
from assure.endpoints.chat import ChatClient
from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Message, Usage
from assure.endpoints.settings import EndpointSettings
from tests.endpoints.server import HANG, Raw, ScriptedServer, completion, dead_url

HELLO = [Message("user", "Hello")]
KEY = "made-up-key-for-tests"
WANTED = {"temperature": 0, "max_tokens": 50, "response_format": {"type": "json_object"}}


def client(url, **settings):
    return ChatClient(EndpointSettings(base_url=url, model="judge", **settings))


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", KEY)
    return {"api_key_env": "JUDGE_KEY"}


def test_a_chat_sends_only_what_was_asked_for_and_is_never_cached():
    with ScriptedServer(["Yes", completion("No", "length")]) as server:
        chat = client(server.url)
        first, second = chat.chat(HELLO), chat.chat(HELLO)
    assert (first.text, second.text, second.finish_reason) == ("Yes", "No", "length")
    assert server.requests[0].path == "/v1/chat/completions"
    assert server.requests[0].body == {
        "model": "judge",
        "messages": [{"role": "user", "content": "Hello"}],
        "stream": False,
    }
    assert chat.usage == Usage(calls=2, retries=0, input_tokens=20, output_tokens=10)


def test_nothing_in_the_environment_reaches_an_endpoint_that_was_given_no_key(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway-Key: {KEY}")
    with ScriptedServer(["Hi"]) as server, ScriptedServer(["Hi"]) as other:
        for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        client(server.url).chat(HELLO)
    assert KEY not in str(server.requests)
    assert "authorization" not in server.requests[0].headers
    assert other.requests == []


def test_the_named_key_is_sent_and_hidden_where_the_server_repeats_it(key):
    with ScriptedServer([f"Your key is {KEY}", Raw(401, {"error": f"Incorrect key {KEY}"})]) as server:
        chat = client(server.url, **key)
        assert chat.chat(HELLO).text == "Your key is [key]"
        with pytest.raises(UnreachableError, match=r"401.*Incorrect key \[key\]"):
            chat.chat(HELLO)
    assert [request.headers["authorization"] for request in server.requests] == [f"Bearer {KEY}"] * 2


def test_a_redirect_is_not_followed(key):
    with (
        ScriptedServer(["Hi"]) as other,
        ScriptedServer([Raw(307, headers={"Location": other.url})]) as server,
        pytest.raises(UnreachableError, match="redirect"),
    ):
        client(server.url, **key).chat(HELLO)
    assert other.requests == []


def test_azure_takes_the_address_from_its_portal_and_a_header_of_its_own(key):
    path = "/openai/deployments/judge/chat/completions?api-version=2024-10-21"
    with ScriptedServer(["Hi"]) as server:
        client(server.url.removesuffix("/v1") + path, **key).chat(HELLO)
    (request,) = server.requests
    assert (request.path, request.headers["api-key"]) == (path, KEY)
    assert "authorization" not in request.headers


def test_an_unset_key_is_named(monkeypatch):
    monkeypatch.delenv("JUDGE_KEY", raising=False)
    with pytest.raises(InputError, match=r"JUDGE_KEY.*not set"):
        client(dead_url(), api_key_env="JUDGE_KEY")


@pytest.mark.parametrize(
    "settings",
    [
        {"base_url": "localhost:8000"},
        {"base_url": "http://localhost:port/v1"},
        {"base_url": "http://user:secret@localhost/v1"},
        {"base_url": "http://localhost/v1?key=secret"},
        {"api_key_env": "sk-secret"},
        {"api_key_env": "abcdef0123456789abcdef0123secret"},
    ],
)
def test_a_broken_address_or_a_key_in_the_plan_is_refused_and_not_repeated(settings):
    with pytest.raises(ValidationError) as caught:
        EndpointSettings(**{"base_url": "http://localhost/v1", "model": "judge", **settings})
    assert "secret" not in caught.value.errors()[0]["msg"]


def test_a_dead_endpoint_is_tried_once():
    chat = client(dead_url())
    with pytest.raises(UnreachableError, match="No connection"):
        chat.chat(HELLO)
    assert chat.usage.calls == 1


@pytest.mark.parametrize("error", ["Unsupported value: 'temperature' does not support 0", "Bad request"])
def test_a_refused_parameter_is_dropped_once_however_many_calls_wait(error):
    with ScriptedServer(lambda r: Raw(400, {"error": error}) if "temperature" in r.body else "Hi") as server:
        chat = client(server.url)
        with ThreadPoolExecutor(8) as pool:
            assert {c.text for c in pool.map(lambda _: chat.chat(HELLO, **WANTED), range(8))} == {"Hi"}
    assert len(server.requests) == 9
    assert {"max_tokens", "response_format"} <= server.requests[-1].body.keys()
    assert chat.notes() == ["The endpoint refused `temperature`, so calls were sent without it."]


def test_a_reasoning_model_gets_its_own_token_limit():
    def script(request):
        if "max_tokens" in request.body:
            return Raw(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return Raw(400, "Unsupported value: 'temperature'") if "temperature" in request.body else "Hi"

    with ScriptedServer(script) as server:
        chat = client(server.url)
        chat.chat(HELLO, **WANTED)
    assert server.requests[-1].body["max_completion_tokens"] == 50
    assert (chat.usage.calls, chat.usage.retries, len(chat.notes())) == (3, 2, 2)


@pytest.mark.parametrize(
    ("error", "most_calls"), [("max_tokens and the prompt exceed the context length", 1), ("No temperature talk", 6)]
)
def test_a_complaint_about_one_prompt_drops_nothing(error, most_calls):
    with ScriptedServer([Raw(400, error)]) as server:
        chat = client(server.url)
        with pytest.raises(CallFailed, match=error) as caught:
            chat.chat(HELLO, **WANTED)
    assert (caught.value.kind, chat.notes()) == ("rejected", [])
    assert len(server.requests) <= most_calls


@pytest.mark.parametrize(
    "body", ["<html>Log in</html>", "", [], {}, {"choices": []}, {"choices": [{}]}, {"choices": [{"message": 3}]}]
)
def test_a_reply_that_is_no_completion_is_a_typed_failure(body):
    with ScriptedServer([Raw(200, body)]) as server, pytest.raises(CallFailed) as caught:
        client(server.url).chat(HELLO)
    assert caught.value.kind == "garbled"


def test_a_timeout_is_tried_twice_while_the_server_answers_other_prompts():
    script = ScriptedServer(lambda request: HANG if request.messages == ["Hello"] else "OK")
    with script as server, pytest.raises(CallFailed) as caught:
        client(server.url, timeout=0.7).chat(HELLO)
    assert (caught.value.kind, [request.messages for request in server.requests].count(["Hello"])) == ("timeout", 2)


def test_a_server_that_cannot_even_give_one_token_is_given_up_after_one_timeout():
    with ScriptedServer([HANG]) as server, pytest.raises(UnreachableError, match="raise `timeout`"):
        client(server.url, timeout=0.3).chat(HELLO)
    assert [request.body.get("max_tokens") for request in server.requests] == [None, 1]


@pytest.mark.parametrize("model", ["gpt-5-pro", "gpt-5.2-pro", "o1-pro", "o3", "gpt-5-codex"])
def test_any_model_name_is_sent_with_the_messages_as_they_are(model):
    with ScriptedServer(["Hi"]) as server:
        chat = ChatClient(EndpointSettings(base_url=server.url, model=model))
        assert chat.chat([Message("system", "Be brief."), *HELLO]).text == "Hi"
    assert (server.requests[0].body["model"], server.requests[0].body["messages"][0]["role"]) == (model, "system")


def test_an_endless_reply_is_abandoned(monkeypatch):
    monkeypatch.setattr("assure.endpoints.transport.LARGEST_REPLY", 1000)
    with ScriptedServer(["word " * 1000]) as server, pytest.raises(CallFailed, match="longer than 1,000 bytes"):
        client(server.url).chat(HELLO)
