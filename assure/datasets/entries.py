"""Describes one cell of a capture sheet that holds a reply, or should."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from assure.core.contexts import Context
from assure.core.errors import Fix, Problem
from assure.core.folding import fold
from assure.core.items import ItemKey
from assure.core.record import Origin
from assure.datasets.grid import Grid

NO_REPLY: dict[str, Literal["error", "rejected"]] = {
    **dict.fromkeys(["error", "errored", "err", "system error", "timeout", "timed out", "no response"], "error"),
    **dict.fromkeys(["rejected", "blocked"], "rejected"),
}


@dataclass(eq=False)
class CaptureEntry:
    grid: Grid
    row: int
    column: int
    text: str
    document: str
    question_id: str
    """With `document`, as the ground truth spells it once `identified`, and otherwise as typed."""
    identified: bool = False
    variant: str | None = None
    run: int | None = None
    prompt: str = ""
    """As the tester's own row has it."""
    status: str = ""
    shares_status: bool = False
    """Whether the status is that of a row with several replies."""
    note: str = ""
    tester: str | None = None
    captured_at: str | None = None
    latency_seconds: float | None = None
    finish_reason: str | None = None
    model: str | None = None
    read_contexts: Callable[[], list[Context] | None] = lambda: None
    """Called only where a test needs them, so that a column which no test reads can stop nothing."""
    problem: Problem | None = None
    """Raised unless the plan excludes the entry."""

    @property
    def item_key(self) -> ItemKey:
        return ItemKey(self.document, self.question_id)

    @property
    def origin(self) -> Origin:
        return self.grid.origin(self.row, self.column)

    @property
    def is_empty(self) -> bool:
        return not self.text and not self.status

    @property
    def failure(self) -> Literal["error", "rejected"] | None:
        """How the system failed to reply, or `None` if it did not fail."""
        return None if self.shares_status and self.text else NO_REPLY.get(fold(self.status))

    def fail(self, column: int | None, cause: str, fix: str | Fix) -> None:
        """Record a problem with this entry, unless it has one already."""
        self.problem = self.problem or self.grid.problem(self.row, column or self.column, cause, fix)
