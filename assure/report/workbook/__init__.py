"""The workbook: the auditor's working paper. It holds values only, so no cell is a formula."""

from assure.report.charts import legible
from assure.report.failures import coverage
from assure.report.findings import draft_findings
from assure.report.workbook import evidence, metrics, record
from assure.report.workbook.sheets import write_sheets
from assure.results.model import Results


def render_workbook(results: Results, final: bool = False) -> bytes:
    tests = coverage(results)
    findings = draft_findings(results, tests)
    sheets = [
        metrics.summary(tests),
        record.findings(results, findings),
        *metrics.breakdowns(results, tests),
        metrics.matrices(tests),
        *metrics.comparison(results),
        evidence.failures(findings),
        metrics.remarks(tests),
        evidence.responses(results, tests),
        evidence.gaps(results),
        evidence.clauses(results),
        evidence.sub_questions(results),
        evidence.similarities(results),
        evidence.challenges(results),
        evidence.conversations(results),
        record.ground_truth(results),
        record.labels(results),
        record.notices(results),
        record.plan_history(results),
        record.files(results),
    ]
    sheets = [sheet for sheet in sheets if sheet.rows or sheet.even_if_empty]
    about = record.about(results, final, sheets)
    return write_sheets([about, *sheets], results.plan.title, legible(results.plan.firm.colour))
