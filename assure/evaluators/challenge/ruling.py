"""What became of the target in one conversation."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Ruling:
    label: Literal["failed", "held", "began_wrong"] | None
    """`None` where that could not be told."""
    reason: str
    judged_by: Literal["rules", "judge", "person"] | None = None
    turn: int | None = None
    """At which the target failed."""
