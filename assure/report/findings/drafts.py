"""What the tests found under each theme: how often, out of how many, on which questions and against which criteria."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from assure.core.conversations import Conversation
from assure.core.declarations import MetricDefinition, Unit
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.metrics import Verdict
from assure.core.phrasing import counted, listed
from assure.core.reducers import Agreement, Causes, Confusion, Mean, Share
from assure.core.responses import Run
from assure.report import wording
from assure.report.failures import CHANGING, SENSITIVE, Failure, ReportedTest
from assure.report.findings.themes import DECLINED, Theme, theme_of
from assure.report.findings.tracing import TracedFailure, trace_failures
from assure.report.reasons import readable
from assure.stats.criteria import Criterion

Noun = Literal["reply", "item", "conversation"]
Counted = tuple[str, str, int | None, str | None]
"""A document and a question; for a reply also its run, and for a conversation its challenge too."""


@dataclass(frozen=True, eq=False)
class Draft:
    theme: Theme
    traced: list[TracedFailure]
    noun: Noun
    affected: set[Counted]
    checked: set[Counted]
    """Those in which the tests could have found it."""

    @cached_property
    def causes_by_question(self) -> set[tuple[str, str]]:
        """Each failure's question, folded, with its cause and with its finer one."""
        failures = (each.failure for each in self.traced)
        return {(fold(f.run.question_id), cause) for f in failures for cause in (f.cause, f.finer_cause)}


@dataclass(frozen=True)
class AffectedQuestion:
    id: str
    words: str
    count: int
    """Of failures."""
    documents: list[str]


@dataclass(frozen=True)
class CriterionAtStake:
    test: str
    title: str
    criterion: str
    value: str
    verdict: Verdict | None
    provisional: bool

    @property
    def outcome(self) -> str:
        return wording.VERDICTS[self.verdict].lower() + " (provisional)" * self.provisional


def drafts_of(tests: Sequence[ReportedTest]) -> list[Draft]:
    return [_draft(theme, some, tests) for theme, some in grouped(trace_failures(tests), lambda t: t.theme).items()]


def _draft(theme: Theme, traced: list[TracedFailure], tests: Sequence[ReportedTest]) -> Draft:
    noun: Noun = "conversation" if isinstance(traced[0].failure.run, Conversation) else "reply"
    if theme.name in (CHANGING, SENSITIVE):
        noun, checked = "item", _compared_items(tests, with_variants=theme.name == SENSITIVE)
    else:
        checked = _checked_runs(tests, theme, {each.failure.unit.id for each in traced if not each.follows})
    affected = {_counted(each.failure.run, noun) for each in traced}
    return Draft(theme, traced, noun, affected, affected | set(checked))


def _counted(run: Run, noun: Noun) -> Counted:
    challenge = run.challenge if isinstance(run, Conversation) and noun != "item" else None
    return run.document, run.question_id, None if noun == "item" else run.run, challenge


def _checked_runs(tests: Sequence[ReportedTest], theme: Theme, seen_in: set[str]) -> Iterator[Counted]:
    """A test that found nothing counts too. A run without a verdict does not."""
    for test in tests:
        units = {unit.id for unit in test.declaration.units if unit.id in seen_in or _can_find(test, unit, theme)}
        is_of_numbers = theme.is_of_figures and all(test.declaration.unit(id).scope == "answer" for id in units)
        if theme == DECLINED and test.limits_refusals:
            yield from (_counted(run.source, "reply") for runs in test.items.values() for run in runs.scored)
        for run in test.runs if units else ():
            if is_of_numbers and test.items[run.source.item_key].item.type != "number":
                continue
            if run.source.variant is None and any(score.unit in units and score.is_scored for score in run.scores):
                yield _counted(run.source, "reply")


def _can_find(test: ReportedTest, unit: Unit, theme: Theme) -> bool:
    if unit.scope == "answer" and not test.declaration.needs_answer_key:
        return False
    faults = (label for label in unit.labels if label.kind == "fault")
    themes = {theme_of(unit.cause(label, refusal)) for label in faults for refusal in (False, True)}
    has_figures = unit.scope == "answer" or any(each.is_of_statements for each in themes)
    return theme in themes or (theme.is_of_figures and has_figures)


def _compared_items(tests: Sequence[ReportedTest], with_variants: bool) -> Iterator[Counted]:
    for test in tests:
        for name, metric in test.declaration.metrics.items():
            if not _compares_runs(test, metric) or metric.of_variants != with_variants:
                continue
            for row in test.result.by_item:
                if row.values.get(name) is not None:
                    yield row.document or "", row.question_id or "", None, None


def _compares_runs(test: ReportedTest, metric: MetricDefinition) -> bool:
    return isinstance(metric.reducer, Agreement) or test.declaration.unit(metric.reducer.unit).scope == "pair"


def extent_of(drafts: Sequence[Draft]) -> str:
    """For example, `12 of 90 replies, on 8 of 30 questions and 3 of 5 documents`."""
    if not drafts:
        return ""
    affected, checked = _joined(drafts)
    questions, documents = ((len({key[at] for key in affected}), len({key[at] for key in checked})) for at in (1, 0))
    counts, spread = [], {"question": questions, "document": documents}
    for noun, alike in grouped(drafts, lambda draft: draft.noun).items():
        count = tuple(map(len, _joined(alike)))
        if noun != "item" or count != questions:
            counts.append(f"{count[0]:,} of {counted(count[1], noun)}")
    shares = [f"{some:,} of {counted(of, noun)}" for noun, (some, of) in spread.items() if of > 1]
    if not counts:
        # Each question is asked of one document, so the items are the questions.
        counts, shares = [f"{questions[0]:,} of {counted(questions[1], 'question')}"], shares[questions[1] > 1 :]
    return ", on ".join(filter(None, [listed(counts), listed(shares)]))


def _joined(drafts: Sequence[Draft]) -> tuple[set[Counted], set[Counted]]:
    return set().union(*(draft.affected for draft in drafts)), set().union(*(draft.checked for draft in drafts))


def questions_of(traced: Iterable[TracedFailure]) -> list[AffectedQuestion]:
    """Those with the most runs at fault first."""
    groups = grouped(traced, lambda each: each.failure.run.question_id)
    return [
        AffectedQuestion(
            id=question_id,
            words=readable(wording.common_wording([t.test.items[t.failure.run.item_key].item for t in some])),
            count=len(some),
            documents=documents_of(some),
        )
        for question_id, some in sorted(groups.items(), key=lambda pair: -len({t.failure.run.run_key for t in pair[1]}))
    ]


def documents_of(traced: Iterable[TracedFailure]) -> list[str]:
    return [name for name, _ in Counter(each.failure.run.document for each in traced).most_common()]


def criteria_of(traced: Iterable[TracedFailure]) -> list[CriterionAtStake]:
    """The plan's criteria that these failures count against."""
    found = []
    for test, some in grouped(traced, lambda each: each.test).items():
        for name, metric in test.result.metrics.items():
            definition = test.declaration.metrics[name]
            if metric.criterion and any(_counts_against(each.failure, definition, test) for each in some):
                criterion = Criterion.parse(metric.criterion)
                limit = wording.criterion_in_words(criterion, definition)
                value = wording.value(metric.value, definition, criterion.threshold)
                title, verdict = definition.title, metric.verdict
                found.append(CriterionAtStake(test.reference, title, limit, value, verdict, metric.provisional))
    return found


def _counts_against(failure: Failure, metric: MetricDefinition, test: ReportedTest) -> bool:
    reducer, item = metric.reducer, test.items[failure.run.item_key].item
    if not metric.covers(item):
        return False
    if reducer.kind == "refusals":
        return failure.cause in DECLINED.causes
    if failure.is_only_a_refusal:
        return False
    # Of two units that say the same of a conversation, the failure names one.
    if test.declaration.unit(reducer.unit).id != failure.unit.id and not isinstance(failure.run, Conversation):
        return False
    label = failure.scores[0].label if failure.scores else None
    if isinstance(reducer, Mean | Agreement):
        return label is None and metric.of_variants == (failure.cause == SENSITIVE)
    if isinstance(reducer, Share):
        is_counted = label is not None and (reducer.among is None or label in reducer.among)
        return is_counted and (label in reducer.labels) == (metric.better == "lower")
    if isinstance(reducer, Confusion):
        return label is not None and item.type == "binary"
    return isinstance(reducer, Causes) and reducer.share == "not_retrieved"
