"""Fixing the criteria beforehand."""

import typer

commands = typer.Typer()
