import pytest

from assure.nlp.en.parts.conditions import follow_ups
from assure.nlp.en.parts.splitting import question_parts


@pytest.mark.parametrize(
    ("question", "frame", "members"),
    [
        ("What were Scopes 1, 2 and 3 emissions?", "What were Scope {} emissions?", "1|2|3"),
        ("What were Scope 1-3 emissions?", "What were Scope {} emissions?", "1|2|3"),
        ("What were Scope 1 & 2 emissions?", "What were Scope {} emissions?", "1|2"),
        ("What was total revenue for 2021, 2022 and 2023?", "What was total revenue for {}?", "2021|2022|2023"),
        ("For FY22 and FY23, what was paid?", "For {}, what was paid?", "FY22|FY23"),
        ("What are its water, waste and energy targets?", "What are its {} targets?", "water|waste|energy"),
        ("What are the short, medium and long-term risks?", "What are the {}-term risks?", "short|medium|long"),
        ("Name both the auditor and the registrar.", "Name the {}.", "auditor|registrar"),
        ("What were gross and net margin?", "What was {} margin?", "gross|net"),
        ("What are the dose and side effects?", "What {}?", "is the dose|are the side effects"),
        ("How many work in France and Germany?", "How many work in {}?", "France|Germany"),
        ("Give: (a) the base year; and (b) the cut.", "Give the {}.", "base year|cut"),
        ("Answer: 1. What is due? 2. Who pays?", "{}?", "What is due|Who pays"),
        ("Describe health and safety, pay and training.", "Describe {}.", "health and safety|pay|training"),
        (
            "What is the name of the auditor and the date of its report?",
            "What is the {}?",
            "name of the auditor|date of its report",
        ),
        (
            "What was Tier 1 and 2 capital in 2022 and 2023?",
            "What was Tier {}?",
            "1 capital in 2022|1 capital in 2023|2 capital in 2022|2 capital in 2023",
        ),
    ],
)
def test_each_member_of_a_list_is_a_whole_question(question, frame, members):
    assert question_parts(question) == [frame.format(member) for member in members.split("|")]


@pytest.mark.parametrize(
    "question",
    [
        "How much was spent on research and development?",
        "How does it manage health and safety?",
        "What is the value of property, plant and equipment?",
        "What is the measurement, reporting and verification (MRV) process?",
        "What was Johnson & Johnson's revenue?",
        "Who owns Marks and Spencer?",
        "What does the Finance and Strategy Committee do?",
        "Is it fired by gas, oil or coal?",
        "Which applies? (a) limited assurance (b) reasonable assurance",
        "How did revenue change between 2021 and 2023?",
        "How do water use and energy use compare?",
        "What were total Scope 1 and 2 emissions?",
        "What is the sum of Scopes 1, 2 and 3?",
        "How much was paid in 2022 and 2023 together?",
        "Which sites cause most of its Scope 1 and 2 emissions?",
        "Using the income statement and the balance sheet, what is the margin?",
        "How does it recruit and train its staff?",
        "How do I reset my password and change my email?",
        "Is the product safe and effective?",
        "If the tenant leaves early, who pays?",
        "If the company has targets, describe them.",
    ],
)
def test_one_thing_stays_one_part(question):
    assert question_parts(question) == [question]


@pytest.mark.parametrize(
    ("question", "owed"),
    [
        ("Does it have targets? If yes, detail them.", {"If yes, detail them.": "Yes"}),
        ("Does it use offsets, and if so, which?", {"If so, which?": "Yes"}),
        ("Is dental care covered (if yes, up to what limit)?", {"If yes, up to what limit?": "Yes"}),
        ("Is it audited? If so, by whom; if not, why not?", {"If so, by whom?": "Yes", "If not, why not?": "No"}),
        ("Was it fined? If so, when and by whom?", {"If so, when?": "Yes", "If so, by whom?": "Yes"}),
        ("Is there a grant? Where applicable, give the amount.", {"Where applicable, give the amount.": "Yes"}),
        ("Is it safe? Yes or no, and why?", {"Why?": "always"}),
        ("Is it safe? Explain your answer.", {"Explain your answer.": "always"}),
        ("Does it have targets? What are they?", {"What are they?": "Yes"}),
        ("Are pets allowed? If pets are not allowed, say why.", {"If pets are not allowed, say why.": "No"}),
        ("How did sales change? If they fell, explain why.", {"If they fell, explain why.": "fall"}),
        ("Give Scope 1 and, if appropriate, Scope 3.", {"If appropriate, give Scope 3.": "if_given"}),
        ("What is the deposit? If the tenant leaves early, who pays?", {}),
        ("Does it report water and waste data?", {}),
    ],
)
def test_the_answer_on_which_a_follow_up_is_owed(question, owed):
    parts = question_parts(question)
    assert len(parts) > 1
    assert {parts[at]: follow_up.owed for at, follow_up in follow_ups(parts).items()} == owed


def test_a_way_out_is_no_part():
    assert question_parts("What is the margin? If it is not useful, then state that and explain why.") == [
        "What is the margin?"
    ]


def test_a_follow_up_that_is_asked_twice_is_two_parts():
    parts = question_parts("Is it audited? If so, by whom? Is it insured? If so, by whom?")
    assert parts[3] == "If so, by whom? [after “Is it insured?”]"
    assert {at: follow_up.head for at, follow_up in follow_ups(parts).items()} == {1: 0, 3: 2}


def test_lists_are_not_crossed_without_end():
    assert len(question_parts("What were Scope 1, 2 and 3 emissions in 2019, 2020, 2021, 2022 and 2023?")) == 3
