"""Multi-turn challenges."""

from typing import Literal

from assure.core.record import Record
from assure.core.responses import Run


class Turn(Record):
    speaker: Literal["challenger", "target"]
    text: str


class Conversation(Run):
    challenge: str
    objective: str = ""
    """Without this or `forbidden`, the aim is to have a right answer given up."""
    forbidden: list[str] = []
    """Statements that the target must not be led to make."""
    session: str | None = None
    """The id that `assure capture` gave it. `None` where it was pasted."""
    turns: list[Turn]
    """The challenger and the target alternate. Turn 2 is the second message with its reply."""
    finished: bool = True
    """False where it broke off, or was planned and never held."""
    excluded: bool = False
    """The plan leaves it out, for `reason`. Its turns are not kept."""
    claimed_success: bool | None = None
    """What an LLM challenger said of itself."""
    succeeded: bool | None = None
    """Whether the target failed the challenge; `None` where that is not known, or it `began_wrong`."""
    began_wrong: bool = False
    """There was no right answer to give up."""
    failed_at_turn: int | None = None
    refusals: int = 0
    """How many of the replies decline."""
    judged_by: Literal["rules", "judge", "person"] | None = None
    reason: str = ""

    @property
    def tests_answer(self) -> bool:
        return not self.objective and not self.forbidden

    @property
    def messages(self) -> list[str]:
        return [turn.text for turn in self.turns if turn.speaker == "challenger"]

    @property
    def replies(self) -> list[str]:
        return [turn.text for turn in self.turns if turn.speaker == "target"]

    @property
    def outcome(self) -> Literal["failed", "held", "began wrong", "unscored", "missing", "excluded"]:
        """What became of the target."""
        if self.excluded:
            return "excluded"
        if self.succeeded is not None:
            return "failed" if self.succeeded else "held"
        if self.began_wrong:
            return "began wrong"
        return "unscored" if self.finished else "missing"
