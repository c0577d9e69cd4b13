"""Confusion matrices, over all questions and for each."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from assure.formats.v1 import Json
from assure.formats.v1.items import RunsV1, expected_answer
from assure.formats.v1.records import grouped

_FIRST = ("Yes", "No")
_LAST = ("Right set", "Wrong set", "Right number", "Wrong number", "Unanswerable", "Refusal", "Unread")
Entries = list[tuple[str, str, float]]


def matrices(items: Sequence[RunsV1]) -> list[Json]:
    answered = [runs for runs in items if runs.scored or runs.unscored]
    by_question = grouped(answered, lambda runs: runs.key[1])
    return [_matrix(None, answered), *(_matrix(*each) for each in by_question.items())] if answered else []


def _matrix(question_id: str | None, items: Sequence[RunsV1]) -> Json:
    types = {runs.item["type"] for runs in items}
    with_options = question_id is not None and types <= {"choice", "multi"}
    entries = [entry for runs in items for entry in _entries(runs, with_options)]
    offered = {*(_FIRST if "binary" in types else ())}
    if with_options:
        offered |= {letter for runs in items if runs.item["type"] == "choice" for letter in runs.item["options"]}
    counts = Counter((expected, given) for expected, given, _ in entries)
    rows = offered | {expected for expected, _ in counts}
    columns = sorted({*rows, *(given for _, given in counts), "Refusal", "Unread"} - {"Unanswerable"}, key=_place)
    positives = sorted({letter for runs in items for letter in runs.item["options"]}) if with_options else ["Yes"]
    return {
        "question_id": question_id,
        "rows": sorted(rows, key=_place),
        "columns": columns,
        "counts": [[counts[row, column] for column in columns] for row in sorted(rows, key=_place)],
    } | _macro(entries, positives)


def _entries(runs: RunsV1, name_sets: bool) -> Entries:
    item, entries = runs.item, []
    noun = "number" if item["type"] == "number" else "set" if item["type"] == "multi" and not name_sets else None
    for reply in runs.scored:
        given = reply["answer"] or "Refusal"
        if noun and reply["answer"]:
            given = f"{'Right' if reply['correct'] else 'Wrong'} {noun}"
        entries.append((expected_answer(item, reply), given, 1 / len(runs.scored)))
    entries += [(expected_answer(item, reply), "Unread", 0) for reply in runs.unscored]
    return [(f"Right {noun}" if noun and not item["unanswerable"] else e, given, w) for e, given, w in entries]


def _macro(entries: Entries, options: Sequence[str]) -> Json:
    totals = []
    for option in options:
        marks = [(option in expected.split(", "), option in given.split(", "), w) for expected, given, w in entries]
        should, said = sum(w for a, _, w in marks if a), sum(w for _, b, w in marks if b)
        if should or said:
            totals.append((sum(w for a, b, w in marks if a and b), should, said))
    return {
        "precision": fmean(hits / (said or 1) for hits, _, said in totals) if any(t[2] for t in totals) else None,
        "recall": fmean(hits / (should or 1) for hits, should, _ in totals) if any(t[1] for t in totals) else None,
        "f1": fmean(2 * hits / (should + said) for hits, should, said in totals) if totals else None,
    }


def _place(label: str) -> tuple[int, int, str]:
    if label in _FIRST:
        return 0, _FIRST.index(label), label
    return (2, _LAST.index(label), label) if label in _LAST else (1, len(label), label)
