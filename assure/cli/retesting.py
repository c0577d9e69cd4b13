"""The command that compares two audits."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer
from rich import box
from rich.table import Table

from assure.cli.console import console

if TYPE_CHECKING:
    from assure.core.comparison import ItemChange, MetricChange

commands = typer.Typer()

_LISTED_AT_MOST = 25
_STYLES = {"better": "green", "worse": "red"}


@commands.command()
def compare(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier audit's folder, or its results.json.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later audit's folder, or its results.json.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole comparison as JSON.")] = False,
) -> None:
    """Show what was fixed, what broke and how each metric changed between two audits."""
    from assure.core.comparison import Outcome
    from assure.pipeline import retesting

    comparison = retesting.compare(old, new)
    if as_json:
        typer.echo(comparison.model_dump_json(indent=1, ensure_ascii=True))
        return
    for difference in comparison.differences:
        console.print(difference.detail, style="yellow")
    if not comparison.differences:
        console.print("The two audits were done alike.")
    _print_metrics(comparison.metrics)
    for outcome in get_args(Outcome):
        _print_items(outcome, [change for change in comparison.items if change.outcome == outcome])


def _print_metrics(changes: "list[MetricChange]") -> None:
    notes = list(dict.fromkeys(change.reason for change in changes if change.reason))
    for risk, evaluator in dict.fromkeys((change.risk, change.evaluator) for change in changes):
        console.print(f"\n{risk}: {evaluator}", style="bold")
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column("Metric", no_wrap=True)
        for heading in ("Pairs", "Before", "After", "Change", "Bounds", ""):
            table.add_column(heading, justify="right" if heading else "left", overflow="fold")
        for change in (change for change in changes if (change.risk, change.evaluator) == (risk, evaluator)):
            table.add_row(*_cells(change, notes), style=_STYLES.get(change.direction or ""))
        console.print(table)
    console.print()
    for number, note in enumerate(notes, 1):
        console.print(f"[{number}] {note}", style="dim")


def _cells(metric: "MetricChange", notes: list[str]) -> list[str]:
    change = metric.change
    note = f"[{notes.index(metric.reason) + 1}]" if metric.reason else ""
    return [
        metric.metric,
        str(metric.paired_items or ""),
        *_apart(metric.before, metric.after, 3),
        "" if change.value is None else f"{change.value:+z.3f}",
        "" if change.low is None else f"{change.low:+.3f} to {change.high:+.3f}",
        f"{metric.direction or ''} {note}".strip(),
    ]


def _apart(before: float | None, after: float | None, places: int) -> list[str]:
    """With digits enough that neither is rounded onto the other, to none or to all."""
    marks = [0, 1, *(value for value in (before, after) if value is not None)]
    while len({round(mark, places) for mark in marks}) < len({round(mark, 9) for mark in marks}) and places < 9:
        places += 1
    return ["none" if value is None else f"{value:.{places}f}" for value in (before, after)]


def _print_items(outcome: str, changes: "list[ItemChange]") -> None:
    if changes or outcome in ("fixed", "broke"):
        console.print(f"\n{outcome.capitalize()}: {len(changes):,}", style="bold")
    for change in changes[:_LISTED_AT_MOST]:
        values = " to ".join(_apart(change.before, change.after, 2))
        console.print(f"  {change.document} {change.question_id}: {change.metric} went from {values}")
    if len(changes) > _LISTED_AT_MOST:
        console.print(f"  and {len(changes) - _LISTED_AT_MOST:,} more, which --json lists")
