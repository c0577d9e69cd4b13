"""The arithmetic of each reducer: from the scores on one item's runs to that item's value."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations, product
from statistics import fmean

from assure.core.conversations import Conversation
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.items import Item
from assure.core.reducers import Agreement, Causes, Confusion, Mean, Reducer, Refusals, Share
from assure.core.scores import Score
from assure.stats.causes import cause_share
from assure.stats.runs import ItemRuns, ScoredRun
from assure.stats.values import UNKNOWN, Assumption, ItemValue, Observation, average

UNANSWERABLE = "Unanswerable"


def reduce(reducer: Reducer, unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    """Compute one item's value, with whatever is unknown taken as `assumed`. An item may have none."""
    match reducer:
        case Share():
            return _share(reducer, unit, runs, assumed)
        case Mean():
            return _mean(reducer, unit, runs, assumed)
        case Agreement(measure="variants"):
            return _agreement_of_variants(unit, runs, assumed)
        case Agreement():
            return _agreement(reducer, unit, runs, assumed)
        case Confusion():
            return _confusion(reducer, unit, runs, assumed)
        case Causes():
            return cause_share(reducer, unit, runs, assumed)
        case Refusals():
            return average(runs.item.key, map(observe_refusals, runs.runs), assumed)


def _share(share: Share, unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    item = runs.item
    if unit.scope == "answer" and not item.has_key:
        return []
    observed = {run: observe(share, unit, run) for run in runs.runs}
    if share.count == "items_with_all":
        by_run = [value.value for found in observed.values() for value in average(item.key, [found], assumed)]
        values = [ItemValue(item.key, float(min(by_run) == 1))] if len(by_run) > 1 else []
    elif share.combine == "spread_of_runs":
        return [
            replace(value, group=run.source.run)
            for run, found in observed.items()
            for value in average(item.key, [found], assumed)
        ]
    else:
        values = average(item.key, observed.values(), assumed)
    return [replace(value, group=item.question_id) for value in values] if share.combine != "mean" else values


def observe(share: Share, unit: Unit, run: ScoredRun) -> list[Observation]:
    if run.lacks_scores:
        return UNKNOWN
    among = share.among or unit.counted_labels
    found = [
        Observation(None if score.label is None else score.label in share.labels, score.key)
        for score in run.scores_of(unit)
        if score.label is None or score.label in among
    ]
    if share.count == "scores" or not found:
        return found
    # One score can decide "any" or "all". The opposite is known only if every score is.
    decisive, values = share.count == "replies_with_any", {observation.value for observation in found}
    return [Observation(decisive if decisive in values else None if None in values else not decisive)]


def observe_refusals(run: ScoredRun) -> list[Observation]:
    if isinstance(talk := run.source, Conversation):
        return [Observation(turn < talk.refusals) for turn in range(len(talk.replies))] or UNKNOWN
    return UNKNOWN if run.is_unknown else [Observation(run.is_refusal)] if run.status == "scored" else []


def _mean(mean: Mean, unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    item = runs.item.key
    if unit.scope == "pair":
        values = [*variant_means(unit, runs, assumed).values()] if mean.variants else repeat_values(unit, runs, assumed)
        observed = [[Observation(value) for value in values]]
    else:
        observed = [
            UNKNOWN if run.lacks_scores else [Observation(s.value) for s in run.scores_of(unit)] for run in runs.runs
        ]
    if mean.combine == "mean":
        return average(item, observed, assumed)
    singles = [value for run in observed for found in run for value in average(item, [[found]], assumed)]
    return [ItemValue(item, min(single.value for single in singles), group=item)] if singles else []


def repeat_values(unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[float]:
    """The value of each pair of replies to the question as written."""
    return _pair_values(unit, runs, combinations(_paired(runs), 2), assumed)


def variant_means(unit: Unit, runs: ItemRuns, assumed: Assumption) -> dict[str, float]:
    """For each variant, the mean over the pairs of its replies with those to the question as written."""
    return {
        name: fmean(values)
        for name, variant in runs.variants.items()
        if (values := _pair_values(unit, runs, product(_paired(runs), _paired(variant)), assumed))
    }


def _paired(runs: ItemRuns) -> list[ScoredRun]:
    return [run for run in runs.scored if not run.is_refusal] + runs.unknown


def _pair_values(
    unit: Unit, runs: ItemRuns, pairs: Iterable[tuple[ScoredRun, ScoredRun]], assumed: Assumption
) -> list[float]:
    stored = {
        frozenset([(score.variant, score.run), (score.paired_with.variant, score.paired_with.run)]): score.value
        for run in runs.with_variants
        for score in run.scores_of(unit)
        if score.paired_with and score.value is not None
    }
    keys = (frozenset((run.source.variant, run.source.run) for run in pair) for pair in pairs)
    return [float(value) for key in keys if (value := stored.get(key, assumed)) is not None]


def verdicts(unit: Unit, runs: ItemRuns) -> tuple[list[Score], int]:
    """For a unit with one score a reply: the scores that have a label, and how many runs are unknown."""
    scores = [
        score for run in runs.scored for score in run.scores_of(unit) if score.label not in unit.labels_of("void")
    ]
    known = [score for score in scores if score.is_scored]
    return known, len(runs.unknown) + len(scores) - len(known)


def identity(unit: Unit, score: Score) -> str | None:
    """What two runs must share to agree. A refusal is an answer of its own."""
    return score.answer_id if unit.scope == "answer" else score.label


def commonest(unit: Unit, scores: Sequence[Score]) -> set[str | None]:
    """The identities that the most scores have: several, where they tie."""
    counts = Counter(identity(unit, score) for score in scores)
    return {answer for answer, count in counts.items() if count == max(counts.values())}


def _agreement(agreement: Agreement, unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    compared = _verdicts_by_part(unit, runs) if unit.scope == "part" else [verdicts(unit, runs)]
    values = []
    for scores, unknown in compared:
        total = len(scores) + (0 if assumed is None else unknown)
        if total > 1:
            most = max(Counter(identity(unit, score) for score in scores).values(), default=0)
            agreeing = most + unknown if assumed else max(most, 1)
            values.append(agreeing / total if agreement.measure == "commonest" else float(agreeing == total))
    return [ItemValue(runs.item.key, fmean(values))] if values else []


def _verdicts_by_part(unit: Unit, runs: ItemRuns) -> list[tuple[list[Score], int]]:
    """For each named part: the scores that have a label, and how many runs are unknown."""
    counted = (
        s for run in runs.scored for s in run.scores_of(unit) if s.part and s.label not in unit.labels_of("void")
    )
    return [
        ([score for score in scores if score.is_scored], len(runs.unknown) + sum(not s.is_scored for s in scores))
        for scores in grouped(counted, lambda score: score.part).values()
    ] or [([], len(runs.unknown))]


def _agreement_of_variants(unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    """Where answers tie, any of them will do: a variant is not blamed for what repeats do already."""
    scores, unknown = verdicts(unit, runs)
    if not scores and not unknown:
        return []
    usual = commonest(unit, scores)
    by_variant = [
        [Observation(identity(unit, score) in usual if usual else None) for score in scores] + UNKNOWN * unknown
        for scores, unknown in (verdicts(unit, variant) for variant in runs.variants.values())
    ]
    return average(runs.item.key, by_variant, assumed)


def expected_answer(item: Item, unit: Unit, score: Score | None) -> str:
    """Of several acceptable answers, the one that the reply gives."""
    if item.unanswerable:
        return UNANSWERABLE
    return score.answer if score and score.answer and score.label in unit.labels_of("pass") else item.answers[0]


def _confusion(confusion: Confusion, unit: Unit, runs: ItemRuns, assumed: Assumption) -> list[ItemValue]:
    """Each measure is a rate among some of an item's runs, and the item weighs as much as their share of its runs."""
    item = runs.item
    if item.type != "binary" or not item.has_key:
        return []
    scores, unknown = verdicts(unit, runs)
    pairs = [(expected_answer(item, unit, score) == "Yes", score.answer == "Yes") for score in scores]
    if assumed is not None:
        should = "Yes" in item.answers[:1]
        pairs += [(should, should == assumed)] * unknown
    hits, should_say, said = pairs.count((True, True)), sum(a for a, _ in pairs), sum(b for _, b in pairs)
    among = {"precision": said, "recall": should_say, "f1": (said + should_say) / 2}[confusion.measure]
    return [ItemValue(item.key, hits / among, among / len(pairs))] if among else []
