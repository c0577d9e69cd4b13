"""Drafts questions that a document does not answer, and searches all of it to be sure."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from assure.core.grouping import grouped
from assure.core.phrasing import counted, listed
from assure.drafting.drafts import Draft, Reason, UnfitError
from assure.drafting.series import Series
from assure.drafting.source import SourceFile
from assure.nlp.en.drafting.measures import USUAL_MEASURES, UsualMeasure, measure_terms
from assure.nlp.en.drafting.periods import names_year, periods_in

_YEARS_BEFORE = (2, 3, 4)
"""The year just before a table's first can often be worked out, from an opening balance or a rate of change."""
_MOST_UNSEARCHED = 0.05


@dataclass(frozen=True)
class Absences:
    source: SourceFile
    pages: int
    pages_without_text: int
    _naming: dict[int, list[frozenset[str]]] = field(default_factory=dict)
    """The terms of each page that names a year."""

    def missing_year(self, series: Series) -> Draft | None:
        """Raise `UnfitError` if each earlier year is named in a table, or on a page that speaks of the measure."""
        if any(figure.period.span not in ("year", "day") for figure in series.figures):
            return None
        row = series.figures[-1].passage
        given = sorted({period.year for period in periods_in(row.text)} | {f.period.year for f in series.figures})
        words = measure_terms(series.label) or measure_terms(series.table.topic or "")
        year = next((given[0] - back for back in _YEARS_BEFORE if not self._may_give(words, given[0] - back)), None)
        if year is None or not self._is_searchable:
            raise UnfitError(Reason.MAY_BE_ANSWERED)
        question = f"What did {self.source.owner} report for {series.measure} for {year}, {series.unit.asked}?"
        reasoning = f"The document does not give this figure for {year}. Its table has {listed(given)}.{self._caveat}"
        return Draft("unanswerable", "number", question, "unanswerable", reasoning, row, ())

    def missing_measures(self) -> Iterator[Draft]:
        text = "\n".join(text for text, _ in self._pages)
        for measure in USUAL_MEASURES if self.source.year and self._is_searchable else ():
            if not measure.signs.search(text):
                yield self._on(measure)

    def _on(self, measure: UsualMeasure) -> Draft:
        question = f"What did {self.source.owner} report for {measure.name} for {self.source.year}, {measure.unit}?"
        reasoning = f"The document does not mention {measure.name}.{self._caveat}"
        return Draft("unanswerable", "number", question, "unanswerable", reasoning, None, ())

    @property
    def _is_searchable(self) -> bool:
        """A cover or a divider may be a picture. More such pages could hold any answer."""
        return self.pages_without_text <= _MOST_UNSEARCHED * self.pages

    @property
    def _caveat(self) -> str:
        unsearched = f" {counted(self.pages_without_text, 'page')} with no text could not be searched."
        return unsearched if self.pages_without_text else ""

    @cached_property
    def _pages(self) -> list[tuple[str, frozenset[str]]]:
        """Each page's text and terms. A file with no pages counts as one."""
        pages = grouped(self.source.passages, lambda passage: passage.file_and_page).values()
        texts = [[f"{passage.heading} {passage.text}" for passage in page] for page in pages]
        return [("\n".join(page), frozenset().union(*map(measure_terms, page))) for page in texts]

    def _may_give(self, words: frozenset[str], year: int) -> bool:
        if year not in self._naming:
            self._naming[year] = [terms for text, terms in self._pages if names_year(text, year)]
        return year in self._years_in_tables or any(
            2 * len(words & terms) >= len(words) for terms in self._naming[year]
        )

    @cached_property
    def _years_in_tables(self) -> set[int]:
        rows = (passage.row for passage in self.source.passages if passage.row)
        headings = {cell.column for row in rows for cell in row.cells}
        return {period.year for heading in headings for period in periods_in(heading)}
