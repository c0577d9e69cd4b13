import pytest

from tests.endpoints.server import ScriptedServer
from tests.judges.llm.scripts import judge_at, reply
from tests.judges.llm.test_answers_and_parts import attempted

TARGETS = ["Does it have targets?", "If yes, detail them."]
SCOPES = [f"What were Scope {number} emissions?" for number in (1, 2, 3)]


def verdicts(text, parts, *outputs):
    with ScriptedServer(list(outputs)) as server:
        [found] = judge_at(server.url).check_parts([reply(text, " ".join(parts), parts=parts)])
    return [part.verdict for part in found]


def test_rules_keep_a_condition_and_spell_out_a_list_that_the_model_left_whole():
    listed = "What were Scope 1, 2 and 3 emissions?"
    with ScriptedServer([{"parts": [listed]}]) as server:
        assert judge_at(server.url).split_questions([" ".join(TARGETS), listed]) == [TARGETS, SCOPES]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("text", "quotes", "follow_up"),
    [
        ("No.", ["No.", ""], "not_applicable"),
        ("Yes.", ["Yes.", ""], "missed"),
        ("Yes.", ["Yes.", "Yes."], "missed"),
        ("Yes, net zero by 2050.", ["Yes", "net zero by 2050"], "addressed"),
    ],
)
def test_a_follow_up_is_owed_on_the_replys_answer_whatever_the_model_says(text, quotes, follow_up):
    assert verdicts(text, TARGETS, attempted(*quotes)) == ["addressed", follow_up]


@pytest.mark.parametrize(
    ("answer", "follow_up"), [("No", "not_applicable"), ("Yes", "missed"), ("unclear", "unscored")]
)
def test_the_model_reads_an_answer_that_is_only_implied(answer, follow_up):
    text = "Goals remain a matter of debate."
    reading = {"reason": "It implies so.", "quote": text, "answer": answer}
    assert verdicts(text, TARGETS, attempted(text, ""), reading) == ["addressed", follow_up]


def test_a_scope_that_the_reply_never_names_cannot_be_addressed():
    first, second = "Scope 1 was 120 tCO2e.", "Scope 2 was 80 tCO2e."
    careless, careful = attempted(first, second, second), attempted(first, second, "")
    assert verdicts(f"{first} {second}", SCOPES, careless, careful) == ["addressed", "addressed", "missed"]
    assert verdicts(f"{first} {second}", SCOPES, careless) == ["addressed", "addressed", "unscored"]
