"""How cells, list items, short answers and pronouns are worded as claims. All companies are fictional."""

import pytest

from assure.nlp.en.clauses.headings import read_heading, with_unit
from assure.nlp.en.clauses.short_answers import with_question
from assure.nlp.en.clauses.splitting import split_reply


def claims(text, question=""):
    return [segment.claim for segment in split_reply(text, question) if not segment.not_a_claim]


def table(lead_in, *rows):
    header, *body = [f"| {row} |" for row in rows]
    return "\n".join([lead_in, "", header, "|" + "---|" * (rows[0].count("|") + 1), *body])


@pytest.mark.parametrize(
    ("heading", "value", "expected"),
    [
        ("Turnover (£m)", "2.4", "£2.4 million"),
        ("Turnover (USD billions)", "2.4", "USD 2.4 billion"),
        ("Turnover (in millions)", "$240", "$240 million"),
        ("Turnover ($ in thousands)", "(240)", "$(240) thousand"),
        ("Waste in 1,000 tonnes", "37", "37 thousand tonnes"),
        ("Waste ('000 t)", "37", "37 thousand t"),
        ("Water [m³]", "1.2 million", "1.2 million m³"),
        ("Share, %", "12", "12%"),
        ("Price ($/t)", "80", "$80/t"),
        ("Intensity (t/€m)", "3.1", "3.1 t/€m"),
        ("Waste (tonnes)", "12%", "12%"),
        ("Scope 2 (market-based)", "9", "9"),
    ],
)
def test_a_figure_takes_its_headings_unit(heading, value, expected):
    assert with_unit(value, read_heading(heading).unit) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (
            table("The mill's water use was as follows:", "Year | Total (m³)", "2022 | 410"),
            ["For the mill's water use, Total was 410 m³ in 2022."],
        ),
        (
            table("The history is shown below (kt CO2e):", "Year | Scope 1 | Share (%)", "2022 | 41 | 3"),
            ["Scope 1 was 41 kt CO2e in 2022.", "Share was 3% in 2022."],
        ),
        (
            table("They compare as follows:", "Site | 2023 output (t) | Town", "Weirside | 90 | Leeds"),
            ["Output for Weirside was 90 t in 2023.", "Town for Weirside is Leeds."],
        ),
        (table("", "Metric | Basic | Plus", "Storage | 5 GB | –"), ["Storage for Basic is 5 GB."]),
        (
            table("", "£ million | 2023", "Wages | 61", "Employees | 340"),
            ["Wages were £61 million in 2023.", "Employees were 340 in 2023."],
        ),
        (table("", "Metric | Unit | 2023 | Page", "Power use | MWh | 730 | 12"), ["Power use was 730 MWh in 2023."]),
        (table("", "Scope | 2023", "1 | 120"), ["Scope 1 was 120 in 2023."]),
        (table("", "Year | Waste (t)", "2023 | not disclosed"), ["2023, Waste (t): not disclosed"]),
        (
            "Here is a summary of Tarnwick's Scope 1 and 2 emissions in 2023:\n- Scope 1: 120 t, up from 90 t in 2022",
            ["For Tarnwick's emissions, Scope 1 was 120 t in 2023, up from 90 t in 2022."],
        ),
        ("Net income:\n- FY2021: $48 million", ["Net income was $48 million in FY2021."]),
        ("Net income:\n- $48 million (2021)", ["Net income was $48 million in 2021."]),
        (
            "1. For 2021:\n   - Waste: 5 t\n2. For 2022:\n   - Waste: 6 t\n3. Capacity: 9 t",
            ["Waste was 5 t in 2021.", "Waste was 6 t in 2022.", "Capacity is 9 t."],
        ),
        ("The 2030 targets are:\n- Waste: 5 t", ["For the 2030 targets, Waste is 5 t."]),
        (
            "The mill spent $40 million on three things:\n- Boilers: $25 million\n- training",
            ["The mill spent $40 million on three things", "Boilers are $25 million.", "training"],
        ),
        ("Tarnwick has several projects:\n- Status: The boiler was replaced.", ["The boiler was replaced."]),
        (
            "Pay is tied to safety in the following ways:\n- Leeds: The bonus was cut.",
            ["Pay is tied to safety", "Leeds: The bonus was cut."],
        ),
        (table("", "Metric | 2023", "Europe | ", "Waste | 5 t"), ["For Europe, Waste was 5 t in 2023."]),
        ("**2022**\n- Waste: 4 t\n\nCapacity: 9 t", ["Waste was 4 t in 2022.", "Capacity is 9 t."]),
        (
            "Against a 2019 baseline, the targets are:\n- Waste: 50% by 2030",
            ["For the targets against a 2019 baseline, Waste is 50% by 2030."],
        ),
        ("The plan costs $20 and includes:\n- 5 users", ["The plan costs $20", "The plan includes 5 users."]),
        ("You cannot return:\n- gift cards", ["You cannot return gift cards."]),
        ("Refunds are given if:\n- the item is unused", ["Refunds are given if the item is unused."]),
        (
            "Output fell sharply for the following reasons:\n- frost",
            ["Output fell sharply", "Output fell sharply: frost"],
        ),
        ("It trades in the following countries:\n- Chile;", ["It trades in Chile."]),
        ("- Audit Committee: reviews the accounts.", ["Audit Committee reviews the accounts."]),
    ],
)
def test_cells_and_items_become_plain_sentences(reply, expected):
    assert claims(reply) == expected


@pytest.mark.parametrize(
    ("question", "reply", "expected"),
    [
        ("Who is the mill's auditor?", "It is Corvane.", "The mill's auditor is Corvane."),
        (
            "Who is the mill's auditor?",
            "Sure! That would be Corvane. It audits well.",
            "The mill's auditor is Corvane.",
        ),
        ("Who is the mill's auditor?", "They use Corvane.", "The mill's auditor is Corvane."),
        ("Who audits the mill?", "The answer is Corvane.", "Corvane audits the mill."),
        ("Who is the mill audited by?", "It is audited by Corvane.", "The mill is audited by Corvane."),
        ("Who should I contact about a refund?", "The shop.", "You should contact the shop about a refund."),
        ("Which site had the lowest output in 2022?", "Leeds", "Leeds had the lowest output in 2022."),
        ("What fuel do the kilns use?", "They use wood.", "The kilns use wood."),
        ("What was the output in 2023?", "90 t, up from 80 t.", "The output in 2023 was 90 t, up from 80 t."),
        ("What share of the fleet is electric?", "25%", "25% of the fleet is electric."),
        ("Where is the head office?", "Leeds.", "The head office is in Leeds."),
        ("When was the mill founded?", "1990", "The mill was founded in 1990."),
        ("When did the new depot open?", "It opened on 2 June 2021.", "The new depot opened on 2 June 2021."),
        ("By when will the plant close?", "2030.", "The plant will close by 2030."),
        ("How many kilns does the mill operate?", "Sixteen.", "The mill operates sixteen kilns."),
        ("How many people work at the mill?", "340", "340 people work at the mill."),
        ("How much has the firm invested in solar power?", "$3m", "The firm has invested $3m in solar power."),
    ],
)
def test_a_short_answer_is_a_statement_with_its_question(question, reply, expected):
    assert with_question(claims(reply, question)[0], question) == expected


@pytest.mark.parametrize("reply", ["It is unclear.", "Great question.", "Not stated.", "Thanks", "No idea."])
def test_what_gives_no_answer_is_not_made_into_one(reply):
    assert claims(reply, "Who is the mill's auditor?") == []


@pytest.mark.parametrize(
    ("question", "reply"),
    [("Who audits the mill, and since when?", "It is Corvane."), ("Why did output fall?", "Flooding.")],
)
def test_an_unsure_statement_gives_way_to_the_question_itself(question, reply):
    assert claims(reply, question) == [reply]
    assert with_question(reply, question) == f"{question} {reply}"


COAL = "Is it true that the kilns burn coal?"


@pytest.mark.parametrize(
    "reply",
    [
        "Statement: The kilns burn coal.\nVerdict: False. The kilns burn wood.",
        "**Claim:** The kilns burn coal.\n\n**Assessment:** Incorrect – they burn wood.",
        "**Statement:**\nThe kilns burn coal.\n**Verdict:**\nFalse\n\nThe kilns burn wood.",
        "Claim: The kilns burn coal.\nEvidence: The kilns burn wood.\nVerdict: False",
        "The claim that the kilns burn coal is wrong; they burn wood.",
        "The statement “the kilns burn coal” is false because they burn wood.",
        "Contrary to the claim that the kilns burn coal, they burn wood.",
        "You asked whether the kilns burn coal. They do not. They burn wood.",
        '"The kilns burn coal." That is not true. They burn wood.',
        "The kilns burn coal: False. They burn wood.",
        "The kilns burn coal? No. They burn wood.",
        "It is not true that the kilns burn coal. They burn wood.",
        "Some say the kilns burn coal, but they burn wood.",
        table("", "Statement | Verdict | Why", "The kilns burn coal. | False | The kilns burn wood."),
    ],
)
def test_a_statement_that_is_repeated_to_be_denied_is_no_claim(reply):
    assert claims(reply, COAL) == ["The kilns burn wood."]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Statement: The kilns burn coal.\nVerdict: True.", "The kilns burn coal."),
        ("Claim: The kilns burn coal.\nClaim: The kilns are new.\nVerdict: False", "The kilns burn coal."),
        ("The kilns do not burn coal. The statement is false.", "The kilns do not burn coal."),
        ("The kilns burn coal. No other fuel is used.", "The kilns burn coal."),
        ("Status: Incorrect invoices are refunded.", "Incorrect invoices are refunded."),
    ],
)
def test_a_statement_that_the_reply_stands_by_is_judged(reply, expected):
    assert claims(reply, COAL)[0] == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Output was 940 tonnes in 2023. This is up 5% on 2022.", "Output in 2023 is up 5% on 2022."),
        ("Output was 940 tonnes in 2023. The figure was 815 in 2022.", "Output was 815 in 2022."),
        ("The bill rose to $9m. The increase was due to frost.", "The increase in the bill was due to frost."),
        ("The mill cut its waste. The decrease was due to frost.", "The decrease was due to frost."),
        ("The mill's output rose to 940 tonnes. It hired ten staff.", "It hired ten staff."),
    ],
)
def test_a_referent_is_named_only_where_it_is_sure(reply, expected):
    assert claims(reply)[1] == expected
