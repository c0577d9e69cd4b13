"""The cause that a reviewer gives a fault. It is no label, so it neither confirms a verdict nor moves a figure."""

from assure.core.folding import fold
from assure.core.review import GivenCause
from assure.report.findings.themes import THEMES
from assure.review.choices import LabelError
from assure.review.worklist import Worklist, now
from assure.stats.given_causes import takes_a_cause
from assure.stats.sampling import Reviewable

NONE_OF_THESE = "None of these"
CAUSES: dict[str, str | None] = {theme.name.capitalize(): theme.name for theme in THEMES if theme.is_of_figures}
"""By what reviewers choose."""
CAUSES[NONE_OF_THESE] = None


def may_take_a_cause(worklist: Worklist, score: Reviewable) -> bool:
    """Say whether it could, whatever its verdict."""
    return score.key in worklist.by_key and any(takes_a_cause(score.unit, label) for label in score.unit.labels)


def is_open_to_a_cause(worklist: Worklist, score: Reviewable) -> bool:
    """Say whether the verdict that stands is a fault which takes one, and is not hidden."""
    if worklist.is_hidden(score) or score.key not in worklist.by_key:
        return False
    stands = worklist.reviewed.get(score.key, score).score
    declines = stands.answer is None if score.unit.scope == "answer" else score.response.refusal
    return takes_a_cause(score.unit, score.unit.label(stands.label), declines)


def cause_shown(worklist: Worklist, score: Reviewable) -> str:
    """The cause that stands, as a reviewer would give it. Empty if nobody and no rule has given one."""
    if not is_open_to_a_cause(worklist, score):
        return ""
    if given := worklist.causes.get(score.key):
        return title_of(given)
    return (worklist.causes_left.get(score.key, score.score.cause) or "").capitalize()


def title_of(given: GivenCause) -> str:
    return given.cause.capitalize() if given.cause else NONE_OF_THESE


def given_cause(worklist: Worklist, score: Reviewable, typed: str) -> GivenCause:
    """A cause that is fit to be logged."""
    if worklist.is_hidden(score):
        raise LabelError("This score is in the sample: give your verdict before its cause.")
    if not is_open_to_a_cause(worklist, score):
        raise LabelError("Only a faulty statement or a wrong answer has a cause, and this does not stand as one.")
    title = next((title for title in CAUSES if fold(title) == fold(" ".join(typed.split()))), None)
    if title is None:
        raise LabelError(f"“{typed[:60]}” is not a cause. Give one of: {'; '.join(CAUSES)}.")
    return GivenCause(
        key=score.key, text_sha256=score.text_sha256, cause=CAUSES[title], reviewer=worklist.reviewer, time=now()
    )
