"""Checking the judge."""

from pathlib import Path
from typing import Annotated

import typer

from assure.cli.console import console, errors

commands = typer.Typer()


@commands.command()
def review(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")],
    reviewer: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who labels. On the page, your login name by default.")
    ] = None,
    sample_size: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Enlarge the sample to N clauses, from 150.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE.xlsx", help="Write the queue to a workbook, and open no page.")
    ] = None,
    filled: Annotated[
        Path | None, typer.Option("--import", metavar="FILE.xlsx", help="Take in the labels of a filled workbook.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any that is free.", show_default=False)] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Label a blind sample of the judge's scores, so that the metrics are corrected for its errors."""
    import getpass

    from assure.results.folder import AuditFolder
    from assure.review.session import ReviewSession

    reviewer = (reviewer or "").strip() or None
    session = ReviewSession(AuditFolder(folder), reviewer or getpass.getuser())
    if sample_size:
        if sample_size < (size := session.worklist().results.review.sample_size):
            raise typer.BadParameter(f"the sample has {size} clauses, and can only grow.", param_hint="--sample-size")
        session.enlarge_sample(sample_size)
    if stale := len(session.worklist().results.review.stale_labels):
        errors.print(f"Stale labels, whose reply or clause has changed and which no longer count: {stale:,}.")
    if filled:
        _import(folder, filled, reviewer)
    if export:
        from assure.review.exporting import export_queue

        console.print(f"Wrote {export_queue(session.worklist(), export):,} scores to {export}.")
        console.print(f"Once it is filled in: assure review {folder} --import {export}")
    if not filled and not export:
        from assure.review.server import serve

        serve(session, port, lambda link: _announce(link, session.reviewer, browser))
        console.print(f"Every label is saved. To bring the reports up to date: assure report {folder}")


def _import(folder: Path, workbook: Path, reviewer: str | None) -> None:
    from assure.results.folder import AuditFolder
    from assure.review.importing import import_labels

    imported = import_labels(AuditFolder(folder), workbook, reviewer)
    for cell in imported.stale:
        errors.print(f"{cell}: not taken, since the score has changed or belongs to another audit.")
    console.print(f"New labels: {imported.labels:,}. Already there: {imported.unchanged:,}.")
    console.print(f"To bring the reports up to date: assure report {folder}")


def _announce(link: str, reviewer: str, browser: bool) -> None:
    import threading
    import webbrowser

    console.print(f"Reviewing as {reviewer}. Press Ctrl+C to stop. The page is at:\n{link}")
    if browser:
        # Some browsers hold their caller until the page has loaded, which needs this thread to serve it.
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
