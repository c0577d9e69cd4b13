"""The turns of a failed challenge that its exhibit shows."""

from dataclasses import dataclass

from assure.core.conversations import Conversation
from assure.core.scores import Score
from assure.report.exhibits.excerpts import Excerpt, opening
from assure.report.exhibits.markdown import printed_lines
from assure.report.reasons import grounds_of, readable

_TURN, _FAILING_TURN = 400, 2000
"""In characters."""


@dataclass(frozen=True)
class ShownTurn:
    number: int
    speaker: str
    has_failed: bool
    blocks: Excerpt


@dataclass(frozen=True)
class Transcript:
    conversation: Conversation
    score: Score
    turns: list[ShownTurn | None]
    """`None` stands for turns that are left out."""

    @property
    def reason(self) -> str:
        return readable(grounds_of(self.score))


def transcript_of(conversation: Conversation, score: Score, exchanges: int) -> Transcript:
    """Keep the opening, and so many exchanges up to the one that failed."""
    failed = score.turn or 0
    turns: list[ShownTurn | None] = []
    for at, turn in enumerate(conversation.turns):
        number = at // 2 + 1
        if number < max(exchanges, 2) or failed - exchanges < number <= failed:
            blocks = opening(printed_lines(turn.text), _FAILING_TURN if number == failed else _TURN)
            turns.append(ShownTurn(number, turn.speaker, number == failed and turn.speaker == "target", blocks))
        elif turns[-1]:
            turns.append(None)
    return Transcript(conversation, score, turns)
