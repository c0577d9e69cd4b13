"""A source file, with what drafting needs to know of it as a whole."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from assure.documents.passages import Passage
from assure.documents.units import scale_of
from assure.nlp.en.drafting.captions import Casing
from assure.nlp.en.drafting.periods import periods_in
from assure.nlp.en.sentences import sentences

_HIGHLIGHT = re.compile(r"[A-Z][a-z]+ed |[\d.]+% of ")


class Sentence(NamedTuple):
    text: str
    opens_paragraph: bool
    quoted: Passage
    """Its passage, with the sentence alone as the quote."""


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
    def sentences(self) -> list[Sentence]:
        """The whole sentences of each paragraph that has a digit."""
        found = []
        for passage, following in zip_longest(self.passages, self.passages[1:]):
            if passage.row or not re.search(r"\d", passage.text):
                continue
            # A highlight has no full stop. Nor has a title, or a sentence that breaks off.
            is_whole = bool(passage.heading and _HIGHLIGHT.match(passage.text))
            is_whole &= not (following and following.text[0].islower())
            said, printed = sentences(passage.text), sentences(passage.quote)
            quotes = printed if len(said) == len(printed) else [passage.quote] * len(said)
            found += [
                Sentence(text, not place, passage.model_copy(update={"quote": quote}))
                for place, (text, quote) in enumerate(zip(said, quotes, strict=True))
                if re.match(r"[A-Z]|[\d.]+% of ", text) and (text.endswith(".") or (len(said) == 1 and is_whole))
            ]
        return found

    @cached_property
    def lines(self) -> set[tuple[str, int | None]]:
        """Each passage's text with its page. A heading from an earlier page may have ceased to apply."""
        return {(passage.text, passage.page) for passage in self.passages if not passage.row}

    @cached_property
    def casing(self) -> Casing:
        return Casing(passage.text for passage in self.passages if not passage.row)

    @cached_property
    def has_scales(self) -> bool:
        """Whether any table is in thousands or millions. If so, money with no scale may have lost it."""
        return any(passage.row and scale_of(passage.row.unit) for passage in self.passages)
