"""The base class of every evaluator, and the batch of replies that it is given."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import ValidationError, field_validator
from pydantic_core import InitErrorDetails

from assure.core.contexts import Context
from assure.core.conversations import Conversation
from assure.core.declarations import Declaration, EvaluatorSettings, PlannedTest
from assure.core.grouping import grouped
from assure.core.items import Item, ItemKey
from assure.core.phrasing import nearest
from assure.core.provenance import DocumentRecord
from assure.core.responses import Response, Run
from assure.core.scores import Score
from assure.documents.passages import Passage
from assure.judges.protocol import Judge
from assure.models.loader import Models
from assure.nlp.en.replies.parsing import reply_content
from assure.stats.criteria import Criterion

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

CapturedReplies = Sequence[tuple[Item, Response, Sequence[Context] | None]]
_FEW_PAGES = 0.05
"""The share of a file's pages that may be covers and dividers."""


@dataclass(frozen=True)
class Batch:
    """What one test covers of one document."""

    items: Mapping[ItemKey, Item]
    responses: Sequence[Response]
    conversations: Sequence[Conversation]
    scores: Sequence[Score]
    """Those that earlier tests gave on this document. Tests of closed answers run first."""
    judge: Judge
    models: Models
    source: Callable[[], "SourceIndex"]
    """Reads and indexes the document on the first call."""
    chunks: Mapping[str, Context] = field(default_factory=dict)
    """The audit's contexts, by id."""
    files: Sequence[DocumentRecord] = ()
    """The source files of all the audit's documents."""
    read: Callable[[DocumentRecord], list[Passage]] = field(default=lambda file: [], compare=False)

    def item(self, run: Run) -> Item:
        """The question and the ground truth of a reply or a conversation."""
        return self.items[run.item_key]

    @property
    def is_source_whole(self) -> bool:
        """Whether `source` has all that the document says: no scan is unread, and hardly a page is a picture."""
        documents = {key.document for key in self.items}
        return not any(
            file.scanned_pages or file.attachments or len(file.pages_without_text) > _FEW_PAGES * (file.pages or 0)
            for file in self.files
            if file.document in documents
        )

    def contexts(self, response: Response) -> list[Context] | None:
        """The chunks that were retrieved for a reply, if the declaration asks for them and they were recorded."""
        return contexts_of(response, self.chunks)

    def content(self, response: Response) -> str:
        """The reply as the parser leaves it: Markdown, without thinking, metadata and further turns."""
        return reply_content(response.text, self.item(response).as_asked(response.variant).question)


def contexts_of(response: Response, chunks: Mapping[str, Context]) -> list[Context] | None:
    return None if response.context_ids is None else [chunks[id] for id in response.context_ids]


def pairs_of(responses: Iterable[Response]) -> list[tuple[Response, Response]]:
    """List what a unit of pairs scores: each two answers to an item, of which one at least is to it as written."""
    by_item = grouped((response for response in responses if not response.refusal), lambda each: each.item_key)
    pairs = (pair for replies in by_item.values() for pair in combinations(replies, 2))
    return [(first, second) for first, second in pairs if None in (first.variant, second.variant)]


class Evaluator(EvaluatorSettings):
    """Turns replies into scores. A subclass sets `DECLARATION` and writes `score`; its fields are its plan options."""

    DECLARATION: ClassVar[Declaration]

    evaluator: str = ""

    @abstractmethod
    def score(self, batch: Batch) -> Iterable[Score]:
        """Score every reply in the batch. One that gets no score is counted as unscored."""

    @property
    def declaration(self) -> Declaration:
        """Override it where an option changes what the test needs."""
        return self.DECLARATION

    def survey(self, replies: CapturedReplies) -> Iterable[str]:
        """Look over all the test's replies before any is scored, with no model. `assure check` prints what it says."""
        return ()

    def planned(self) -> PlannedTest:
        """This test as plain data, which the results store and which needs no plug-in to read."""
        declaration, options = self.declaration, type(self).model_fields.keys() - EvaluatorSettings.model_fields.keys()
        settings = self._as_json(None) | {"evaluator": declaration.name}
        return PlannedTest(**settings, declaration=declaration, defaults=type(self).model_construct()._as_json(options))

    def _as_json(self, fields: set[str] | None) -> dict[str, Any]:
        """Sets are sorted, or the lock would take another order for a change."""
        values = self.model_dump(mode="json", include=fields)
        return {k: sorted(v, key=str) if isinstance(getattr(self, k, None), Set) else v for k, v in values.items()}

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
        metrics = cls.DECLARATION.metrics
        if name not in metrics:
            near = nearest(name, metrics, cutoff=0.5)
            hint = f"did you mean `{near}`?" if near else f"use one of {', '.join(metrics)}"
            raise ValueError(f"this evaluator has no metric `{name}`: {hint}")
