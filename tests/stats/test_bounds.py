import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assure.stats.bounds import mean_interval, rate_interval
from assure.stats.criteria import Criterion
from assure.stats.sample_size import what_would_settle
from benchmarks.bounds_simulation import World, simulate

FIVE_OF_TEN = np.array([float(n < right) for right in (9, 8, 10, 7, 9) for n in range(10)]), np.arange(50) // 10


@pytest.mark.parametrize(
    ("items", "value", "size", "low", "high"),
    [
        (FIVE_OF_TEN, 0.86, 27.6, 0.704, 0.952),
        ((np.ones(10), np.arange(10)), 1, 8.05, 0.689, 1),
        ((np.array([2 / 3] * 5 + [1]), np.arange(6) // 3), 0.722, 6, 0.317, 0.960),
    ],
)
def test_worked_examples(items, value, size, low, high):
    interval = rate_interval(*items)
    assert (interval.value, *interval.bounds()) == pytest.approx((value, low, high), abs=5e-4)
    assert interval.size == pytest.approx(size, abs=0.05)


def test_a_mean_of_noughts_and_ones_gets_the_bounds_of_a_rate():
    assert mean_interval(*FIVE_OF_TEN).bounds() == pytest.approx(rate_interval(*FIVE_OF_TEN).bounds())


def test_a_mean_of_close_values_is_narrower_than_a_rate_but_never_certain():
    items = np.full(100, 0.9), np.arange(100) // 10
    assert rate_interval(*items).bounds()[0] < mean_interval(*items).bounds()[0] < 0.89


@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 7)), min_size=1, max_size=40))
def test_bounds_hold_the_value_and_stay_in_range(items):
    values, documents = map(np.array, zip(*items, strict=True))
    for interval in (rate_interval(values, documents), mean_interval(values, documents)):
        low, high = interval.bounds()
        assert 0 <= low <= interval.value <= high <= 1
        assert interval.size <= len(items)


@pytest.mark.parametrize("text", [">= 0.8", ">=.8", " ≥ 0,8 ", ">= 80 %"])
def test_a_criterion_may_be_typed_in_the_usual_ways(text):
    assert Criterion.parse(text) == Criterion(">=", 0.8)


def test_rounding_in_a_sum_does_not_fail_a_criterion():
    assert Criterion.parse(">= 0.8").verdict(0.1 + 0.7) == "met"


def test_the_items_that_are_said_to_settle_a_verdict_do():
    interval, criterion = rate_interval(*FIVE_OF_TEN), Criterion.parse(">= 0.8")
    advice = what_would_settle(criterion, interval, 50, 0, 0)
    more = int(advice.split()[1])
    assert "would show it met" in advice
    assert interval.grown(0.9 * (1 + more / 50)).bounds()[0] < 0.8 <= interval.grown(1 + more / 50).bounds()[0]
    assert "no practical number" in what_would_settle(Criterion.parse(">= 0.86"), interval, 50, 0, 0)


def test_documents_that_look_alike_are_not_taken_to_be_unrelated():
    interval = rate_interval(np.zeros(200), np.arange(200) // 20)
    assert interval.size == pytest.approx(200 / (1 + 0.08 * 19))
    assert interval.bounds() == pytest.approx((0, 1 - 0.05 ** (1 / interval.size)))


@pytest.mark.parametrize(("documents", "limit"), [(5, 0.05), (10, 0.03), (30, 0.01)])
def test_faults_that_bunch_in_a_few_documents_are_seldom_called_met(documents, limit):
    found = simulate(World(document_correlation=0.15), documents, limit, trials=300)
    assert max(found["faultless"].wrongly_met, found["corrected"].wrongly_met) <= 0.07
