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
    from assure.pipeline import running

    with progress_bar() as on_progress:
        results = running.run(plan, out, on_progress=on_progress)
    _print_results(results, out, plan)
    if gate:
        _pass_gate(results)


def _print_results(results: "Results", out: Path, plan: Path | None) -> None:
    from assure.cli.summary import print_summary
    from assure.pipeline.lock_notices import lock_notices

    print_summary(results, out)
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
def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")],
    docx: Annotated[
        bool, typer.Option("--docx", help="Also write a Word draft. It works on a signed audit too.")
    ] = False,
    template: Annotated[
        Path | None,
        typer.Option(metavar="FILE.dotx", help="The firm's Word template, in place of the plan's. Implies --docx."),
    ] = None,
) -> None:
    """Rebuild the metrics and draft reports from the scores, labels and notes. Needs no model."""
    from assure.pipeline import reporting
    from assure.results.folder import AuditFolder
    from assure.signing.state import is_signed

    audit = AuditFolder(folder)
    if not (docx or template):
        _print_results(reporting.report(folder), folder, audit.plan_path)
        return
    from assure.pipeline.word_drafts import WORD_DRAFT, word_draft

    written = word_draft(folder, template)
    if not is_signed(audit):
        _print_results(audit.load(), folder, audit.plan_path)
    console.print(f"Wrote {written}, a Word draft. It is not the signed record.")
    if written.name != WORD_DRAFT:
        console.print(f"{WORD_DRAFT} was changed or made by someone else, so it is left as it is.")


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
        console.print(f"Nobody has reviewed it, so it was signed over {heard} that a real signer would stop for.")
    if not outcome.verification.ok:
        errors.print("The signed report failed verification.")
        raise typer.Exit(1)
    console.print(
        f"The report verifies. To check it again: assure verify {outcome.folder} --trust {outcome.certificate}"
    )
