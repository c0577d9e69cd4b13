"""One statement beside one source: the evidence that the models read, and the signals that a decision weighs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.documents.search import Hit, SourceIndex
from assure.judges.local.backing.overlap import overlap
from assure.judges.local.evidence import ClaimEvidence, gather_evidence
from assure.judges.local.open_answers.points import ReadOdds, Row
from assure.judges.local.owner import as_the_source_says
from assure.judges.local.signals import signals, with_large_reading


@dataclass(frozen=True, eq=False)
class Backing:
    claim: str
    asked: str
    source: SourceIndex

    @cached_property
    def statement(self) -> str:
        return as_the_source_says(self.claim, self.asked, self.source)

    @cached_property
    def question(self) -> str:
        return as_the_source_says(self.asked, self.asked, self.source)

    @cached_property
    def hits(self) -> list[Hit]:
        return self.source.find([(self.statement, self.question)])[0] if self.source.pieces else []

    @cached_property
    def evidence(self) -> ClaimEvidence:
        return gather_evidence(self.statement, self.hits, self.source)

    @cached_property
    def overlap(self) -> Row:
        return overlap(self.statement, self.question, self.source)


def rows_of(backings: Sequence[Backing], read: ReadOdds) -> list[Row]:
    small = read("small", [(each.evidence.brief_premise, each.statement) for each in backings])
    large = read("large", [(each.evidence.full_premise, each.statement) for each in backings])
    return [
        with_large_reading(each.overlap | signals(each.evidence) | first, second)
        for each, first, second in zip(backings, small, large, strict=True)
    ]
