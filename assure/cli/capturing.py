"""Asking a live system."""

import typer

commands = typer.Typer()
