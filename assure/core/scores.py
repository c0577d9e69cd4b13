"""`Score`: the one record that evaluators return, and that everything after them reads."""

from typing import Any, Literal, NamedTuple, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from assure.core.conversations import Conversation
from assure.core.declarations import Cause
from assure.core.record import FrozenRecord
from assure.core.responses import Evidence, Run, RunKey


class ScoreKey(NamedTuple):
    """Names the thing that a score is of. A reviewer's label has the same key."""

    document: str
    question_id: str
    variant: str | None
    run: int
    unit: str
    start: int | None
    end: int | None
    part: str | None


class OtherRun(FrozenRecord):
    variant: str | None = None
    run: int


class KeyDoubt(FrozenRecord):
    """The document seems to give another answer than the answer key."""

    answer: str
    """What the document gives: a closed answer, or the reply's statement."""
    evidence: list[Evidence] = Field(min_length=1)
    passage: str = ""
    """The deciding sentence of the evidence, or its row with the headings. By default its quote is shown."""
    is_the_replys: bool = True
    """False where no reply gave the answer, as when all declined an item that the key calls unanswerable."""
    disputed: str | None = None
    """The experts' statement that it goes against, where the key is in words."""


class Score(FrozenRecord):
    """One verdict on one unit. With no label and no value it is unscored, and `reason` says why."""

    evaluator: str = ""
    version: int = 0
    """The runner fills in the evaluator's name and version, and replaces the unit's name with its id."""
    document: str
    question_id: str
    variant: str | None = None
    run: int
    unit: str | None
    """`None` where the evaluator failed on the whole reply or conversation."""
    start: int | None = None
    end: int | None = None
    """With `start`, the place in the reply's text."""
    part: str | None = None
    """Names a part that has no place in the text, such as a sub-question. On a conversation, its challenge."""
    paired_with: OtherRun | None = None
    turn: int | None = None
    """The turn of a conversation at which the verdict fell."""
    label: str | None = None
    value: float | None = None
    confidence: float | None = Field(None, ge=0, le=1)
    judged_by: Literal["judge", "rules", "person"] | None = "judge"
    """A metric is provisional while it rests on a `judge` that nobody has checked. Say `rules` of an exact check."""
    reviewer: str | None = None
    """Whose label this is, once people's labels are applied. An evaluator leaves it out."""
    reason: str = ""
    cause: Cause | None = None
    """What kind of fault it is, where the label says less: a contradicted clause may have the `wrong year`."""
    cause_by: str | None = None
    """The reviewer who gave the cause, once people's labels are applied. An evaluator leaves it out."""
    key_doubt: KeyDoubt | None = None
    """Set where the label follows the answer key, and the document does not."""
    evidence: list[Evidence] = []
    elsewhere: list[Evidence] = []
    """Where the claim really stands, when the source that it cites does not back it."""
    quotes: list[str] = []
    """The reply's own words that decided a score which has no place in the reply."""
    warnings: list[str] = []
    judged_as: str | None = None
    """The words that were judged, where they differ from the reply's own."""
    answer: str | None = None
    """The closed answer that the reply gives. One that has a label and no answer is a refusal."""
    answer_id: str | None = None
    """The same for answers that say the same, such as 48,200 and 48.2 thousand."""

    @classmethod
    def of(cls, run: Run, unit: str | None, label: str | None = None, **fields: Any) -> Self:
        """Score a reply or a conversation: `Score.of(response, "tone", "rude", reason="It swears.")`."""
        challenge = {"part": run.challenge} if isinstance(run, Conversation) else {}
        return cls(**run.run_key._asdict(), unit=unit, label=label, **challenge | fields)

    @property
    def run_key(self) -> RunKey:
        return RunKey(self.document, self.question_id, self.variant, self.run)

    @property
    def key(self) -> ScoreKey:
        return ScoreKey(*self.run_key, self.unit or "", self.start, self.end, self.part)

    @property
    def is_scored(self) -> bool:
        return self.label is not None or self.value is not None

    @property
    def rests_on_the_experts(self) -> bool:
        """Whether it was the experts' reasoning that decided it, and not the document."""
        return bool(self.evidence) and self.evidence[0].document is None

    @model_serializer(mode="wrap")
    def _without_empty_fields(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A large audit has a hundred thousand scores, and each uses few of its fields."""
        kept = ("unit", "label", "judged_by")
        return {name: value for name, value in dump(self).items() if value not in (None, "", []) or name in kept}
