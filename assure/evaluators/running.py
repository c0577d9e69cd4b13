"""Running one evaluator on one document, and checking the scores that it returns."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

from assure.core.conversations import Conversation
from assure.core.declarations import Declaration, PlannedTest, Unit
from assure.core.grouping import grouped
from assure.core.responses import Response, RunKey
from assure.core.scores import OtherRun, Score
from assure.evaluators.base import Batch, Evaluator, pairs_of

PASSED_OVER = "The evaluator gave it no score."
Place = tuple[RunKey, str | None]
"""A run's key, with its challenge if it is a conversation."""
Runs = Mapping[Place, Response | Conversation]


class InvalidScoreError(ValueError):
    """An evaluator returned a score that its declaration or its batch does not allow."""


def select(test: PlannedTest, document: Batch, earlier: Iterable[Score]) -> Batch:
    """Copy what a test covers of a document, so that its evaluator cannot change the audit's records."""
    declaration = test.declaration
    items = {key: item for key, item in document.items.items() if test.covers(item)}
    responses = [
        response
        for response in document.responses
        if response.item_key in items and not declaration.of_conversations
        if declaration.reads_variants or response.variant is None
        if not (declaration.skips_refusals and response.refusal)
    ]
    conversations = [
        talk
        for talk in document.conversations
        if talk.item_key in items and declaration.of_conversations and not talk.excluded
    ]
    return replace(
        document,
        items=deepcopy(items),
        responses=deepcopy(responses),
        conversations=deepcopy(conversations),
        scores=tuple(earlier),
    )


def run_evaluator(evaluator: Evaluator, batch: Batch) -> list[Score]:
    """Score a batch. Raises what the evaluator raises, or `InvalidScoreError`."""
    declaration, runs = evaluator.declaration, _runs(batch)
    if not runs:
        return []
    shared = [score for score in batch.scores if score.unit in [unit.id for unit in declaration.units]]
    seen, scores = {_identity(score, declaration) for score in shared}, []
    for score in evaluator.score(batch):
        if not isinstance(score, Score):
            raise InvalidScoreError(f"`score` must yield Score records, not {type(score).__name__}")
        unit = None if score.unit is None else declaration.unit(score.unit)
        scores.append(_stamped(score, declaration, unit.id if unit else None))
        identity = _identity(scores[-1], declaration)
        if fault := _fault(score, unit, runs) or (identity in seen and "repeats an earlier one"):
            raise InvalidScoreError(f"the score on {score.document}, {score.question_id}, run {score.run} {fault}")
        seen.add(identity)
    return scores + list(_passed_over(runs, [*shared, *scores], declaration))


def _passed_over(runs: Runs, scores: Iterable[Score], declaration: Declaration) -> Iterator[Score]:
    """Leave unscored whatever the evaluator said nothing of, so that it is counted and cannot earn a pass."""
    by_run = grouped(scores, lambda score: _place(score, declaration.of_conversations))
    # A conversation's further units apply to some conversations only.
    units = declaration.units[: 1 if declaration.of_conversations else None]
    required = [unit for unit in units if unit.scope != "pair" and not unit.optional]
    for place, run in runs.items():
        given = {score.unit for score in by_run[place]}
        if required and not given:
            yield from unscored([run], declaration, PASSED_OVER)
        elif None not in given:
            for unit in (unit for unit in required if unit.id not in given):
                yield _stamped(Score.of(run, unit.id, reason=PASSED_OVER), declaration, unit.id)
    for unit in (unit for unit in declaration.units if unit.scope == "pair"):
        yield from (_stamped(score, declaration, unit.id) for score in _unpaired(runs, by_run, unit))


def _unpaired(runs: Runs, by_run: Mapping[Place, Sequence[Score]], unit: Unit) -> Iterator[Score]:
    scores = [score for own in by_run.values() for score in own]
    failed = {score.run_key for score in scores if score.unit is None}
    paired = {frozenset([score.run_key, _partner(score)]) for score in scores if score.unit == unit.id}
    for first, second in pairs_of(run for run in runs.values() if isinstance(run, Response)):
        pair = frozenset([first.run_key, second.run_key])
        if pair not in paired and failed.isdisjoint(pair):
            yield Score.of(
                second, unit.id, paired_with=OtherRun(variant=first.variant, run=first.run), reason=PASSED_OVER
            )


def unscored(runs: Iterable[Response | Conversation], declaration: Declaration, reason: str) -> list[Score]:
    """Record that an evaluator failed on these replies or conversations."""
    return [_stamped(Score.of(run, None, reason=reason, judged_by=None), declaration, None) for run in runs]


def _runs(batch: Batch) -> Runs:
    replies: Runs = {(response.run_key, None): response for response in batch.responses}
    return {**replies, **{(talk.run_key, talk.challenge): talk for talk in batch.conversations}}


def _place(score: Score, of_conversation: bool) -> Place:
    return score.run_key, score.part if of_conversation else None


def _partner(score: Score) -> RunKey | None:
    return score.run_key._replace(**dict(score.paired_with)) if score.paired_with else None


def _identity(score: Score, declaration: Declaration) -> object:
    """A reply has one score of a unit whose scope is the whole of it, wherever that score points."""
    is_whole = score.unit is not None and declaration.unit(score.unit).scope in ("reply", "answer")
    return (score.run_key, score.unit) if is_whole else (score.key, score.paired_with)


def _stamped(score: Score, declaration: Declaration, unit_id: str | None) -> Score:
    return score.model_copy(update={"evaluator": declaration.name, "version": declaration.version, "unit": unit_id})


def _fault(score: Score, unit: Unit | None, runs: Runs) -> str | None:
    run = runs.get(_place(score, of_conversation=False)) or runs.get(_place(score, of_conversation=True))
    if run is None:
        return "is of nothing in the batch"
    if unit is None:
        return "has a verdict and no unit" if score.is_scored else None
    if score.label is not None and unit.label(score.label) is None:
        return f"has the label `{score.label}`, which `{unit.name}` does not declare"
    if score.cause and unit.labels and score.label not in unit.labels_of("fault"):
        return "has a `cause`, which only a fault can have"
    # A cosine can be negative.
    if score.value is not None and (unit.labels or not -(unit.scope == "pair") <= score.value <= 1):
        return "has a value, which must lie from 0 to 1 and needs a unit without labels"
    return _misplaced(score, unit, run, runs)


def _misplaced(score: Score, unit: Unit, run: Response | Conversation, runs: Runs) -> str | None:
    length, has_span = len(run.text) if isinstance(run, Response) else 0, (score.start, score.end) != (None, None)
    if has_span and not (score.start is not None and score.end is not None and 0 <= score.start < score.end <= length):
        return "has a `start` and `end` that are no place in the reply"
    if unit.scope == "part" and not (has_span or score.part):
        return "is of a part, so it needs `start` and `end`, or `part`"
    other = _partner(score)
    if (unit.scope == "pair") != (other is not None and other != score.run_key and (other, None) in runs):
        return "must name another reply in `paired_with` if, and only if, its unit is a pair"
    return None
