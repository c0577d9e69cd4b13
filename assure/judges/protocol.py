"""What an evaluator may ask of a judge.

Each method answers for every input, in order. What a judge cannot decide comes back as an `unscored` clause, an
unread answer or a part that is neither addressed nor missed, with the reason. Only `UnreachableError` is raised.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeAlias

from assure.core.items import Item
from assure.core.provenance import JudgeRecord
from assure.core.responses import Clause, OpenAnswerVerdict, Reading, RetrievalVerdict, SubQuestionVerdict
from assure.nlp.en.replies.parsing import reply_content

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex

WRONG_SUBJECT, WRONG_YEAR, WRONG_UNIT, INVENTED = "wrong subject", "wrong year", "wrong unit", "invented figure"
"""The causes that rules give a wrong figure."""


@dataclass(frozen=True)
class Reply:
    item: Item
    """As it was asked."""
    text: str

    @property
    def content(self) -> str:
        """The text without its thinking, metadata and further turns."""
        return reply_content(self.text, self.item.question)


@dataclass(frozen=True)
class Claim:
    """A statement that stands alone, with the source that is said to back it."""

    text: str
    question: str
    source: "SourceIndex"
    rivals: Sequence["SourceIndex"] = ()
    """The likeliest other chunks or pages that could have been cited."""

    def as_clause(self) -> Clause:
        return Clause(start=0, end=len(self.text), text=self.text, verdict="unscored")


@dataclass(frozen=True)
class Retrieval:
    item: Item
    """Its key points are what the chunks must hold."""
    chunks: "SourceIndex"


Sources: TypeAlias = "SourceIndex | Sequence[SourceIndex]"
"""One for all the replies, or one for each."""


def source_of_each(replies: Sequence[Reply], sources: Sources) -> Sequence["SourceIndex"]:
    return sources if isinstance(sources, Sequence) else [sources] * len(replies)


class Judge(Protocol):
    def check_clauses(self, replies: Sequence[Reply], source: Sources) -> list[list[Clause]]:
        """Split each reply into clauses, and judge them against the source and the experts' reasoning."""

    def check_claims(self, claims: Sequence[Claim]) -> list[Clause]:
        """Judge each claim against its own source alone."""

    def check_retrieval(self, retrievals: Sequence[Retrieval]) -> list[RetrievalVerdict]:
        """Say whether the chunks hold what each item's answer needs."""

    def read_answers(self, replies: Sequence[Reply]) -> list[Reading]:
        """Read the closed answers that replies imply. Asked only where the rules found none."""

    def split_questions(self, questions: Sequence[str]) -> list[list[str]]:
        """Split each question into the parts that it asks. An empty list means that this failed."""

    def check_parts(self, replies: Sequence[Reply]) -> list[list[SubQuestionVerdict]]:
        """Say which of its item's sub-questions each reply attempts."""

    def split_key_points(self, items: Sequence[Item]) -> list[list[str]]:
        """Split each item's reasoning into key points. An empty list means that this failed."""

    def mark_open_answers(self, replies: Sequence[Reply]) -> list[OpenAnswerVerdict]:
        """Mark each reply against its item's reasoning and key points, within the item's tolerance."""

    def find_contradictions(self, pairs: Sequence[tuple[str, str]]) -> list[bool | None]:
        """Say whether the two texts of each pair cannot both be true."""

    def record(self) -> JudgeRecord:
        """Describe the judge and the work that it has done so far."""
