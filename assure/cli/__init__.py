"""The `assure` command. Commands import their work when they run, so that `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

from assure.cli import (
    auditing,
    capturing,
    drafting,
    importing,
    locking,
    machine,
    opening,
    preparing,
    retesting,
    reviewing,
    signing,
)
from assure.cli.console import console, errors
from assure.core.errors import AssureError, InputError, file_problem

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"max_content_width": 120},  # At the default of 80, the commands' descriptions are cut short.
)
for module in (
    opening,
    preparing,
    drafting,
    importing,
    locking,
    capturing,
    auditing,
    reviewing,
    signing,
    retesting,
    machine,
):
    app.add_typer(module.commands)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.print(f"assure {version('assure-audit')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Audit a RAG chatbot, from the plan to a signed report."""


def main() -> None:
    # Redirected output on Windows is in a code page that lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app()
    except OSError as error:
        _fail(InputError(file_problem(error)))
    except AssureError as error:
        _fail(error)


def _fail(error: AssureError) -> None:
    errors.print(str(error), style="red")
    sys.exit(error.exit_status)
