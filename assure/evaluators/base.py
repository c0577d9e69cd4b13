"""What every evaluator is: its options in the plan, a way to examine replies, and a way to measure the findings."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal

from assure.judges.protocol import Judge
from assure.models.shelf import Models
from assure.records.base import Record
from assure.records.conversations import Conversation
from assure.records.figures import TestResult
from assure.records.findings import Findings
from assure.records.items import Item, QuestionType
from assure.records.responses import Response, Similarity

if TYPE_CHECKING:
    from assure.sources.search import SourceIndex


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


class Evaluator(Record):
    VERSION: ClassVar[int]
    DEFAULT_TYPES: ClassVar[tuple[QuestionType, ...]]
    NEEDS_DOCUMENTS: ClassVar[bool] = False

    evaluator: str
    types: list[QuestionType] | None = None
    questions: list[str] | None = None
    criteria: dict[str, str] = {}

    def covers(self, item: Item) -> bool:
        named = self.questions is None or item.question_id.casefold() in {q.strip().casefold() for q in self.questions}
        return named and item.type in (self.types or self.DEFAULT_TYPES)

    @abstractmethod
    def examine(self, case: Case) -> None:
        """Write findings on the replies to the items that this test covers."""

    @abstractmethod
    def measure(self, risk: str, findings: Findings, basis: Literal["bounds", "observed"]) -> TestResult:
        """Compute the test's figures from stored findings, with no model."""
