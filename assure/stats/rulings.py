"""People's rulings on exhibits that have no score to label, such as a failed challenge or two unlike replies."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.reducers import Mean
from assure.core.responses import Run, RunKey
from assure.core.review import REJECTED, ReviewLabel
from assure.core.scores import OtherRun, Score, ScoreKey
from assure.stats.remarks import is_rate_of_faulty_pairs


def pair_key(run: RunKey, unit: str, other: Run | OtherRun) -> ScoreKey:
    """The key of a ruling on two replies. Its `part` names the other one."""
    variant = f" of the variant {other.variant}" if other.variant else ""
    return ScoreKey(*run, unit, None, None, f"beside run {other.run}{variant}")


def ruling_key(score: Score) -> ScoreKey:
    return pair_key(score.run_key, score.unit or "", score.paired_with) if score.paired_with else score.key


def rulings_of(labels: Iterable[ReviewLabel]) -> dict[ScoreKey, ReviewLabel]:
    """Of two rulings on one exhibit, the later stands."""
    return {label.key: label for label in labels if label.is_ruling}


def with_rulings(data: AuditData, rulings: Mapping[ScoreKey, ReviewLabel]) -> AuditData:
    """A rejected fault leaves its rate. A measurement, such as a similarity, stays as it was measured."""
    if not rulings:
        return data
    runs = {key[:4] for key in rulings}
    near = [score for score in data.scores if score.unit and score.run_key in runs]
    # A test may give a conversation the same score in two units.
    standing = {_ground(score, data): label for score in near if (label := rulings.get(ruling_key(score)))}
    ruled = {id(score): _ruled(score, label, data) for score in near if (label := standing.get(_ground(score, data)))}
    return replace(data, scores=[ruled.get(id(score), score) for score in data.scores])


def overruled(score: Score, label: ReviewLabel, verdict: Mapping[str, object]) -> Score:
    """Give a score a reviewer's verdict, without the grounds that the judge had for its own."""
    reason = f"Set by {label.reviewer}: {label.note}" if label.note else f"Set by {label.reviewer}."
    set_aside = {"reviewer": label.reviewer, "reason": reason, "cause": None, "confidence": None}
    return score.model_copy(update={**verdict, **set_aside})


def _ground(score: Score, data: AuditData) -> tuple[object, ...]:
    if data.units[score.unit or ""].scope == "conversation":
        return score.run_key, score.evaluator, score.part, score.label, score.reason
    return ruling_key(score)


def _ruled(score: Score, label: ReviewLabel, data: AuditData) -> Score:
    unit, update = data.units[score.unit or ""], dict[str, object](reviewer=label.reviewer)
    is_fault = label.verdict != REJECTED
    if unit.labels and is_fault != (score.label in unit.labels_of("fault")):
        fitting = unit.labels_of("fault") if is_fault else unit.labels_of("pass") + unit.labels_of("neutral")
        update |= {"label": next(iter(fitting), None), "turn": None}
    elif _counts_faults(unit, data) and is_fault != bool(score.value):
        update["value"] = float(is_fault)
    elif is_fault:
        return score.model_copy(update=update)
    return overruled(score, label, update)


def _counts_faults(unit: Unit, data: AuditData) -> bool:
    return any(
        test.declaration.unit(metric.reducer.unit).id == unit.id and is_rate_of_faulty_pairs(metric, unit)
        for test in data.tests
        for metric in test.declaration.metrics.values()
        if isinstance(metric.reducer, Mean)
    )
