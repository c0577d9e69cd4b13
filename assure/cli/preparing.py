"""Commands that prepare an audit's sheets."""

import typer

commands = typer.Typer()
