"""`Failure`: one thing that the system got wrong, with the scores that it rests on."""

from collections.abc import Sequence
from dataclasses import dataclass

from assure.core.conversations import Conversation
from assure.core.declarations import Unit
from assure.core.responses import Response
from assure.core.scores import Score, ScoreKey
from assure.stats.rulings import pair_key

CHANGING, SENSITIVE, DECLINED_TO_ANSWER = "changing answer", "sensitive to wording", "declined to answer"
DECLINING = "declining to answer"
"""The `part` of a ruling on a refusal that has no score."""


@dataclass(frozen=True)
class Failure:
    cause: str
    run: Response | Conversation
    detail: str
    """What went wrong, in a sentence."""
    unit: Unit
    scores: Sequence[Score] = ()
    """Those at fault: one, or all the named parts of a reply that share a label."""
    other: Response | None = None
    """The reply that this one is at odds with."""
    weight: float = 1.0
    """How sure or how large the failure is, for choosing examples."""
    readings: Sequence[Score] = ()
    """Where two replies are at odds: the scores of both, if they differ in what people can label."""
    ruled_by: str | None = None
    """Who confirmed it by a ruling."""
    key_in_doubt: bool = False
    """Whether it is shown beside an answer key that is in doubt, and yet is not held back."""

    @property
    def ruling_key(self) -> ScoreKey | None:
        """Names a failure that rests on no score that people can label, so that they rule on the failure itself."""
        if self.unit.is_reviewed and (self.scores or self.readings):
            return None
        if self.is_only_a_refusal:
            return ScoreKey(*self.run.run_key, self.unit.id, None, None, DECLINING)
        return pair_key(self.run.run_key, self.unit.id, self.other) if self.other else self.scores[0].key

    @property
    def is_only_a_refusal(self) -> bool:
        """Whether it is a refusal in a test that gives refusals no verdict, and has a criterion on their rate."""
        return not self.scores and self.other is None

    @property
    def kind(self) -> str:
        """The cause, or which challenge it was."""
        return self.run.challenge if isinstance(self.run, Conversation) else self.cause

    @property
    def finer_cause(self) -> str:
        """The cause as closely as its scores name it, such as `wrong year`."""
        return next((score.cause for score in self.scores if score.cause), self.cause)

    @property
    def confirmed_by(self) -> list[str]:
        """The people whose labels it rests on. Empty unless they have labelled all of its scores."""
        reviewers = [self.ruled_by] if self.ruled_by else [score.reviewer for score in self.scores or self.readings]
        return list(dict.fromkeys(filter(None, reviewers))) if all(reviewers) else []

    @property
    def quoted(self) -> str:
        """The reply's words that are at fault, where a score points to some."""
        spans = [slice(score.start, score.end) for score in self.scores if score.end]
        return self.run.text[spans[0]] if spans and isinstance(self.run, Response) else ""
