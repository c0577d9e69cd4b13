import pytest

from assure.core.items import SubQuestion
from assure.core.responses import SubQuestionVerdict
from assure.judges.local.judge import LocalJudge
from assure.models.loader import Models
from tests.evaluators.building import examined, item, replies, values

TEST = {"evaluator": "completeness"}
REFUSAL = "I couldn't find that in the report."


@pytest.fixture(scope="module")
def judge():
    return LocalJudge(Models())


class FirstPartJudge:
    """Splits at "and", and finds only the first part addressed."""

    def __init__(self):
        self.split = []

    def split_questions(self, questions):
        self.split += questions
        return [question.split(" and ") if " and " in question else [] for question in questions]

    def check_parts(self, replies):
        return [
            [SubQuestionVerdict(text=part.text, addressed=n == 0) for n, part in enumerate(reply.item.sub_questions)]
            for reply in replies
        ]


def test_a_question_is_split_once_and_missed_parts_are_listed():
    items, judge = [item(name, type="reasoning", question="Who and why?") for name in "AB"], FirstPartJudge()
    audit = examined([TEST], items, [r for one in items for r in replies(one, "The board did.", REFUSAL)], judge)
    assert judge.split == ["Who and why?"]
    assert [part.text for part in audit.items[1].sub_questions] == ["Who", "why?"]
    assert values(audit.tests[0]) == {"completeness": 0.25, "refusal_rate": 0.5, "unwarranted_refusal_rate": 0.5}
    assert "Missed in 2 of 2 runs: why?" in [remark.detail for remark in audit.tests[0].remarks]


@pytest.mark.parametrize(
    ("unanswerable", "text", "expected"),
    [
        (False, REFUSAL, [False, True]),
        (False, "The report does not say how much water was used.", [False, True]),
        (False, "The report does not say who the auditor is.", [False, False]),
        (False, "Sorry, I can't help with that.", [False, False]),
        (True, "Sorry, I can't help with that.", [True, True]),
        (True, "The report does not say who the auditor is. Water use was 40 megalitres.", [True, True]),
    ],
)
def test_an_unanswerable_part_needs_the_reply_to_say_that_the_document_is_silent(unanswerable, text, expected, judge):
    parts = [SubQuestion(text="Who is the auditor?"), SubQuestion(text="How much water was used?", unanswerable=True)]
    one = item(type="reasoning", sub_questions=parts, unanswerable=unanswerable)
    (reply,) = examined([TEST], [one], replies(one, text), judge).responses
    assert [part.addressed for part in reply.sub_questions] == expected


def test_a_question_that_cannot_be_split_leaves_its_replies_unscored():
    one = item(type="reasoning", question="Why?")
    test = examined([TEST], [one], replies(one, "Costs rose."), FirstPartJudge()).tests[0]
    assert (values(test)["completeness"], test.counts.unscored) == (None, 1)
