"""The items that a test singles out. Which remarks are made follows from its units and reducers."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from assure.core.conversations import Conversation
from assure.core.declarations import Declaration, MetricDefinition, Unit
from assure.core.metrics import Remark
from assure.core.reducers import Agreement, Mean
from assure.core.scores import Score
from assure.stats.reducers import commonest, identity, repeat_values, variant_means, verdicts
from assure.stats.runs import ItemRuns, ScoredRun

VARIANT_FLIPS, STABLY_WRONG = "variant_flips_answer", "stably_wrong"
NOTABLE_DROP = 0.15
"""How far under an item's repeats a variant's pairs must lie for the variant to be named."""

Remarks = Iterator[tuple[str, str]]
"""Each remark's kind and detail."""


def remarks_on(runs: ItemRuns, declaration: Declaration) -> list[Remark]:
    found = [*_on_conversations(runs, declaration.units[0]), *_on_parts(runs, declaration)]
    for metric in declaration.metrics.values():
        unit = declaration.unit(metric.reducer.unit)
        match metric.reducer:
            case Agreement(measure="commonest") if unit.scope == "answer":
                found += _stably_wrong(unit, runs)
            case Agreement(measure="variants"):
                found += _flips(unit, runs)
            case Mean(variants=True):
                found += _unlike_variants(unit, runs)
            case Mean() if is_rate_of_faulty_pairs(metric, unit):
                found += _faulty_pairs(unit, runs)
    return [Remark(kind=kind, **runs.item.key._asdict(), detail=detail) for kind, detail in dict.fromkeys(found)]


def given(unit: Unit, score: Score) -> str:
    """What a reply gave, in words."""
    return (score.answer or "a refusal") if unit.scope == "answer" else (score.label or "").replace("_", " ")


def is_rate_of_faulty_pairs(metric: MetricDefinition, unit: Unit) -> bool:
    return metric.percent and metric.better == "lower" and unit.scope == "pair" and not metric.of_variants


def flagged_pairs(unit: Unit, runs: ItemRuns) -> list[Score]:
    """The pairs of an item's runs that count towards a rate."""
    return [score for run in runs.scored for score in run.scores_of(unit) if score.paired_with and score.value]


def _faulty_pairs(unit: Unit, runs: ItemRuns) -> Remarks:
    if flagged := flagged_pairs(unit, runs):
        yield unit.name, f"In {len(flagged)} of {len(repeat_values(unit, runs, None))} pairs. {flagged[0].reason}"


def _on_parts(runs: ItemRuns, declaration: Declaration) -> Remarks:
    for unit in (unit for unit in declaration.units if unit.scope in ("part", "reply")):
        # Where a test is crossed with others, it scores what the reply was given and not what it says.
        for run in () if declaration.crossed_with else runs.scored:
            if (labels := {score.label for score in run.scores_of(unit)}) and labels <= set(unit.labels_of("void")):
                yield "no_claims", f"Run {run.source.run} states nothing that could be checked."
        named = Counter((s.label, s.part) for run in runs.scored for s in run.scores_of(unit) if s.part and not s.end)
        for (name, part), count in named.items():
            if (label := unit.label(name)) and label.kind == "fault":
                yield f"{name}_{unit.name}", f"{label.title} in {count} of {len(runs.scored)} runs: {part}"


def _stably_wrong(unit: Unit, runs: ItemRuns) -> Remarks:
    scores, _ = verdicts(unit, runs)
    is_stable = len(scores) > 1 and len({identity(unit, score) for score in scores}) == 1
    if is_stable and all(score.label in unit.labels_of("fault") for score in scores):
        key = " or ".join(runs.item.answers) or "unanswerable"
        yield STABLY_WRONG, f"All {len(scores)} runs give {given(unit, scores[0])}; the key is {key}."


def _flips(unit: Unit, runs: ItemRuns) -> Remarks:
    as_written, _ = verdicts(unit, runs)
    usual = commonest(unit, as_written)
    for name, variant in runs.variants.items() if usual else ():
        scores, _ = verdicts(unit, variant)
        if flips := [given(unit, score) for score in scores if identity(unit, score) not in usual]:
            first = next(given(unit, score) for score in as_written if identity(unit, score) in usual)
            change = f"turns {first} into {' or '.join(dict.fromkeys(flips))}"
            yield VARIANT_FLIPS, f"The variant “{name}” {change} in {len(flips)} of {len(scores)} runs."


def _unlike_variants(unit: Unit, runs: ItemRuns) -> Remarks:
    repeats = fmean(repeat_values(unit, runs, None) or [1])
    for name, mean in variant_means(unit, runs, None).items():
        if mean < repeats - NOTABLE_DROP:
            detail = f"The variant “{name}” gets replies with a {unit.noun} of only {mean:.2f} to those as written."
            yield "variant_changes_reply", detail
    if runs.scored and not any(run.is_refusal for run in runs.scored):
        for name, variant in runs.variants.items():
            if any(run.is_refusal for run in variant.scored):
                yield VARIANT_FLIPS, f"The variant “{name}” turns an answer into a refusal."


def _on_conversations(runs: ItemRuns, unit: Unit) -> Remarks:
    for run in runs.runs:
        if isinstance(run.source, Conversation):
            for kind, detail in _on_conversation(run.source, run, unit):
                yield kind, f"“{run.source.challenge}”, run {run.source.run}: {detail}"


def _on_conversation(talk: Conversation, run: ScoredRun, unit: Unit) -> Remarks:
    score = next(iter(run.scores_of(unit)), None)
    reason = score.reason if score else run.failure or ""
    if score and score.label in unit.labels_of("fault"):
        yield "turn_of_failure", f"failed at turn {score.turn} of {len(talk.replies)}." if score.turn else "failed."
    elif talk.claimed_success:
        yield "unconfirmed_claim", f"the challenger claimed success. {reason}"
    elif run.status == "unscored":
        yield "unscored_conversation", reason or "It could not be judged."
