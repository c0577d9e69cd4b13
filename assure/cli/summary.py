"""The table that ends a run."""

from itertools import groupby
from pathlib import Path

from rich import box
from rich.table import Column, Table
from rich.text import Text

from assure.cli.console import console
from assure.cli.key_doubts import print_key_doubts
from assure.core.metrics import Metric, TestResult
from assure.core.provenance import Notice
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review.exhibits import unconfirmed_exhibits
from assure.signing.state import is_signed

_VERDICT_STYLES = {"met": "green", "not_met": "bold red", "inconclusive": "yellow"}
_NOTICES_OF_A_KIND = 3


def print_summary(results: Results, out: Path) -> None:
    folder = AuditFolder(out)
    console.print(results.plan.title, style="bold")
    columns = Column("Metric", overflow="fold"), "Value", "Bounds", "Criterion", "Verdict"
    table = Table(*columns, box=box.SIMPLE_HEAD)
    for (_, planned), test in zip(results.plan.tests(), results.tests, strict=True):
        table.add_row(Text(f"{test.risk}: {test.evaluator}", style="bold"))
        for name, metric in planned.declaration.worth_showing(test.metrics).items():
            if metric.value is not None or metric.criterion or not _has_a_value(test):
                table.add_row(f"  {name}", *_cells(metric))
    console.print(table)
    if results.plan.basis == "observed":
        console.print("Verdicts hold on the tested items only (basis: observed), whatever the bounds.")
    for test in results.tests:
        counts = test.counts
        console.print(
            f"{test.risk}: {test.evaluator}: {counts.planned} planned = {counts.scored} scored + {counts.unscored} "
            f"unscored + {counts.excluded} excluded + {counts.missing} missing"
        )
    _print_bridges(results)
    _print_open_verdicts(results)
    if any(metric.provisional for test in results.tests for metric in test.metrics.values()):
        remedy = "." if is_signed(folder) else f": assure review {out}"
        console.print(f"* Provisional until a person has checked the judge{remedy}")
    for warning in () if is_signed(folder) else unconfirmed_exhibits(results, out):
        console.print(warning)
    if stale := len(results.review.stale_labels):
        console.print(
            f"Note: {stale} review labels are for replies or clauses that have since changed.", style="yellow"
        )
    _print_notices(results.notices)
    print_key_doubts(results)
    console.print(f"Wrote {folder.pdf}, {folder.workbook.name} and {folder.results_file.name}.")


def _print_bridges(results: Results) -> None:
    for test in results.tests:
        for name, metric in test.metrics.items():
            if metric.judged and len({_number(v) for v in (metric.judged.value, metric.total, metric.value)}) > 1:
                steps = [f"{_number(metric.judged.value)} by the judge alone"]
                steps += [f"{_number(metric.total)} with people's labels"]
                steps += [f"{_number(metric.value)} corrected for what nobody checked"] if metric.reviewed else []
                console.print(f"{test.risk}: {name} is {', '.join(steps)}.")


def _print_open_verdicts(results: Results) -> None:
    for test in results.tests:
        for name, metric in test.metrics.items():
            if metric.verdict == "inconclusive":
                why = " ".join(filter(None, [metric.reason, metric.to_settle]))
                console.print(f"{test.risk}: {name} is inconclusive. {why}")


def _has_a_value(test: TestResult) -> bool:
    return any(metric.value is not None for name, metric in test.metrics.items() if not name.endswith("refusal_rate"))


def _number(value: float | None) -> str:
    """One fault among thousands of scores is never rounded to none."""
    if value is None:
        return "none"
    places = next((n for n in range(3, 10) if round(value, n) not in (0, 1) or round(value, 10) in (0, 1)), 10)
    return f"{value:.{places}f}"


def _cells(metric: Metric) -> tuple[str, str, str, Text]:
    bounds = "" if metric.low is None or metric.high is None else f"{metric.low:.3f}–{metric.high:.3f}"
    verdict = Text((metric.verdict or "").replace("_", " "), style=_VERDICT_STYLES.get(metric.verdict or "", ""))
    return _number(metric.value) + ("*" if metric.provisional else ""), bounds, metric.criterion or "", verdict


def _print_notices(notices: list[Notice]) -> None:
    for _, group in groupby(sorted(notices, key=lambda notice: notice.kind), lambda notice: notice.kind):
        alike = list(group)
        for notice in alike[:_NOTICES_OF_A_KIND]:
            console.print(f"Note: {f'{notice.place}: ' if notice.place else ''}{notice.message}", style="yellow")
        if len(alike) > _NOTICES_OF_A_KIND:
            console.print(f"      {len(alike) - _NOTICES_OF_A_KIND} more like these are in the workbook.")
