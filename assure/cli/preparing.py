"""Commands that prepare an audit and check its inputs."""

from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console

commands = typer.Typer()

PlanPath = Annotated[Path, typer.Argument(metavar="PLAN", help="The audit's plan, a YAML file.")]


@commands.command()
def check(plan: PlanPath) -> None:
    """Check the plan and its inputs, and show how each file was read. Loads no model."""
    from assure.audit.checking import check
    from assure.audit.describing import describe

    console.print(describe(check(plan)))
