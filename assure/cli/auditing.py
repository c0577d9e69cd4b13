"""Checking, running and reporting an audit."""

import typer

commands = typer.Typer()
