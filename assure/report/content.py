"""What the PDF's templates are given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from assure.core.comparison import MetricChange
from assure.core.conversations import Conversation
from assure.core.declarations import Declaration
from assure.core.grouping import grouped, in_turns
from assure.core.metrics import Matrix, Remark, TestResult
from assure.core.phrasing import listed
from assure.core.responses import Response, Run
from assure.report import breakdowns
from assure.report.authorship import EASIER, TITLES, authorship_rows, authorships, count_drafts
from assure.report.branding import logo_copy
from assure.report.causes import OutcomeBar, outcome_bars
from assure.report.cautions import loosenings_of
from assure.report.charts import legible
from assure.report.exhibits.building import Exhibit, exhibits_of
from assure.report.failures import ReportedTest, reported_tests
from assure.report.findings import register_of
from assure.report.frameworks import framework_tables
from assure.report.key_doubts import doubted_items
from assure.report.limitations import limitations_of
from assure.report.metrics import MetricRow, headline, rows_of
from assure.report.notices import collapse_notices
from assure.report.overrides import overrides_in
from assure.report.summary import summarise
from assure.report.wording import common_wording
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.stats.agreement import count_detections
from assure.stats.runs import ScoredRun

APPENDICES = {
    "frameworks": "Framework references",
    "methods": "Methods",
    "models": "Software and models",
    "files": "Files and their hashes",
    "verifying": "How to verify this report",
    "glossary": "Glossary",
}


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
    Allowance(rows=12, examples=3, findings=14, matrices=4, detailed_tests=8),
    Allowance(rows=6, examples=2, findings=8, matrices=2, detailed_tests=6),
    Allowance(rows=3, examples=1, findings=3, matrices=0, detailed_tests=3),
)


@dataclass(frozen=True)
class Detail:
    maps: list[breakdowns.ItemMap]
    by_question: breakdowns.BreakdownTable | None
    by_variant: breakdowns.BreakdownTable | None
    variant_noun: str
    quadrants: dict[str, int]
    overall_matrix: Matrix | None
    matrices: list[Matrix]
    remarks: list[Remark]
    failures: int
    exhibits: list[Exhibit]


@dataclass(frozen=True)
class Section:
    """One test's part of the results."""

    reference: str
    title: str
    method: str
    scope: str
    """The questions that the plan limits it to, if it does."""
    test: TestResult
    rows: list[MetricRow]
    outcomes: list[OutcomeBar]
    detail: Detail | None
    items_in_doubt: int
    held: int


def build_content(
    results: Results, folder: AuditFolder, allowance: Allowance, final: bool = False, self_signed: bool = False
) -> dict[str, Any]:
    colour, logo = legible(results.plan.firm.colour), logo_copy(results.plan.firm, folder)
    tests = reported_tests(results)
    sections = _sections(results, folder, tests, allowance, colour)
    headlines = [row for section in sections for row in headline(section.rows)]
    register = register_of(results, tests)
    units = results.data().units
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
        "examined": _examined(tests),
        "summary": summarise(results.notes.conclusion, headlines, register.findings),
        "verdicts": Counter(row.metric.verdict for row in headlines if row.criterion),
        "questions": {name: common_wording(items) for name, items in by_question.items()},
        "drafts": count_drafts(results.items),
        "easier": EASIER,
        "authorships": (columns := authorships(results.items)),
        "authorship_titles": TITLES,
        "by_authorship": authorship_rows(tests, columns),
        "findings": register.findings,
        "register": register,
        "doubted": doubted_items(results, tests),
        "limitations": limitations_of(results, self_signed),
        "frameworks": (frameworks := framework_tables(results, final)),
        "appendices": _appendices(bool(frameworks)),
        "without_result": _without_result(results, tests),
        "units": {id: unit.plural for id, unit in units.items()},
        "detections": {check.subject: count_detections(check, units[check.subject]) for check in results.review.checks},
        "overrides": overrides_in(results.data()),
        "readers": [s.judged_by for s in results.scores if s.unit and units[s.unit].scope == "answer"],
        "definition": results.definition,
        "changes": _headline_changes(results, headlines),
        "notices": collapse_notices(results.notices),
    }


def _appendices(has_frameworks: bool) -> dict[str, tuple[str, str]]:
    """Give each one's letter and title, by its anchor."""
    shown = [anchor for anchor in APPENDICES if has_frameworks or anchor != "frameworks"]
    return {anchor: (letter, APPENDICES[anchor]) for anchor, letter in zip(shown, ascii_uppercase, strict=False)}


def _sections(
    results: Results, folder: AuditFolder, tests: Sequence[ReportedTest], allowance: Allowance, colour: str
) -> list[Section]:
    def fares_well(test: ReportedTest) -> tuple[bool, bool]:
        verdicts = {metric.verdict for metric in test.result.metrics.values()}
        return "not_met" not in verdicts, "inconclusive" not in verdicts

    detailed = sorted(tests, key=fares_well)[: allowance.detailed_tests]
    exhibits = exhibits_of(results, folder, tests, detailed, allowance.examples)
    loosenings = loosenings_of(results)
    return [
        Section(
            reference=test.reference,
            title=test.declaration.title,
            method=test.declaration.method,
            scope=_scope(test),
            test=test.result,
            rows=rows_of(test, colour, results.plan.basis, loosenings),
            outcomes=outcome_bars(test),
            items_in_doubt=len(test.items_in_doubt),
            held=len(test.held),
            detail=_detail(test, allowance, exhibits[test.reference]) if test in detailed else None,
        )
        for test in tests
    ]


def _scope(test: ReportedTest) -> str:
    types, questions = test.planned.types, test.planned.questions
    limits = [f"of type {listed(types)}" if types else "", f"numbered {listed(questions)}" if questions else ""]
    return f"It covers the questions {', '.join(filter(None, limits))}." if any(limits) else ""


def _detail(test: ReportedTest, allowance: Allowance, exhibits: list[Exhibit]) -> Detail:
    result = test.result
    return Detail(
        maps=[breakdowns.item_map(test, metric, allowance.rows) for metric in breakdowns.mapped_metrics(test)],
        by_question=breakdowns.breakdown_table(test, result.by_question, min(allowance.rows, 8)),
        by_variant=breakdowns.breakdown_table(test, result.by_variant, allowance.rows),
        variant_noun="challenge" if test.declaration.of_conversations else "variant",
        quadrants=breakdowns.stability_beside_correctness(test),
        overall_matrix=breakdowns.overall_matrix(test),
        matrices=breakdowns.matrices_to_show(test, allowance.matrices),
        remarks=in_turns(grouped(test.remarks, lambda remark: remark.kind).values())[: allowance.rows // 2],
        failures=len(test.failures),
        exhibits=exhibits,
    )


def _examined(tests: Sequence[ReportedTest]) -> dict[str, int]:
    """Count how much the tests took in. The ground truth may hold more."""
    runs = [run.source for test in tests for run in test.runs]
    replies = {run.run_key for run in runs if isinstance(run, Response)}
    conversations = {(run.run_key, run.challenge) for run in runs if isinstance(run, Conversation) and run.turns}
    keys = [*replies, *(key for key, _ in conversations)]
    return {
        "questions": len({key.question_id for key in keys}),
        "documents": len({key.document for key in keys}),
        "replies": len(replies),
        "conversations": len(conversations),
    }


def _headline_changes(results: Results, headlines: Sequence[MetricRow]) -> list[MetricChange]:
    names = {(row.risk, row.evaluator, row.name) for row in headlines}
    changes = results.comparison.metrics if results.comparison else []
    return [c for c in changes if (c.risk, c.evaluator, c.metric) in names or c.direction in ("better", "worse")]


def _without_result(results: Results, tests: Sequence[ReportedTest]) -> list[tuple[tuple[str, str], list[Run]]]:
    """Group the runs that have no result by what became of them and why, the largest group first."""
    runs: list[tuple[tuple[str, str], Run]] = [((gap.status, gap.reason), gap) for gap in results.gaps]
    runs += [(("excluded", talk.reason), talk) for talk in results.conversations if talk.excluded]
    runs += [(why, run.source) for test in tests for run in test.runs for why in _lacks(run, test.declaration)]
    groups = grouped({(why, id(run)): (why, run) for why, run in runs}.values(), lambda pair: pair[0])
    return sorted(((why, [run for _, run in some]) for why, some in groups.items()), key=lambda pair: -len(pair[1]))


def _lacks(run: ScoredRun, declaration: Declaration) -> Iterator[tuple[str, str]]:
    if run.failure is not None:
        yield run.status, run.failure
    for score in run.scores:
        if run.status == "excluded":
            yield (score.label or "").replace("_", " "), score.reason
        elif not score.is_scored:
            unread = declaration.unit(score.unit).scope == "answer"
            yield "unread" if unread else "partly unscored" if run.status == "scored" else run.status, score.reason
