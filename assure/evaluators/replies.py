"""What the tests of single replies share: refusals, counts, and the step from scores to figures."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from assure.core.findings import Findings
from assure.core.items import CLOSED_TYPES, Item
from assure.core.metrics import Basis, Breakdown, Counts, Matrix, Metric, Remark, TestResult
from assure.core.responses import Response
from assure.core.review import Subject
from assure.evaluators.base import Case, Evaluator
from assure.evaluators.runs import Runs, count_runs, sort_runs, variants_of
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.refusals import is_refusal
from assure.stats.correction import Correction
from assure.stats.scores import Assumption, Outcome, Scores, breakdown, grouped, value_of
from assure.stats.verdicts import Assessor


class ReplyEvaluator(Evaluator):
    """A subclass writes `examine` and `score`."""

    SUBJECT: ClassVar[Subject | None] = None
    """The findings that its figures rest on, which people can check."""
    CORRECTED: ClassVar[dict[str, str]] = {}
    """The metrics that are sums of those findings, which a sample can correct, with the outcome that each counts."""
    VARIANT_METRIC: ClassVar[str | None] = None
    """Given only where variants were asked, or a criterion names it."""

    @abstractmethod
    def score(self, runs: Runs, assumed: Assumption) -> Scores:
        """One item's scores on the question as written."""

    def score_variants(self, runs: Runs, assumed: Assumption) -> Scores:
        """One item's score on `VARIANT_METRIC`."""
        return {}

    def is_scored(self, response: Response) -> bool:
        return self.evaluator not in response.failures

    def rests_on_judge(self, response: Response) -> bool:
        return self.SUBJECT is not None

    def unscored_findings(self, response: Response) -> int:
        return 0

    def remarks(self, runs: Runs) -> Iterator[Remark]:
        yield from ()

    def matrices(self, items: Sequence[Runs]) -> list[Matrix]:
        return []

    def covered(self, case: Case) -> list[tuple[Item, Response]]:
        items = {item.key: item for item in case.items if self.covers(item)}
        return [(items[response.item_key], response) for response in case.responses if response.item_key in items]

    def replies(self, case: Case) -> list[tuple[Item, Response]]:
        """The replies that this test covers, each marked as a refusal or not."""
        covered = self.covered(case)
        for item, response in covered:
            if item.type not in CLOSED_TYPES:
                response.refusal = is_refusal(response.text)
            elif response.answer_read_by is None:
                response.refusal = read_answer(item.as_asked(response.variant), response.text).refusal
        return covered

    def leave_unscored(self, case: Case, cause: str) -> None:
        for _, response in self.covered(case):
            response.failures[self.evaluator] = cause

    def measure(self, risk: str, findings: Findings, basis: Basis) -> TestResult:
        items = self._items(findings)
        scores = self._scores(items, None)
        return TestResult(
            risk=risk,
            evaluator=self.evaluator,
            version=self.VERSION,
            metrics=self._assess(items, scores, basis),
            counts=self._counts(items),
            variant_counts=count_runs(variants_of(items)) if self.VARIANT_METRIC in scores else None,
            by_item=breakdown(scores, "document", "question_id"),
            by_question=breakdown(scores, "question_id"),
            by_document=breakdown(scores, "document"),
            by_variant=self._by_variant(items),
            matrices=self.matrices(items),
            remarks=[remark for runs in items for remark in self.remarks(runs)],
        )

    def assess(self, findings: Findings, basis: Basis, correction: Correction | None = None) -> dict[str, Metric]:
        """The metrics alone."""
        items = self._items(findings)
        return self._assess(items, self._scores(items, None), basis, correction)

    def _assess(
        self, items: Sequence[Runs], scores: Scores, basis: Basis, correction: Correction | None = None
    ) -> dict[str, Metric]:
        counts = self._counts([*items, *variants_of(items)] if self.VARIANT_METRIC else items)
        metrics = Assessor(self.criteria, basis, counts, correction).assess(
            lambda assumed: scores if assumed is None else self._scores(items, assumed)
        )
        judged = any(self.rests_on_judge(response) for runs in items for response in runs.scored)
        for name, metric in metrics.items():
            metric.provisional = judged and metric.value is not None and name != "refusal_rate"
        return metrics

    def _items(self, findings: Findings) -> list[Runs]:
        return sort_runs(filter(self.covers, findings.items), findings, self.is_scored)

    def _counts(self, items: Sequence[Runs]) -> Counts:
        counts = count_runs(items)
        counts.unscored_findings = sum(self.unscored_findings(r) for runs in items for r in runs.scored + runs.unscored)
        return counts

    def _scores(self, items: Sequence[Runs], assumed: Assumption) -> Scores:
        with_variants = self.VARIANT_METRIC in self.criteria or any(runs.variants for runs in items)
        scores: Scores = {name: [] for name in self.METRICS if with_variants or name != self.VARIANT_METRIC}
        for runs in items:
            found = self.score(runs, assumed) | (self.score_variants(runs, assumed) if runs.variants else {})
            found["refusal_rate"] = runs.share(lambda response: [Outcome(response.refusal)], assumed)
            for name, some in found.items():
                scores[name] += some
        return scores

    def _by_variant(self, items: Sequence[Runs]) -> list[Breakdown]:
        if (metric := self.VARIANT_METRIC) is None:
            return []
        alone = [
            (name, score)
            for runs in items
            for name, variant in runs.variants.items()
            for score in self.score_variants(replace(runs, variants={name: variant}), None).get(metric, [])
        ]
        return [
            Breakdown(variant=name, values={metric: value_of(metric, [score for _, score in scores])})
            for name, scores in grouped(alone, lambda pair: pair[0]).items()
        ]
