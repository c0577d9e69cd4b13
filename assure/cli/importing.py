"""The command that reads another tool's log."""

from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console
from assure.core.phrasing import counted, excerpt

commands = typer.Typer()


@commands.command("import")
def import_(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="The other tool's file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the new audit.")],
    format: Annotated[
        str | None, typer.Option(help="ragas, deepeval, promptfoo, inspect or openinference. Default: a guess.")
    ] = None,
) -> None:
    """Start an audit from a log of Ragas, DeepEval, promptfoo, Inspect AI or OpenInference."""
    from assure.pipeline.importing import import_log

    audits = import_log(log, out, format)
    several = f" It holds {len(audits)} systems, and each gets an audit of its own." * (len(audits) > 1)
    console.print(f"Read {log} as a log of {audits[0].tool}, without its scores.{several}")
    for audit in audits:
        counts = zip((audit.questions, audit.replies, audit.errors), ("question", "reply", "error"), strict=True)
        console.print(f"\nWrote {audit.plan}" + f", for {excerpt(audit.system, 80)}" * bool(audit.system))
        console.print(f"  {', '.join(counted(*each) for each in counts)}\n  Tests: {', '.join(audit.tests)}")
        for limitation in audit.limitations:
            console.print(f"  {limitation}", style="yellow")
    console.print(f"\nThe tests have no criteria yet. Next: assure run {audits[0].plan} --out {out / 'out'}")
