"""Which failures the PDF quotes, so that a person can confirm them before it is signed."""

from assure.report.content import ALLOWANCES
from assure.report.exhibits.choice import exhibits_by_test
from assure.report.failures import Failure, reported_tests
from assure.report.findings import draft_findings
from assure.results.model import Results


def quoted_failures(results: Results) -> list[Failure]:
    """List the exhibits, then the findings' examples. A report that had to be shortened quotes only some of them.

    A failure that a reviewer rejects gives way to the next, so ask again after each label.
    """
    tests, allowance = reported_tests(results), ALLOWANCES[0]
    exhibits = [failure for chosen in exhibits_by_test(tests, allowance.examples).values() for failure in chosen]
    in_full = (each for each in draft_findings(results, tests) if each.number <= allowance.findings or each.is_written)
    return list(
        {id(failure): failure for failure in [*exhibits, *(each.example for each in in_full)] if failure}.values()
    )
