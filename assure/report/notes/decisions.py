"""Checking people's retitlings, merges and withdrawals, which need a reason and must not hide a finding."""

import re
from collections.abc import Iterator, Mapping, Sequence

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.history import FindingNote
from assure.core.phrasing import excerpt, suggest

_PREFIX = re.compile(r"^(?:(?:own|our|new) )?finding\b ?:? ?")
Fault = tuple[FindingNote, str, str, str]
"""The note, its part that is at fault, the cause and the fix."""


def resolve_decisions(notes: Sequence[FindingNote], themes: Mapping[str, str]) -> Iterator[Fault]:
    """Set each `merge_into` to its target's name. `themes` gives the drafted findings' names, by name and by title."""
    whole = {fold(note.cause): note for note in notes if note.question_id is None}
    titles = {fold(note.title): note.cause for note in whole.values() if note.title}
    names = {**titles, **themes, **{name: note.cause for name, note in whole.items()}}
    by_title = grouped((note for note in whole.values() if note.title), lambda note: fold(note.title or ""))
    merging = []
    for note in whole.values():
        if fault := _without_reason(note):
            yield fault
        if note.merge_into is None:
            continue
        typed = fold(note.merge_into).strip("=“”\"'`. ")
        bare = _PREFIX.sub("", typed)
        name = next((each for each in (fold(note.merge_into), typed, bare) if each in names), "")
        if len(alike := by_title[name]) > 1 and name not in whole and name not in themes:
            fix = f"Write the name in its heading: {' or '.join(f'`{each.cause}`' for each in alike)}."
            yield note, "merge_into", f"Several findings have the title “{excerpt(note.merge_into)}”.", fix
        elif name:
            note.merge_into = names[name]
            merging.append(note)
        elif re.fullmatch(r"(?:f|#|no\.?)? ?\d+", bare):
            fix = "Write the name in its heading, such as `Merge into: wrong answer`."
            yield note, "merge_into", "A finding’s number changes when the findings are put in another order.", fix
        else:
            cause = f"There is no finding called “{excerpt(note.merge_into)}”."
            yield note, "merge_into", cause, suggest(bare, names.values())
    for note in merging:
        if refusal := _bad_merge(note, whole):
            yield note, "merge_into", *refusal


def _without_reason(note: FindingNote) -> Fault | None:
    decided = {"withdrawn": "withdrawn", "merge_into": "merged"} | ({} if note.own else {"title": "retitled"})
    part = next((name for name in decided if getattr(note, name)), None)
    if part is None or any(map(str.isalnum, note.reason or "")):
        return None
    return (
        note,
        part,
        f"This finding is {decided[part]} with no reason.",
        "Say why under `Reason:`. It stays on record.",
    )


def _bad_merge(note: FindingNote, whole: Mapping[str, FindingNote]) -> tuple[str, str] | None:
    target = whole.get(fold(note.merge_into or ""))
    merged = f"“{note.cause}” is merged into “{note.merge_into}”"
    if note.withdrawn:
        return "This finding is both merged and withdrawn.", "Keep one of the two."
    if target is note:
        return "This finding is merged into itself.", "Name another finding."
    if target and target.withdrawn:
        return f"{merged}, which is withdrawn.", "Undo the merge, or the withdrawal."
    if target and target.merge_into:
        end, seen = target, {note.key}
        while end.key not in seen and (further := whole.get(fold(end.merge_into or ""))):
            seen.add(end.key)
            end = further
        if end.key in seen:
            return f"{merged}, and the merges go round in a circle.", "Undo one of them."
        cause = f"{merged}, which is itself merged into “{target.merge_into}”."
        return cause, f"Merge both into “{end.merge_into or end.cause}”."
    return None
