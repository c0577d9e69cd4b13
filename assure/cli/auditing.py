"""Running an audit and rebuilding its reports."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assure.cli.console import console, errors, progress_bar
from assure.core.phrasing import counted

if TYPE_CHECKING:
    from assure.results.model import Results

commands = typer.Typer()


@commands.command()
def run(
    plan: Annotated[Path, typer.Argument(metavar="PLAN", help="The audit plan.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the results and reports go.")],
    gate: Annotated[
        bool, typer.Option("--gate", help="Exit with 1 unless the plan has criteria, and all are met.")
    ] = False,
) -> None:
    """Score the replies, and write the results and the draft reports."""
    from assure.cli.summary import print_summary
    from assure.pipeline import running

    with progress_bar() as on_progress:
        results = running.run(plan, out, on_progress=on_progress)
    print_summary(results, out)
    _print_changes_since_lock(results, plan)
    if gate:
        _pass_gate(results)


def _print_changes_since_lock(results: "Results", plan: Path | None) -> None:
    from assure.pipeline.lock_notices import lock_notices

    if notices := lock_notices(results.history.unexplained_changes, plan):
        console.print("Warning: " + "\n  ".join(notice.message for notice in notices), style="yellow")


def _pass_gate(results: "Results") -> None:
    verdicts = [(name, m.verdict) for test in results.tests for name, m in test.metrics.items() if m.verdict]
    if not verdicts:
        errors.print(
            "The gate is closed. The plan has no criteria, so nothing was shown to be met. "
            'Give a test some, such as `criteria: {accuracy: ">= 0.8"}`.'
        )
        raise typer.Exit(1)
    if unmet := [f"{name} ({verdict.replace('_', ' ')})" for name, verdict in verdicts if verdict != "met"]:
        errors.print(f"The gate is closed. Not shown to be met: {', '.join(unmet)}.")
        raise typer.Exit(1)


@commands.command()
def report(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")]) -> None:
    """Rebuild the metrics and draft reports from the scores, labels and notes. Needs no model."""
    from assure.cli.summary import print_summary
    from assure.pipeline import reporting

    print_summary(reporting.report(folder), folder)


@commands.command()
def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the example is written.")] = Path("assure-demo"),
) -> None:
    """Run, sign and verify an example audit of three fictional companies."""
    from assure.cli.summary import print_summary
    from assure.pipeline import demo as example

    with progress_bar() as on_progress:
        outcome = example.demo(out, on_progress)
    print_summary(outcome.results, outcome.folder)
    console.print("Signed with a throwaway certificate, which proves nothing about who signed.")
    if outcome.warnings:
        heard = counted(len(outcome.warnings), "warning")
        console.print(f"Nobody has reviewed it or written its conclusion, so it was signed over {heard}.")
    if not outcome.verification.ok:
        errors.print("The signed report failed verification.")
        raise typer.Exit(1)
    console.print(
        f"The report verifies. To check it again: assure verify {outcome.folder} --trust {outcome.certificate}"
    )
