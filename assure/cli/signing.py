"""Commands that sign and verify."""

import typer

commands = typer.Typer()
