"""Sentences made from the templates in `fitting/examples/sentences`, whose notation `slots.txt` explains."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from fitting.audits import EXAMPLES

SENTENCES = EXAMPLES / "sentences"

_CHOICE = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")


def read_sections(*files: Path) -> dict[str, list[str]]:
    """Read the lines under each "# name"."""
    sections, name = defaultdict(list), ""
    for line in _lines(files):
        if line.startswith("# "):
            name = line[2:]
        else:
            sections[name].append(line)
    return dict(sections)


def read_slots() -> dict[str, list[str]]:
    sections = read_sections(SENTENCES / "slots.txt")
    return {name: [phrase for line in lines for phrase in line.split(" ; ")] for name, lines in sections.items()}


def weighted(templates: list[str]) -> list[str]:
    """Repeat each template as often as its leading number says."""
    matches = [re.fullmatch(r"(?:(\d+) )?(.*)", template) for template in templates]
    return [match[2] for match in matches for _ in range(int(match[1] or 1))]


def fill(template: str, slots: dict[str, list[str]], rng: random.Random) -> str:
    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), template)
    return _SLOT.sub(lambda slot: fill(rng.choice(slots[slot[1]]), slots, rng), template)


def _lines(files: tuple[Path, ...]) -> Iterator[str]:
    for file in files:
        yield from (line for line in file.read_text(encoding="utf-8").splitlines() if line and line[:2] != "//")
