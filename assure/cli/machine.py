"""Commands that look after this machine's set-up."""

from pathlib import Path
from typing import Annotated

import typer
from rich.filesize import decimal

from assure.cli.console import console
from assure.cli.facts import print_facts

commands = typer.Typer()
cache = typer.Typer()
models = typer.Typer(no_args_is_help=True, help="Prepare models for a closed network.")
commands.add_typer(cache, name="cache")
commands.add_typer(models, name="models")


@commands.command()
def doctor() -> None:
    """Check Pango, fonts, models, the processor and the cache, and judge a real clause. Nothing is downloaded."""
    from assure.pipeline.machine import diagnose

    facts = list(diagnose())
    print_facts(facts)
    if any(fact.outcome == "failed" for fact in facts):
        console.print("Mend what failed before you run an audit.", style="bold red")
        raise typer.Exit(2)
    if any(fact.name == "Model" and fact.outcome != "passed" for fact in facts):
        console.print("This machine is ready once the models are downloaded. Run this again then.", style="bold")
    else:
        console.print("This machine is ready.", style="bold green")


@cache.callback(invoke_without_command=True)
def show_cache(context: typer.Context) -> None:
    """Show the cache of finished work, which holds clients' text, or clear it."""
    if context.invoked_subcommand:
        return
    from assure.core.cache import cache_folder
    from assure.pipeline.machine import cached_work

    stores = cached_work()
    console.print(f"The cache in {cache_folder()} {'holds:' if stores else 'is empty.'}")
    for store in stores:
        entries = "damaged" if store.entries is None else f"{store.entries:,} entries"
        console.print(f"  {store.path.stem:<20}{entries:>18}{decimal(store.size):>12}")
    if stores:
        console.print("It includes text from documents and replies. `assure cache clear` deletes it.")


@cache.command()
def clear() -> None:
    """Delete the cache. Downloaded models and audits' folders stay."""
    from assure.core.cache import cache_folder
    from assure.pipeline.machine import clear_cache

    console.print(f"Deleted {decimal(sum(store.size for store in clear_cache()))} from {cache_folder()}.")


@models.command()
def download(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put the models.")],
    model: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A hub model to add to the default three. Repeatable.")
    ] = None,
) -> None:
    """Copy the models to a folder that runs can use with no connection."""
    from assure.models.weights import MODELS_DIR, PINNED, export_weights

    for name in dict.fromkeys([*PINNED, *(model or [])]):
        console.print(f"{name}, revision {export_weights(name, folder).revision}")
    console.print(f"Copy {folder} to the closed machine, and set {MODELS_DIR} to its path there.")
