"""Which failures the PDF quotes, so that a person can confirm them before it is signed."""

from assure.report.content import ALLOWANCES
from assure.report.exhibits.choice import exhibits_by_test
from assure.report.failures import Failure, reported_tests
from assure.results.model import Results


def quoted_failures(results: Results) -> list[Failure]:
    """A failure that a reviewer rejects gives way to the next, so ask again after each label."""
    chosen = exhibits_by_test(reported_tests(results), ALLOWANCES[0].examples)
    return [failure for failures in chosen.values() for failure in failures]
