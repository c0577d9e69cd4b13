"""What every evaluator is: its options in the plan, a way to examine replies, and a way to measure the findings."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import ValidationError, field_validator
from pydantic_core import InitErrorDetails

from assure.core.conversations import Conversation
from assure.core.findings import Findings
from assure.core.items import Item, QuestionType
from assure.core.metrics import Basis, TestResult
from assure.core.phrasing import nearest
from assure.core.record import Record
from assure.core.responses import Response, Similarity
from assure.judges.protocol import Judge
from assure.models.loader import Models
from assure.stats.criteria import Criterion

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex


@dataclass
class Case:
    """One document with its replies: the unit of work. Evaluators write their findings on it."""

    items: list[Item]
    responses: list[Response]
    conversations: list[Conversation]
    judge: Judge
    models: Models
    source: Callable[[], "SourceIndex"]
    """Reads and indexes the document on the first call."""
    similarities: list[Similarity] = field(default_factory=list)
    split_questions: dict[str, list[str]] = field(default_factory=dict)
    """The parts of each question split so far. An audit's cases share it, so a question is split once."""


class Evaluator(Record):
    VERSION: ClassVar[int]
    TITLE: ClassVar[str]
    METHOD: ClassVar[str]
    """One sentence for a lay reader."""
    METRICS: ClassVar[tuple[str, ...]]
    """Each is defined in `statistics.metrics`."""
    DEFAULT_TYPES: ClassVar[tuple[QuestionType, ...]]
    NEEDS_DOCUMENTS: ClassVar[bool] = False

    evaluator: str
    types: list[QuestionType] | None = None
    questions: list[str] | None = None
    criteria: dict[str, str] = {}

    @field_validator("criteria", mode="before")
    @classmethod
    def _criteria_can_be_judged(cls, criteria: Any) -> Any:
        errors = []
        for metric, text in criteria.items() if isinstance(criteria, dict) else ():
            try:
                cls._check_metric(str(metric))
                Criterion.parse(str(text))
            except ValueError as error:
                errors.append(
                    InitErrorDetails(type="value_error", loc=(str(metric),), input=text, ctx={"error": error})
                )
        if errors:
            raise ValidationError.from_exception_data(cls.__name__, errors)
        return criteria

    @classmethod
    def _check_metric(cls, name: str) -> None:
        if name not in cls.METRICS:
            near = nearest(name, cls.METRICS, cutoff=0.5)
            hint = f"did you mean `{near}`?" if near else f"use one of {', '.join(cls.METRICS)}"
            raise ValueError(f"this evaluator has no metric `{name}`: {hint}")

    def covers(self, item: Item) -> bool:
        named = self.questions is None or item.question_id.casefold() in {q.strip().casefold() for q in self.questions}
        return named and item.type in (self.types or self.DEFAULT_TYPES)

    @abstractmethod
    def examine(self, case: Case) -> None:
        """Write findings on the replies to the items that this test covers."""

    @abstractmethod
    def leave_unscored(self, case: Case, cause: str) -> None:
        """Record why `examine` failed on a document."""

    @abstractmethod
    def measure(self, risk: str, findings: Findings, basis: Basis) -> TestResult:
        """Compute the test's figures from stored findings, with no model."""
