"""The workbook: the auditor's working paper. It holds values only, so no cell is a formula."""

from assure.report.charts import legible
from assure.report.failures import reported_tests
from assure.report.findings import register_of
from assure.report.workbook import findings, metrics, record, replies, scores
from assure.report.workbook.sheets import write_sheets
from assure.results.model import Results


def render_workbook(results: Results, final: bool = False) -> bytes:
    results = scores.with_distinct_titles(results)
    tests = reported_tests(results)
    register = register_of(results, tests)
    sheets = [
        metrics.summary(tests),
        findings.findings(register),
        *metrics.breakdowns(results, tests),
        metrics.matrices(tests),
        *metrics.comparison(results),
        findings.failures(register),
        metrics.remarks(tests),
        replies.responses(results, tests),
        replies.contexts(results),
        replies.gaps(results),
        *scores.score_sheets(results),
        replies.conversations(results),
        record.ground_truth(results),
        record.labels(results),
        record.notices(results),
        record.plan_history(results),
        record.files(results),
    ]
    sheets = [sheet for sheet in sheets if sheet.rows or sheet.even_if_empty]
    about = record.about(results, final, sheets)
    return write_sheets([about, *sheets], results.plan.title, legible(results.plan.firm.colour))
