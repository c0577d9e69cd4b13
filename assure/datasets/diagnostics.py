"""Collects the problems and notices that reading turns up, so that users see all of them at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

from openpyxl.utils import get_column_letter

from assure.core.errors import InputError, Problem
from assure.core.files import sha256
from assure.core.phrasing import counted, some
from assure.core.provenance import FileRecord, Notice
from assure.datasets.cut_values import Cut
from assure.datasets.grid import Grid

_SHOWN = 50
_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs"}


@dataclass
class Diagnostics:
    problems: list[Problem] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    files: list[FileRecord] = field(default_factory=list)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Record the problems of an `InputError` that the block raises, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def notice(self, kind: str, message: str, place: object = None) -> None:
        self.notices.append(Notice(kind=kind, message=message, place=None if place is None else str(place)))

    def notice_hidden(self, grid: Grid, rows: Iterable[int], columns: Iterable[int]) -> None:
        """Warn of what was read though nobody who opens the tab sees it."""
        tab = f"{grid.file}, {grid.sheet}"
        if grid.hidden:
            self.notice("hidden_tab", "The tab is hidden, and was read since the plan names it.", tab)
        if hidden := sorted(grid.hidden_rows.intersection(rows)):
            message = (
                f"What is hidden or filtered out was read like the rest: {counted(len(hidden), 'row')} "
                f"({some(list(map(str, hidden)), 20)}). Hiding a row does not leave it out."
            )
            self.notice("hidden_rows", message, tab)
        if hidden := sorted(grid.hidden_columns.intersection(columns)):
            letters = some(list(map(get_column_letter, hidden)), 20)
            message = f"What is hidden was read like the rest: {counted(len(hidden), 'column')} ({letters})."
            self.notice("hidden_columns", message, tab)

    def likely_cuts(self, grid: Grid, cuts: Iterable[Cut]) -> dict[tuple[int, int], Problem]:
        """Warn of the values that may be cut at a comma. Returns the problems of those that likely are, by cell."""
        problems = {}
        for cut in cuts:
            if cut.is_likely:
                problems[cut.row, cut.column] = grid.problem(cut.row, cut.column, cut.cause, cut.fix)
            else:
                self.notice("cut_value", f"{cut.cause} {cut.fix}", grid.origin(cut.row, cut.column))
        return problems

    def record(self, role: Literal["groundtruth", "captures"], grid: Grid, read_as: list[str], named: bool) -> None:
        """Record a file's hash and how it was read. `named` says whether the plan gave its encoding."""
        if grid.separator:
            read_as = [f"Separated by {_SEPARATORS.get(grid.separator, grid.separator)}.", *read_as]
        digest = sha256(grid.path)
        if twin := next((file for file in self.files if file.sha256 == digest and file.path != grid.file), None):
            message = f"The file is an exact copy of {twin.path}. Replies with no run number count in both."
            self.notice("repeated_file", message, grid.file)
        self.files.append(
            FileRecord(role=role, path=grid.file, sha256=digest, encoding=grid.encoding, read_as="\n".join(read_as))
        )
        if grid.encoding == "cp1252" and not named:
            message = (
                "The file is not Unicode and was read as cp1252 (Western European). "
                "If accents or currency signs look wrong, name its `encoding` in the plan."
            )
            self.notice("read_as_cp1252", message, grid.file)

    def stop_if_problems(self) -> None:
        if self.problems:
            raise InputError(self.summary())

    def summary(self) -> list[Problem]:
        """List the problems so far. A mistake that recurs in a file is reported once, counted."""
        alike: defaultdict[tuple[str, str], dict[str | None, Problem]] = defaultdict(dict)
        for problem in self.problems:
            alike[str(problem.file), problem.cause].setdefault(problem.place, problem)
        return list(_first_of_each_file([_with_count(list(same.values())) for same in alike.values()]))


def _first_of_each_file(problems: list[Problem]) -> Iterator[Problem]:
    by_file: defaultdict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        by_file[str(problem.file)].append(problem)
    for file, own in by_file.items():
        yield from own[:_SHOWN]
        if len(own) > _SHOWN:
            cause = f"It has {counted(len(own) - _SHOWN, 'more problem')}."
            yield Problem(file, None, cause, "Mend those above, and check again.")


def _with_count(same: list[Problem]) -> Problem:
    first, *others = same
    if not others:
        return first
    places = "; ".join(other.place or "" for other in others[:3]) + ("; …" if len(others) > 3 else "")
    return replace(first, cause=f"{first.cause} Likewise in {counted(len(others), 'more place')}: {places}")
