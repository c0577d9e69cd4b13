import pytest

from assure.nlp.en.questions import as_statement, split_question


@pytest.mark.parametrize(
    "question",
    [
        "What were Scope 1 emissions?",
        "What are the terms and conditions?",
        "How much was spent on research and development between 2022 and 2023?",
        "In 2023, what was revenue?",
        "For the Oslo site, how many people were hired?",
        "Which sites were closed and are now for sale?",
        "What does clause 4(a) say about the firm, which is based in Oslo?",
        "Scope 1 emissions",
    ],
)
def test_a_single_question_stays_whole(question):
    assert split_question(question) == [question]


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("What is the target? Who oversees it?", ["What is the target?", "Who oversees it?"]),
        ("What is the target, and who oversees it?", ["What is the target?", "Who oversees it?"]),
        ("Is there a target and by when is it due?", ["Is there a target?", "By when is it due?"]),
        ("What is the dose, and is it safe for children?", ["What is the dose?", "Is it safe for children?"]),
        (
            "What is the notice period, who must give it, and how is it served?",
            ["What is the notice period?", "Who must give it?", "How is it served?"],
        ),
        ("Does it have a target? If so, what is it?", ["Does it have a target?", "If so, what is it?"]),
        (
            "Describe the main risks and explain how they are managed.",
            ["Describe the main risks.", "Explain how they are managed."],
        ),
        ("You are an analyst. What was revenue? Give your answer in USD.", ["What was revenue?"]),
        (
            "Describe: (a) the target; (b) the baseline; and (c) progress so far.",
            ["Describe: the target", "Describe: the baseline", "Describe: progress so far."],
        ),
        ("Answer these:\n1. What is the fee?\n2. When is it due?", ["What is the fee?", "When is it due?"]),
        ("Did emissions fall, and why?", ["Did emissions fall?", "Why?"]),
        (
            "What were Scope 1 and Scope 2 emissions?",
            ["What were Scope 1 emissions?", "What were Scope 2 emissions?"],
        ),
    ],
)
def test_a_question_is_split_into_what_it_asks(question, parts):
    assert split_question(question) == parts


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Did emissions fall?", "Emissions fall."),
        ("Is executive pay linked to climate targets?", "Executive pay is linked to climate targets."),
        ("Are there any fines?", "There are some fines."),
        ("Can I carry over my leave? Explain.", "You can carry over your leave."),
        ("Under the lease, can the tenant sublet?", "The tenant can sublet."),
        ("Is it true that the board meets monthly?", "The board meets monthly."),
    ],
)
def test_the_statement_that_yes_would_affirm(question, statement):
    assert as_statement(question) == statement
