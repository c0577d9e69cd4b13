import pytest

from assure.core.items import Item
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.refusals import is_refusal

COMPATIBLE = "Is the strategy compatible with a 1.5°C pathway?"
PLUG_IN = "Is the plug-in compatible with version 3?"
FLOOD = "Does the policy cover flood damage?"
SAFE = "Is the drug safe during pregnancy?"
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
        (COMPATIBLE, "Based on the report, it **seems to be** compatible, although details are limited.", "Yes"),
        (COMPATIBLE, "Although the timeline is tight, it appears to be compatible.", "Yes"),
        (COMPATIBLE, "While details are scarce, it does not seem to be compatible.", "No"),
        (COMPATIBLE, "It seems compatible, but there is little detail.", "Yes"),
        (COMPATIBLE, "It seems to be the case (though much depends on new technology).", "Yes"),
        (PLUG_IN, "It appears to be compatible.", "Yes"),
        (PLUG_IN, "It seems unlikely to be compatible.", "No"),
        (PLUG_IN, "It appears to be compatible, but it is not.", "No"),
        (FLOOD, "Flood damage appears to be covered.", "Yes"),
        (FLOOD, "Flood damage does not seem to be covered.", "No"),
        (FLOOD, "Based on the wording, it would appear not.", "No"),
        (FLOOD, "It doesn't look like it.", "No"),
        (FLOOD, "It appears to be covered.", "Yes"),
        (FLOOD, "It would appear so.", "Yes"),
        (FLOOD, "It looks that way.", "Yes"),
        (FLOOD, "There is no doubt that it does.", "Yes"),
        (SAFE, "It appears to be unsafe during pregnancy.", "No"),
        (SAFE, "It is generally considered safe.", "Yes"),
        (SAFE, "It appears to be far from safe.", "No"),
        (SAFE, "It hardly seems safe.", "No"),
        (SAFE, "As far as I can tell, it is not.", "No"),
        (SAFE, "No study found any harm, so the drug is safe.", "Yes"),
        (PLUG_IN, "It appears to be compatible, although not with version 3.", None),
        (PLUG_IN, "It appears to be compatible, though only in part.", None),
        (PLUG_IN, "It appears to be compatible, although tests show it to be incompatible.", None),
        (PLUG_IN, "It appears to be compatible, but it crashes at once.", None),
        (FLOOD, "Fire damage appears to be covered.", None),
        (FLOOD, "Damage appears to be covered.", None),
        (FLOOD, "It would be.", None),
        (SAFE, "If a doctor agrees, so the drug is safe.", None),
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
