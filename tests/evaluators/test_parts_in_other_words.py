import pytest

from tests.evaluators.test_follow_ups_and_lists import audit_of, marks

RISK = "What is the main flood risk to the depot, and how is it being managed?"
THE_RISK = "The main flood risk is the river. The depot lies in a low yard."
WASTE = "What is the waste target, and how much progress has been made?"
THE_TARGET = "The company aims to halve its waste by 2030. This covers all of its factories."
PLANT = "What is the new plant, when will it open, and what will it cost?"
THE_PLANT = "The company is building a recycling plant. It will handle 20,000 tonnes a year."
WATER = "How much water did the mill use in 2023, and how does that compare with 2022?"
PREMIUM = "What was the premium in 2022, 2023 and 2024?"
DRUG = "Give the name, dose and frequency of the drug."
DOSES = "What is the dose for adults, children and the elderly?"
EXCLUSIONS = "Does the policy have exclusions? If yes, detail them."


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (RISK, f"{THE_RISK} To counter this, the company has built a barrier.", "++"),
        (RISK, f"{THE_RISK}\n\n### Response\n- Drains are cleared every month.", "++"),
        (RISK, f"{THE_RISK} The last flood was in 2007.", "+-"),
        (WASTE, f"{THE_TARGET} So far, 14 of its 22 sites have got there.", "++"),
        (WASTE, f"{THE_TARGET} It is to be achieved by composting.", "+-"),
        (PLANT, f"{THE_PLANT} Work there begins in the spring of 2026. The budget is €140 million.", "+++"),
        (PLANT, f"{THE_PLANT} The budget is €140 million. About 200 people will work there.", "+-+"),
        (WATER, "The mill used 400 megalitres of water in 2023, down 5%.", "++"),
        (WATER, "The mill used 400 megalitres of water in 2023. It aims to cut that by half.", "+-"),
        ("List the exclusions.", "Flood, war and wear and tear.", "+"),
        ("What is the dividend policy?", "Please see the annual report.", "-"),
        ("What are the host and port?", "https://db.example.com:5433", "??"),
    ],
)
def test_a_part_is_found_by_the_kind_of_answer_that_it_wants(question, text, expected):
    assert marks(audit_of(question, text)) == expected


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (PREMIUM, "It stayed at £400 from 2022 to 2024.", "+++"),
        (PREMIUM, "It rose from £400 in 2022 to £420 the next year and £465 in 2024.", "+++"),
        (PREMIUM, "It rose from £400 in 2022 to £465 in 2024.", "+-+"),
        (DRUG, "Zentrofen, 200 mg, twice daily.", "+++"),
        (DRUG, "Take 200 mg twice a day.", "-++"),
        ("What are the dose, route and frequency?", "200 mg by mouth twice daily.", "+?+"),
        (DOSES, "Adults: 200 mg. Under-12s: 100 mg. Over-65s: 150 mg.", "+??"),
        (DOSES, "Adults: 200 mg. Maximum: 800 mg.", "+--"),
        ("How are passwords, tokens and keys stored?", "They are all kept in an encrypted vault.", "+++"),
        ("What do Plans A, B and C cost?", "Plan A costs $10.", "+--"),
        ("What do Plans A-C cost?", "A costs $10, B costs $20 and C costs $30.", "+++"),
        ("What were the results of Phases I, II and III?", "Phase I showed safety. Phase 2 found a benefit.", "++-"),
    ],
)
def test_a_member_is_missed_only_where_nothing_in_the_reply_could_be_it(question, text, expected):
    assert marks(audit_of(question, text)) == expected


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (EXCLUSIONS, "Yes. Please consult your broker for details.", "+-"),
        (EXCLUSIONS, "Yes, see section 4.", "+-"),
        (EXCLUSIONS, "Yes. The policy was issued in 2020.", "+-"),
        (EXCLUSIONS, "Yes, it has a number of important exclusions that customers should be aware of.", "+-"),
        (EXCLUSIONS, "Yes, flood and war, see section 4.", "++"),
        ("Is there a rate limit? If so, what is it?", "Yes, the API enforces a rate limit.", "+-"),
        ("Is there a rate limit? If so, what is it?", "Yes, the API enforces a rate limit of 60 calls.", "++"),
        ("Is flood covered? If excluded, say why.", "No.", "+-"),
        ("Is flood covered? If excluded, say why.", "Yes.", "+."),
    ],
)
def test_a_longer_yes_or_a_pointer_gives_no_details(question, text, expected):
    assert marks(audit_of(question, text)) == expected
