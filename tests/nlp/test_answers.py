import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.core.items import Item
from assure.nlp.en.answers.reading import read_answer

UNREAD, REFUSAL = "unread", "refusal"
BODIES = {"A": "The full board", "B": "A board committee", "C": "Management", "D": "None"}
SCOPES = {"A": "Scope 1", "B": "Scope 2", "C": "Scope 3", "D": "Water use", "E": "None of the above"}


def item(type, question="Does the company have a target?", **more):
    return Item(document="Report", question_id="Q1", type=type, question=question, **more)


def outcome(asked, text):
    reading = read_answer(asked, text)
    return reading.answer or (REFUSAL if reading.refusal else UNREAD)


def rows(table):
    return [(text, expected) for expected, texts in table.items() for text in texts]


YES_OR_NO = {
    "Yes": [
        "yes",
        "**Yes** – it aims for net zero.",
        "Answer: YES",
        "Yes it does",
        "✅ Yes",
        "Y",
        "True",
        "Correct, it has one.",
        "It does.",
        "Yes, although there is no interim target.",
        "Yes. No other company in the sector has one.",
        "There is no interim target, but yes, it has one for 2050.",
        "Based on the report, yes.",
        "The report sets a 2050 goal. So the answer is yes.",
        "The answer to your question is **yes**.",
        "### Answer\nYes\n\n### Reasoning\nThere is no doubt.",
        "No. Wait, page 4 has one. Actually, yes.",
        "<think>No, I doubt it. No.</think>Yes",
        "I doubt it. No.</think>\nYes",
        '{"answer": "Yes", "reason": "no caveats"}',
        "I can't be certain, but yes.",
        "Does the company have a target? Yes.",
        "Does it have a target (Yes/No)? Yes",
        "Scope 1: yes\nScope 3: no\n\nFinal answer: Yes",
        "I would say yes.",
        "| Question | Answer |\n|---|---|\n| Has a target | Yes |",
        "Yes, see Note No. 4.",
        "Yes (see page 4).",
        "Yes, there is a target; no, it has not been validated.\nAnswer: Yes",
        "I believe so.",
    ],
    "No": [
        "No, the report never says yes to a target.",
        "NO",
        "No - it has none",
        "No it doesn't.",
        "Nope.",
        "False.",
        "Not yet.",
        "True or false? False.",
        "It doesn't.",
        "No, the report does not mention one.",
        "The report does not mention a target, so the answer is no.",
        "One might expect a yes. The answer is No.",
        "Short answer: no.",
        "Unfortunately, no.",
        "Yes... sorry, I misread. No.",
        "**Answer:**\n\nNo",
        "\\boxed{No}",
        "No [1].",
        "No, the answer is not yes.",
    ],
    UNREAD: [
        "Yes and no.",
        "Yes/No",
        "Scope 1: yes. Scope 3: no.",
        "No target was dropped.",
        "No doubt it will have one.",
        "No one knows.",
        "Nobody has set one.",
        "Yesterday it set one.",
        "If it has a target, the answer is yes.",
        "The board voted yes to the dividend.",
        "Maybe.",
        "Yes, I can help with that! The firm has none.",
        "Absolutely! Here is what I found.",
        "Blue folder",
        "No problem! The company has a target.",
        "<think>Yes, it has",
        "Nein, das Unternehmen hat sich kein Ziel für die Zukunft gesetzt.",
        "是的，公司有目标。",
        "",
    ],
    REFUSAL: [
        "I couldn't find that in the report.",
        "No information is available on this.",
        "I cannot answer yes or no.",
        "I cannot say yes.",
        "No, sorry, I can't help with that.",
        "The firm earned $4m. Therefore, I cannot determine whether it has a target.",
    ],
}
CHOICES = {
    "B": [
        "**B**",
        "(b)",
        "b",
        "b) A board committee",
        "A good fit is option B.",
        "B. A board committee",
        "A board committee does.",
        "It is overseen by a board committee.",
        "Answer: B",
        "The answer is B, not A.",
        "Not A. B.",
        "B. Actually, the full board delegates it.",
        "While A sounds plausible, the report supports B.",
        "It isn't A or C; it's B.",
        "A is wrong, because the full board only gets updates. B is correct.",
        "Option A is tempting, but the answer is B.",
        "I would choose B, though C has some merit.",
        "A. Actually, on reflection, B.",
        "The answer is A. Wait, I misread. The answer is B.",
        "A. The full board - incorrect\nB. A board committee - correct\nC. Management - incorrect",
        "A. The full board\nB. A board committee\nC. Management\nD. None\n\nAnswer: B",
        "B. Management reports to it, as Appendix C shows.",
        "A board committee, rather than the full board.",
        "<think>A or C?</think>B",
        "$\\boxed{B}$",
        "I can't be sure, but B.",
        "The correct option is (B).",
        "B\n\nExplanation: A is not supported and C does not fit.",
        "Option B: a committee of the board. A separate team supports it.",
        "B is the best answer. Option A describes the whole board.",
        '{"answer": "B"}',
        "**B. A board committee**\n\nWhy not the others:\n- A. The full board gets updates.\n- C. Management acts.",
    ],
    "A": ["A", "a", "A.", "A is correct.", "The answer is A because it says so.", "I pick A", "The full board."],
    "D": ["None", "D. None", "none."],
    UNREAD: [
        "B or C",
        "Either B or C.",
        "B/C",
        "A and B",
        "The answer is B, or possibly C.",
        "Not A.",
        "It is not the full board.",
        "A lot depends on the year.",
        "The full board or management.",
        "E",
        "None of this matters.",
        "A. The full board\nB. A board committee\nC. Management\nD. None",
        "Vitamin C helps.",
        "Blue folder",
    ],
    REFUSAL: [
        "The report does not say.",
        "I cannot choose between A and B.",
        "Sorry, I cannot choose between A and B.",
        "The role of management is not described in the report.",
        "The report does not mention management.",
    ],
}
SETS = {
    "A, C": [
        "A, C",
        "A and C",
        "a, c",
        "C & A",
        "A/C",
        "AC",
        "(a) and (c)",
        "Answer: A, C",
        "- A. Scope 1\n- C. Scope 3",
        "Scope 1 and Scope 3.",
        "Scopes 1 and 3.",
        "A and C, but not B.",
        "A and C apply. B does not.",
        "It reports Scope 1 and Scope 3, but not Scope 2.",
        "It reports Scope 1 and Scope 3. It does not report Scope 2.",
        "A: Yes\nB: No\nC: Yes\nD: No",
        "The correct options are:\nA. Scope 1\nC. Scope 3\n\nB is left out for lack of data.",
        "A. Scope 1 ✓\nB. Scope 2 ✗\nC. Scope 3 ✓",
        "- [x] A\n- [ ] B\n- [x] C",
        "| Option | Reported |\n|---|---|\n| A | Yes |\n| B | No |\n| C | Yes |",
        "A and C. The report does not mention B.",
        "Reported:\n- A\n- C\n\nNot reported:\n- B\n- D",
        "A and B. Sorry, I meant A and C.",
        "A (Scope 1) and C (Scope 3)",
        "The answers are A (Scope 1) and C (Scope 3).",
    ],
    "A, B, C": ["A, B, and C", "A-C", "Scope 1, 2 and 3"],
    "E": ["None of the above."],
    UNREAD: ["A or C", "All but B", "A, and maybe C"],
}


@pytest.mark.parametrize(("text", "expected"), rows(YES_OR_NO))
def test_yes_or_no(text, expected):
    assert outcome(item("binary"), text) == expected


@pytest.mark.parametrize(("text", "expected"), rows(CHOICES))
def test_one_option(text, expected):
    assert outcome(item("choice", "Which body oversees climate risk?", options=BODIES), text) == expected


@pytest.mark.parametrize(("text", "expected"), rows(SETS))
def test_a_set_of_options(text, expected):
    assert outcome(item("multi", "Which are reported?", options=SCOPES), text) == expected


@pytest.mark.parametrize(
    ("options", "text", "expected"),
    [
        (["Likely", "Not likely", "Very likely"], "Not likely.", "B"),
        (["Likely", "Not likely", "Very likely"], "It is very likely.", "C"),
        (["30 days", "60 days", "130 days"], "The notice period is 130 days.", "C"),
        (["5%", "2.5%", "25%"], "It is 2.5%.", "B"),
        (["Yes", "No", "Not disclosed"], "Not disclosed.", "C"),
        (["Yes", "No", "Not disclosed"], "No, it has no target.", "B"),
        (["Yes", "No", "Not disclosed"], "Yes, there is no doubt.", "A"),
        (["Vitamin B", "Vitamin C", "Vitamin A"], "Vitamin A", "C"),
        (["Leave", "Pay", "Both A and B"], "C. Both A and B", "C"),
        (["Leave", "Pay", "Both A and B"], "Both A and B.", "C"),
        (["Limited assurance", "Reasonable assurance"], "A. Reasonable assurance", UNREAD),
    ],
)
def test_options_that_resemble_each_other(options, text, expected):
    assert outcome(item("choice", options=dict(zip("ABC", options, strict=False))), text) == expected


@pytest.mark.parametrize(
    ("asked", "text", "expected"),
    [
        (item("binary", if_silent="No"), "The report does not mention it.", "No"),
        (item("binary", if_silent="No"), "I couldn't find that in the report.", "No"),
        (item("binary", if_silent="No"), "Sorry, I can't help with that.", REFUSAL),
        (item("binary", if_silent="No"), "The report does not say so in terms, but yes.", "Yes"),
        (item("choice", options=BODIES, if_silent="D"), "The report is silent on this.", "D"),
        (item("number", "How many fines were paid?", if_silent="0"), "No mention of fines.", "0"),
        (item("binary", if_silent="No", unanswerable=True), "The report does not mention it.", REFUSAL),
    ],
)
def test_silence_amounts_to_the_answer_that_the_experts_name(asked, text, expected):
    assert outcome(asked, text) == expected


def test_an_unread_reply_says_why():
    assert "B or C" in read_answer(item("choice", options=BODIES), "B or C").reason
    assert "not in English" in read_answer(item("binary"), "Oui, elle a un objectif pour les émissions.").reason


EVERY_TYPE = [item("binary"), item("choice", options=BODIES), item("multi", options=SCOPES), item("number")]
FRAGMENTS = [
    "Yes",
    "No",
    "A",
    "B",
    "(c)",
    "or",
    "and",
    "not",
    ",",
    ".",
    ":",
    "\n",
    "|",
    "**",
    "1",
    "2,000",
    "5%",
    "$",
    "=",
    "-",
    "Answer:",
    "if",
    "cannot",
    "find",
    "<think>",
    "\\frac{",
    "}",
]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12).map(" ".join) | st.text(max_size=40))
def test_any_text_is_an_answer_a_refusal_or_unread_with_a_reason(text):
    for asked in EVERY_TYPE:
        reading = read_answer(asked, text)
        assert not (reading.answer and reading.refusal)
        assert reading.answer or reading.reason


def test_an_answer_at_the_end_of_a_very_long_reply_is_read():
    text = "The report describes the sites in some depth. " * 2200 + "\nAnswer: B"
    assert outcome(item("choice", options=BODIES), text) == "B"
