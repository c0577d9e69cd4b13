"""From runs to a score for each item, and from items to a value."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

import numpy as np

from assure.core.items import ItemKey
from assure.core.metrics import Breakdown
from assure.core.review import FindingKey
from assure.stats.bounds import Indices
from assure.stats.metrics import METRICS

Member = TypeVar("Member")
Name = TypeVar("Name", bound=Hashable)

Assumption = bool | None
"""What an unread, unscored or missing outcome is taken to be. `None` leaves it out."""


class Outcome(NamedTuple):
    """Whether one run, or one finding in it, counts towards a rate."""

    counts: bool | None
    finding: FindingKey | None = None


UNKNOWN_RUN = (Outcome(None),)


class Part(NamedTuple):
    """One finding's place in an item's score, which the review sample may correct."""

    finding: FindingKey
    share: float
    counts: bool


@dataclass(frozen=True)
class Score:
    item: ItemKey
    value: float
    weight: float = 1.0
    group: Hashable = None
    """A minimum or a spread is taken over the means of groups."""
    parts: tuple[Part, ...] = ()


Scores = dict[str, list[Score]]
"""By metric. An item with nothing to measure has no score."""


def share_of(item: ItemKey, runs: Iterable[Sequence[Outcome]], assumed: Assumption) -> list[Score]:
    """Average the outcomes within each run, then the runs. The list has one score, or none."""
    filled = ([Outcome(assumed) if outcome.counts is None else outcome for outcome in run] for run in runs)
    known = [kept for run in filled if (kept := [outcome for outcome in run if outcome.counts is not None])]
    if not known:
        return []
    parts = tuple(
        Part(finding, 1 / len(run) / len(known), bool(counts)) for run in known for counts, finding in run if finding
    )
    return [Score(item, fmean([sum(bool(outcome.counts) for outcome in run) / len(run) for run in known]), parts=parts)]


def value_of(metric: str, scores: Sequence[Score]) -> float | None:
    if not scores:
        return None
    kind = METRICS[metric].kind
    if kind in ("rate", "mean"):
        return _mean(scores)
    means = [_mean(group) for group in grouped(scores, lambda score: score.group).values()]
    if kind == "minimum":
        return min(means)
    return stdev(means) if len(means) > 1 else None


def breakdown(scores: Scores, *fields: str) -> list[Breakdown]:
    """The values for each `document`, each `question_id`, or each pair of them."""
    rows: dict[tuple[str, ...], dict[str, float | None]] = defaultdict(lambda: dict.fromkeys(scores))
    for metric, all_items in scores.items():
        for name, some in grouped(all_items, lambda score: tuple(getattr(score.item, f) for f in fields)).items():
            rows[name][metric] = value_of(metric, some)
    return [Breakdown(**dict(zip(fields, name, strict=True)), values=values) for name, values in rows.items()]


def documents_of(scores: Sequence[Score]) -> Indices:
    return np.unique([score.item.document for score in scores], return_inverse=True)[1]


def grouped(members: Iterable[Member], name: Callable[[Member], Name]) -> defaultdict[Name, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[name(member)].append(member)
    return groups


def _mean(scores: Sequence[Score]) -> float:
    return fmean([score.value for score in scores], [score.weight for score in scores])
