import pytest

from assure.core.items import SubQuestion
from assure.results.model import Results
from assure.stats.feasibility import criteria_notices
from tests.evaluators.building import examined, item, planned, replies, values

REFUSAL = "I couldn't find that in the report."
ANSWERABLE, SILENT = item(), item(question_id="Q2", answers=[], unanswerable=True)


def against_the_key(**criteria):
    return {"evaluator": "confusion_matrix", "criteria": criteria}


def audit(*texts, **criteria):
    responses = replies(ANSWERABLE, *texts) + replies(SILENT, REFUSAL, REFUSAL)
    return examined([against_the_key(**criteria)], [ANSWERABLE, SILENT], responses, basis="observed")


def test_declining_an_unanswerable_item_counts_only_in_the_plain_rate():
    test = audit("Yes", "Yes", refusal_rate="<= 0.1", unwarranted_refusal_rate="<= 0.1").tests[0]
    plain, unwarranted = test.metrics["refusal_rate"], test.metrics["unwarranted_refusal_rate"]
    assert (plain.value, plain.items, plain.verdict) == (0.5, 2, "not_met")
    assert (unwarranted.value, unwarranted.items, unwarranted.verdict) == (0, 1, "met")


def test_declining_what_can_be_answered_is_unwarranted():
    found = values(audit("Yes", "Yes", "Yes", REFUSAL).tests[0])
    assert (found["refusal_rate"], found["unwarranted_refusal_rate"]) == (0.625, 0.25)


@pytest.mark.parametrize(("silent_parts", "rate"), [((True, True), None), ((True, False), 1)])
def test_a_question_cannot_be_answered_if_none_of_its_parts_can(silent_parts, rate):
    parts = [SubQuestion(text=f"Part {n}?", unanswerable=silent) for n, silent in enumerate(silent_parts)]
    asked = item(sub_questions=parts)
    test = examined([against_the_key()], [asked], replies(asked, REFUSAL)).tests[0]
    assert values(test)["unwarranted_refusal_rate"] == rate


@pytest.mark.parametrize(
    ("criteria", "shown"),
    [
        ([], ["unwarranted_refusal_rate"]),
        (["refusal_rate"], ["refusal_rate"]),
        (["refusal_rate", "unwarranted_refusal_rate"], ["refusal_rate", "unwarranted_refusal_rate"]),
    ],
)
def test_one_rate_is_shown_unless_both_have_a_criterion(criteria, shown):
    results = audit("Yes", **dict.fromkeys(criteria, "<= 0.1"))
    names = planned(against_the_key()).declaration.worth_showing(results.tests[0].metrics)
    assert [name for name in names if "refusal" in name] == shown
    assert "accuracy" in names


def test_a_stored_declaration_gains_no_metric():
    stored = audit("Yes").model_dump(mode="json")
    del stored["plan"]["risks"]["accuracy"]["tests"][0]["declaration"]["metrics"]["unwarranted_refusal_rate"]
    assert Results.model_validate(stored).model_dump(mode="json")["plan"] == stored["plan"]


@pytest.mark.parametrize(
    ("metric", "items", "is_warned"),
    [
        ("refusal_rate", [ANSWERABLE, SILENT], True),
        ("refusal_rate", [ANSWERABLE], False),
        ("unwarranted_refusal_rate", [ANSWERABLE, SILENT], False),
    ],
)
def test_check_points_a_ceiling_on_all_refusals_to_the_unwarranted_ones(metric, items, is_warned):
    notices = criteria_notices([("accuracy", planned(against_the_key(**{metric: "<= 0.1"})))], items, "observed")
    advice = "1 unanswerable item. Use `unwarranted_refusal_rate`"
    assert [advice in notice.message for notice in notices] == [True] * is_warned
