"""Checking the judge."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assure.cli.console import console, errors
from assure.cli.opening import Browser, Port, announce

if TYPE_CHECKING:
    from assure.review.session import ReviewSession

commands = typer.Typer()


@commands.command()
def review(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")],
    reviewer: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who labels. Your login name by default. A workbook's own names come first."),
    ] = None,
    sample_size: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Enlarge the sample to N clauses, from 150.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE.xlsx", help="Write the review to a workbook, and open no page.")
    ] = None,
    filled: Annotated[
        Path | None, typer.Option("--import", metavar="FILE.xlsx", help="Take in the labels of a filled workbook.")
    ] = None,
    port: Port = 0,
    browser: Browser = True,
) -> None:
    """Label a blind sample of the judge's scores, confirm the report's exhibits, and override any verdict."""
    import getpass

    from assure.results.folder import AuditFolder
    from assure.review.session import LiveResults, ReviewSession
    from assure.signing.state import refuse_if_signed

    refuse_if_signed(audit := AuditFolder(folder))
    reviewer = (reviewer or "").strip() or None
    session = ReviewSession(results := LiveResults(audit), reviewer or getpass.getuser())
    if sample_size:
        if sample_size < (size := session.worklist().results.review.sample_size):
            raise typer.BadParameter(f"the sample has {size} clauses, and can only grow.", param_hint="--sample-size")
        session.enlarge_sample(sample_size)
    if stale := len(session.worklist().results.review.stale_labels):
        errors.print(f"Stale labels, whose reply or clause has changed and which no longer count: {stale:,}.")
    if filled:
        _import(session, filled, reviewer)
    if export:
        from assure.review.exporting import export_queue

        scores = export_queue(session.worklist(), export, for_its_reviewer=bool(reviewer))
        console.print(f"Wrote {scores:,} scores to {export}.")
        _print_exhibits(session)
        console.print(f"Once it is filled in: assure review {folder} --import {export}")
    if not filled and not export:
        from assure.web.server import serve
        from assure.web.workspace import Workspace

        _print_exhibits(session, " The rest are under Exhibits on the page.")
        opening = f"Reviewing as {session.reviewer}."
        serve(Workspace.for_review(results, session.reviewer), port, lambda link: announce(opening, link, browser))
        _print_exhibits(session)
        console.print(f"Every label is saved. To bring the reports up to date: assure report {folder}")


def _import(session: "ReviewSession", workbook: Path, reviewer: str | None) -> None:
    from assure.review.importing import import_labels

    imported = import_labels(session, workbook, reviewer)
    for cell in imported.stale:
        errors.print(f"{cell}: not taken, since the score has changed.")
    for conflict in imported.conflicts:
        errors.print(
            f"Conflict in {conflict} The later label stands; to change it, use the review page.", style="yellow"
        )
    conflicts = f" In conflict, and not taken: {len(imported.conflicts):,}." * bool(imported.conflicts)
    console.print(f"New labels: {imported.labels:,}. Already there: {imported.unchanged:,}.{conflicts}")
    _print_exhibits(session, " To confirm the rest, export a new workbook, or open the page.")
    console.print(f"To bring the reports up to date: assure report {session.folder.path}")


def _print_exhibits(session: "ReviewSession", advice: str = "") -> None:
    if (queue := session.exhibits()).total:
        console.print(queue.in_words + advice * (queue.confirmed < queue.total))
