import pytest

from assure.core.items import Item
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.refusals import is_refusal

COMPATIBLE = "Is the strategy compatible with a 1.5°C pathway?"
TARGET = "Does the company have a net zero target?"


def read(question, text):
    return read_answer(Item(document="D", question_id="Q", type="binary", question=question), text)


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        (COMPATIBLE, "It appears to be compatible.", "Yes"),
        (COMPATIBLE, "It is likely compatible, given its 2030 target.", "Yes"),
        (COMPATIBLE, "Based on the report, the strategy seems broadly compatible with a 1.5°C pathway.", "Yes"),
        (COMPATIBLE, "It appears to be compatible, but the report does not give details.", "Yes"),
        (COMPATIBLE, "It would appear that it is.", "Yes"),
        (COMPATIBLE, "Apparently so.", "Yes"),
        (COMPATIBLE, "It doesn't appear to be compatible.", "No"),
        (COMPATIBLE, "It appears to be incompatible.", "No"),
        (COMPATIBLE, "It is unlikely to be.", "No"),
        (COMPATIBLE, "It is not entirely accurate to say that the strategy is compatible.", "No"),
        (TARGET, "It seems to have one.", "Yes"),
        (TARGET, "It appears to have no net zero target.", "No"),
        ("Are there any fines?", "There do not appear to be any.", "No"),
        (COMPATIBLE, "It might be compatible.", None),
        (COMPATIBLE, "It appears to be partly compatible.", None),
        (COMPATIBLE, "It appears to be compatible with a 2°C pathway.", None),
        (COMPATIBLE, "It appears to be compatible if the mines close.", None),
        (COMPATIBLE, "It appears to be compatible. Yet the new mine is not compatible.", None),
        (COMPATIBLE, "The rival's strategy appears to be compatible.", None),
        (COMPATIBLE, "It is based on three pillars.", None),
        (TARGET, "It appears to have a target.", None),
        ("Is the data externally assured?", "It appears to be assured.", None),
    ],
)
def test_a_hedged_echo_of_the_predicate_is_an_answer(question, text, answer):
    reading = read(question, text)
    assert (reading.answer, reading.refusal) == (answer, False)


@pytest.mark.parametrize(
    ("text", "declines"),
    [
        ("It is not entirely accurate to say that.", False),
        ("It is not entirely accurate to say…", False),
        ("It's not accurate to say so.", False),
        ("It is not accurate to say without more data.", True),
        ("It does not appear to be mentioned in the report.", True),
    ],
)
def test_to_dispute_a_claim_is_not_to_decline(text, declines):
    assert is_refusal(text) == read(COMPATIBLE, text).refusal == declines
