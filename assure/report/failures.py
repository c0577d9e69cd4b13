"""Each single thing that the system got wrong. What counts as a failure follows from a test's declaration."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import product

from assure.core.declarations import Declaration, MetricDefinition, PlannedTest, Unit
from assure.core.grouping import grouped
from assure.core.history import Severity
from assure.core.items import ItemKey
from assure.core.metrics import Remark, TestResult
from assure.core.reducers import Agreement, Mean, Refusals
from assure.core.responses import Gap, Response, RunKey
from assure.core.review import REJECTED, ReviewLabel
from assure.core.scores import Score, ScoreKey
from assure.report import wording
from assure.report.failure_details import detail_of, what_it_said
from assure.report.failure_record import CHANGING, DECLINED_TO_ANSWER, DECLINING, SENSITIVE, Failure
from assure.report.reasons import grounds_of, is_a_reviewers, readable, what_the_experts_say
from assure.results.model import Results
from assure.stats.criteria import Criterion
from assure.stats.key_doubts import items_in_doubt
from assure.stats.labels import as_reviewed
from assure.stats.reducers import identity, verdicts
from assure.stats.remarks import STABLY_WRONG, VARIANT_FLIPS, flagged_pairs, given, is_rate_of_faulty_pairs
from assure.stats.rulings import rulings_of
from assure.stats.runs import ItemRuns, ScoredRun, runs_of

__all__ = ["CHANGING", "DECLINING", "SENSITIVE", "Failure", "ReportedTest", "reported_tests"]


@dataclass(frozen=True, eq=False)
class ReportedTest:
    """One test with its result, and with its runs as reviewers' labels left them."""

    reference: str
    planned: PlannedTest
    result: TestResult
    impact: Severity
    items: dict[ItemKey, ItemRuns]
    rulings: Mapping[ScoreKey, ReviewLabel] = field(default_factory=dict)
    in_doubt: Set[ItemKey] = frozenset()
    """The items whose answer key the experts have yet to settle."""

    @property
    def declaration(self) -> Declaration:
        return self.planned.declaration

    @cached_property
    def runs(self) -> list[ScoredRun]:
        """Its replies or conversations, variants included."""
        return [run for runs in self.items.values() for run in runs.with_variants if not isinstance(run.source, Gap)]

    @cached_property
    def failures(self) -> list[Failure]:
        standing = (failure for failure in self._all_failures if not self._is_held(failure))
        return [replace(each, key_in_doubt=True) if self._shows_a_doubted_key(each) else each for each in standing]

    @cached_property
    def held(self) -> list[Failure]:
        """The failures against an answer key that is in doubt. They count in the metrics, and make no finding."""
        return list(filter(self._is_held, self._all_failures))

    @property
    def items_in_doubt(self) -> Set[ItemKey]:
        """Those on which its figures follow a key that is in doubt."""
        return self.in_doubt & self.items.keys() if self._follows_the_key else {each.run.item_key for each in self.held}

    @property
    def remarks(self) -> list[Remark]:
        """Its result's remarks. One that calls a reply wrong says so if the key is in doubt."""
        return [remark.model_copy(update={"detail": self._as_printed(remark)}) for remark in self.result.remarks]

    def _as_printed(self, remark: Remark) -> str:
        key = ItemKey(remark.document, remark.question_id)
        is_doubted = key in self.in_doubt and (self._follows_the_key or remark.kind == STABLY_WRONG)
        return readable(remark.detail, _texts(self.items[key])) + " The key is in doubt." * is_doubted

    def _shows_a_doubted_key(self, failure: Failure) -> bool:
        if failure.run.item_key not in self.in_doubt:
            return False
        if failure.other:
            return self._follows_the_key and not failure.readings
        statements = failure.scores if failure.quoted else ()
        is_beside_the_key = self._follows_the_key or failure.is_only_a_refusal
        return is_beside_the_key or any(is_a_reviewers(s) or s.rests_on_the_experts for s in statements)

    @property
    def limits_refusals(self) -> bool:
        return any(name in self.planned.criteria for name, _, _ in _metrics(self, Refusals))

    @property
    def _follows_the_key(self) -> bool:
        test = self.declaration
        return test.needs_answer_key or test.needs_experts_answer or bool(test.crossed_with)

    def _is_held(self, failure: Failure) -> bool:
        """A refusal is unwarranted whichever answer is right, and runs that differ do so whatever the key."""
        run = failure.run
        if run.item_key not in self.in_doubt or failure.other or (isinstance(run, Response) and run.refusal):
            return False
        unchecked = (score for score in failure.scores if not score.reviewer)
        return self._follows_the_key or any(score.key_doubt or score.rests_on_the_experts for score in unchecked)

    @cached_property
    def _all_failures(self) -> list[Failure]:
        found = [*_faults(self), *_disagreements(self), *_flips(self), *_faulty_pairs(self), *_low_values(self)]
        found += _refusals(self, {each.run.run_key for each in found if each.cause == DECLINED_TO_ANSWER})
        # Two units may say the same of one run.
        once = {(f.cause, id(f.run), f.detail, f.scores[0].start if f.scores else 0): f for f in found}.values()
        ruled = ((f, self.rulings.get(key) if self.rulings and (key := f.ruling_key) else None) for f in once)
        return [replace(f, ruled_by=by.reviewer) if by else f for f, by in ruled if not by or by.verdict != REJECTED]


def reported_tests(results: Results) -> list[ReportedTest]:
    judged = results.data()
    data, rulings, found = as_reviewed(judged), rulings_of(results.review.labels), []
    in_doubt = items_in_doubt(judged)
    for number, ((risk, planned), result) in enumerate(zip(results.plan.tests(), results.tests, strict=True), start=1):
        items = {runs.item.key: runs for runs in runs_of(planned, data)}
        impact = results.plan.risks[risk].impact
        found.append(ReportedTest(f"T{number}", planned, result, impact, items, rulings, in_doubt))
    return found


def _metrics(test: ReportedTest, kind: type) -> Iterator[tuple[str, MetricDefinition, Unit]]:
    for name, metric in test.declaration.metrics.items():
        if isinstance(metric.reducer, kind):
            yield name, metric, test.declaration.unit(metric.reducer.unit)


def _faults(test: ReportedTest) -> Iterator[Failure]:
    """Yield the scores whose label is a fault. A wrong answer is a failure only of a test against the answer key."""
    units = [unit for unit in test.declaration.units if unit.scope != "answer" or test.declaration.needs_answer_key]
    for run, unit in product(test.runs, units):
        if isinstance(run.source, Gap) or run.source.variant is not None:
            continue
        faulty = [score for score in run.scores_of(unit) if score.label in unit.labels_of("fault")]
        for scores in grouped(faulty, lambda s: (s.label, s.start, s.end, s.end and s.part)).values():
            cause = unit.cause(unit.label(scores[0].label), run.is_refusal)
            detail = detail_of(scores, unit, test.items[run.source.item_key].item, run.source)
            weight = sum(score.confidence or 1 for score in scores)
            yield Failure(cause, run.source, detail, unit, scores, weight=weight)


def _refusals(test: ReportedTest, found: Set[RunKey]) -> Iterator[Failure]:
    """Yield the unwarranted refusals that count against a criterion, but for those `found` by their scores."""
    for runs in test.items.values() if test.limits_refusals else ():
        for reply in (run.source for run in runs.scored if run.is_refusal and runs.item.can_be_answered):
            if isinstance(reply, Response) and reply.run_key not in found:
                detail = f"{what_it_said(reply)} {what_the_experts_say(runs.item)}".strip()
                yield Failure(DECLINED_TO_ANSWER, reply, detail, test.declaration.unit(None))


def _disagreements(test: ReportedTest) -> Iterator[Failure]:
    for unit in {unit.id: unit for _, metric, unit in _metrics(test, Agreement) if not metric.of_variants}.values():
        # Runs that differ on a part have failed on that part already.
        for runs in test.items.values() if unit.scope != "part" else ():
            scores, _ = verdicts(unit, runs)
            alike = sorted(grouped(scores, partial(identity, unit)).values(), key=len, reverse=True)
            if len(alike) > 1:
                detail = f"Its runs gave: {wording.clip('; '.join(given(unit, score) for score in scores), 160)}."
                odd, usual = both = alike[-1][-1], alike[0][0]
                yield Failure(CHANGING, _reply(runs, odd), detail, unit, other=_reply(runs, usual), readings=both)


def _flips(test: ReportedTest) -> Iterator[Failure]:
    flips = {ItemKey(r.document, r.question_id): r.detail for r in test.result.remarks if r.kind == VARIANT_FLIPS}
    for metric in (metric for metric in test.declaration.metrics.values() if metric.of_variants):
        unit = test.declaration.unit(metric.reducer.unit)
        for key, detail in flips.items():
            replies = [run for run in test.items[key].with_variants if run.status == "scored"]
            gave = {run: _gave(run, unit) for run in replies}
            usual = max(grouped(test.items[key].scored, gave.get).values(), key=len)[0]
            flipped = next((run for run in replies if run.source.variant and gave[run] != gave[usual]), None)
            if flipped and isinstance(flipped.source, Response) and isinstance(usual.source, Response):
                both = [*flipped.scores_of(unit), *usual.scores_of(unit)] if unit.is_reviewed else []
                yield Failure(SENSITIVE, flipped.source, detail, unit, other=usual.source, readings=both)


def _gave(run: ScoredRun, unit: Unit) -> object:
    return run.is_refusal if unit.scope == "pair" else tuple(identity(unit, s) for s in run.scores_of(unit))


def _faulty_pairs(test: ReportedTest) -> Iterator[Failure]:
    """Yield one pair from each item whose pairs count towards a rate of faults."""
    for (_, metric, unit), runs in product(_metrics(test, Mean), test.items.values()):
        for score in flagged_pairs(unit, runs)[:1] if is_rate_of_faulty_pairs(metric, unit) else ():
            detail = wording.clip(readable(grounds_of(score), _texts(runs)), 600)
            yield Failure(CHANGING, _reply(runs, score), detail, unit, other=_paired_reply(runs, score))


def _low_values(test: ReportedTest) -> Iterator[Failure]:
    """Yield the worst score of each item whose own value would not meet the test's criterion."""
    for name, metric, unit in _metrics(test, Mean):
        if metric.of_variants or is_rate_of_faulty_pairs(metric, unit) or name not in test.planned.criteria:
            continue
        criterion, worst = Criterion.parse(test.planned.criteria[name]), min if metric.better == "higher" else max
        for row in test.result.by_item:
            if (value := row.values.get(name)) is not None and criterion.verdict(value) == "not_met":
                runs = test.items[ItemKey(row.document or "", row.question_id or "")]
                scores = (score for run in runs.scored for score in run.scores_of(unit) if score.is_scored)
                as_written = (score for score in scores if not (score.paired_with and score.paired_with.variant))
                failure = _low_value(worst(as_written, key=lambda score: score.value or 0), metric, unit, runs)
                yield replace(failure, weight=min(1, abs(value - criterion.threshold)))


def _low_value(score: Score, metric: MetricDefinition, unit: Unit, runs: ItemRuns) -> Failure:
    value, reply = wording.value(score.value, metric), _reply(runs, score)
    if score.paired_with is None:
        detail = f"Its {unit.noun} is {value}. {readable(grounds_of(score), [reply.text])}".strip()
        return Failure(unit.cause(None), reply, detail, unit, [score])
    other = _paired_reply(runs, score)
    return Failure(CHANGING, reply, f"Its {unit.noun} to run {other.run} is {value}.", unit, other=other)


def _texts(runs: ItemRuns) -> list[str]:
    return [run.source.text for run in runs.runs if isinstance(run.source, Response)]


def _paired_reply(runs: ItemRuns, score: Score) -> Response:
    return _reply(runs, score.model_copy(update=dict(score.paired_with or {})))


def _reply(runs: ItemRuns, score: Score) -> Response:
    return next(r.source for r in runs.runs if isinstance(r.source, Response) and r.source.run == score.run)
