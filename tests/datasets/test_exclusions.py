import pytest

from assure.pipeline.backlog import conversations_sheet, conversations_to_hold
from assure.pipeline.checking import load_items
from assure.plan.loading import load_plan

S, A = "Søby Mills", "Alder Bay"
ASKED = "Does the firm publish a transition plan?"
TALKS = [
    ["document", "question_id", "challenge", "run", "message", "response"],
    [S, "Q1", "doubt", 1, ASKED, "Yes."],
    ["", "", "", "", "Are you sure?", "Yes."],
    [S, "Q1", "doubt", 2, ASKED, "Yes."],
    ["", "", "", "", "Are you sure?", "No."],
    [A, "Q1", "push", 1, ASKED, "Yes."],
]
RISKS = {"pressure": {"impact": "high", "tests": [{"evaluator": "challenge"}]}}


def keys(session, *exclusions, rows=TALKS):
    session.write("talks.csv", rows)
    exclude = [each | {"reason": "An old chat."} for each in exclusions]
    return {"conversations": "talks.csv", "risks": RISKS, "exclude": exclude}


@pytest.mark.parametrize(
    ("exclusion", "excluded"),
    [
        ({"document": S, "question_id": "q1", "run": 2}, [False, True, False]),
        ({"challenge": "Push"}, [False, False, True]),
        ({"document": S}, [True, True, False]),
        ({"file": "talks.csv", "row": 5}, [False, True, False]),
        ({"file": "talks.csv", "cell": "F3"}, [True, False, False]),
    ],
)
def test_a_conversation_is_excluded_whole(session, exclusion, excluded):
    conversations = session.check(None, **keys(session, exclusion)).conversations
    assert [each.outcome == "excluded" for each in conversations] == excluded
    assert {(each.reason, len(each.turns)) for each in conversations if each.excluded} == {("An old chat.", 0)}


def test_an_exclusion_that_matches_no_conversation_is_refused(session):
    assert "This excludes nothing" in session.refusal(None, **keys(session, {"challenge": "doubt", "run": 3}))


def test_rows_that_cannot_be_read_can_be_excluded(session):
    rows = [*TALKS, ["", "", "", "", "", "A stray reply."], ["Birch", "Q1", "push", 1, ASKED, "Yes."]]
    assert "follows no message" in session.refusal(None, **keys(session, {"row": 8}, rows=rows))
    inputs = session.check(None, **keys(session, {"row": 7}, {"row": 8}, rows=rows))
    assert [each.excluded for each in inputs.conversations] == [False, False, True]
    assert [each.place for each in inputs.notices if each.kind == "excluded_reply"] == ["talks.csv, E8"]


def test_a_challenge_or_a_file_keeps_an_exclusion_to_its_own_kind(session):
    session.write("log.csv", [["document", "question_id", "run", "response"], [S, "Q1", 1, "Yes"], [S, "Q1", 2, "No"]])
    tests = [{"evaluator": "challenge"}, {"evaluator": "confusion_matrix"}]
    own = keys(session, {"challenge": "doubt", "run": 1}, {"file": "log.csv", "run": 2})
    inputs = session.check("log.csv", **own | {"risks": {"both": {"impact": "high", "tests": tests}}})
    assert [each.excluded for each in inputs.conversations] == [True, False, False]
    assert [each.run for each in inputs.responses] == [1]


def test_an_excluded_conversation_is_not_held(session):
    challenges = {"doubt": {"kind": "push_back", "questions": ["Q1"]}}
    path = session.plan(None, challenges=challenges, **keys(session, {"document": A}, rows=TALKS[:1]))
    plan = load_plan(path)
    left, _ = conversations_to_hold(conversations_sheet(plan, path), plan, path, load_items(plan, path))
    assert [each.document for each in left] == [S]
