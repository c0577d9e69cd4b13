from assure.core.items import Variant
from tests.evaluators.building import examined, gap, item, replies, values

TEST = {"evaluator": "similarity"}
ONE = item(type="reasoning", variants={"typos": Variant(question="Waht fell?")})
FELL, DROPPED = "Emissions fell because the fleet was renewed.", "Renewing the fleet made emissions drop."
OTHER, REFUSAL = "The canteen serves soup on Fridays.", "I couldn't find that in the report."


def test_the_least_alike_pair_is_the_minimum_and_refusals_are_left_out():
    audit = examined([TEST], [ONE], replies(ONE, FELL, DROPPED, OTHER, REFUSAL))
    alike, *unlike = (pair.cosine for pair in audit.similarities)
    figures = values(audit.tests[0])
    assert len(unlike) == 2
    assert figures["min_similarity"] == min(unlike) < figures["mean_similarity"] < alike
    assert figures["refusal_rate"] == 0.25


def test_variants_are_reported_apart_and_named():
    test = examined([TEST], [ONE], replies(ONE, FELL, FELL) + replies(ONE, OTHER, variant="typos")).tests[0]
    assert values(test)["mean_similarity"] == 1
    assert values(test)["variant_similarity"] < 0.7
    assert [(remark.kind, "typos" in remark.detail) for remark in test.remarks] == [("variant_changes_reply", True)]


def test_one_run_gives_no_value():
    assert values(examined([TEST], [ONE], replies(ONE, FELL)).tests[0])["mean_similarity"] is None


def test_a_missing_run_might_have_been_unrelated():
    tests = [TEST | {"criteria": {"min_similarity": ">= 0.5"}}]
    lowest = examined(tests, [ONE], replies(ONE, FELL, FELL), gaps=[gap(ONE, 3)]).tests[0].metrics["min_similarity"]
    assert (lowest.value, lowest.low, lowest.verdict) == (1, None, "inconclusive")


def test_thinking_and_wrapping_are_no_part_of_what_is_compared():
    texts = FELL, f"<think>{OTHER}</think>{FELL}", f'{{"answer": "{FELL}", "confidence": 0.9}}'
    assert values(examined([TEST], [ONE], replies(ONE, *texts)).tests[0])["min_similarity"] > 0.95
