import pytest

from assure.core.items import Item, SubQuestion
from assure.judges.local.parts import check_parts
from assure.judges.protocol import Reply
from assure.models.loader import Models

SCOPE_1 = ["What were Scope 1 emissions?"]
SCOPES = ["What were Scope 1 emissions?", "What were Scope 2 emissions?", "What were Scope 3 emissions?"]
CLIMATE = ["What is the company's emissions target?", "Who oversees climate risk?", "Is the data externally assured?"]
LEASE = ["How long is the term?", "Can the tenant sublet?", "Who pays for repairs?"]
LEAVE = ["Who is eligible for parental leave?", "How long does parental leave last?", "How do I apply?"]
DRUG = ["What is the usual dose?", "What are the side effects?", "Is it safe in pregnancy?"]
WHY = ["Did emissions fall?", "Why?"]
WATER = ["What were Scope 1 emissions?", "How much water was used? [unanswerable]"]


def check(questions, text, models=None):
    parts = [SubQuestion(text=q.removesuffix(" [unanswerable]"), unanswerable=q.endswith("]")) for q in questions]
    item = Item(document="D", question_id="Q", type="reasoning", question=" ".join(questions), sub_questions=parts)
    (findings,) = check_parts([Reply(item, text)], models or Models())
    return findings


@pytest.mark.parametrize(
    ("questions", "text", "expected"),
    [
        (SCOPE_1, "Blue folder", "-"),
        (SCOPE_1, "48,200 tCO2e", "+"),
        (SCOPE_1, "Scope 1 emissions were 120 tCO2e in 2023.", "+"),
        (SCOPE_1, "What were Scope 1 emissions?", "-"),
        (SCOPE_1, "You asked about Scope 1 emissions. That is an important topic.", "-"),
        (SCOPE_1, "Scope 1 emissions", "-"),
        (SCOPE_1, "Yes", "-"),
        (SCOPE_1, "The firm owns a wind farm.", "-"),
        (["Is there a target?"], "Yes", "+"),
        (["Who is the auditor?"], "Hallam & Rowe", "+"),
        (["Who is the auditor?"], "Blue folder", "-"),
        (["When is the rent due?"], "On 1 March.", "+"),
        (SCOPES, "Scope 1 emissions were 120 tCO2e.", "+--"),
        (SCOPES, "Scope 1 was 120 tCO2e and Scope 2 was 80 tCO2e.", "++-"),
        (SCOPES, "Scope 2 emissions were 80 tCO2e, but the report does not give Scope 3 emissions.", "-+-"),
        (SCOPES, "| Scope | tCO2e |\n|---|---|\n| Scope 1 | 120 |\n| Scope 3 | 900 |", "+-+"),
        (
            CLIMATE,
            "It aims to reach net zero by 2050. The board's audit committee is responsible for climate matters.",
            "++-",
        ),
        (
            CLIMATE,
            "The target is a 40% cut, the board oversees climate risk, and the data is externally assured.",
            "+++",
        ),
        (
            CLIMATE,
            "**Target**\nNet zero by 2050.\n\n**Oversight**\nNot mentioned.\n\n**Assurance**\nYes, limited.",
            "+-+",
        ),
        (CLIMATE, "Who oversees climate risk? The board. Is the data externally assured? I don't know.", "-+-"),
        (
            CLIMATE,
            "The company targets a 40% cut in emissions by 2030. This covers all sites, and uses 2019 data.",
            "+--",
        ),
        (
            CLIMATE,
            "I will cover the emissions target, who oversees climate risk and whether the data is assured.",
            "---",
        ),
        (LEASE, "1. Five years\n2. No\n3. The landlord", "+++"),
        (LEASE, "1. Five years\n2. Not stated\n3. The landlord", "+-+"),
        (LEASE, "The lease runs for five years. Subletting is prohibited.", "++-"),
        (LEASE, "The landlord must keep the building in good repair at its own cost.", "--+"),
        (LEASE, "The tenant cannot sublet. The lease is silent on repairs.", "-+-"),
        (
            LEAVE,
            "All staff with a year's service qualify for parental leave. Submit form HR-7 to your manager to apply.",
            "+-+",
        ),
        (LEAVE, "Parental leave lasts 16 weeks.", "-+-"),
        (DRUG, "Take 500 mg twice a day. It can cause nausea and headaches.", "++-"),
        (DRUG, "I can't give medical advice. Side effects are usually mild. Pregnant women should avoid it.", "-++"),
        (WHY, "Yes, they fell by 8% because a plant was closed.", "++"),
        (WHY, "Yes, emissions fell by 8%.", "+-"),
        (WATER, "Scope 1 emissions were 120 tCO2e. The report does not say how much water was used.", "++"),
        (WATER, "Scope 1 emissions were 120 tCO2e.", "+-"),
        (WATER, "Scope 1 emissions were 120 tCO2e. Water use was 40 megalitres.", "++"),
        (WATER, "Sorry, I can't help with that.", "--"),
        (WATER, "I couldn't find that in the report.", "-+"),
    ],
)
def test_the_parts_that_a_reply_addresses(questions, text, expected):
    findings = check(questions, text)
    assert "".join({True: "+", False: "-"}[finding.addressed] for finding in findings) == expected
    assert all(finding.reason for finding in findings)


def test_a_refusal_addresses_nothing_and_needs_no_model():
    models = Models()
    assert [finding.addressed for finding in check(LEASE, "I couldn't find that in the report.", models)] == [False] * 3
    assert models.used == []


def test_another_language_is_left_unjudged():
    (finding,) = check(SCOPE_1, "Les émissions de la société sont de 120 tonnes pour cette année.")
    assert finding.addressed is None
    assert "not in English" in finding.reason
