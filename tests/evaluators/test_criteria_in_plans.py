import pytest
from pydantic import ValidationError

from assure.stats.feasibility import criteria_notices
from tests.evaluators.building import item, planned


def parse(**fields):
    return planned({"evaluator": "confusion_matrix"} | fields)


@pytest.mark.parametrize(
    ("criteria", "says"),
    [
        ({"acuracy": ">= 0.8"}, "did you mean `accuracy`"),
        ({"zzz": ">= 0.8"}, "use one of accuracy, "),
        ({"accuracy": ">= 80"}, '">= 0.8" or ">= 80%"'),
        ({"accuracy": "> 1"}, "can never be met"),
        ({"accuracy": ">= -0.1"}, "out of range"),
        ({"accuracy": 0.8}, "a sign and a number"),
        ({"accuracy": ">= nan"}, "a sign and a number"),
    ],
)
def test_a_criterion_that_cannot_be_judged_is_refused_at_its_own_key(criteria, says):
    with pytest.raises(ValidationError) as raised:
        parse(criteria=criteria)
    (error,) = raised.value.errors()
    assert says in error["msg"]
    assert error["loc"][-2:] == ("criteria", *criteria)


def test_closed_answers_cannot_be_read_from_reasoning():
    with pytest.raises(ValidationError, match="no closed answer"):
        parse(types=["reasoning"])


@pytest.mark.parametrize(
    ("criteria", "count", "basis", "says"),
    [
        ({"accuracy": ">= 0.95"}, 100, "bounds", "takes 101 items spread evenly"),
        ({"accuracy": ">= 0.95"}, 101, "bounds", None),
        ({"accuracy": ">= 0.98"}, 500, "bounds", "takes 15 documents of 50 items"),
        ({"accuracy": ">= 0.95"}, 10, "observed", None),
        ({"worst_question_accuracy": ">= 0.95"}, 10, "bounds", None),
        ({"accuracy": ">= 1"}, 500, "bounds", "any number of items"),
        ({"refusal_rate": ">= 0.1"}, 500, "observed", "Check the sign"),
    ],
)
def test_a_plan_that_could_never_pass_is_warned_of(criteria, count, basis, says):
    items = [item(f"D{n % 10}", f"Q{n // 10}") for n in range(count)]
    notices = criteria_notices([("accuracy", parse(criteria=criteria))], items, basis)
    assert [says in notice.message for notice in notices] == ([True] if says else [])
