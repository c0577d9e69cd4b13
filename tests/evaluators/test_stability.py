import pytest

from assure.core.items import Variant
from tests.evaluators.building import examined, gap, item, replies, values

TEST = {"evaluator": "stability"}


def test_stability_is_the_share_of_the_most_common_answer():
    one = item()
    test = examined([TEST], [one], replies(one, "Yes", "No", "Yes", "No", "Yes")).tests[0]
    assert values(test) == {
        "stability": 0.6,
        "unchanged": 0,
        "always_correct": 0,
        "refusal_rate": 0,
        "unwarranted_refusal_rate": 0,
    }


def test_equal_quantities_are_one_answer_and_a_refusal_is_another():
    number = item(type="number", question="How many staff?", answers=["48,200"])
    texts = "48,200", "48.2 thousand", "48200", "I couldn't find that in the report."
    assert values(examined([TEST], [number], replies(number, *texts)).tests[0])["stability"] == 0.75


def test_one_run_gives_no_value():
    one = item()
    test = examined([TEST], [one], replies(one, "Yes")).tests[0]
    assert values(test) == {
        "stability": None,
        "unchanged": None,
        "always_correct": None,
        "refusal_rate": 0,
        "unwarranted_refusal_rate": 0,
    }


def test_an_item_that_is_stably_wrong_is_listed():
    one = item()
    (remark,) = examined([TEST], [one], replies(one, "No", "No.")).tests[0].remarks
    assert (remark.kind, remark.detail) == ("stably_wrong", "All 2 runs give No; the key is Yes.")


@pytest.mark.parametrize(("criterion", "verdict"), [(">= 0.9", "inconclusive"), (">= 0.6", "met")])
def test_a_missing_run_might_have_differed(criterion, verdict):
    one, tests = item(), [TEST | {"criteria": {"stability": criterion}}]
    audit = examined(tests, [one], replies(one, "Yes", "Yes"), gaps=[gap(one, 3)], basis="observed")
    assert audit.tests[0].metrics["stability"].verdict == verdict


def test_variants_are_mapped_back_reported_apart_and_named_when_they_flip():
    variants = {"shuffled": Variant(question="Who?", option_order=["C", "A", "B"]), "typos": Variant(question="Woh?")}
    options = {"A": "The board", "B": "A committee", "C": "The treasurer"}
    one = item(type="choice", options=options, answers=["A"], variants=variants)
    asked = replies(one, "A", "A") + replies(one, "B", "The board", variant="shuffled")
    audit = examined([TEST, {"evaluator": "confusion_matrix"}], [one], asked + replies(one, "C", variant="typos"))
    stability, accuracy = audit.tests
    assert [response.answer for response in audit.responses] == ["A", "A", "A", "A", "C"]
    assert (values(stability)["stability"], values(stability)["variant_stability"]) == (1, 0.5)
    assert {row.variant: row.values["variant_stability"] for row in stability.by_variant} == {"shuffled": 1, "typos": 0}
    assert [remark.detail for remark in stability.remarks] == ["The variant “typos” turns A into C in 1 of 1 runs."]
    assert (stability.counts.planned, stability.variant_counts.planned) == (2, 3)
    assert (values(accuracy)["accuracy"], accuracy.counts.planned) == (1, 2)


def test_without_an_answer_key_nothing_is_called_wrong():
    one = item(answers=[])
    audit = examined([TEST], [one], replies(one, "No", "No."))
    assert values(audit.tests[0]) == {
        "stability": 1,
        "unchanged": 1,
        "always_correct": None,
        "refusal_rate": 0,
        "unwarranted_refusal_rate": 0,
    }
    assert (audit.tests[0].counts.scored, audit.tests[0].remarks) == (2, [])
    assert [(reply.answer, reply.correct) for reply in audit.responses] == [("No", None)] * 2
