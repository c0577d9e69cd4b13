"""Checking the judge."""

import typer

commands = typer.Typer()
