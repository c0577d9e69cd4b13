"""Whose verdict an exhibit rests on."""

from dataclasses import dataclass

from assure.core.phrasing import listed
from assure.core.scores import Score
from assure.report.failures import Failure
from assure.report.reasons import grounds_of
from assure.results.model import Results

_AUTOMATIC = {"judge": "the automatic judge", "rules": "the automatic check"}


@dataclass(frozen=True)
class Standing:
    is_confirmed: bool
    sentence: str
    note: str = ""
    """What the reviewer wrote."""
    is_reviewers_own: bool = False
    """Whether the evaluator saw no fault, so that its evidence was not given for this verdict."""
    reason: str = ""
    """The evaluator's, if it gave this verdict."""


def standing_of(failure: Failure, results: Results) -> Standing:
    people = listed(failure.confirmed_by)
    if not people:
        return _unconfirmed(failure)
    note, first = _note(failure, results), next(iter(failure.scores), None)
    if first is None or failure.ruled_by:
        return Standing(True, f"Confirmed by {people}.", note, reason=grounds_of(first) if first else "")
    before = next((score for score in results.scores if score.start == first.start and score.key == first.key), None)
    if before and (before.label, before.answer_id) == (first.label, first.answer_id):
        return Standing(True, f"Confirmed by {people}.", note, reason=before.reason)
    if before and before.label in failure.unit.labels_of("fault"):
        return Standing(True, f"Confirmed by {people}, who corrected the automatic verdict.", note)
    if _was_reported_otherwise(first, results):
        return Standing(True, f"Confirmed by {people}, who corrected the automatic verdict.", note, True)
    evaluator = _AUTOMATIC.get((before and before.judged_by) or "", "the test")
    return Standing(True, f"Found and confirmed by {people}; {evaluator} did not report it.", note, True)


def _was_reported_otherwise(found: Score, results: Results) -> bool:
    """Say whether a test gave the reply another verdict that may be of the same fault, such as on a key point."""
    units = results.data().units
    return any(
        score.label in units[score.unit].labels_of("fault")
        and not (score.end and found.end and (score.end <= (found.start or 0) or found.end <= (score.start or 0)))
        for score in results.scores
        if score.question_id == found.question_id and score.run_key == found.run_key and score.unit in units
    )


def _note(failure: Failure, results: Results) -> str:
    verdicts = {score.key: score.label for score in (*failure.scores, *failure.readings)}
    standing = {
        label.key: label.note
        for label in results.review.labels
        if label.reviewer in failure.confirmed_by
        and (
            label.key == failure.ruling_key
            or (label.key in verdicts and (label.marking or label.verdict == verdicts[label.key]))
        )
    }
    return " ".join(dict.fromkeys(filter(None, standing.values())))


def _unconfirmed(failure: Failure) -> Standing:
    scores = failure.scores or failure.readings
    if not scores:
        return Standing(False, "The automatic test’s verdict alone. No person has confirmed it.")
    makers = {score.judged_by for score in scores if not score.reviewer}
    reason = next((score.reason for score in scores if not score.reviewer), "")
    whose = "The automatic judge’s" if "judge" in makers else "A tester’s" if "person" in makers else "A rule’s"
    if reviewers := listed(dict.fromkeys(score.reviewer for score in scores if score.reviewer)):
        return Standing(
            False, f"Confirmed only in part, by {reviewers}. The rest is {whose.lower()} verdict.", reason=reason
        )
    return Standing(
        False,
        f"{whose} verdict alone. No {'reviewer' if 'person' in makers else 'person'} has confirmed it.",
        reason=reason,
    )
