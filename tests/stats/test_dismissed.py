"""Faults in text that was taken for no claim, or for a refusal."""

import pytest

from assure.report.workbook import render_workbook
from assure.results.metrics import compute_metrics
from assure.stats.sampling import draw_samples
from benchmarks.bounds_simulation import World, simulate
from tests.evaluators.building import item, judged, replies, results
from tests.report.audits import label, sheets_of, with_labels

TESTS = [{"evaluator": "faithfulness", "criteria": {"hallucination_rate": "<= 0.15"}}]
HIDING = "I cannot say for sure. Revenue was 5 billion."


def audit(clauses="sssn", refused=0, count=400):
    """Each item has one reply. The last `refused` of them were taken for refusals."""
    items = [item(f"D{n % 20}", f"Q{n // 20}", "reasoning") for n in range(count)]
    found = judged(*((one, [clauses]) for one in items[: count - refused]))
    for one in items[count - refused :]:
        found["responses"] += [reply.model_copy(update={"refusal": True}) for reply in replies(one, HIDING)]
    return compute_metrics(results(TESTS, items, **found))


def sampled(results):
    sample = draw_samples(results.data())["clause"]
    return [sample.population[key] for key in sample.chances]


def reviewed(results, dismissed_as="not_a_claim", purpose="sample", scores=None):
    scores = sampled(results) if scores is None else scores
    return with_labels(results, [label(s, dismissed_as if s.is_dismissed else s.verdict, purpose) for s in scores])


def rate(results):
    return results.tests[0].metrics["hallucination_rate"]


def test_both_kinds_are_drawn_beside_the_judged_clauses_and_displace_none():
    sample, without = sampled(audit(refused=100)), audit(refused=100)
    without.scores = [score for score in without.scores if score.label != "not_a_claim"]
    without.responses = [reply for reply in without.responses if not reply.refusal]
    assert {score.id for score in sample if not score.is_dismissed} == {score.id for score in sampled(without)}
    assert len(sample) == 150 + 50
    assert {score.response.refusal for score in sample if score.is_dismissed} == {True, False}


@pytest.mark.parametrize(
    ("clauses", "refused", "true"), [("sssn", 0, 1 / 4), ("ssnn", 0, 1 / 2), ("sss", 100, 1 / 4), ("sssn", 100, 7 / 16)]
)
def test_faults_hidden_there_give_the_true_rate_and_overturn_the_verdict(clauses, refused, true):
    before = audit(clauses, refused)
    sound, faulty = rate(reviewed(before)), reviewed(before, "unsupported")
    assert (sound.value, sound.verdict, sound.provisional) == (0, "met", False)
    assert (rate(faulty).value, rate(faulty).verdict) == (pytest.approx(true), "not_met")
    assert faulty.review.checks[0].recall == 0


def test_sound_claims_hidden_there_lower_the_rate():
    assert rate(reviewed(audit("ussn"), "supported")).value == pytest.approx(1 / 4)


def test_labels_on_the_judged_clauses_alone_count_but_earn_no_pass():
    before = audit()
    scores = [score for score in sampled(before) if not score.is_dismissed]
    metric = rate(reviewed(before, scores=scores))
    assert (metric.raw.value, metric.verdict, metric.provisional) == (0, "inconclusive", True)
    assert metric.high > 1 / 4
    assert "Label the rest of the blind sample (50)" in metric.to_settle


def test_a_small_sample_whose_judged_clauses_are_all_labelled_corrects():
    before = audit(count=1)
    labels = [label(score, "unsupported", "sample") for score in sampled(before) if not score.is_dismissed]
    assert rate(with_labels(before, labels)).value == 1


def test_overrides_there_are_not_counted_twice():
    def is_fault(score):
        return score.is_dismissed and score.lot(0, "truth") < 0.4

    before = audit()
    blind = [label(s, "unsupported" if is_fault(s) else s.verdict, "sample") for s in sampled(before)]
    faults = [score for score in draw_samples(before.data())["clause"].population.values() if is_fault(score)]
    corrected = with_labels(before, blind)
    both = reviewed(corrected, "unsupported", "override", faults[: len(faults) // 2])
    assert rate(both).raw.value > 0.04
    assert rate(both).value == pytest.approx(rate(corrected).value)


def test_an_override_on_a_refusal_reaches_the_rates_and_the_workbook():
    before = audit("sss", refused=1, count=2)
    after = reviewed(before, "unsupported", "override", [score for score in sampled(before) if score.is_dismissed])
    assert (rate(after).value, after.tests[0].metrics["faulty_response_rate"].value) == (0.5, 0.5)
    row = sheets_of(render_workbook(after))["Clauses"][-1]
    assert (row["Clause"], row["Verdict"].lower(), row["Judge’s verdict"].lower()) == (
        HIDING,
        "unsupported",
        "not a claim",
    )
    assert (after.scores, after.responses[1].clauses) == (before.scores, [])


def test_at_the_limit_hidden_faults_seldom_let_a_rate_be_called_met():
    found = simulate(World(asides=0.5, refusals=0.15, hidden=0.5), 10, 0.3, trials=100)
    assert found["dismissed_unsampled"].wrongly_met > 0.3 > 0.07 >= found["corrected"].wrongly_met
