"""From the figure that the rows give to the headline: the sample's correction, and the bounds.

The formulas follow `stats.correction` and `stats.bounds`.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from assure.core.audit import AuditData
from assure.core.grouping import grouped
from assure.core.reducers import Share
from assure.report.workbook.cells import RUN, label_words, run_cells
from assure.report.workbook.formulas import (
    BLANK,
    Formula,
    beta_quantile,
    count,
    formula,
    highest,
    lowest,
    middle,
    root,
    sum_of_products,
    sum_of_squares,
    total,
    when,
)
from assure.report.workbook.workings.measures import Measure
from assure.report.workbook.workings.runs import is_one_of
from assure.report.workbook.workings.tables import workings
from assure.stats.bounds import CONFIDENCE, Interval
from assure.stats.metrics import Statistics
from assure.stats.reducers import reduce
from assure.stats.sampling import Reviewable, Sample
from assure.stats.stages import Stage
from assure.stats.strata import Correction
from assure.stats.values import Contribution

_MEASURE, _STRATUM = {"Test and measure": 34}, {"The judge said": 44}
_UNSEEN, _COUNTED, _LEAST, _MOST = "Weight outside the sample", "Counted in the rows", "Least rate", "Greatest rate"
_RATE, _SIZE, _AMOUNT, _ITEMS = "Reviewers’ rate", "Labels’ worth", "Change to the sum", "Change to the items"
_SHARE, _BELOW, _ABOVE = "Share of the figure", "Margin below", "Margin above"
_WEIGHT, _COUNTS, _VOID = "Speaks for", "Counts", "Nothing to score"
_NOTHING = 1e-9


class Headline(NamedTuple):
    value: Formula
    bounds: tuple[Formula, Formula] | None = None
    """Of a rate. Those of a mean are not worked out again."""


class Headlines:
    def __init__(self, judged: AuditData) -> None:
        self._judged_data = judged
        purpose = "Step 4: each blind label, with the weight of the unlabelled scores that it speaks for."
        columns = _MEASURE | _STRATUM | RUN | {"Blind label": 14, _WEIGHT: 11}
        self.labels = workings("of the sample", purpose, columns, 2)
        purpose = "Step 5: scores outside the sample are counted at the rate that reviewers found among their like."
        headings = [_UNSEEN, _COUNTED, _LEAST, _MOST, _RATE, _SIZE, _AMOUNT, _ITEMS, _SHARE, _BELOW, _ABOVE]
        self.strata = workings("of the correction", purpose, _MEASURE | _STRATUM | dict.fromkeys(headings, 12), 2)
        purpose = "Step 6: each rate, corrected where the sample corrects it, and its bounds at the effective size."
        headings = ["Sum over items", "Items", "Value", "Effective size", _BELOW, _ABOVE, "Low", "High"]
        self.bounds = workings("of the bounds", purpose, _MEASURE | dict.fromkeys(headings, 12), 1)

    @cached_property
    def _statistics(self) -> Statistics:
        """The basis decides verdicts only, and none is asked for here."""
        return Statistics(self._judged_data, "bounds")

    def headline(self, measure: Measure, from_rows: Formula) -> Headline:
        metric, share = measure.test.result.metrics[measure.name], measure.definition.reducer
        if not measure.definition.percent or not metric.effective_size:
            return Headline(from_rows)
        row, put, strata = self.bounds.add_row(measure.heading), self.bounds.put, list[int]()
        stage = Stage(measure.test.planned, measure.items)
        if (
            metric.reviewed
            and isinstance(share, Share)
            and (correction := self._statistics.correction(stage, measure.name))
        ):
            strata, from_rows = self._corrected(measure, share, correction, row, from_rows)
        value = put(row, "Value", from_rows, "share")
        size = put(row, "Effective size", metric.effective_size, "decimal")
        ends = []
        for heading, margin in zip((_BELOW, _ABOVE), _margins(value, size), strict=True):
            own = put(row, heading, when(value.equals(BLANK), BLANK, margin), "share")
            ends.append(root(sum_of_squares(own, self.strata.cells(strata, heading))) if strata else own)
        low = put(row, "Low", when(value.equals(BLANK), BLANK, highest(value - ends[0], 0)), "share")
        high = put(row, "High", when(value.equals(BLANK), BLANK, lowest(value + ends[1], 1)), "share")
        return Headline(value, (low, high))

    def _corrected(
        self, measure: Measure, share: Share, correction: Correction, row: int, from_rows: Formula
    ) -> tuple[list[int], Formula]:
        """Write the strata. Returns their rows, and the corrected figure."""
        values = [value for runs in measure.items for value in reduce(share, measure.unit, runs, None)]
        parts = {part.score: part for value in values for part in value.contributions}
        sample, judged = correction.sample, []
        covered = (each for each in sample.population.values() if each.response.item_key in correction.covered)
        scores = (each for each in covered if not each.is_dismissed)
        for name, some in grouped(scores, lambda each: each.stratum).items():
            if unseen := [parts[each.key] for each in some if each.key in parts and each.key not in sample.labels]:
                judged.append(self._judged(measure, name, unseen, correction))
                self._labelled(measure, share, [each for each in some if each.key in sample.labels], sample, judged[-1])
        interval = correction.interval(share.labels, values)
        rows = judged + self._dismissed(measure, interval, len(judged))
        if not rows:
            return [], from_rows
        by_item, cell = measure.steps.items.column(measure.heading), self.strata.cell
        amount = self.bounds.put(row, "Sum over items", total(by_item, self.strata.cells(rows, _AMOUNT)), "decimal")
        items = self.bounds.put(row, "Items", count(by_item) + total(self.strata.cells(rows, _ITEMS)), "decimal")
        items = highest(items, _NOTHING)
        for stratum in judged:
            self.strata.put(stratum, _SHARE, cell(stratum, _UNSEEN) / items, "share")
        for stratum in rows:
            margins = _margins(cell(stratum, _RATE), cell(stratum, _SIZE))
            for heading, margin in zip((_BELOW, _ABOVE), margins, strict=True):
                self.strata.put(stratum, heading, cell(stratum, _SHARE) * margin, "share")
        return rows, middle(0, amount / items, 1)

    def _judged(self, measure: Measure, name: str, unseen: Sequence[Contribution], correction: Correction) -> int:
        """Overrides outside the sample only limit what the stratum's rate can be."""
        row, weight = self.strata.add_row(measure.heading, label_words(name)), sum(part.share for part in unseen)
        overridden = [part for part in unseen if part.score in correction.settled]
        self.strata.put(row, _UNSEEN, weight, "decimal")
        self.strata.put(row, _COUNTED, sum(part.share for part in unseen if part.counts), "decimal")
        self.strata.put(row, _LEAST, sum(part.share for part in overridden if part.counts) / weight, "share")
        self.strata.put(row, _MOST, 1 - sum(part.share for part in overridden if not part.counts) / weight, "share")
        return row

    def _labelled(self, measure: Measure, share: Share, scores: Sequence[Reviewable], sample: Sample, row: int) -> None:
        """Write a stratum's labels, and what they make of it. With none it keeps the judge's rate."""
        labels, rows = self.labels, []
        for each in scores:
            if (weight := sample.stands_for[each.key] - sample.weights[each.key]) > 0:
                rows.append(at := labels.add_row(measure.heading, label_words(each.stratum), *run_cells(each.score)))
                given = labels.put(at, "Blind label", label_words(sample.by_people[each.key]))
                labels.put(at, _WEIGHT, weight, "decimal")
                labels.put(at, _COUNTS, when(is_one_of(given, share.labels), 1, 0))
                labels.put(at, _VOID, when(is_one_of(given, measure.unit.counted_labels), 0, 1))
        unseen, counted, least, most = (self.strata.cell(row, name) for name in (_UNSEEN, _COUNTED, _LEAST, _MOST))
        rate, size, void = counted / unseen, formula(0), None
        if rows:
            weights, counts, voids = (labels.cells(rows, heading) for heading in (_WEIGHT, _COUNTS, _VOID))
            rate = middle(least, sum_of_products(weights, counts) / total(weights), most)
            size = total(weights) * total(weights) / sum_of_squares(weights)
            void = sum_of_products(weights, voids) / total(weights)
        rate = self.strata.put(row, _RATE, rate, "share")
        self.strata.put(row, _SIZE, size, "decimal")
        self.strata.put(row, _AMOUNT, unseen * rate - counted, "decimal")
        self.strata.put(row, _ITEMS, void and 0 - unseen * lowest(void, most - rate), "decimal")

    def _dismissed(self, measure: Measure, interval: Interval, judged: int) -> list[int]:
        """These inputs are our values, since each depends on the reply and the item that the text would join."""
        rows = []
        for index, stratum in enumerate(interval.strata[judged:]):
            name = f"no claim or a refusal, and may {'lower' if index % 2 else 'raise'} the figure"
            rows.append(row := self.strata.add_row(measure.heading, name))
            self.strata.put(row, _RATE, stratum.rate, "share")
            self.strata.put(row, _SIZE, stratum.labels, "decimal")
            self.strata.put(row, _SHARE, stratum.share, "share")
        for heading, change in zip((_AMOUNT, _ITEMS), interval.from_dismissed, strict=True) if rows else ():
            self.strata.put(rows[0], heading, change, "decimal")
        return rows


def _margins(rate: Formula, size: Formula) -> tuple[Formula, Formula]:
    """From a rate down to its exact binomial lower bound, and up to its upper one."""
    hits, misses = rate * size, (1 - rate) * size
    low = when(hits > _NOTHING, beta_quantile(1 - CONFIDENCE, hits, misses + 1), 0)
    high = when(misses > _NOTHING, beta_quantile(CONFIDENCE, hits + 1, misses), 1)
    return rate - low, high - rate
