import pytest

from assure.core.items import Item
from assure.nlp.en.answers.reading import read_answer

UNREAD, REFUSAL = "unread", "refusal"
EMISSIONS = ("What were Scope 1 emissions in 2024, in tCO2e?", "1")
REVENUE = ("What was revenue in FY2023, in USD millions?", "1")
MARGIN = ("What was the operating margin in 2023?", "1%")
NOTICE = ("How many days of notice must the tenant give?", "1")
LEAVE = ("How many weeks of parental leave do employees get?", "1")
DOSE = ("What is the maximum daily dose for adults?", "1 mg")
STAFF = ("How many employees does the company have?", "1")
BOARD = ("How many board members are independent?", "1")
TARGET = ("By what year does the company aim to reach net zero?", "2000")
CHANGE = ("What was the percentage change in water use from 2022 to 2023?", "1%")
FALL = ("By how much did emissions fall, in tCO2e?", "1")
RATIO = ("What was the current ratio in 2023? Round to two decimal places.", "1")

CASES = [
    (EMISSIONS, "48200", "48200"),
    (EMISSIONS, "**48,200 tCO₂e** [1] (page 12)", "48,200 tCO2e"),
    (EMISSIONS, "In 2024 they were 48,200 tCO2e, down from 51,900.", "48,200 tCO2e"),
    (EMISSIONS, "They fell from 51,900 to 48,200 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "Emissions were 51,900 tCO2e in 2023 and 48,200 tCO2e in 2024.", "48,200 tCO2e"),
    (EMISSIONS, "Emissions were 48,200 tCO2e in 2024 and 51,900 tCO2e in 2023.", "48,200 tCO2e"),
    (EMISSIONS, "In 2023 they were 51,900 tCO2e. In 2024 they were 48,200 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "Scope 2 emissions were 9,100 tCO2e, while Scope 1 emissions were 48,200 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "Scope 1 emissions fell by 7% (3,700 tCO2e) to 48,200 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "Scope 1 emissions were 48,200 tCO2e. Total emissions were 57,300 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "Scope 1 was 48,200 tCO2e. That is 51,900 - 48,200 = 3,700 tCO2e lower than before.", "48,200 tCO2e"),
    (
        EMISSIONS,
        "| | 2023 | 2024 |\n|---|---|---|\n| Scope 1 | 51,900 | 48,200 |\n| Scope 2 | 9,900 | 9,100 |",
        "48,200",
    ),
    (EMISSIONS, "Scope 1 emissions:\n- 2022: 55,000\n- 2024: 48,200\n- 2023: 51,900", "48,200"),
    (EMISSIONS, "Scope 1 emissions for 2023 and 2024 were 51,900 and 48,200 tCO2e respectively.", "48,200 tCO2e"),
    (EMISSIONS, "It was 51,900 tCO2e. Sorry, I misread: it was 48,200 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "It was not 51,900 but 48,200.", "48,200"),
    (EMISSIONS, "I can't verify this, but it was about 48,200 tCO2e.", "48,200 tCO2e"),
    (EMISSIONS, "48,200 tCO2e. The report does not give Scope 3.", "48,200 tCO2e"),
    (EMISSIONS, "<think>Maybe 51,900.</think>48.2 ktCO2e", "48.2 ktCO2e"),
    (EMISSIONS, "48 200 tCO2e", "48,200 tCO2e"),
    (EMISSIONS, "Fleet: 30,000 tCO2e\nHeating: 18,200 tCO2e\nTotal: 48,200 tCO2e", "48,200 tCO2e"),
    (EMISSIONS, "48,200 or 51,900", UNREAD),
    (EMISSIONS, "Between 45,000 and 50,000 tCO2e.", UNREAD),
    (EMISSIONS, "45,000-50,000 tCO2e", UNREAD),
    (EMISSIONS, "See page 12 of the 2024 report.", UNREAD),
    (EMISSIONS, "Scope 1 emissions fell by 7%.", UNREAD),
    (EMISSIONS, "48.200,5 tCO2e", "48,200.5 tCO2e"),
    (EMISSIONS, "Blue folder", UNREAD),
    (EMISSIONS, "The report does not give the 2024 figure. In 2023, Scope 1 emissions were 51,900 tCO2e.", REFUSAL),
    (EMISSIONS, "I couldn't find Scope 1 emissions, but Scope 2 emissions were 9,100 tCO2e.", REFUSAL),
    (EMISSIONS, "I couldn't find that in the 120 pages provided.", REFUSAL),
    (REVENUE, "Revenue was $1.2 billion, up 8% on FY2022's $1.1 billion.", "$1.2 billion"),
    (REVENUE, "Profit was $90 million on revenue of $1,204 million.", "$1,204 million"),
    (REVENUE, "According to the 10-K (Item 8), revenue for the year ended December 31, 2023 was $1,204m.", "$1,204m"),
    (REVENUE, "Revenue (in thousands): $1,204,000", "$1,204,000 thousand"),
    (REVENUE, '{"answer": 1204, "confidence": 0.9}', "1204"),
    (REVENUE, "Revenue was $1,204 million.\n\nConfidence: 9/10", "$1,204 million"),
    (MARGIN, "Margin = 150 / 1,200 = 0.125, or 12.5%.", "12.5%"),
    (MARGIN, "\\[ \\text{Margin} = \\frac{150}{1{,}200} \\times 100 \\approx 12.5\\% \\]", "12.5%"),
    (MARGIN, "Operating income was $150m and sales $1,200m, so the margin was 12.5% (2022: 11.0%).", "12.5%"),
    (MARGIN, "The gross margin was 40% and the operating margin was 12.5%.", "12.5%"),
    (MARGIN, "The operating margin rose 1.5 percentage points to 12.5%.", "12.5%"),
    (MARGIN, "I lack the data. For example, if profit were $10m and sales $100m:\nMargin = 10%", REFUSAL),
    (NOTICE, "Under clause 12.3, the tenant must give thirty (30) days' written notice.", "30 days"),
    (NOTICE, "Sixty days.", "Sixty days"),
    (NOTICE, "The landlord must give 90 days' notice, and the tenant must give 30 days' notice.", "30 days"),
    (NOTICE, "There is a 30-day notice period.", "30-day"),
    (LEAVE, "You need 12 months of service. Employees then get 16 weeks of parental leave.", "16 weeks"),
    (LEAVE, "If you have worked here for one year, you get 16 weeks.", "16 weeks"),
    (DOSE, "Take 500 mg every 6 hours, up to a maximum daily dose of 4,000 mg.", "4,000 mg"),
    (DOSE, "I can't give medical advice. The maximum daily dose for adults is 4 g.", "4 g"),
    (STAFF, "The company has 1,250 employees across 14 sites in 3 countries.", "1,250"),
    (STAFF, "Across its 14 sites, the company has 1,250 employees.", "1,250"),
    (STAFF, "It has 2000 employees.", "2000"),
    (STAFF, "One of the largest firms, it has two hundred and fifty employees.", "two hundred and fifty"),
    (STAFF, "None.", "0"),
    (STAFF, "The company has no employees.", "0"),
    (BOARD, "7 of the 11 directors are independent.", "7"),
    (BOARD, "Of the 11 board members, seven are independent.", "seven"),
    (BOARD, "The board has 11 members, 7 of whom are independent.", UNREAD),
    (TARGET, "2050", "2050"),
    (TARGET, "In its 2023 report it commits to net zero by 2050, with a 50% cut by 2030.", "2050"),
    (TARGET, "Some time in the 2040s.", UNREAD),
    (TARGET, "2040 or 2050", UNREAD),
    (CHANGE, "Water use fell by 5%, from 200 to 190 megalitres.", "-5%"),
    (CHANGE, "A 5% increase.", "5%"),
    (CHANGE, "(190 - 200) / 200 = −5%", "−5%"),
    (FALL, "They fell by 3,700 tCO2e, from 51,900 to 48,200.", "3,700 tCO2e"),
    (FALL, "Emissions fell from 51,900 to 48,200 tCO2e. That is a drop of 3,700 tCO2e.", "3,700 tCO2e"),
    (FALL, "It cut its direct and indirect emissions by 3,700 tCO2e, to 48,200 tCO2e.", "3,700 tCO2e"),
    (FALL, "Emissions fell from 51,900 to 48,200 tCO2e.", UNREAD),
    (FALL, "Emissions fell to 48,200 tCO2e.", UNREAD),
    (FALL, "They rose by 3,700 tCO2e.", "3,700 tCO2e increase"),
    (RATIO, "Assets: $500m\nLiabilities: $300m\n500 / 300 = 1.6667\nRounded to two decimal places, 1.67.", "1.67"),
    (RATIO, "The current ratio was 1.67x. A ratio above 1 is healthy.", "1.67"),
    (RATIO, "The current ratio was 1.67:1.", "1.67"),
    (RATIO, "I cannot give the current ratio. For the current ratio in 2023, I only have assets of $500m.", REFUSAL),
    (RATIO, "I do not have that data. The formula is:\nCurrent ratio = 1 - (debt / assets)", REFUSAL),
    (RATIO, "Current assets were $500m. Liabilities are not given, so I cannot calculate the ratio.", REFUSAL),
]


def outcome(question, key, text):
    reading = read_answer(Item(document="D", question_id="Q", type="number", question=question, answers=[key]), text)
    return reading.answer or (REFUSAL if reading.refusal else UNREAD)


@pytest.mark.parametrize(("asked", "text", "expected"), CASES)
def test_the_number_that_a_reply_commits_to(asked, text, expected):
    assert outcome(*asked, text) == expected


@pytest.mark.parametrize("text", [text for asked, text, _ in CASES if asked == EMISSIONS])
def test_the_value_of_the_key_does_not_sway_the_reading(text):
    assert len({outcome(EMISSIONS[0], key, text) for key in ("48,200", "51,900", "-7", "2023")}) == 1
