"""Computing everything in the results that follows from the scores and people's labels. It needs no model."""

from assure.results.comparison import compare_with
from assure.results.model import Results
from assure.results.views import views_of
from assure.stats import STATISTICS_VERSION
from assure.stats.metrics import Statistics


def compute_metrics(results: Results) -> Results:
    """Return a copy with the tests' metrics, the checks on the judge, the views and the comparison made afresh."""
    data = results.data()
    statistics = Statistics(data, results.plan.basis)
    computed = {
        "tests": [statistics.measure(risk, test) for risk, test in results.plan.tests()],
        "review": results.review.model_copy(update={"checks": statistics.judge_checks()}),
        "statistics_version": STATISTICS_VERSION,
    }
    results = results.model_copy(update=computed | views_of(data))
    pairs = zip(results.responses, results.as_reviewed().responses, strict=True)
    results.reviewed_responses = [reviewed for own, reviewed in pairs if own is not reviewed and own != reviewed]
    results.comparison = compare_with(results.earlier, results) if results.earlier else None
    return results
