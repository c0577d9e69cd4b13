"""Commands that prepare an audit and check its inputs."""

from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console, progress_bar

commands = typer.Typer()

PlanPath = Annotated[Path, typer.Argument(metavar="PLAN", help="The audit's plan, a YAML file.")]


@commands.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the new audit.")]) -> None:
    """Start an audit: write a commented plan and a ground-truth workbook."""
    from assure.pipeline.preparing import start_audit

    plan = start_audit(folder)
    console.print(
        f"Wrote {plan} and {folder / 'groundtruth.xlsx'}. Next:\n"
        f"  1. Put the sources in {folder / 'documents'}, and your questions in the workbook.\n"
        f"  2. assure draft {plan}      proposes answers and drafts more questions, for the experts to accept.\n"
        f"  3. assure sheet {plan}      writes the testers' workbook.\n"
        f"  4. assure check {plan}      shows how everything is read, and whether the criteria can be met.\n"
        f"  5. assure lock {plan}       fixes the criteria, before the testers start.\n"
        f"  6. assure run {plan} --out {folder / 'out'}   scores their replies."
    )


@commands.command()
def evidence(
    plan: PlanPath,
    out: Annotated[Path | None, typer.Option(help="The workbook to write. Default: evidence.xlsx by the plan.")] = None,
) -> None:
    """List each question's likeliest passages, for the experts. Fills in no answer."""
    from assure.pipeline.preparing import write_evidence

    with progress_bar() as on_progress:
        written = write_evidence(plan, out, on_progress)
    console.print(f"Wrote {written}. The search can miss: an answer that is not listed may still be in the document.")


@commands.command()
def sheet(
    plan: PlanPath,
    out: Annotated[Path | None, typer.Option(help="The workbook to write. Default: the plan's captures.")] = None,
) -> None:
    """Write the testers' workbook: each prompt, with an empty cell for each run."""
    from assure.pipeline.preparing import write_sheet

    console.print(f"Wrote {write_sheet(plan, out)}. See that `captures` in the plan names it, or its folder.")


@commands.command()
def check(plan: PlanPath) -> None:
    """Check the plan and its inputs, and show how each file was read. Loads no model."""
    from assure.pipeline.checking import check
    from assure.pipeline.describing import describe

    console.print(describe(check(plan)))
