"""The list of all scores, with its filters."""

from dataclasses import dataclass

from assure.core.folding import fold
from assure.review.views import View, place, row, scored_text
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable

PAGE_OF_SCORES = 200


@dataclass(frozen=True)
class Filters:
    subject: str = ""
    show: str = ""
    """An outcome such as `unsupported`, or `unsettled`, `overridden`, `disputed`, or empty for all."""
    document: str = ""
    words: str = ""
    offset: int = 0
    after: str = ""
    """Go on from this score. Unlike an offset, it skips nothing when labels take rows out of the list."""
    through: str = ""
    """Go on at least as far as this score."""


def browse(worklist: Worklist, filters: Filters) -> View:
    """`hidden` counts all that the blind sample keeps out of the list, whatever its verdict, or it would tell that."""
    words, scores = fold(filters.words), worklist.scores | worklist.ruled
    candidates = [
        score
        for score in scores.values()
        if filters.subject in ("", score.unit.id) and filters.document in ("", score.key.document)
        if not words or words in fold(f"{place(score)} {worklist.item(score).question} {scored_text(score)}")
    ]
    hidden = {score.id for score in candidates if filters.show and worklist.is_hidden(score)}
    found = [score for score in candidates if score.id not in hidden and _fits(worklist, score, filters.show)]
    order = {id: at for at, id in enumerate(scores)}
    start = order.get(filters.after, -1)
    ahead = [score for score in found if order[score.id] > start][max(filters.offset, 0) :]
    size = max([PAGE_OF_SCORES, *(at + 1 for at, score in enumerate(ahead) if score.id == filters.through)])
    return {
        "total": len(found),
        "hidden": sum(_could_fit(worklist, worklist.scores[id], filters.show) for id in hidden),
        "more": len(ahead) > size,
        "rows": [row(worklist, score) for score in ahead[:size]],
    }


def _fits(worklist: Worklist, score: Reviewable, show: str) -> bool:
    match show:
        case "":
            return True
        case "unsettled":
            return worklist.is_unsettled(score)
        case "overridden":
            return any(not label.confirms for label in worklist.labels(score, "override"))
        case "disputed":
            return any(
                len({each.verdict for each in worklist.labels(score, use)}) > 1 for use in ("sample", "override")
            )
    return worklist.outcome(score) == show


def _could_fit(worklist: Worklist, score: Reviewable, show: str) -> bool:
    """Only a score that someone else has labelled can be overridden, disputed or, being sampled, unsettled."""
    is_of_labels = show in ("unsettled", "overridden", "disputed")
    return bool(worklist.labels(score, "sample") if is_of_labels else score.unit.label(show))
