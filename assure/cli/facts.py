"""A list of checks on the terminal."""

from collections.abc import Iterable

from assure.cli.console import console
from assure.core.checks import Fact

_MARKS = {"passed": ("ok", "green"), "noted": ("note", "yellow"), "failed": ("FAIL", "bold red")}


def print_facts(facts: Iterable[Fact]) -> None:
    for fact in facts:
        mark, style = _MARKS[fact.outcome]
        console.print(f"  {mark:<6}", style=style, end="")
        console.print(f"{fact.name}: {fact.detail}".replace("\n", "\n      "))
    console.print()
