"""Matches the plan's `exclude` with replies and conversations."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from assure.core.folding import fold
from assure.datasets.grid import Grid
from assure.plan.inputs import Exclusion

Facts = Mapping[str, object]
"""What is known of a run, by the keys of an exclusion."""


class Exclusions:
    def __init__(self, entries: Sequence[Exclusion]) -> None:
        self.entries = entries
        self.used: set[int] = set()
        """The indexes of the entries that matched something."""
        # Indexed by the keys that they give, so that a run costs the same however many there are.
        self._indexes: defaultdict[tuple[str, ...], dict[tuple[str, ...], list[int]]] = defaultdict(dict)
        for index, entry in enumerate(entries):
            given = entry.model_dump(exclude_none=True, exclude={"reason", "file"})
            self._indexes[tuple(given)].setdefault(_folded(given, tuple(given)), []).append(index)

    def reason(self, run: Facts, grid: Grid | None = None, row: int = 0, column: int = 0) -> str:
        """Return the plan's reason for leaving out a run that stands in this cell, or an empty string."""
        if not self.entries:
            return ""
        facts = dict(run)
        if grid:
            facts |= {"sheet": grid.sheet, "row": row, "cell": grid.reference(row, column)}
        matching = [
            index
            for keys, indexes in self._indexes.items()
            if all(facts.get(key) is not None for key in keys)
            for index in indexes.get(_folded(facts, keys), ())
            if _is_in_file(self.entries[index].file, grid)
        ]
        self.used.update(matching)
        return self.entries[min(matching)].reason if matching else ""


def _folded(facts: Facts, keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(fold(str(facts[key])) for key in keys)


def _is_in_file(file: str | None, grid: Grid | None) -> bool:
    if not file or not grid:
        return not file
    named = PurePosixPath(fold(file).replace("\\", "/")).parts
    return PurePosixPath(fold(grid.file)).parts[-len(named) :] == named
