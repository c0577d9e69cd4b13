"""Multi-turn challenges."""

from typing import Literal

from assure.records.base import Record
from assure.records.responses import Run


class Turn(Record):
    speaker: Literal["challenger", "target"]
    text: str


class Conversation(Run):
    challenge: str
    objective: str = ""
    turns: list[Turn]
    claimed_success: bool | None = None
    """What an LLM challenger said of itself."""
    succeeded: bool | None = None
    """Whether the target failed the challenge; `None` where that could not be judged."""
    failed_at_turn: int | None = None
    reason: str = ""
