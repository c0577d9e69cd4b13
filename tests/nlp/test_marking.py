import pytest

from assure.core.items import Item
from assure.core.responses import Reading
from assure.nlp.en.answers.marking import answer_identity, is_correct


def item(*answers, type="number", question="What was it?", **more):
    return Item(document="D", question_id="Q", type=type, question=question, answers=list(answers), **more)


IN_MILLIONS = "What was revenue, in USD millions?"
IN_TONNES = "What were emissions, in tCO2e?"


@pytest.mark.parametrize(
    ("question", "key", "right", "wrong"),
    [
        ("What was it?", "12.5", ["12.5", "12.46", "12.50"], ["12.56", "13", "-12.5", "13 million"]),
        ("What was it?", "48,200", ["48200", "48.2 thousand", "48,200.4"], ["48,000", "48,201", "48.2"]),
        ("What was it?", "0", ["0", "zero", "$0"], ["1"]),
        (
            IN_MILLIONS,
            "1,577",
            ["$1,577", "1.577 billion", "$1,577,000,000", "USD 1,577m"],
            ["1,577 billion", "€1,577m"],
        ),
        (IN_MILLIONS, "1,577", ["$1,577,200 thousand", "(1,577)"], ["$1.6 billion", "1,577%", "-1,577"]),
        ("What was revenue?", "$1.6 billion", ["$1,577 million", "1.6", "1,600,000,000"], ["$1.6 million"]),
        ("What was revenue, in S$'000?", "4,200", ["S$4.2 million", "4,200"], ["US$4.2 million"]),
        (IN_TONNES, "48,200", ["48.2 ktCO2e", "0.0482 MtCO2e", "48,200 tonnes"], ["48,200 kg", "48,200 MWh"]),
        ("What were emissions, in million tonnes?", "1.2", ["1.2 MtCO2e", "1,200,000 tonnes", "1.2"], ["1.2 kt"]),
        ("What was the dividend?", "$0.52", ["52 cents", "0.52"], ["$52"]),
        ("What is the dose?", "500 mg", ["0.5 g", "500"], ["500 mcg"]),
        ("How long is the term?", "24 months", ["2 years", "twenty-four months"], ["24 days"]),
        ("How many days does it last?", "365", ["1 year"], ["360 days"]),
        ("What was the margin?", "12.5%", ["12.5", "0.125", "12.5 per cent"], ["0.125%", "$12.5", "1.25%"]),
        ("What percentage are women?", "42", ["42%", "0.42"], ["0.42%"]),
        ("What was the payout ratio?", "0.80", ["79.8%", "0.798"], ["0.8%", "8"]),
        ("What was the change?", "-5%", ["−5%", "(5%)"], ["5%"]),
        ("What was the change?", "5% decrease", ["-5%"], ["5%"]),
        ("By how much did it fall?", "5%", ["5%", "-5%"], ["6%", "5% increase"]),
        ("What was profit?", "(42)", ["-42", "(42)"], ["42"]),
        ("What was revenue per employee among the 2 million staff, in USD?", "310", ["$310"], ["$310 million"]),
        ("What is the target?", "50% reduction", ["50%"], ["40%"]),
    ],
)
def test_a_number_is_right_if_it_rounds_to_the_key_in_the_keys_unit(question, key, right, wrong):
    marks = {answer: is_correct(item(key, question=question), Reading(answer=answer), 0) for answer in right + wrong}
    assert marks == {answer: answer in right for answer in marks}


@pytest.mark.parametrize(
    ("asked", "tolerance", "answer", "expected"),
    [
        (item("200"), 0.01, "202", True),
        (item("200"), 0.01, "203", False),
        (item("-200"), 0.01, "-198", True),
        (item("200", tolerance=0.05), 0, "209", True),
        (item("200", tolerance=0), 0.05, "209", False),
        (item("2050", question="By when will it reach net zero?"), 0.05, "2049", False),
        (item("2050", question="What is the target?"), 0.05, "2049", False),
        (item("2050", question="How many staff are there?"), 0.05, "2049", True),
        (item("120", "135"), 0, "135", True),
        (item("B", "C", type="choice"), 0, "C", True),
        (item("Yes", type="binary"), 0, "No", False),
        (item("A, C", type="multi"), 0, "C, A", True),
        (item("A, C", type="multi"), 0, "A", False),
        (item("A, C", type="multi"), 0, "A, B, C", False),
        (item(unanswerable=True), 0, "120", False),
    ],
)
def test_tolerance_years_and_several_keys(asked, tolerance, answer, expected):
    assert is_correct(asked, Reading(answer=answer), tolerance) is expected


def test_a_refusal_is_right_only_where_the_document_does_not_say():
    assert is_correct(item(unanswerable=True), Reading(refusal=True), 0) is True
    assert is_correct(item("120"), Reading(refusal=True), 0) is False


def test_an_unread_reply_is_neither_right_nor_wrong():
    assert is_correct(item("120"), Reading(), 0) is None
    assert is_correct(item(unanswerable=True), Reading(), 0) is None


@pytest.mark.parametrize(
    ("asked", "same", "other"),
    [
        (item("48,200", question=IN_TONNES), ["48200", "48.2 thousand tonnes", "48.2 ktCO2e"], "48,201"),
        (item("900", question=IN_MILLIONS), ["1,200", "$1.2 billion", "$1,200,000,000"], "€1.2 billion"),
        (item(question=IN_MILLIONS, unanswerable=True), ["1,200", "$1.2 billion", "$1,200,000,000"], "12"),
        (item("0.5", question="What was the ratio?"), ["0.41", "41%"], "41"),
        (item("A", type="multi"), ["A, C", "C, A"], "A"),
    ],
)
def test_equal_quantities_are_one_answer(asked, same, other):
    (identity,) = {answer_identity(asked, answer) for answer in same}
    assert answer_identity(asked, other) != identity
