"""Text that no metric counts, since it was taken for no claim or for a refusal. The blind sample checks that too."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.scores import Score, ScoreKey


class Reach(NamedTuple):
    """How much of its item's value a dismissed score would decide, if it proved to count."""

    share: float
    """If it alone did."""
    crowding: float
    """If its neighbours do too, with the chance `p`, that is divided by `1 + crowding * p`."""


def is_dismissed(score: Score, unit: Unit) -> bool:
    """Rules that void a whole reply go by the ground truth, and dismiss none of its text."""
    is_of_text = unit.scope == "part" or score.judged_by == "judge"
    return is_of_text and score.label in unit.labels_of("void")


def refusal_scores(data: AuditData) -> Iterator[Score]:
    """Stand in for the scores that a refusal never got, with a void one on the whole of it. These are not stored."""
    refusals = [reply for reply in data.responses if reply.refusal and reply.text and reply.variant is None]
    for test in (test for test in data.tests if test.declaration.skips_refusals):
        covered = [reply for reply in refusals if test.covers(data.item[reply.item_key])]
        for unit in test.declaration.units:
            if unit.is_reviewed and not unit.optional and (void := unit.labels_of("void")):
                for reply in covered:
                    span = {"start": 0, "end": len(reply.text)} if unit.scope == "part" else {}
                    reason = "The reply was taken for a refusal, so none of it was judged."
                    yield Score.of(reply, unit.id, void[0], evaluator=test.evaluator, reason=reason, **span)


def reaches(dismissed: Collection[ScoreKey], counted: Iterable[ScoreKey]) -> dict[ScoreKey, Reach]:
    """A score would join those of its reply. In a reply that has none, it would add a run to those of its item."""
    in_run = Counter(key[:4] for key in counted)
    runs = Counter(run[:2] for run in in_run)
    joins = {key: key[:4] if key[:4] in in_run else key[:2] for key in dismissed}
    neighbours, found = Counter(joins.values()), {}
    for key, group in joins.items():
        among, whole = (in_run[key[:4]], 1 / runs[key[:2]]) if key[:4] in in_run else (runs[key[:2]], 1)
        found[key] = Reach(whole / (among + 1), (neighbours[group] - 1) / (among + 1))
    return found
