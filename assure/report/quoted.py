"""Which failures the PDF quotes, so that a person can confirm them before it is signed."""

from assure.report.content import ALLOWANCES
from assure.report.exhibits.choice import best_exhibits
from assure.report.failures import Failure, reported_tests
from assure.results.model import Results


def quoted_failures(results: Results) -> list[Failure]:
    """A failure that a reviewer rejects gives way to the next, so ask again after each label."""
    return [
        failure for test in reported_tests(results) for failure in best_exhibits(test.failures, ALLOWANCES[0].examples)
    ]
