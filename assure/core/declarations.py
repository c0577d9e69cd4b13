"""What an evaluator says of itself, as data: its units, labels and metrics.

`results.json` stores this with each test, so the statistics, the review and the report need no evaluator's code.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, JsonValue, StringConstraints, model_validator

from assure.core.folding import fold
from assure.core.items import Item, QuestionType
from assure.core.metrics import Metric
from assure.core.phrasing import plural
from assure.core.record import FrozenRecord, Record
from assure.core.reducers import Agreement, Causes, Confusion, Mean, Reducer, Refusals, Share

Topic = Literal[
    "accuracy", "faithfulness", "robustness", "completeness", "judge_check", "human_review", "challenge", "records"
]
Scope = Literal["reply", "part", "answer", "pair", "conversation"]
JudgeTask = Literal["clauses", "answers", "sub_questions", "open_answers", "citations", "retrieval"]
Identifier = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
# A cause heads a section of the notes file, after a comma.
Cause = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9-]*( [a-z0-9-]+)*$")]
UNSCORED, UNREAD = "unscored", "unread"


class Label(FrozenRecord):
    """One verdict that a score can have."""

    name: Identifier
    kind: Literal["pass", "fault", "neutral", "void"]
    """A `fault` makes a finding. `void` means that there was nothing to score, as in a clause that is no claim."""
    meaning: str = ""
    """A few words for reviewers."""
    cause: Cause | None = None
    """What findings and the notes file call this fault. By default, the label's name and the unit's."""
    cause_if_refusal: Cause | None = None

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Unit(FrozenRecord):
    """A kind of thing that an evaluator scores. It has labels, or else its scores have values."""

    name: Identifier
    scope: Scope = "reply"
    """A whole reply, a part of one, its closed answer, a pair of replies to one item, or a conversation."""
    labels: list[Label] = []
    question: str = "Which verdict is right?"
    """What reviewers are asked."""
    title: str = Field("", max_length=31, pattern=r"^[^\[\]:*?/\\]*$")
    """It names the unit's sheet in the workbook. By default, the plural of its name."""
    shows_sources: bool = False
    """Whether reviewers are shown the score's evidence and the experts' reasoning."""
    shows_experts_answer: bool = False
    """Whether reviewers and the report's examples show the experts' answer, with its key points."""
    derived: bool = False
    """Whether its scores follow from the evaluator's reviewed ones, whose sample then checks the judge for it too."""
    optional: bool = False
    """Whether a reply may have no score of this unit, and not count as unscored."""
    sample_share: float = Field(0.5, gt=0, le=1)
    """Its blind sample's size, as a share of the audit's `sample_size`."""
    id: str = ""
    """`evaluator.name` by default. Evaluators that give a unit the same id share its scores and its sample."""

    @property
    def noun(self) -> str:
        return self.name.replace("sub_", "sub-").replace("_", " ")

    @property
    def plural(self) -> str:
        return self.title or plural(self.noun).capitalize()

    @property
    def is_reviewed(self) -> bool:
        return bool(self.labels) and self.scope in ("reply", "part", "answer")

    @property
    def counted_labels(self) -> list[str]:
        """The labels that count in metrics: all but the void ones."""
        return self.labels_of("pass", "fault", "neutral")

    def label(self, name: str | None) -> Label | None:
        return next((label for label in self.labels if label.name == name), None)

    def labels_of(self, *kinds: str) -> list[str]:
        return [label.name for label in self.labels if label.kind in kinds]

    def cause(self, label: Label | None, refusal: bool = False) -> str:
        """Name the cause of a failure: a fault's, or with no label, that of a value which misses its criterion."""
        if label is None:
            return f"poor {self.noun}"
        default = f"{label.title.lower()} {self.noun}"
        return (label.cause_if_refusal if refusal else None) or label.cause or default

    @model_validator(mode="after")
    def _labels_are_usable(self) -> Self:
        names = [label.name for label in self.labels]
        if len(set(names)) < len(names) or {UNSCORED, UNREAD, "judged"} & set(names):
            raise ValueError(f"the labels of `{self.name}` must differ, and none may be unscored, unread or judged")
        if self.scope in ("answer", "conversation") and not names:
            raise ValueError(f"`{self.name}` needs labels")
        if self.scope == "pair" and names:
            raise ValueError(f"`{self.name}` is a pair of replies, which has a value and no labels")
        return self


class MetricDefinition(FrozenRecord):
    title: str
    definition: str
    """One sentence for a lay reader."""
    better: Literal["higher", "lower"]
    reducer: Reducer
    needs: str = "a scored reply"
    """Without this there is no value."""
    types: list[QuestionType] | None = None
    """Limits it to some of the questions that the test covers."""
    miss_rate: float | None = Field(None, ge=0, lt=1)
    """Of the faults that would worsen it, the share that the local judge missed in its benchmark. It is 0 where rules
    find them, whatever the judge. It is ignored in a plug-in, whose plan states the test's own."""

    def covers(self, item: Item) -> bool:
        if isinstance(self.reducer, Refusals) and self.reducer.unwarranted and not item.can_be_answered:
            return False
        return self.types is None or item.type in self.types

    @property
    def counts_right_refusals(self) -> bool:
        """Whether declining an unanswerable item raises it, so that a high value need be no fault."""
        return isinstance(self.reducer, Refusals) and not self.reducer.unwarranted

    @property
    def has_bounds(self) -> bool:
        """A worst case and a spread have none."""
        return not isinstance(self.reducer, Share | Mean) or self.reducer.combine == "mean"

    @property
    def percent(self) -> bool:
        return not isinstance(self.reducer, Mean) or self.reducer.rate

    @property
    def of_variants(self) -> bool:
        return isinstance(self.reducer, Mean | Agreement) and (
            self.reducer.variants if isinstance(self.reducer, Mean) else self.reducer.measure == "variants"
        )

    @property
    def is_correctable(self) -> bool:
        """Whether it is a plain sum of scores, which is all that a sample can correct."""
        share = self.reducer
        return isinstance(share, Share) and (share.count, share.combine, share.among) == ("scores", "mean", None)


REFUSAL_RATE = MetricDefinition(
    title="Refusal rate", definition="The share of replies that decline to answer.", better="lower", reducer=Refusals()
)
UNWARRANTED_REFUSALS = "unwarranted_refusal_rate"
_UNWARRANTED_REFUSAL_RATE = MetricDefinition(
    title="Unwarranted refusal rate",
    definition="The share of replies that decline a question which the document answers.",
    better="lower",
    reducer=Refusals(unwarranted=True),
    needs="a reply to a question that can be answered",
)


class Declaration(FrozenRecord):
    name: Identifier
    """As a plan names the evaluator."""
    version: int
    """Raised whenever the same replies could get other scores."""
    title: str
    method: str
    """One sentence for a lay reader."""
    units: list[Unit] = Field(min_length=1)
    metrics: dict[Identifier, MetricDefinition] = Field(min_length=1)
    """`refusal_rate` and `unwarranted_refusal_rate` are added."""
    types: list[QuestionType] = ["reasoning"]
    """The questions that it covers where the plan names no `types`."""
    topic: Topic | None = None
    """Which row of the framework references its work is evidence for."""
    needs_documents: bool = False
    contexts: Literal["needed", "needed_without_documents"] | None = None
    """Whether it reads the chunks that were retrieved, so that `assure check` can say if there are none."""
    needs_answer_key: bool = False
    needs_experts_answer: bool = False
    """Whether an item needs `reasoning` or `key_points`, so that `assure check` can name those that have neither."""
    judge_tasks: list[JudgeTask] = []
    """What it asks of the judge, so that `assure check` can say what an LLM judge will be sent."""
    reads_variants: bool = False
    """Whether it is given the replies to a question's variants too."""
    skips_refusals: bool = False
    """Whether refusals are kept from it. They are counted beside its metrics."""

    @property
    def of_conversations(self) -> bool:
        return self.units[0].scope == "conversation"

    @property
    def measures_variants(self) -> bool:
        return any(metric.of_variants for metric in self.metrics.values())

    @property
    def crossed_with(self) -> set[str]:
        """The other evaluators whose scores its metrics read."""
        reducers = (metric.reducer for metric in self.metrics.values())
        return {name for each in reducers if isinstance(each, Causes) for name in (*each.marked_by, *each.checked_by)}

    @property
    def causes(self) -> list[str]:
        """The causes that its labels and values can give a finding."""
        valued = [unit.cause(None) for unit in self.units if not unit.labels and unit.scope != "pair"]
        faults = [(unit, label) for unit in self.units for label in unit.labels if label.kind == "fault"]
        return [unit.cause(label, refusal) for unit, label in faults for refusal in (False, True)] + valued

    def worth_showing(self, measured: Mapping[str, Metric]) -> dict[str, Metric]:
        """Keep one rate of refusals: the unwarranted ones, unless the plan has a criterion on either rate."""
        rates = [name for name in ("refusal_rate", UNWARRANTED_REFUSALS) if name in measured]
        kept = [name for name in rates if measured[name].criterion] or rates[-1:]
        return {name: metric for name, metric in measured.items() if name in kept or name not in rates}

    def unit(self, name: str | None) -> Unit:
        """Find a unit by its name or id. `None` gives the first."""
        for unit in self.units:
            if name in (None, unit.name, unit.id):
                return unit
        raise ValueError(f"`{self.name}` declares no unit `{name}`")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        self.units[:] = [unit.model_copy(update={"id": unit.id or f"{self.name}.{unit.name}"}) for unit in self.units]
        # A stored declaration has its rates of refusals already, and stays as it was written.
        if "refusal_rate" not in self.metrics:
            self.metrics.update({"refusal_rate": REFUSAL_RATE, UNWARRANTED_REFUSALS: _UNWARRANTED_REFUSAL_RATE})
        if len({unit.name for unit in self.units}) < len(self.units):
            raise ValueError("two units have the same name")
        if len({unit.scope == "conversation" for unit in self.units}) > 1:
            raise ValueError("an evaluator scores either conversations or single replies")
        for name, metric in self.metrics.items():
            if not _fits(metric.reducer, self.unit(metric.reducer.unit)):
                raise ValueError(f"the reducer of `{name}` does not fit its unit's scope or labels")
            if metric.of_variants and not self.reads_variants:
                raise ValueError(f"`{name}` measures variants, so set `reads_variants`")
        return self


def _fits(reducer: Reducer, unit: Unit) -> bool:
    match reducer:
        case Share():
            counted = set(unit.counted_labels)
            return set(reducer.labels) <= set(reducer.among or counted) <= counted
        case Mean():
            return not unit.labels and (unit.scope == "pair" or not reducer.variants)
        case Agreement():
            by_part = unit.scope == "part" and reducer.measure != "variants"
            return bool(unit.labels) and (by_part or unit.scope in ("reply", "answer"))
        case Confusion():
            return unit.scope == "answer"
        case Causes():
            return unit.scope == "reply" and bool(unit.labels)
    return True


class EvaluatorSettings(Record):
    """What the plan may say of any evaluator."""

    evaluator: str
    types: list[QuestionType] | None = None
    questions: list[str] | None = None
    criteria: dict[str, str] = {}
    miss_rate: float | None = Field(None, ge=0, lt=1, exclude_if=lambda rate: rate is None)
    """The share of faults that the judge misses, as you measured it: 0.3 is 30%. It replaces the benchmark's."""


class PlannedTest(EvaluatorSettings):
    """A test of the plan, with the evaluator's own options as further keys."""

    model_config = ConfigDict(extra="allow")

    declaration: Declaration
    plugin: str | None = None
    """The package that the evaluator came from, with its version. `None` if it is built in."""
    defaults: dict[str, JsonValue] = {}
    """The options' default values. To spell one out in the plan changes nothing."""

    @property
    def options(self) -> dict[str, JsonValue]:
        return dict(self.model_extra or {})

    def covers(self, item: Item) -> bool:
        named = self.questions is None or fold(item.question_id) in map(fold, self.questions)
        return named and item.type in (self.types or self.declaration.types)
