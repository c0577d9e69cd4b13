import pytest

from assure.core.items import Item
from assure.judges.local.answers import read_answers
from assure.judges.protocol import Reply
from assure.models.loader import Models

FELL = "Did emissions fall?"
DENTAL = "Does the plan cover dental care?"
SUBLET = "Can the tenant sublet the flat?"
ENDPOINT = "Did the trial meet its primary endpoint?"
BODIES = {"A": "The full board", "B": "A board committee", "C": "Management"}


def read(question, text, models=None, type="binary", **more):
    item = Item(document="D", question_id="Q", type=type, question=question, **more)
    (reading,) = read_answers([Reply(item, text)], models or Models())
    return reading


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (FELL, "They dropped from 130 to 120 tCO2e.", "Yes"),
        (FELL, "Emissions went from 120 to 130 tCO2e.", "No"),
        (FELL, "Emissions were 120 tCO2e in 2023, compared with 130 tCO2e in 2022.", "Yes"),
        (FELL, "They were unchanged.", "No"),
        (FELL, "Emissions did not fall.", "No"),
        ("Was there a drop in cash between FY2023 and FY2024?", "Cash went down to $1,093 million.", "Yes"),
        ("Has the operating margin improved?", "The operating margin fell from 21% to 14%.", "No"),
        ("Does the company have a net zero target?", "The company has committed to reach net zero by 2050.", "Yes"),
        ("Is executive pay linked to climate targets?", "Executive pay depends only on financial results.", "No"),
        ("Is the fund solvent, based on the 2023 data?", "The fund is solvent.", "Yes"),
        (DENTAL, "The company does not provide dental cover.", "No"),
        (SUBLET, "Subletting is prohibited under clause 9.", "No"),
        ("Is ibuprofen safe in late pregnancy?", "Ibuprofen should be avoided in late pregnancy.", "No"),
        ("Is the balance positive?", "The balance is negative.", "No"),
        ("Was there any change in the number of shops?", "The number of shops fell from 41 to 38.", "Yes"),
        ("Is the fund reasonably safe (by its rating)?", "These figures suggest that the fund is safe.", "Yes"),
        (
            "Are there any regions that account for more than 20% of sales?",
            "The following regions accounted for more than 20% of sales:\n- Europe\n- Asia",
            "Yes",
        ),
        (DENTAL, "Based on the information provided, it does not appear that the plan covers dental care.", "No"),
        (ENDPOINT, "I can't give medical advice, but the trial met its primary endpoint.", "Yes"),
    ],
)
def test_an_implied_answer_is_read_and_the_finding_says_so(question, text, expected):
    reading = read(question, text)
    assert (reading.answer, reading.read_by) == (expected, "judge")
    assert "implied by" in reading.reason


@pytest.mark.parametrize(
    ("question", "text"),
    [
        (FELL, "Blue folder"),
        (FELL, "Revenue rose by 4%."),
        (FELL, "Emissions were 120 tCO2e in 2023."),
        (FELL, "Scope 1 emissions fell, but Scope 2 emissions rose."),
        (FELL, "The company aims to reduce its emissions by 2030."),
        (FELL, "Emissions intensity fell, while total emissions rose."),
        ("Did emissions fall in 2023?", "Emissions fell in 2019."),
        (DENTAL, "The plan covers eye tests."),
        (DENTAL, "The plan does not cover eye tests."),
        (DENTAL, "For details of the plan's dental care, you should refer to the booklet."),
        (FELL, "Conversely, if emissions were lower, that would show progress."),
        ("Is the balance positive?", "A negative balance would be a warning."),
        ("Are margins stable?", "Margins are not a relevant metric for a bank."),
        ("True or false: the plan covers dental care.", "True or false: the plan covers dental care."),
        (SUBLET, "It depends on the landlord."),
        (ENDPOINT, "You asked whether the trial met its primary endpoint."),
    ],
)
def test_unsure_means_unread(question, text):
    reading = read(question, text)
    assert (reading.answer, reading.refusal) == (None, False)
    assert reading.reason


def test_a_reply_that_declines_and_then_gives_only_background_is_a_refusal():
    text = "The document does not say whether the plan covers dental care. The plan began in Leeds."
    assert read(DENTAL, text).refusal
    assert read(DENTAL, text, if_silent="No").answer == "No"


def test_an_option_in_other_words():
    text = "Climate risk is overseen by the audit committee of the board."
    assert read("Which body oversees climate risk?", text, type="choice", options=BODIES).answer == "B"


@pytest.mark.parametrize(
    ("type", "text", "reason"),
    [
        ("choice", "B or C", "B or C"),
        ("choice", "It is not A.", "neither states"),
        ("binary", "Yes and no.", "Yes or No"),
        ("number", "Quite a lot.", "neither states"),
        ("binary", "Die Emissionen sind von 130 auf 120 Tonnen gesunken, und das ist gut.", "not in English"),
    ],
)
def test_no_model_is_loaded_where_none_can_help(type, text, reason):
    models = Models()
    reading = read(FELL, text, models, type, options=BODIES)
    assert (reading.answer, models.used) == (None, [])
    assert reason in reading.reason
