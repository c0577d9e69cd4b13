"""Commands about this installation."""

import typer

commands = typer.Typer()
