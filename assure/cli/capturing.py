"""Asking a live system."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console, errors, progress_bar

commands = typer.Typer()
PlanArgument = Annotated[Path, typer.Argument(metavar="PLAN", help="The audit plan.")]
_ERRORS_SHOWN = 5


@commands.command()
def paraphrase(plan: PlanArgument) -> None:
    """Have the plan's challenger reword the questions, into a file for you to read before they are asked."""
    from assure.pipeline import paraphrasing

    with progress_bar() as on_progress:
        result = paraphrasing.paraphrase(plan, on_progress=on_progress)
    _print_errors(result.errors)
    if not result.file.exists():
        errors.print("No paraphrase could be written.")
        raise typer.Exit(3 if result.errors else 2)
    console.print(f"New paraphrases in {result.file}: {result.written:,}. Marked under `check`: {result.doubtful:,}.")
    console.print("Read them all. Correct or clear any that would change the answer.")


@commands.command()
def capture(plan: PlanArgument) -> None:
    """Ask the plan's target each run and challenge that has no reply yet."""
    from assure.pipeline import capturing

    with progress_bar() as on_progress:
        result = capturing.capture(plan, on_progress=on_progress)
    counts = {
        "New replies": result.replies,
        "Already there": result.earlier,
        "Rejected by a filter": result.rejected,
        "Errors": len(result.errors),
    }
    console.print(" ".join(f"{name}: {count:,}." for name, count in counts.items()))
    _print_errors(result.errors)
    if lacking := result.without_contexts:
        errors.print(f"Replies saved without their chunks: {len(lacking):,}. {lacking[0]}", style="yellow")
    console.print(f"Saved in {' and '.join(map(str, result.files))}.")
    for named, other in result.beside.items():
        console.print(
            f"{named.name} could not take new rows and stay whole, so it is unchanged. The plan needs no change: "
            f"it reads {other.name} together with {named.name}. Keep the two in one folder."
        )


def _print_errors(found: Sequence[str]) -> None:
    for error in found[:_ERRORS_SHOWN]:
        errors.print(f"  {error}", style="yellow")
    if found:
        errors.print("Run the command again to ask only those that failed.", style="yellow")
