import random

import numpy as np
import pytest

from assure.results.metrics import compute_metrics
from assure.stats.sampling import draw, draw_samples, reviewable_scores
from benchmarks.bounds_simulation import World, simulate
from tests.evaluators.building import item, judged, results
from tests.report.audits import label as review_label


def audit(limit=0.1, documents=20):
    """200 items of five clauses, of which the judge calls about a tenth unsupported."""
    chance = random.Random(0)
    items = [item(f"D{d}", f"Q{q}", "reasoning") for d in range(documents) for q in range(10)]
    found = judged(*((one, ["".join(chance.choices("su", [9, 1], k=5))]) for one in items))
    tests = [{"evaluator": "faithfulness", "criteria": {"hallucination_rate": f"<= {limit}"}}]
    return results(tests, items, **found)


def sampled(audit):
    sample = draw_samples(audit.data())["clause"]
    return [sample.population[key] for key in sample.chances]


def label(audit, scores, truth, purpose="sample"):
    audit.review.labels += [review_label(score, truth(score), purpose) for score in scores]
    return audit


def rate(audit):
    return compute_metrics(audit).tests[0].metrics["hallucination_rate"]


def agreeing(score):
    return score.verdict


def half_are_false_alarms(score):
    return "supported" if score.lot(0, "truth") < 0.5 else score.verdict


def test_the_sample_is_stratified_seeded_and_grows_without_losing_a_score():
    first, larger, reseeded = audit(), audit(), audit()
    larger.review.sample_size, reseeded.review.seed = 300, 1
    larger.scores.reverse()
    ids = [score.id for score in sampled(first)]
    assert len(ids) == 150
    assert 30 < sum(score.verdict == "unsupported" for score in sampled(first)) < 45
    assert set(ids) < {score.id for score in sampled(larger)}
    assert ids != [score.id for score in sampled(reseeded)]


def test_the_rarest_verdict_is_still_sampled():
    weights, strata = np.array([1.0] * 999 + [1e-4]), np.arange(1000) // 999
    chances = draw(weights, strata, np.linspace(0.001, 0.999, 1000), 20)
    assert (np.count_nonzero(chances), chances[-1]) == (20, 1)


def test_misses_among_the_unflagged_raise_the_rate_and_overturn_a_verdict():
    def truth(score):
        return "unsupported" if score.key.start == 0 else score.verdict

    trial = audit(limit=0.18)
    before = rate(trial)
    actual = sum(truth(score) == "unsupported" for score in reviewable_scores(trial.data()).values()) / 1000
    after = rate(label(trial, sampled(trial), truth))
    assert (before.verdict, after.verdict) == ("inconclusive", "not_met")
    assert (before.allowance.decisive, before.provisional, after.provisional) == (True, True, False)
    assert after.raw.value == before.value < after.low < actual < after.high
    (check,) = compute_metrics(trial).review.checks
    assert (check.precision, check.recall) == (1, pytest.approx(before.value / after.value, abs=0.01))


def test_bounds_narrow_as_labels_come_in_and_stay_provisional_until_the_last():
    rates = [rate(label(trial := audit(), sampled(trial)[:count], agreeing)) for count in (5, 20, 80, 149, 150)]
    widths = [figure.high - figure.low for figure in rates[1:4]]
    assert rates[0].raw is None
    assert widths == sorted(widths, reverse=True)
    assert [figure.provisional for figure in rates] == [True, True, True, True, False]
    assert [figure.value for figure in rates] == pytest.approx([rates[0].value] * 5)


def test_with_every_score_labelled_only_the_doubt_about_other_documents_is_left():
    trial = audit(documents=2)
    before, after = rate(trial), rate(label(trial, sampled(trial), agreeing))
    assert (after.value, after.low, after.high) == pytest.approx((before.value, before.low, before.high))


def test_overrides_do_not_mend_the_same_errors_twice():
    trial = audit()
    corrected = rate(label(trial, sampled(trial), half_are_false_alarms))
    mistakes = [f for f in reviewable_scores(trial.data()).values() if half_are_false_alarms(f) != f.verdict]
    both = rate(label(trial, mistakes, half_are_false_alarms, "override"))
    assert both.before_overrides.value == corrected.raw.value > 1.5 * both.raw.value
    assert both.low < both.raw.value < both.high
    assert both.value > 0.8 * min(corrected.value, both.raw.value)


def test_flagged_text_that_people_call_no_claim_leaves_the_rate():
    def truth(score):
        return score.verdict if half_are_false_alarms(score) == score.verdict else "not_a_claim"

    trial = audit()
    figure = rate(label(trial, sampled(trial), truth))
    assert 0.3 < figure.value / figure.raw.value < 0.75


def test_the_labels_that_are_said_to_settle_a_verdict_do():
    limit = round(rate(audit()).high + 0.002, 4)
    first, larger = audit(limit), audit(limit)
    advice = rate(label(first, sampled(first), agreeing)).to_settle
    assert "more labels in the review sample would show it met" in advice
    larger.review.sample_size += int(advice.split()[1])
    assert rate(label(larger, sampled(larger), agreeing)).verdict == "met"


@pytest.mark.parametrize(("documents", "limit"), [(5, 0.3), (10, 0.1), (30, 0.2)])
def test_at_the_limit_a_corrected_rate_is_seldom_called_met(documents, limit):
    assert simulate(World(), documents, limit, trials=400)["corrected"].wrongly_met <= 0.06
