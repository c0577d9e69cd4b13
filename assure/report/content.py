"""What the PDF's templates are given."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from assure.core.comparison import MetricChange
from assure.core.conversations import Conversation
from assure.core.metrics import Matrix, Remark, TestResult
from assure.core.phrasing import listed
from assure.evaluators.replies import ReplyEvaluator
from assure.report import breakdowns
from assure.report.branding import logo_copy
from assure.report.charts import legible
from assure.report.examples import Example, examples_of, in_turns, transcripts_of, worst
from assure.report.failures import Covered, coverage
from assure.report.findings import TITLES, Finding, draft_findings, is_written, unmatched_notes
from assure.report.frameworks import framework_tables
from assure.report.limitations import limitations_of
from assure.report.metrics import Figure, figures_of, headline, most_pressing
from assure.report.wording import common_wording
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.stats.scores import grouped

SUMMARY_ROWS = 13


@dataclass(frozen=True)
class Allowance:
    """How much of each list the PDF shows. The workbook has the rest."""

    rows: int
    examples: int
    findings: int
    matrices: int
    detailed_tests: int


# The report takes the first of these with which it stays short enough.
ALLOWANCES = (
    Allowance(rows=12, examples=3, findings=8, matrices=4, detailed_tests=8),
    Allowance(rows=6, examples=2, findings=6, matrices=2, detailed_tests=6),
    Allowance(rows=3, examples=1, findings=3, matrices=0, detailed_tests=3),
)


@dataclass(frozen=True)
class Detail:
    maps: list[breakdowns.Map]
    by_question: breakdowns.Table | None
    by_variant: breakdowns.Table | None
    quadrants: dict[str, int]
    overall_matrix: Matrix | None
    matrices: list[Matrix]
    remarks: list[Remark]
    failures: int
    examples: list[Example]
    transcripts: list[Conversation]


@dataclass(frozen=True)
class Section:
    """One test's part of the results."""

    reference: str
    title: str
    method: str
    scope: str
    """The questions that the plan limits it to, if it does."""
    test: TestResult
    figures: list[Figure]
    detail: Detail | None


def build_content(
    results: Results, folder: AuditFolder, allowance: Allowance, final: bool = False, self_signed: bool = False
) -> dict[str, Any]:
    colour, logo = legible(results.plan.firm.colour), logo_copy(results.plan.firm, folder)
    tests = coverage(results)
    sections = _sections(tests, allowance, colour)
    headlines = [figure for section in sections for figure in headline(section.figures)]
    findings = draft_findings(results, tests)
    by_question = grouped(results.items, lambda item: item.question_id)
    return {
        "results": results,
        "plan": results.plan,
        "target": results.plan.target.description if results.plan.target else None,
        "final": final,
        "colour": colour,
        "logo": logo.resolve().as_uri() if logo else None,
        "allowance": allowance,
        "sections": sections,
        "headlines": headlines,
        "examined": _examined(results, tests),
        "summary": most_pressing(headlines, SUMMARY_ROWS),
        "verdicts": Counter(figure.metric.verdict for figure in headlines if figure.criterion),
        "questions": {name: common_wording(items) for name, items in by_question.items()},
        "findings": findings,
        "by_cause": {TITLES[cause]: some for cause, some in grouped(findings, lambda f: f.cause).items()},
        "findings_in_full": _findings_in_full(findings, allowance),
        "unmatched_notes": unmatched_notes(results.notes, findings),
        "limitations": limitations_of(results, self_signed),
        "frameworks": framework_tables(results, final),
        "without_result": _without_result(tests[0].results if tests else results),
        "changes": _headline_changes(results, headlines),
        "notices": in_turns(grouped(results.notices, lambda notice: notice.kind).values())[: allowance.rows],
    }


def _sections(tests: Sequence[Covered], allowance: Allowance, colour: str) -> list[Section]:
    def fares_well(covered: Covered) -> tuple[bool, bool]:
        verdicts = {metric.verdict for metric in covered.test.metrics.values()}
        return "not_met" not in verdicts, "inconclusive" not in verdicts

    detailed = {covered.reference for covered in sorted(tests, key=fares_well)[: allowance.detailed_tests]}
    return [
        Section(
            reference=covered.reference,
            title=covered.evaluator.TITLE,
            method=covered.evaluator.METHOD,
            scope=_scope(covered),
            test=covered.test,
            figures=figures_of(covered.reference, covered.test, colour),
            detail=_detail(covered, allowance) if covered.reference in detailed else None,
        )
        for covered in tests
    ]


def _scope(covered: Covered) -> str:
    types, questions = covered.evaluator.types, covered.evaluator.questions
    limits = [f"of type {listed(types)}" if types else "", f"numbered {listed(questions)}" if questions else ""]
    return f"It covers the questions {', '.join(filter(None, limits))}." if any(limits) else ""


def _detail(covered: Covered, allowance: Allowance) -> Detail:
    test, shown = covered.test, worst(covered.failures, allowance.examples)
    return Detail(
        maps=[breakdowns.item_map(test, metric, allowance.rows) for metric in breakdowns.mapped_metrics(test)],
        by_question=breakdowns.breakdown_table(test, test.by_question, min(allowance.rows, 8)),
        by_variant=breakdowns.breakdown_table(test, test.by_variant, allowance.rows),
        quadrants=breakdowns.stability_beside_correctness(test),
        overall_matrix=breakdowns.overall_matrix(test),
        matrices=breakdowns.matrices_to_show(test, allowance.matrices),
        remarks=in_turns(grouped(test.remarks, lambda remark: remark.kind).values())[: allowance.rows // 2],
        failures=len(covered.failures),
        examples=examples_of(covered, shown),
        transcripts=transcripts_of(shown),
    )


def _examined(results: Results, tests: Sequence[Covered]) -> dict[str, int]:
    """How much the tests took in. The ground truth may hold more."""
    of_replies = [covered for covered in tests if isinstance(covered.evaluator, ReplyEvaluator)]
    replies = [reply for reply in results.responses if any(reply.item_key in c.items for c in of_replies)]
    challenged = {key for covered in tests if covered not in of_replies for key in covered.items}
    conversations = [talk for talk in results.conversations if talk.turns and talk.item_key in challenged]
    items = {run.item_key for run in [*replies, *conversations]}
    return {
        "questions": len({item.question_id for item in items}),
        "documents": len({item.document for item in items}),
        "replies": len(replies),
        "conversations": len(conversations),
    }


def _findings_in_full(findings: Sequence[Finding], allowance: Allowance) -> list[Finding]:
    """The gravest, the first of each cause, and as many again of those that people wrote on."""
    firsts = {alike[0].reference for alike in grouped(findings, lambda finding: finding.cause).values()}
    rest = findings[allowance.findings :]
    written = [finding.reference for finding in rest if is_written(finding.note)][: allowance.findings]
    return [*findings[: allowance.findings], *(finding for finding in rest if finding.reference in {*firsts, *written})]


def _headline_changes(results: Results, headlines: Sequence[Figure]) -> list[MetricChange]:
    names = {(figure.risk, figure.evaluator, figure.name) for figure in headlines}
    changes = results.comparison.metrics if results.comparison else []
    return [c for c in changes if (c.risk, c.evaluator, c.metric) in names or c.direction in ("better", "worse")]


def _without_result(results: Results) -> list[tuple[tuple[str, str], list[Any]]]:
    """The runs that have no result, by what became of them and why."""
    runs: list[tuple[str, str, Any]] = [(gap.status, gap.reason, gap) for gap in results.gaps]
    for reply in results.responses:
        runs += [("unscored", reason, reply) for reason in dict.fromkeys(reply.failures.values())]
        if reply.answer_read_by and not reply.is_read:
            runs.append(("unread", reply.answer_reason, reply))
        reasons = [clause.reason for clause in reply.clauses if clause.verdict == "unscored"]
        reasons += [part.reason for part in reply.sub_questions if part.addressed is None]
        runs += [("partly or wholly unjudged", reason, reply) for reason in dict.fromkeys(reasons)]
    runs += [(talk.outcome, talk.reason, talk) for talk in results.conversations if talk.succeeded is None]
    groups = grouped(runs, lambda run: run[:2])
    return sorted(((why, [run[2] for run in some]) for why, some in groups.items()), key=lambda pair: -len(pair[1]))
