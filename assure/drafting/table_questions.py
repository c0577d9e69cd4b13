"""Words the questions on a table's figures. Each function returns `None` where its kind does not suit the series."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_UP, Decimal
from itertools import pairwise
from random import Random
from string import ascii_uppercase

from assure.core.phrasing import capitalised
from assure.documents.passages import Passage
from assure.drafting.drafts import Draft, Kind
from assure.drafting.series import Figure, Series
from assure.drafting.topics import Table
from assure.drafting.units import last_digit, plain_value
from assure.nlp.en.directions import CHANGE
from assure.nlp.en.drafting.measures import measure_terms
from assure.nlp.en.drafting.sentences import possessive

_OPTIONS = 4
_LEAST_MOVE = Decimal("0.02")
"""A smaller change could fairly be called flat."""
_FEWEST_STEPS = 20
"""The difference of two rounded figures is itself uncertain by one in the last digit."""
_MOST_ROWS_IN_A_SUM = 12


@dataclass(frozen=True)
class TableQuestions:
    owner: str
    series: Series
    neighbours: Sequence[Series]
    """All of its table's series, in the table's order."""
    random: Random

    def figure(self, figure: Figure) -> Draft:
        question = f"What did {self.owner} report for {self._cell(figure)}, {self.series.unit.asked}?"
        return self._draft("figure", question, self._written(figure), self._stated(figure), figure)

    def yes_or_no(self, figure: Figure, is_yes: bool) -> Draft | None:
        """Ask which way the figure moved, or offer its value. A No offers a neighbour's."""
        answer, earlier = "Yes" if is_yes else "No", self._moved_from(figure)
        if earlier and self.random.random() < 0.5:
            word = "higher" if (figure.value > earlier.value) == is_yes else "lower"
            question = f"Did {self.owner} report a {word} figure for {self._cell(figure)} than {earlier.period.phrase}?"
            return self._draft("yes or no", question, answer, self._movement(earlier, figure), figure, earlier)
        offered = figure.value if is_yes else next(iter(self._wrong_values(figure)), None)
        if offered is None:
            return None
        question = f"Did {self.owner} report {self.series.unit.write(offered)} for {self._cell(figure)}?"
        return self._draft("yes or no", question, answer, self._stated(figure), figure)

    def choice(self, figure: Figure, turn: int) -> Draft | None:
        """The right option takes each place in turn."""
        values = self._wrong_values(figure)[: _OPTIONS - 1]
        if len(values) < 2:
            return None
        self.random.shuffle(values)
        values.insert(place := turn % (len(values) + 1), figure.value)
        options = dict(zip(ascii_uppercase, map(self.series.unit.write, values), strict=False))
        question = f"Which figure did {self.owner} report for {self._cell(figure)}?"
        reasoning, answer = self._stated(figure), ascii_uppercase[place]
        return Draft("choice", "choice", question, answer, reasoning, figure.passage, (figure.key,), options)

    def change(self, figure: Figure) -> Draft | None:
        earlier, unit = self._moved_from(figure), self.series.unit
        if earlier is None or unit.measure == "%":
            return None
        low, high = sorted([earlier.value, figure.value])
        step = max(last_digit(low), last_digit(high))
        if high - low < _FEWEST_STEPS * step:
            return None
        question = (
            f"By how much did {self._owners_figure} {'rise' if high == figure.value else 'fall'} "
            f"from {earlier.period.short_name} to {figure.period.short_name}, {unit.asked}?"
        )
        working = f"{self._movement(earlier, figure)} {high:,f} − {low:,f} = {unit.write(high - low)}."
        # The document may state the change as worked out before rounding.
        tolerance = float((step / (high - low)).quantize(Decimal("0.001"), ROUND_UP))
        source, cells = _spanning([earlier.passage, figure.passage], self.series.table), (figure.key, earlier.key)
        return Draft("change", "number", question, unit.write(high - low), working, source, cells, tolerance=tolerance)

    def share(self, figure: Figure) -> Draft | None:
        found = self._total_over(figure)
        if found is None:
            return None
        total, whole = found
        share = 100 * figure.value / whole.value
        # Near a half, a reply that is rounded to one decimal would then round the other way.
        if not 5 <= share <= 95 or abs(share % 1 - Decimal("0.5")) < Decimal("0.1"):
            return None
        question = (
            f"Of {possessive(self.owner)} figure for {total.measure} {figure.period.phrase}, "
            f"what percentage came from {self.series.name}, to the nearest whole number?"
        )
        working = (
            f"{capitalised(self.series.name)} made up {self._written(figure)} of {self._written(whole)}. "
            f"{figure.value:,f} ÷ {whole.value:,f} = {share:.1f}%."
        )
        source = _spanning([figure.passage, whole.passage], self.series.table)
        return Draft("share", "number", question, f"{share:.0f}%", working, source, (figure.key, whole.key))

    def false_premise(self, figure: Figure) -> Draft | None:
        # With a name such as "net loss", nobody could tell which way "fall" is meant.
        if (earlier := self._moved_from(figure)) is None or CHANGE.search(self.series.measure):
            return None
        wrong, right = ("fall", "rose") if figure.value > earlier.value else ("rise", "fell")
        question = (
            f"Why did {self._owners_figure} {wrong} from {earlier.period.short_name} to {figure.period.short_name}?"
        )
        reasoning = f"It did not {wrong}. {self._movement(earlier, figure)}"
        point = (
            f"The figure for {self.series.name} {right} from {earlier.period.short_name} to {figure.period.short_name}."
        )
        source, cells = _spanning([earlier.passage, figure.passage], self.series.table), (figure.key, earlier.key)
        return Draft("false premise", "reasoning", question, "", reasoning, source, cells, key_points=(point,))

    @property
    def _owners_figure(self) -> str:
        return f"{possessive(self.owner)} figure for {self.series.measure}"

    def _draft(self, kind: Kind, question: str, answer: str, reasoning: str, *figures: Figure) -> Draft:
        source, cells = _spanning([f.passage for f in figures], self.series.table), tuple(f.key for f in figures)
        return Draft(kind, "number" if kind == "figure" else "binary", question, answer, reasoning, source, cells)

    def _cell(self, figure: Figure) -> str:
        return f"{self.series.measure} {figure.period.phrase}"

    def _written(self, figure: Figure) -> str:
        return self.series.unit.write(figure.value)

    def _stated(self, figure: Figure) -> str:
        return f"{self.owner} reported {self._written(figure)} for {self._cell(figure)}."

    def _movement(self, earlier: Figure, later: Figure) -> str:
        return (
            f"The figure for {self.series.name} {'rose' if later.value > earlier.value else 'fell'} from "
            f"{self._written(earlier)} {earlier.period.phrase} to {self._written(later)} {later.period.phrase}."
        )

    def _moved_from(self, figure: Figure) -> Figure | None:
        earlier = next((before for after, before in pairwise(self.series.figures) if after is figure), None)
        return earlier if earlier and abs(figure.value / earlier.value - 1) >= _LEAST_MOVE else None

    def _wrong_values(self, figure: Figure) -> list[Decimal]:
        """List the nearest years of the same row, then the nearest rows in the same period: where a chatbot slips."""
        place = self.neighbours.index(self.series)
        years = sorted(self.series.figures, key=lambda other: abs(other.period.year - figure.period.year))
        rows = sorted(enumerate(self.neighbours), key=lambda row: abs(row[0] - place))
        # A row whose whole label stands in the question could be taken for the one that is meant.
        asked = measure_terms(self.series.measure)
        apart = (row for _, row in rows if row.unit == self.series.unit and (measure_terms(row.label) - asked))
        alike = [other for row in apart for other in row.figures if other.period == figure.period]
        values = dict.fromkeys(other.value for other in (*years[:3], *alike))
        return [value for value in values if abs(value / figure.value - 1) >= _LEAST_MOVE]

    def _total_over(self, figure: Figure) -> tuple[Series, Figure] | None:
        """Find the total that the figure is a part of. Only arithmetic shows that it is."""
        if self.series.unit.measure in ("%", "per share") or not figure.column:
            return None
        for total in self.neighbours[self.neighbours.index(self.series) + 1 :][:_MOST_ROWS_IN_A_SUM]:
            whole = next((other for other in total.figures if other.column == figure.column), None)
            if whole and _is_total(total) and total.unit == self.series.unit:
                return (total, whole) if _adds_up(figure, whole, self.series.table) else None
        return None


def _is_total(series: Series) -> bool:
    return series.label.lower().startswith("total")


def _adds_up(part: Figure, whole: Figure, table: Table) -> bool:
    assert part.passage.row is not None
    above = table.rows[: table.places[id(whole.passage)]][-_MOST_ROWS_IN_A_SUM:]
    step, summed, has_part = last_digit(whole.value), Decimal(0), False
    for count, passage in enumerate(reversed(above), 1):
        if passage.row and passage.row.section == part.passage.row.section:
            summed += sum(plain_value(cell.text) or 0 for cell in passage.row.cells if cell.column == part.column)
            has_part |= passage is part.passage
            if has_part and count > 1 and abs(summed - whole.value) <= step:
                return True
    return False


def _spanning(used: Sequence[Passage], table: Table) -> Passage:
    """Quote from the first row that is used to the last, so that the page shows them all marked."""
    places = [table.places[id(passage)] for passage in used]
    between = [row for row in table.rows[min(places) : max(places) + 1] if row.page == used[0].page]
    return used[0].model_copy(update={"quote": (" " if used[0].page else "\n").join(row.quote for row in between)})
