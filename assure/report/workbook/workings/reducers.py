"""Each reducer as formulas, from an item's runs to its value. They follow `stats.reducers`."""

from typing import assert_never

from assure.core.conversations import Conversation
from assure.core.declarations import UNSCORED
from assure.core.grouping import grouped
from assure.core.reducers import Agreement, Causes, Confusion, Mean, Refusals, Share
from assure.core.scores import Score
from assure.report.workbook.formulas import (
    BLANK,
    Formula,
    all_of,
    average,
    count,
    count_equal,
    highest,
    if_any,
    lowest,
    ratio,
    when,
)
from assure.report.workbook.workings.causes import write_causes
from assure.report.workbook.workings.measures import Function, Measure
from assure.report.workbook.workings.runs import held, is_one_of, scored_on
from assure.stats.reducers import expected_answer
from assure.stats.runs import ItemRuns, ScoredRun

_ALIKE = "Runs alike"


def write_item(measure: Measure, runs: ItemRuns) -> None:
    match reducer := measure.definition.reducer:
        case Share():
            measure.set_item(runs, _share(reducer, measure, runs))
        case Mean():
            measure.set_item(runs, _mean(reducer, measure, runs))
        case Agreement():
            measure.set_item(runs, _agreement(reducer, measure, runs))
        case Refusals():
            measure.set_item(runs, _refusals(measure, runs))
        case Confusion():
            _write_confusion(reducer, measure, runs)
        case Causes():
            write_causes(reducer, measure, runs)
        case _:
            assert_never(reducer)


def _share(share: Share, measure: Measure, runs: ItemRuns) -> Formula | None:
    if measure.unit.scope == "answer" and not runs.item.has_key:
        return None
    values = {run: _share_in_run(share, measure, run) for run in scored_on(runs, measure.unit)}
    mean = measure.over_runs(runs, values)
    if mean is None or share.count != "items_with_all":
        return mean
    return when(count(measure.of_runs(runs)) > 1, lowest(measure.of_runs(runs)), BLANK)


def _share_in_run(share: Share, measure: Measure, run: ScoredRun) -> Formula:
    unit, read = measure.unit, measure.steps.runs
    among = share.among or unit.counted_labels
    others = [label for label in among if label not in share.labels]
    if unit.scope != "part":
        return when(read.has(run, unit, share.labels), 1, when(read.has(run, unit, others), 0, BLANK))
    if share.count == "scores":
        return ratio(read.tally(run, unit, share.labels), read.tally(run, unit, among))
    # One score can decide "any" or "all". The opposite is known only if every score is.
    deciding, rest, value = (
        (share.labels, others, 1) if share.count == "replies_with_any" else (others, share.labels, 0)
    )
    is_known = all_of(read.has(run, unit, rest), read.tally(run, unit, [UNSCORED]).equals(0))
    return when(read.has(run, unit, deciding), value, when(is_known, 1 - value, BLANK))


def _refusals(measure: Measure, runs: ItemRuns) -> Formula | None:
    return measure.over_runs(runs, {run: _refusals_in_run(measure, run) for run in held(runs)})


def _refusals_in_run(measure: Measure, run: ScoredRun) -> Formula:
    read = measure.steps.runs
    if isinstance(talk := run.source, Conversation):
        declining = read.shared(run, "Turns that decline", lambda: min(talk.refusals, len(talk.replies)))
        return ratio(declining, read.shared(run, "Turns with a reply", lambda: len(talk.replies)))
    return when(read.is_scored(run, measure.test.reference), read.from_responses(run, "Refusal"), BLANK)


def _mean(mean: Mean, measure: Measure, runs: ItemRuns) -> Formula | None:
    unit, read, how = measure.unit, measure.steps.runs, average if mean.combine == "mean" else lowest
    if unit.scope == "pair":
        pairs = _pairs_by_variant(measure, runs)
        if not mean.variants:
            return _of_scores(measure, runs, pairs[None], how) if pairs[None] else None
        means = {name: _of_scores(measure, runs, keys, average) for name, keys in pairs.items() if name}
        return measure.over_parts(runs, means, how)
    values = {
        run: _of_scores(measure, runs, [key for key, _ in read.keyed(run, unit)], how)
        if unit.scope == "part"
        else read.value(run, unit)
        for run in scored_on(runs, unit)
    }
    return measure.over_runs(runs, values, how)


def _of_scores(measure: Measure, runs: ItemRuns, keys: list[int], how: Function) -> Formula:
    read = measure.steps.runs
    rows = read.read_scores(measure.test.reference, runs.item.key, measure.unit, keys, "Value")
    return if_any(how, read.scores.cells(rows, "Value"))


def _pairs_by_variant(measure: Measure, runs: ItemRuns) -> dict[str | None, list[int]]:
    """The keys of the pairs with a reply to the question as written, by the other reply's variant."""
    asked = runs.with_variants
    paired = {(run.source.variant, run.source.run) for run in asked if run.is_unknown or not run.is_refusal}
    found = grouped(
        (
            (key, score.variant or other.variant)
            for run in asked
            for key, score in measure.steps.runs.keyed(run, measure.unit)
            if (other := score.paired_with) and not (score.variant and other.variant)
            if {(score.variant, score.run), (other.variant, other.run)} <= paired
        ),
        lambda pair: pair[1],
    )
    return {None: []} | {variant: [key for key, _ in pairs] for variant, pairs in found.items()}


def _agreement(agreement: Agreement, measure: Measure, runs: ItemRuns) -> Formula | None:
    if measure.unit.scope == "part":
        return _agreement_by_part(agreement, measure, runs)
    if not scored_on(runs, measure.unit):
        return None
    _runs_alike(measure, runs, runs)
    usual, means = measure.of_runs(runs, _heading(measure, _ALIKE.lower())), {}
    if agreement.measure != "variants":
        return _how_alike(agreement, usual)
    for name, variant in runs.variants.items():
        alike = _runs_alike(measure, variant, runs)
        means[name] = measure.over_runs(variant, {run: _is_usual(own, usual) for run, own in alike.items()})
    return measure.over_parts(runs, means)


def _is_usual(alike: Formula, usual: Formula) -> Formula:
    """Where answers tie, any of them will do."""
    return when(all_of(count(alike) > 0, count(usual) > 0), when(alike.equals(highest(usual)), 1, 0), BLANK)


def _runs_alike(measure: Measure, runs: ItemRuns, as_written: ItemRuns) -> dict[ScoredRun, Formula]:
    """For each run, count the runs of the question as written that say the same."""
    read, heading = measure.steps.runs, _heading(measure, "compared")
    says = {
        run: read.table.put(read.row(run), heading, read.identity(run, measure.unit))
        for run in scored_on(runs, measure.unit)
    }
    others, heading = measure.of_runs(as_written, heading), _heading(measure, _ALIKE.lower())
    return {
        run: read.table.put(read.row(run), heading, when(own.equals(BLANK), BLANK, count_equal(others, own)))
        for run, own in says.items()
    }


def _agreement_by_part(agreement: Agreement, measure: Measure, runs: ItemRuns) -> Formula | None:
    read, unit, values = measure.steps.runs, measure.unit, {}
    named = (pair for run in runs.runs for pair in read.keyed(run, unit) if pair[1].part)
    for part, scores in grouped(named, _part).items():
        rows = read.read_scores(measure.test.reference, runs.item.key, unit, [key for key, _ in scores], "Verdict")
        others = read.scores.cells(rows, "Verdict")
        for row in rows:
            own = read.scores.cell(row, "Verdict")
            read.scores.put(row, _ALIKE, when(is_one_of(own, unit.counted_labels), count_equal(others, own), BLANK))
        values[part] = _how_alike(agreement, read.scores.cells(rows, _ALIKE))
    return measure.over_parts(runs, values)


def _part(pair: tuple[int, Score]) -> str:
    return pair[1].part or ""


def _how_alike(agreement: Agreement, alike: Formula) -> Formula:
    most, runs = highest(alike), count(alike)
    return when(runs > 1, most / runs if agreement.measure == "commonest" else when(most.equals(runs), 1, 0), BLANK)


def _write_confusion(confusion: Confusion, measure: Measure, runs: ItemRuns) -> None:
    """An item weighs as much as the share of its runs that the measure is taken among."""
    item, unit, read = runs.item, measure.unit, measure.steps.runs
    if item.type != "binary" or not item.has_key or not scored_on(runs, unit):
        return
    headings = [_heading(measure, words) for words in ("said Yes", "should say Yes", "rightly said Yes")]
    for run in scored_on(runs, unit):
        row, is_read = read.row(run), read.has(run, unit, unit.counted_labels)
        key = read.shared(run, "Answer in the key", lambda: expected_answer(item, unit, None))
        if not item.unanswerable:
            # Of several acceptable answers, the expected one is that which the reply gives.
            answer = read.answer(run, unit)
            is_right = read.has(run, unit, unit.labels_of("pass"))
            key = when(answer.equals(BLANK), key, when(is_right, answer, key))
        key = read.table.put(row, _heading(measure, "expected"), key)
        said = read.table.put(row, headings[0], when(is_read, when(read.answer(run, unit).equals("Yes"), 1, 0), BLANK))
        should = read.table.put(row, headings[1], when(said.equals(BLANK), BLANK, when(key.equals("Yes"), 1, 0)))
        read.table.put(row, headings[2], when(said.equals(BLANK), BLANK, said * should))
    said, should, hits = (measure.of_runs(runs, heading) for heading in headings)
    among = {"precision": average(said), "recall": average(should), "f1": average(said, should)}[confusion.measure]
    measure.set_weighted_item(runs, *(when(count(said).equals(0), 0, mean) for mean in (average(hits), among)))


def _heading(measure: Measure, words: str) -> str:
    return f"{measure.test.reference} {measure.unit.noun}, {words}"
