"""Whether a reply states, misses or contradicts a key point. The large model reads only the close calls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from assure.core.responses import KeyPointVerdict
from assure.judges.local.calibration import Reader
from assure.judges.local.decision import SURE_BY_RULE
from assure.judges.local.open_answers.calibration import PointStage
from assure.judges.local.open_answers.comparison import PointComparison
from assure.judges.local.open_answers.sentences import quotes_of
from assure.judges.local.signals import with_large_reading
from assure.models.entailment import Pairs
from assure.nlp.en.quantities import years_in

Row = dict[str, float]
ReadOdds = Callable[[Reader, Pairs], list[Row]]

# Crediting a point that is not there is the worse error, so an even chance is not enough.
LIKELY = 0.6
_SAME_SUBJECT, _SOME_DOUBT = 0.7, 0.1


class PointChances(NamedTuple):
    stated: float
    contradicted: float

    @classmethod
    def of(cls, stage: PointStage, row: Row) -> "PointChances":
        stated = stage.stated.chance(row)
        return cls(stated, (1 - stated) * stage.contradicted.chance(row))

    @property
    def is_close_call(self) -> bool:
        return 0.08 < self.stated < 0.97 or 0.3 < self.contradicted < 0.97


def small_rows(points: Sequence[PointComparison], read: ReadOdds) -> list[Row]:
    return [point.signals | odds for point, odds in zip(points, read("small", [p.pair for p in points]), strict=True)]


def large_rows(points: Sequence[PointComparison], read: ReadOdds) -> list[Row]:
    odds = read("large", [point.pair for point in points])
    return list(map(with_large_reading, small_rows(points, read), odds))


def point_chances(
    points: Sequence[PointComparison], read: ReadOdds, small: PointStage, large: PointStage
) -> dict[PointComparison, PointChances]:
    chances = {point: PointChances.of(small, row) for point, row in zip(points, small_rows(points, read), strict=True)}
    close = [point for point in points if chances[point].is_close_call]
    return chances | {p: PointChances.of(large, row) for p, row in zip(close, large_rows(close, read), strict=True)}


def mark_point(point: PointComparison, chances: PointChances) -> KeyPointVerdict:
    """A point whose amount the reply lacks is never stated, whatever the models say."""
    lacking = point.lacking_amounts
    marked = partial(KeyPointVerdict, text=point.point)
    rival = _rival(point, chances)
    if rival or chances.contradicted >= 0.5:
        reason = (
            f"The reply has {rival}, where the experts have {lacking[0].text}."
            if rival
            else "The reply says otherwise."
        )
        confidence = max(chances.contradicted, SURE_BY_RULE * bool(rival))
        quotes = quotes_of(point.opposing)
        return marked(verdict="contradicted", confidence=confidence, reason=reason, quotes=quotes)
    if chances.stated >= LIKELY and not lacking:
        quotes = quotes_of(point.deciding)
        return marked(verdict="stated", confidence=chances.stated, reason="The reply states this.", quotes=quotes)
    # To name one figure would suggest that the reply has the rest.
    has_the_rest = chances.stated >= _SOME_DOUBT or len(lacking) < len(point.amounts)
    reason = (
        f"The reply does not give {lacking[0].text}." if lacking and has_the_rest else "The reply does not say this."
    )
    confidence = max(1 - sum(chances), SURE_BY_RULE * bool(lacking))
    return marked(verdict="missed", confidence=confidence, reason=reason)


def _rival(point: PointComparison, chances: PointChances) -> str | None:
    """Return the amount that stands in the place of the point's. The models often overlook a changed digit."""
    rivals = [each for each in point.rivals if point.lacking_amounts and each.is_amount]
    if not rivals or (point.is_met_by_difference and chances.contradicted < LIKELY):
        return None
    has_none = len(point.amounts) == len(point.lacking_amounts)
    says_the_rest = sum(chances) >= LIKELY and (has_none or chances.contradicted > chances.stated)
    # A reply that also leaves out a detail looks merely silent to the models.
    nearest = point.ranked[0]
    has_the_words = has_none and point.signals["cosine"] >= _SAME_SUBJECT and chances.contradicted >= _SOME_DOUBT
    is_in_its_place = (
        has_the_words
        and point.rivals_in([nearest])
        and years_in(nearest.text) <= years_in(f"{point.wanted} {point.question}")
    )
    return rivals[0].text if point.is_terse or says_the_rest or is_in_its_place else None
