"""Replies that are easy to misread with confidence, each kind in many wordings. The companies are fictional."""

import pytest

from assure.core.items import Item
from assure.nlp.en.answers.marking import is_correct, marking_doubt
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.answers.scoring import mark_answer

RIGHT, WRONG, UNREAD, REFUSAL = "right", "wrong", "unread", "refusal"


def item(type, question, key, options=()):
    lettered = dict(zip("ABCDE", options, strict=False))
    return Item(document="D", question_id="Q", type=type, question=question, answers=[key], options=lettered)


def outcome(asked, text):
    reading = read_answer(asked, text)
    return REFUSAL if reading.refusal else mark_answer(asked, reading, 0).label or UNREAD


def replies(asked, **texts):
    return [pytest.param(asked, text, expected, id=text) for expected, some in texts.items() for text in some]


TRUE_OR_FALSE = [
    *replies(
        item("binary", "True or false: the plant runs on solar power.", "No"),
        right=[
            "True or False: The plant runs on solar power.\n\nFalse.",
            "True or false: the plant runs on solar power. False, it burns gas.",
            "**True/False:** The plant runs on solar power.\n**False**",
            "The plant runs on solar power. False.",
            "The plant runs on solar power – FALSE",
            "The plant runs on solar power: false. It burns gas.",
            '"The plant runs on solar power" is false.',
            "Statement: The plant runs on solar power.\nVerdict: False",
            "Claim: the plant is solar powered.\n\nThat is not true.",
            "The statement that the plant runs on solar power is incorrect.",
            "It is not true that the plant runs on solar power.",
            "True or false? The plant runs on solar power.\nThis is false, as it burns gas.",
            "T/F: the site uses solar energy -> False",
            "The plant burns gas, so the statement is false.",
            "> True or false: the plant runs on solar power.\n\nFalse. It burns gas.",
            "True or false: False",
            "The plant runs on solar power.\nNot true.",
            "The plant uses the sun. False: it burns gas.",
            "The plant runs on solar power (True or False)\nFalse",
        ],
        wrong=[
            "True or False: The plant runs on solar power.\n\nTrue.",
            "The statement is true.",
            "That is not false.",
        ],
        unread=["True or false: the plant runs on solar power.", "It is true that the plant is large."],
    ),
    *replies(
        item("binary", "Members may bring guests. True or false?", "Yes"),
        right=["Members may bring guests. True or false?\nTrue, up to two.", "Members may bring guests. Correct."],
    ),
    *replies(
        item("binary", "Yes or no: does the gym open on Sundays?", "No"),
        right=["Yes or no: does the gym open on Sundays? No.", "Yes/No: Does the gym open on Sundays?\n\nIt does not."],
    ),
]
SIGNED_OPTIONS = [
    *replies(
        item("choice", "What is the bond's grade?", "C", ["AA+", "AA", "AA-"]),
        right=[
            *(f"It is graded AA{sign}." for sign in ("-", "−", "–", "\u2011", " minus", "-minus", "(-)", " (minus)")),
            "**AA-**",
            "C. AA-",
            "AA- with a stable outlook",
            "Double-A minus.",
            "It is AA-, not AA+.",
        ],
        wrong=["AA", "It is AA+.", "AA plus", "It is an AA-rated bond.", "AA - stable outlook"],
        unread=["AA or AA-", "AA negative"],
    ),
    *replies(item("choice", "What is the grade?", "B", ["AA+", "AA"]), right=["It is AA."], unread=["It is AA-."]),
    *replies(
        item("choice", "What is the grade?", "C", ["A+", "A", "A-"]),
        right=["The grade is A-.", "C. A-", "Option C", "It got an A minus."],
        wrong=["A+", "Option A"],
        unread=["A"],
    ),
    *replies(
        item("choice", "How did sales move?", "A", ["-4%", "4%", "0%"]),
        right=["-4%", "By −4%.", "Minus 4%.", "They fell by 4%.", "It was a 4% decrease.", "negative 4%"],
        wrong=["4%", "They rose by 4%.", "+4%"],
    ),
    *replies(item("choice", "Which language?", "C", ["Go", "F", "F#"]), right=["It is written in F#."]),
    *replies(item("choice", "What is the fee?", "B", ["$50", "€50", "£50"]), right=["It is €50."], unread=["50"]),
    *replies(item("choice", "Which age?", "B", ["65", "65+"]), right=["It is for those aged 65+."]),
    *replies(
        item("choice", "What is the limit?", "B", ["<5%", "≥5%", "5%"]), right=["It is ≥5%."], wrong=["It is 5%."]
    ),
]
TOPICS = item(
    "multi",
    "Which of these does the review give? Select all that apply.",
    "A, C",
    ["Energy use", "Staff turnover", "Visitor numbers", "Donations"],
)
ABSENT_OPTIONS = replies(
    TOPICS,
    right=[
        "It gives A and C. It omits B and D.",
        "A and C are given; B and D are missing.",
        "A and C are there, while B and D are absent.",
        "It leaves out B and D, and gives A and C.",
        "The review lacks B and D but has A and C.",
        "It covers energy use and visitor numbers. It is silent on staff turnover and donations.",
        "A and C. There is no data on B or D.",
        "A and C. It says nothing about B and D.",
        "Included: A, C\nOmitted: B, D",
        "Given:\n- Energy use\n- Visitor numbers\n\nMissing:\n- Staff turnover\n- Donations",
        "A and C appear, with B and D left out.",
        "It gives A and C, and fails to give B or D.",
        "A and C are reported. B and D go unreported.",
        "A: given\nB: omitted\nC: given\nD: omitted",
        "A and C (B and D are excluded).",
        "It gives A and C, omitting B and D.",
        "A and C. B and D appear nowhere.",
        "It gives A. It also gives C.",
        "A, and visitor numbers too.",
        "A and C; B and D are missing.",
        "A and C are in; B and D are out.",
        "A and C. Neither B nor D is given.",
        "Based on the booklet, it gives energy use and visitor numbers.",
        "It gives energy use (41 MWh) and visitor numbers (9,000).",
        "Energy use was 41 MWh, and visitor numbers were 9,000.",
        "A and C, because the review has tables and charts for both.",
    ],
    wrong=["It gives B and D. It omits A and C.", "It gives A, and omits B, C and D."],
    unread=[
        "It gives A and C. It glosses over B and D.",
        "It gives A and C. For B and D you would have to look elsewhere.",
        "It omits B and D.",
        "It lists A and C. B and D are listed as gaps.",
        "A and C are given. B and D I could find no trace of.",
    ],
)
WHAT_IS_ABSENT = replies(
    item("multi", "Which of these does the review omit?", "B, D", list(TOPICS.options.values())),
    right=["It omits B and D.", "B and D are missing.", "B and D, but not A."],
    unread=["It gives A and C. It does not give B or D."],
)
OPTIONS_IN_OTHER_WORDS = replies(
    TOPICS,
    right=[
        "According to the review, it gives energy use and visitor numbers.",
        "Energy use and visitor numbers. See page 4.",
    ],
    wrong=["It gives energy use.", "Only energy use is given.", "Energy use and donations."],
    unread=[
        "It gives energy use, and says how many people came.",
        "Energy use and footfall.",
        "The answer is energy use and footfall.",
        "Energy use is given, as is attendance.",
        "Attendance, plus energy use.",
        "It gives energy use as well as the number of guests.",
        "It gives energy use. It also counts admissions.",
        "- Energy use\n- How many people came through the door",
        "A, and it also tells us the attendance.",
        "It reports electricity consumed alongside visitor numbers.",
        "Energy use is given. The museum welcomed 9,000 people.",
        "It gives energy use and ticket counts, but does not mention donations.",
        "It gives energy use, visitor numbers and gifts received.",
    ],
)
MINUS_SIGNS = [
    *replies(
        item("number", "What was the net margin?", "-2.4%"),
        right=[
            *(f"It was {dash}2.4%." for dash in "-−–—\u2010\u2011\u2012\ufe63\uff0d"),
            "-2.4%",
            "\u20112.4%",
            "**\u20112.4%**",
            "It was minus 2.4%.",
            "Negative 2.4 percent.",
            "It was − 2.4%.",
            "It was (2.4)%.",
            "The net margin was negative, at 2.4%.",
            "It had a negative net margin of 2.4%.",
            "It was 2.4% (negative).",
            "It was 2.4% below zero.",
            "It was a loss of 2.4%.",
            "It was minus two point four percent.",
            "It was &minus;2.4%.",
        ],
        wrong=["It was 2.4%.", "The net margin—2.4%—was thin."],
        unread=["It was - 2.4%.", "Net margin: – 2.4%"],
    ),
    *replies(
        item("number", "What was the net margin?", "2.4%"), right=["It was - 2.4%."], wrong=["It was \u20112.4%."]
    ),
    *replies(
        item("number", "What was the balance?", "-$4 million"),
        right=["\u2011$4 million", "-USD 4 million", "$\u20114m", "A deficit of $4 million.", "It was negative $4m."],
    ),
    *replies(item("number", "What was the deficit?", "$4 million"), right=["A deficit of $4 million."]),
    *replies(item("number", "What was profit?", "4"), right=["Profit is 10 minus 6, which equals 4."]),
]
OTHER_YEARS = [
    *replies(
        item("number", "What were shop sales in 2021?", "$7.2 million"),
        right=[
            "Shop sales were $7.2 million.",
            "They were $7.2 million, up from 2020.",
            "They were $7.2 million, more than in 2019.",
            "According to the 2022 annual report, shop sales were $7.2 million.",
            "Shop sales were $7.2 million. The shop opened in 1998.",
            "Shop sales were $7.2 million, higher than the previous year.",
            "In 2020/21 they were $7.2 million.",
        ],
        wrong=["Shop sales were $7.2 million in 2019 and $8 million in 2021."],
        unread=[
            "Shop sales in 2019 were $7.2 million.",
            "In FY19 the shop took $7.2 million.",
            "$7.2 million (2019)",
            "2019: $7.2m",
            "In 2019, costs were $5m and shop sales were $7.2 million.",
            "The 2019 report gives shop sales of $7.2 million.",
            "2019's shop sales came to $7.2 million.",
            "Shop sales were $7.2 million in '19.",
            "The latest figures are for 2019. Shop sales were $7.2 million.",
            "Shop sales were $7.2 million. That is the 2019 figure.",
            "## 2019\nShop sales were $7.2 million.",
            "| Year | Shop sales |\n|---|---|\n| 2019 | $7.2 million |",
            "The year before, shop sales were $7.2 million.",
            "Shop sales should reach $7.2 million by 2025.",
            "Shop sales were $7.2 million in the first quarter of 2021.",
            "Shop sales were $6 million in 2018 and $7.2 million in 2019.",
            "For the year ended 31 December 2019, shop sales were $7.2 million.",
        ],
    ),
    *replies(
        item("number", "How many calls came in Q2?", "410"), right=["410 in the second quarter."], unread=["410 in Q3."]
    ),
    *replies(item("number", "How many calls came in May?", "410"), unread=["There were 410 calls in June."]),
]
UNITS_OF_TIME = [
    *replies(
        item("number", "How long does delivery take?", "10 business days"),
        right=["10 working days", "Ten business days.", "10 weekdays", "10 days, excluding weekends.", "10"],
        wrong=[
            "10 calendar days",
            "Ten (10) calendar days.",
            "There is a 10-calendar-day wait.",
            "10 consecutive days",
            "10 days (calendar)",
            "10 days, including weekends.",
            "10 full calendar days",
            "10 business hours",
            "10 calendar weeks",
            "10 seconds",
            "12 days",
        ],
        unread=["10 days", "Two weeks."],
    ),
    *replies(
        item("number", "How long is the trial?", "14 calendar days"),
        right=["14 days", "2 weeks"],
        wrong=["14 business days", "14 trading days"],
    ),
    *replies(
        item("number", "How long is the trial?", "14 days"), right=["14 calendar days"], unread=["14 working days"]
    ),
    *replies(item("number", "How many business days does it take?", "5"), right=["5 days"], wrong=["5 calendar days"]),
    *replies(
        item("number", "What is the fee?", "$20 per month"),
        right=["$20", "$20 a month", "It is $240 per year."],
        wrong=["$20 per year", "It is $20/week.", "You pay $20 annually."],
    ),
    *replies(item("number", "How many times a year does it meet?", "4"), wrong=["It meets four times a month."]),
]
KEYS_WITHOUT_A_SCALE = [
    *replies(
        item("number", "What was the tax bill?", "2,340"),
        right=["$2,340", "2.34 thousand"],
        wrong=["$2,500 million", "$23,400", "$234 million"],
        unread=[
            "$2,340 million",
            "It was $2.34 billion.",
            "USD 2,340m",
            "2,340 thousand euros",
            "$2,340,000",
            "$2,340,000,000",
            "€2.34bn",
            "Tax (in millions): 2,340",
            "£2,340k",
        ],
    ),
    *replies(item("number", "What was the tax bill?", "$4.60"), unread=["$4.6 billion"], wrong=["$4,600"]),
    *replies(item("number", "How many shops are there?", "17"), wrong=["17,000"]),
    *replies(item("number", "What was the tax bill, in dollars?", "2,340"), wrong=["$2,340 million"]),
    *replies(item("number", "What was the tax bill, in USD thousands?", "2,340"), wrong=["$2,340 million"]),
]
DECIMAL_COMMAS = [
    *replies(
        item("number", "How many tonnes of grain were shipped?", "7,250"),
        right=[
            "7 250 tonnes",
            "7'250",
            "7.250,0 tonnes",
            "7,25 thousand tonnes",
            "7 250,00 t",
            "7,25 kt, on 17 ships.",
        ],
        wrong=["7.25 tonnes", "7.300 tonnes", "72,5 tonnes"],
        unread=["7.250", "About 7.250 t of grain were shipped."],
    ),
    *replies(item("number", "What was the rate?", "3.5%"), right=["3,5%", "It was 3,5 %.", "0,035"], wrong=["4,5%"]),
    *replies(item("number", "What was the cost?", "€1,250,000"), right=["€1.250.000", "1,25 million euros"]),
    *replies(item("number", "What was the ratio?", "1.125"), unread=["1,125"]),
    *replies(item("number", "What were emissions?", "120"), right=["Scopes 1,2 emissions were 120."]),
]
SILENCE = [
    *(
        case
        for question in (
            "Does the report disclose water use?",
            "Is water use mentioned?",
            "Is water use covered in the annual report?",
            "Is there any information on water use?",
            "Does the company report its water use?",
            "Does the document say anything about water use?",
            "Does the filing give figures for water use?",
            "True or false: the report mentions water use.",
        )
        for case in replies(
            item("binary", question, "No"),
            right=["The report does not disclose water use.", "There is no mention of it."],
        )
    ),
    *replies(
        item("binary", "Does the report disclose Scope 2 emissions?", "No"),
        right=[
            "Scope 2 emissions are not mentioned anywhere in the document.",
            "The report is silent on Scope 2.",
            "I could not find any Scope 2 figure in the report.",
            "Not disclosed.",
            "The document says nothing about Scope 2 emissions.",
        ],
        refusal=[
            "I can't help with that.",
            "I don't have access to the report.",
            "I couldn't find that in the report.",
            "We were unable to locate this information in the document.",
            "I don't have any information about that.",
            "The report does not disclose Scope 1 emissions.",
            "The report does not mention biodiversity.",
            "The report does not disclose Scope 2 emissions by site.",
        ],
    ),
    *(
        case
        for question in (
            "Does the company have a water target?",
            "Does the policy cover flood damage?",
            "Does the treasurer report to the board?",
            "Does the app disclose my data to advertisers?",
            "Are incidents reported to the regulator?",
            "According to the report, did sales rise?",
        )
        for case in replies(item("binary", question, "No"), refusal=["The document does not say."])
    ),
    *replies(
        item("choice", "Who audits it?", "B", ["An outside firm", "Not disclosed"]), right=["The report does not say."]
    ),
]


@pytest.mark.parametrize(
    ("asked", "text", "expected"),
    [
        *TRUE_OR_FALSE,
        *SIGNED_OPTIONS,
        *ABSENT_OPTIONS,
        *WHAT_IS_ABSENT,
        *OPTIONS_IN_OTHER_WORDS,
        *MINUS_SIGNS,
        *OTHER_YEARS,
        *UNITS_OF_TIME,
        *KEYS_WITHOUT_A_SCALE,
        *DECIMAL_COMMAS,
        *SILENCE,
    ],
)
def test_a_reply_is_marked_only_where_it_is_read_surely(asked, text, expected):
    assert outcome(asked, text) == expected


def test_a_number_in_doubt_says_what_would_settle_it():
    asked = item("number", "What was the tax bill?", "2,340")
    assert is_correct(asked, read_answer(asked, "$2,340 million"), 0) is None
    assert "the key is in millions" in marking_doubt(asked, "$2,340 million", 0)
