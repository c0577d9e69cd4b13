"""The workbook: the auditor's working paper. Its rows hold values, and formulas beside them recompute each figure."""

from dataclasses import replace
from datetime import datetime

from assure.report.charts import legible
from assure.report.failures import reported_tests
from assure.report.findings import register_of
from assure.report.workbook import findings, metrics, record, replies, scores
from assure.report.workbook.glossary import glossary
from assure.report.workbook.key_doubts import key_doubt_sheets
from assure.report.workbook.reviewed import Reviewed, overrides
from assure.report.workbook.sheets import write_sheets
from assure.report.workbook.summary import summary
from assure.report.workbook.titles import with_distinct_titles
from assure.report.workbook.workings import Workings
from assure.results.model import Results


def render_workbook(results: Results, final: bool = False) -> bytes:
    results = with_distinct_titles(results)
    tests = reported_tests(results)
    register = register_of(results, tests)
    reviewed = Reviewed(results.data())
    responses, scored = replies.responses(reviewed, tests), list(scores.score_sheets(reviewed, tests))
    workings = Workings(reviewed, tests, responses, scored)
    figures, check = summary(results, tests, workings)
    sheets = [
        figures,
        findings.findings(register),
        *metrics.breakdowns(results, tests),
        metrics.matrices(tests),
        *metrics.comparison(results),
        findings.failures(register),
        *key_doubt_sheets(results, tests),
        metrics.remarks(tests),
        responses,
        replies.contexts(results),
        replies.gaps(results),
        *(each.sheet for each in scored),
        replies.conversations(reviewed.data),
        record.ground_truth(results),
        overrides(reviewed),
        record.labels(results),
        record.notices(results),
        record.plan_history(results),
        record.files(results),
        glossary(),
        *workings.sheets(),
    ]
    sheets = [sheet for sheet in sheets if sheet.rows or sheet.even_if_empty]
    about = record.about(results, final, sheets)
    about = replace(about, rows=[*about.rows[:3], ["Formulas agree", check], *about.rows[3:]])
    colour, created = legible(results.plan.firm.colour), datetime.fromisoformat(results.created_at)
    return write_sheets([about, *sheets], results.plan.title, colour, created)
