import pytest

from assure.nlp.en.in_force import is_in_force


@pytest.mark.parametrize(
    ("sentence", "following", "question", "holds"),
    [
        ("In release 3, the limit was 10 files.", [], "What is the limit?", False),
        ("In release 3, the limit was 10 files.", [], "What was the limit in release 3?", True),
        ("The fee was formerly €5.", [], "What is the fee?", False),
        ("The union proposed a bonus of 4%.", [], "What is the bonus?", False),
        ("The union proposed a bonus of 4%.", [], "What bonus was proposed?", True),
        ("We aim to cut waste by 30%.", [], "What is the target for waste?", True),
        ("Guests could park on site.", ["This was withdrawn last year."], "Can guests park on site?", False),
        ("The fare is €8.", ["For pupils it is halved."], "What is the fare for pupils?", False),
        ("The fare is €8.", ["For pupils it is halved."], "What is the fare?", True),
        ("Revenue was €9 million.", ["It came mostly from wool."], "What is the revenue?", True),
    ],
)
def test_what_has_ended_is_only_planned_or_is_then_qualified_does_not_hold(sentence, following, question, holds):
    assert is_in_force(sentence, following, question) == holds
