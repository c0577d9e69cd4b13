"""Marks a reply to "Why did it fall?" where it rose. The models read such a question as if its premise were true."""

from functools import partial

from assure.core.responses import KeyPointVerdict
from assure.judges.local.open_answers.comparison import PointComparison
from assure.nlp.en.directions import CHANGE, direction, direction_of_amounts
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import years_in
from assure.nlp.en.questions import subject_terms
from assure.nlp.en.refusals import declines
from assure.nlp.en.words import is_negated, terms

_ASKS_WHY = pattern(r"^(?:why|what (?:caused|drove|explains|led to))\b")
_TURN = pattern(r"[;:]|, (?:but|it|they)\b", any_of("but"))
_CAUSE = pattern(any_of("because, due to, owing to, driven by, as a result, reflecting, thanks to, following, while"))
_PRONOUN = pattern(r"^\W*(?:(?:in fact|actually|instead|rather),? )?(?:it|they|th(?:e|is|at) figure)\b")


def mark_correction(point: PointComparison) -> KeyPointVerdict | None:
    """Mark a reply that gives the figure one direction only. Any other is left to the models."""
    if point.amounts or not _ASKS_WHY.match(point.question):
        return None
    real, subject = direction(point.point), subject_terms(CHANGE.sub("", point.point))
    is_a_correction = real and direction(point.question) == -real
    if not is_a_correction or not subject <= subject_terms(CHANGE.sub("", point.question)):
        return None
    years = years_in(point.question)
    said = [
        (moved, sentence.quote)
        for sentence in point.sentences
        for part in _TURN.split(_CAUSE.split(sentence.text)[0])
        if (_PRONOUN.match(part) or subject & set(terms(part))) and years_in(part) <= years and not declines(part)
        if (moved := _direction(part))
    ]
    if len({moved for moved, _ in said}) != 1:
        return None
    marked = partial(KeyPointVerdict, text=point.point, quotes=list(dict.fromkeys(quote for _, quote in said)))
    if said[0][0] == real:
        return marked(verdict="stated", reason="The reply corrects the question's false premise.")
    return marked(verdict="contradicted", reason="The reply goes along with the question's false premise.")


def _direction(clause: str) -> int:
    return (direction(clause) or direction_of_amounts(clause)) * (-1 if is_negated(clause) else 1)
