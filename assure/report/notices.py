"""The run's notices as the PDF prints them: each kind once. The workbook lists every one."""

from collections.abc import Iterable
from typing import NamedTuple

from assure.core.grouping import grouped
from assure.core.provenance import INPUTS_CHANGED, NOTHING_SCORED, Notice

_SAID_IN_LIMITATIONS = (NOTHING_SCORED, INPUTS_CHANGED, "plan_too_small", "needs_review", "unaccepted_drafts")
# It would name findings that the review has rejected. Section 8 counts such notes.
_FOR_THE_TEAM = "unmatched_notes"


class AlikeNotices(NamedTuple):
    first: Notice
    others: int
    other_places: list[str]


def collapse_notices(notices: Iterable[Notice]) -> list[AlikeNotices]:
    printed = (each for each in notices if each.kind not in (*_SAID_IN_LIMITATIONS, _FOR_THE_TEAM))
    by_kind = grouped(printed, lambda each: each.kind)
    return [
        AlikeNotices(first, len(rest), list({each.place: 0 for each in rest if each.place not in (None, first.place)}))
        for first, *rest in by_kind.values()
    ]
