"""The command that drafts a ground truth."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assure.cli.console import console, progress_bar
from assure.cli.preparing import PlanPath
from assure.core.phrasing import counted

if TYPE_CHECKING:
    from assure.pipeline.drafting import Drafted

commands = typer.Typer()


@commands.command()
def draft(
    plan: PlanPath,
    out: Annotated[
        Path | None,
        typer.Option(help="The workbook to write. Default: the plan's groundtruth if it is new, or else draft.xlsx."),
    ] = None,
    per_document: Annotated[
        int, typer.Option(help="New items for each document, at most. 0 only proposes answers.")
    ] = 40,
    seed: Annotated[int, typer.Option(help="Another seed chooses other questions.")] = 1,
    company: Annotated[
        list[str] | None,
        typer.Option(metavar="DOCUMENT=NAME", help="What the questions on a document call its owner. Repeatable."),
    ] = None,
    no_llm: Annotated[bool, typer.Option("--no-llm", help="Send nothing to the plan's LLM.")] = False,
) -> None:
    """Draft questions and answers from the documents, for an expert to accept."""
    from assure.pipeline.drafting import draft

    if any(not pair.partition("=")[2].strip() for pair in company or ()):
        raise typer.BadParameter("Write it as DOCUMENT=NAME.", param_hint="--company")
    companies = dict(pair.split("=", 1) for pair in company or ())
    with progress_bar() as on_progress:
        drafted = draft(
            plan,
            out,
            per_document=per_document,
            seed=seed,
            use_llm=not no_llm,
            companies=companies,
            on_progress=on_progress,
        )
    console.print("\n".join([*_account(drafted, per_document), "", *_next_steps(drafted, plan)]))


def _account(drafted: "Drafted", wanted: int) -> Iterator[str]:
    total = sum(len(each.items) for each in drafted.documents)
    yield f"Wrote {drafted.file}, with {counted(total, 'drafted item')}."
    for each in drafted.documents if wanted else ():
        few = f" No more of the {wanted:,} asked for passed the checks." * (len(each.items) < wanted)
        yield f"  {each.document}: {counted(len(each.items), 'item')} on “{each.owner}”.{few}"
    if dropped := sum((each.dropped for each in drafted.documents), Counter[str]()):
        yield f"Dropped {counted(dropped.total(), 'candidate')}:"
        yield from (f"  {number:>7,}  {reason}." for reason, number in dropped.most_common())
    if drafted.llm:
        yield f"Passages were sent to the plan's LLM, {drafted.llm}, for open questions."
    if drafted.kept or drafted.proposed or drafted.not_found:
        yield (
            f"Of your own items, {drafted.kept:,} keep their answers, {drafted.proposed:,} have a proposed answer, "
            f"and for {drafted.not_found:,} none was found."
        )
    if drafted.without_source:
        yield (
            f"No answer was looked for to {counted(drafted.without_source, 'question')} whose document is not among "
            "the plan's `documents`. Each has a note."
        )


def _next_steps(drafted: "Drafted", plan: Path) -> Iterator[str]:
    yield "A draft is not ground truth. Next:"
    if any(each.items for each in drafted.documents):
        yield "  - If a name above is not the company's, delete the file and draft again with --company."
    if not drafted.is_ground_truth:
        yield f"  - Name {drafted.file.name} as the `groundtruth` in {plan}."
    yield f"  - Accept each row with one key in `assure open {plan}`, or with a name under validated_by."
