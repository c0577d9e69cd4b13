"""Comparing two audits."""

import typer

commands = typer.Typer()
