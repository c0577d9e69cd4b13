"""The errors that users see. Each knows its exit status."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple


@dataclass(frozen=True)
class PlanChange:
    """One way to settle a doubt about a sheet, by saying more in the plan."""

    title: str
    section: Literal["groundtruth", "captures", "exclude"]
    file: str
    settings: dict[str, Any]
    """What the file's entry gains. For `exclude`, the new entry, which still needs its reason."""
    sheet: str | None = None
    """The one tab that the settings are for."""


class SheetPlace(NamedTuple):
    sheet: str | None
    row: int | None
    column: int | None


@dataclass(frozen=True)
class Problem:
    """One thing wrong with the input: where it is, why it is wrong and what to do."""

    file: Path | str
    place: str | None
    cause: str
    fix: str
    cell: SheetPlace | None = field(default=None, compare=False)
    changes: tuple[PlanChange, ...] = field(default=(), compare=False)
    """Any one of these mends it."""

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else str(self.file)
        return f"{where}: {self.cause}\n  Fix: {self.fix}"


class Fix(NamedTuple):
    """A problem's fix in words, with the changes to the plan that it proposes."""

    text: str
    changes: tuple[PlanChange, ...]


class AssureError(Exception):
    """Base of every error that is the user's to mend."""

    exit_status: ClassVar[int] = 2


class InputError(AssureError):
    """The plan, a sheet, a document or an argument cannot be used."""

    def __init__(self, problems: Problem | Iterable[Problem]) -> None:
        self.problems = [problems] if isinstance(problems, Problem) else list(problems)
        super().__init__("\n".join(map(str, self.problems)))

    def about(self, copy: Path, original: Path) -> "InputError":
        """Give the problems that a trial copy had as those of the file itself."""
        return InputError(replace(each, file=original) if each.file == copy else each for each in self.problems)


class ConflictError(InputError):
    """Something has changed on the disk since it was read, so a change to it was not saved."""

    def __init__(self, file: Path, what: str) -> None:
        cause = f"{what} was changed by someone else since you opened it, so yours was not saved."
        super().__init__(
            Problem(file, None, cause, "Copy what you typed, reload the page, and make your change again.")
        )


class OpenElsewhereError(InputError):
    """A file is open in a spreadsheet program."""


def own_fault(error: Exception) -> str:
    return f"assure failed, through no fault of your files. {type(error).__name__}: {error}"


def file_problem(error: OSError) -> Problem:
    fix = "Check that the path exists, that you may use it, that no program has it open and that the disk has room."
    return Problem(error.filename or "A file", None, f"{error.strerror or error}.", fix)


class UnreachableError(AssureError):
    """A model could not be loaded, or an endpoint could not be reached."""

    exit_status = 3


class UnfinishedAuditError(AssureError):
    """An evaluator failed, and its test scored nothing."""

    exit_status = 3
