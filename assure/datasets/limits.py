"""Sets limits on sheets, far above real use, so that a wrong or hostile file is refused at once."""

from pathlib import Path

from assure.core.errors import InputError, Problem

FILE_BYTES = 200_000_000
UNPACKED_BYTES = 500_000_000
ROWS = 200_000
COLUMNS = 16_384
CELLS = 5_000_000
REPLY_CHARACTERS = 200_000
PLANNED_RUNS = 500_000


def refuse_over(limit: int, amount: int, what: str, path: Path, place: str | None = None) -> None:
    if amount > limit:
        fix = "Check that it is the right file. Delete unused rows and columns, or split it into several files."
        raise InputError(Problem(path, place, f"It is over the limit of {limit:,} {what}.", fix))
