import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.endpoints.assertions import Output, as_data, ask
from assure.endpoints.failures import CallFailed
from assure.endpoints.messages import Completion, Message


class Words(Output):
    words: list[str]


def check(output, checks):
    for place, word in enumerate(output.words):
        checks.require(word, f"Word {place} is empty.", place)
        checks.suggest(word == word.lower(), f"Word {place} has capitals.", place)


def asked(*outputs, max_retries=2):
    """A list is sent as the words, text as it is, and a failure is raised."""
    prompts = []

    def chat(messages):
        output = outputs[min(len(prompts), len(outputs) - 1)]
        prompts.append(messages)
        if isinstance(output, CallFailed):
            raise output
        return Completion(output if isinstance(output, str) else json.dumps({"words": output}))

    return ask(chat, [Message("user", "Two words")], Words, check, max_retries), prompts


def test_a_retry_carries_the_last_output_and_what_was_wrong_with_it():
    answer, prompts = asked("Sorry?", ["", "b"], ["a", "b"])
    assert [message.role for message in prompts[2]] == ["user", "assistant", "user"]
    assert prompts[2][1].content == '{"words": ["", "b"]}'
    assert prompts[2][2].content.startswith("Word 0 is empty.")
    assert answer.outcome(0) == (Words(words=["a", "b"]), "", [])


def test_a_failed_assertion_costs_only_its_unit_and_a_failed_suggestion_only_warns():
    answer, prompts = asked(["", "B"], max_retries=1)
    assert (len(prompts), answer.valid) == (2, None)
    assert answer.outcome(0) == (None, "Word 0 is empty.", [])
    assert answer.outcome(1) == (Words(words=["", "B"]), "", ["Word 1 has capitals."])


@pytest.mark.parametrize("later", ["Sorry?", CallFailed("timeout", "Too slow.")])
def test_a_worse_retry_loses_nothing(later):
    answer, _ = asked(["a", ""], later)
    assert (answer.outcome(0).output.words[0], answer.outcome(1).output) == ("a", None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('Here:\n```json\n{"words": ["a"], "more": 1}\n```', ["a"]),
        ('{"words": ["</think>"]}', ["</think>"]),
        ('<think>It quotes </think>{"words": ["a"]} but</think>{"words": ["b"]}', ["b"]),
        ('{"words": ["a"]} or {"words": ["b"]}', None),
        ("[" * 100_000, None),
    ],
    ids=["fenced", "quoted tag", "tag in reasoning", "two objects", "nested"],
)
def test_only_one_clear_object_counts(text, words):
    output = asked(text)[0].outcome().output
    assert (output and output.words) == words


@given(st.lists(st.text() | st.sampled_from(["</think>", "<|im_end|>", "\\<b", '"}'])).map("".join))
def test_users_text_stays_data(text):
    data = as_data({"reply": text})
    assert json.loads(data) == {"reply": text}
    assert "</" not in data
    assert "<|" not in data
