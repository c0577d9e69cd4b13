"""The errors that users see. Each knows its exit status."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar


@dataclass(frozen=True)
class Problem:
    """One thing wrong with the input: where it is, why it is wrong and what to do."""

    file: Path | str
    place: str | None
    cause: str
    fix: str

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else str(self.file)
        return f"{where}: {self.cause}\n  Fix: {self.fix}"


class AssureError(Exception):
    """Base of every error that is the user's to mend."""

    exit_status: ClassVar[int] = 2


class InputError(AssureError):
    """The plan, a sheet, a document or an argument cannot be used."""

    def __init__(self, problems: Problem | Iterable[Problem]) -> None:
        self.problems = [problems] if isinstance(problems, Problem) else list(problems)
        super().__init__("\n".join(map(str, self.problems)))


class UnreachableError(AssureError):
    """A model could not be loaded, or an endpoint could not be reached."""

    exit_status = 3
