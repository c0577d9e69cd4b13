import pytest

from assure.core.items import SubQuestion
from assure.judges.local.judge import LocalJudge
from assure.review.log import with_standing_labels
from assure.stats.sampling import reviewable_scores
from assure.testing.assertions import default_models
from tests.evaluators.building import examined, item, replies, values
from tests.report.audits import label

TEST = {"evaluator": "completeness"}
MARKS = {"addressed": "+", "missed": "-", "not_applicable": ".", None: "?"}
TARGETS = "Does the company have emissions targets? If yes, detail them."
LINKED = "Is pay linked to climate targets? If not, explain why."
TWICE = "Does it have a target? If so, what is it? Is the data assured? If so, by whom?"
SCOPES = "What were the company's Scopes 1, 2 and 3 emissions?"
YEARS = "What was revenue for 2021, 2022 and 2023?"
SUBJECTS = "What are the water, waste and energy targets?"


def audit_of(question, *texts, **fields):
    asked = item(type="reasoning", question=question, **fields)
    return examined([TEST], [asked], replies(asked, *texts), LocalJudge(default_models()))


def marks(audit):
    return "".join(MARKS[score.label] for score in audit.scores)


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (TARGETS, "Yes.", "+-"),
        (TARGETS, "Yes, the company has set clear emissions targets (see page 14).", "+-"),
        (TARGETS, "Yes, it has targets, but the report does not give details.", "+-"),
        (TARGETS, "Yes: net zero by 2050.", "++"),
        (TARGETS, "It aims to halve its emissions by 2030.", "++"),
        (TARGETS, "No.", "+."),
        (TARGETS, "The company does not have emissions targets.", "+."),
        (TARGETS, "I couldn't find that in the report.", "-."),
        ("Does the report disclose water use? If so, how much?", "The report does not disclose water use.", "+."),
        (LINKED, "Yes.", "+."),
        (LINKED, "No, pay is not linked to climate targets.", "+-"),
        (LINKED, "No. The committee considers the data too unreliable.", "++"),
        ("Is the device waterproof? Yes or no, and why?", "No.", "+-"),
        ("How did emissions change? If they rose, explain why.", "They fell by 4%.", "+."),
        ("How did emissions change? If they rose, explain why.", "They rose by 4%.", "+-"),
        ("Was it fined? If so, how much was the fine and who imposed it?", "Yes, the fine was €2m.", "++-"),
        (TWICE, "It has no target. The data is assured.", "+.+-"),
        (TWICE, "1. Yes\n2. No", "+-+."),
    ],
)
def test_a_follow_up_is_owed_when_the_replys_answer_meets_its_condition(question, text, expected):
    assert marks(audit_of(question, text)) == expected


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        (SCOPES, "Scope 1 emissions were 120 tCO2e. Scope 2 emissions were 80 tCO2e.", "++-"),
        (SCOPES, "Here are the Scope 1, 2 and 3 emissions:\n- Scope 1: 120 tCO2e\n- Scope 2: 80 tCO2e", "++-"),
        (SCOPES, "| Scope | tCO2e |\n|---|---|\n| 1 | 120 |\n| 2 | 80 |", "++-"),
        (SCOPES, "| Scope 1 | Scope 2 | Scope 3 |\n|---|---|---|\n| 120 | 80 | n/a |", "++-"),
        (SCOPES, "Scope 1 was 120 tCO2e, Scope 2 was 80 tCO2e, and Scope 3 is not given.", "++-"),
        (SCOPES, "Scope 1 and 2 emissions came to 200 tCO2e, excluding Scope 3.", "++-"),
        (SCOPES, "### Scope 1\n120 tCO2e\n### Scope 2\nNot available.\n### Scope 3\n900 tCO2e", "+-+"),
        (SCOPES, "Scope 1 was 120 tCO2e, Scope 2 was 80 tCO2e, and value chain emissions were 900 tCO2e.", "+++"),
        (SCOPES, "120, 80 and 900 tCO2e respectively.", "+++"),
        (YEARS, "Revenue was $6m in 2023, up from $5m.", "-++"),
        (YEARS, "Revenue was $6m in 2023, up 20% on 2022.", "--+"),
        (YEARS, "| $m | FY21 | FY22 | FY23 |\n|---|---|---|---|\n| Revenue | 4 | – | 6 |", "+-+"),
        (SUBJECTS, "It has water, waste and energy targets. Water use will fall 20%, and waste 30%.", "++-"),
        (SUBJECTS, "Water use will fall 20%. Nothing will go to landfill. All electricity will be renewable.", "+++"),
        ("What were Scope 1 and 2 emissions in 2022 and 2023?", "**2022**\n- Scope 1: 12 t\n- Scope 2: 8 t", "+-+-"),
        (SUBJECTS, "Water use will fall 20%, and waste 30%. This covers both shops and offices.", "++-"),
        ("Does it report Scope 1, 2 and 3 emissions?", "Yes.", "+++"),
        ("Does it report Scope 1, 2 and 3 emissions?", "It reports Scopes 1 and 2 for all of its sites.", "++-"),
        ("Does it report Scope 1, 2 and 3 emissions?", "Yes, it reports Scope 1 and 2 emissions.", "++-"),
    ],
)
def test_the_members_of_a_list_are_told_apart(question, text, expected):
    assert marks(audit_of(question, text)) == expected


@pytest.mark.parametrize(("text", "completeness"), [("Yes.", 0.5), ("No.", 1), ("Yes, a 40% cut by 2030.", 1)])
def test_a_follow_up_that_does_not_apply_is_not_counted(text, completeness):
    test = audit_of(TARGETS, text).tests[0]
    assert (values(test)["completeness"], test.counts.unscored_findings) == (completeness, 0)
    assert len(test.remarks) == (completeness < 1)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [(["Does the company have emissions targets?", "If yes, detail them."], "+-+.++"), ([TARGETS], "-++")],
)
def test_the_experts_conditional_parts_are_treated_alike_and_keep_their_words(parts, expected):
    written = [SubQuestion(text=text) for text in parts]
    audit = audit_of("Report on its targets.", "Yes.", "No.", "Yes, a 40% cut by 2030.", sub_questions=written)
    assert marks(audit) == expected
    assert [score.part for score in audit.scores] == parts * 3


def test_a_label_on_a_part_that_is_now_split_goes_stale():
    text = "Scope 1 was 120 tCO2e."
    [whole] = reviewable_scores(audit_of(SCOPES, text, sub_questions=[SubQuestion(text=SCOPES)]).data()).values()
    review = with_standing_labels(audit_of(SCOPES, text), [label(whole, "addressed", "override")]).review
    assert (len(review.labels), len(review.stale_labels)) == (0, 1)
