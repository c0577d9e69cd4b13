"""Whether a reply states, misses or contradicts a key point. The large model reads only the close calls."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from assure.core.responses import KeyPointVerdict
from assure.judges.local.calibration import Reader
from assure.judges.local.open_answers.calibration import PointStage
from assure.judges.local.open_answers.comparison import PointComparison
from assure.judges.local.signals import with_large_reading
from assure.models.entailment import Pairs

Row = dict[str, float]
ReadOdds = Callable[[Reader, Pairs], list[Row]]

# Crediting a point that is not there is the worse error, and contradiction the graver charge: each must be likely.
LIKELY = 0.6
_SURE_BY_RULE = 0.9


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
    lacking, quotes = point.lacking_amounts, [each.quote for each in point.deciding]
    is_contradicted = chances.contradicted >= LIKELY
    if lacking and (rivals := point.rivals_in(point.deciding[:1] if point.is_terse else point.deciding)):
        if is_contradicted or point.is_terse or chances.stated + chances.contradicted >= LIKELY:
            reason = f"The reply has {rivals[0].text}, where the experts have {lacking[0].text}."
            sure = max(_SURE_BY_RULE, chances.contradicted)
            return KeyPointVerdict(text=point.point, verdict="contradicted", confidence=sure, reason=reason, quotes=quotes)
    if is_contradicted:
        reason, sure = "The reply says otherwise.", chances.contradicted
        return KeyPointVerdict(text=point.point, verdict="contradicted", confidence=sure, reason=reason, quotes=quotes)
    if chances.stated >= LIKELY and not lacking:
        reason, sure = "The reply states this.", chances.stated
        return KeyPointVerdict(text=point.point, verdict="stated", confidence=sure, reason=reason, quotes=quotes)
    reason = f"The reply does not give {lacking[0].text}." if lacking else "The reply does not say this."
    sure = max(1 - sum(chances), _SURE_BY_RULE * bool(lacking))
    return KeyPointVerdict(text=point.point, verdict="missed", confidence=sure, reason=reason)
