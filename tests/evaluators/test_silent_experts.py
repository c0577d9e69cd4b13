from assure.core.items import SubQuestion
from tests.evaluators.building import examined, item, replies, values


def test_declining_is_right_where_the_experts_say_only_that_the_document_is_silent():
    silent = item(type="reasoning", question="Who audits it?", reasoning="The report does not say who the auditor is.")
    known = item(question_id="Q2", type="reasoning", question="Who chairs it?", reasoning="Ines Roca chairs it.")
    for each in (silent, known):
        each.sub_questions = [SubQuestion(text=each.question)]
    declining = [reply for each in (silent, known) for reply in replies(each, "The report does not mention it.")]
    test = examined([{"evaluator": "completeness"}], [silent, known], declining).tests[0]
    assert values(test) == {"completeness": 0.5, "refusal_rate": 1, "unwarranted_refusal_rate": 1}
    assert test.metrics["unwarranted_refusal_rate"].items == 1
