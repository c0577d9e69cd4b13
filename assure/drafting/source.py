"""A source file, with what drafting needs to know of it as a whole."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from assure.documents.passages import Passage
from assure.documents.units import scale_of
from assure.nlp.en.drafting.captions import Casing
from assure.nlp.en.drafting.periods import periods_in


@dataclass(frozen=True)
class SourceFile:
    owner: str
    passages: Sequence[Passage]

    @cached_property
    def year(self) -> int | None:
        """The year that it reports on: the latest that most of its tables' rows reach, or else the most named."""
        rows = (row for passage in self.passages if (row := passage.row))
        across = ({period.year for cell in row.cells for period in periods_in(cell.column)} for row in rows)
        years = Counter(max(found) for found in across if len(found) > 1)
        named = (period.year for passage in self.passages for period in periods_in(passage.text))
        return next((year for year, _ in (years or Counter(named)).most_common(1)), None)

    @cached_property
    def casing(self) -> Casing:
        return Casing(passage.text for passage in self.passages if not passage.row)

    @cached_property
    def has_scales(self) -> bool:
        """Whether any table is in thousands or millions. If so, money with no scale may have lost it."""
        return any(passage.row and scale_of(passage.row.unit) for passage in self.passages)
