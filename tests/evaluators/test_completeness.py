from assure.records.items import SubQuestion
from assure.records.responses import PartFinding
from tests.evaluators.building import examined, item, replies, values

TEST = {"evaluator": "completeness"}
REFUSAL = "I couldn't find that in the report."


class FirstPartJudge:
    """Splits at "and", and finds only the first part addressed."""

    def __init__(self):
        self.split = []

    def split_questions(self, questions):
        self.split += questions
        return [question.split(" and ") if " and " in question else [] for question in questions]

    def check_parts(self, replies):
        return [
            [PartFinding(text=part.text, addressed=n == 0) for n, part in enumerate(reply.item.sub_questions)]
            for reply in replies
        ]


def test_a_question_is_split_once_and_missed_parts_are_listed():
    items, judge = [item(name, type="reasoning", question="Who and why?") for name in "AB"], FirstPartJudge()
    audit = examined([TEST], items, [r for one in items for r in replies(one, "The board did.", REFUSAL)], judge)
    assert judge.split == ["Who and why?"]
    assert [part.text for part in audit.items[1].sub_questions] == ["Who", "why?"]
    assert values(audit.tests[0]) == {"completeness": 0.25, "refusal_rate": 0.5}
    assert "Missed in 2 of 2 runs: why?" in [remark.detail for remark in audit.tests[0].remarks]


def test_declining_addresses_only_what_the_document_does_not_say():
    parts = [SubQuestion(text="Who?"), SubQuestion(text="Why?", unanswerable=True)]
    partly = item(type="reasoning", sub_questions=parts)
    wholly = item("Birch", type="reasoning", sub_questions=parts, unanswerable=True)
    test = examined([TEST], [partly, wholly], replies(partly, REFUSAL) + replies(wholly, REFUSAL)).tests[0]
    assert [row.values["completeness"] for row in test.by_item] == [0.5, 1]


def test_a_question_that_cannot_be_split_leaves_its_replies_unscored():
    one = item(type="reasoning", question="Why?")
    test = examined([TEST], [one], replies(one, "Costs rose."), FirstPartJudge()).tests[0]
    assert (values(test)["completeness"], test.counts.unscored) == (None, 1)
