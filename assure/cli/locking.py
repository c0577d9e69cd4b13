"""What people put on record: the criteria beforehand, and their notes afterwards."""

from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console

commands = typer.Typer()


@commands.command()
def lock(
    plan: Annotated[Path, typer.Argument(metavar="PLAN", help="The audit plan.")],
    reason: Annotated[str | None, typer.Option(help="Why a locked plan or its ground truth changed.")] = None,
) -> None:
    """Fix the criteria and the ground truth, or record an amendment to them."""
    from assure.pipeline import locking
    from assure.plan.locking import lock_path

    recorded = locking.lock(plan, reason)
    if recorded is None:
        console.print("The plan is locked, and nothing has changed since.")
        return
    step = "Amended" if recorded.changes else "Locked"
    console.print(f"{step} on {recorded.date[:10]}, by this computer's clock. Keep {lock_path(plan)} with the plan.")
    for change in recorded.changes:
        console.print(f"  {change}")
    if recorded.replies_captured is not False:
        fact = "Replies had already been captured" if recorded.replies_captured else "The captures could not be read"
        console.print(f"{fact}, and the report will say so.", style="yellow")


@commands.command()
def notes(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")]) -> None:
    """Start the file in which people write the conclusion and answer each finding."""
    from assure.pipeline.notes import start_notes

    path, added = start_notes(folder)
    console.print(f"New findings added: {added}. Type in {path}, then run: assure report {folder}")
