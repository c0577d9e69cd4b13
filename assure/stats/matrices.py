"""Confusion matrices, over all questions and for each."""

from collections.abc import Sequence
from typing import NamedTuple

from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.metrics import Matrix
from assure.stats.reducers import UNANSWERABLE, expected_answer, verdicts
from assure.stats.runs import ItemRuns

REFUSAL, UNREAD = "Refusal", "Unread"
_FIRST, _LAST = ("Yes", "No"), ("Right set", "Wrong set", "Right number", "Wrong number", UNANSWERABLE, REFUSAL, UNREAD)


class _MatrixEntry(NamedTuple):
    expected: str
    given: str
    weight: float
    """In precision and recall, where each item weighs the same and an unread reply nothing."""


def build_matrices(items: Sequence[ItemRuns], unit: Unit) -> list[Matrix]:
    answered = [
        runs for runs in items if runs.item.has_key and any(run.status in ("scored", "unscored") for run in runs.runs)
    ]
    if not answered:
        return []
    by_question = grouped(answered, lambda runs: runs.item.question_id)
    return [_matrix(None, answered, unit), *(_matrix(question, some, unit) for question, some in by_question.items())]


def _matrix(question_id: str | None, items: Sequence[ItemRuns], unit: Unit) -> Matrix:
    from sklearn.metrics import confusion_matrix

    types = {runs.item.type for runs in items}
    with_options = question_id is not None and types <= {"choice", "multi"}
    entries = [entry for runs in items for entry in _entries(runs, unit, name_sets=with_options)]
    expected, given, _ = zip(*entries, strict=True)
    offered = {*(_FIRST if "binary" in types else ())}
    if with_options:
        offered |= {letter for runs in items if runs.item.type == "choice" for letter in runs.item.options}
    labels = sorted({*offered, *expected, *given, REFUSAL, UNREAD}, key=_place)
    counts = confusion_matrix(expected, given, labels=labels)
    rows = [index for index, label in enumerate(labels) if label in offered or label in expected]
    columns = [index for index, label in enumerate(labels) if label != UNANSWERABLE]
    matrix = Matrix(
        question_id=question_id,
        rows=[labels[index] for index in rows],
        columns=[labels[index] for index in columns],
        counts=counts[rows][:, columns].tolist(),
    )
    positives = sorted({letter for runs in items for letter in runs.item.options}) if with_options else ["Yes"]
    matrix.precision, matrix.recall, matrix.f1 = _macro([entry for entry in entries if entry.weight], positives)
    return matrix


def _entries(runs: ItemRuns, unit: Unit, name_sets: bool) -> list[_MatrixEntry]:
    """Numbers differ between documents, and sets between questions, so those are only right or wrong."""
    item, entries = runs.item, []
    noun = "number" if item.type == "number" else "set" if item.type == "multi" and not name_sets else None
    for score in verdicts(unit, runs)[0]:
        expected, given = expected_answer(item, unit, score), score.answer or REFUSAL
        if noun and score.answer:
            given = f"{'Right' if score.label in unit.labels_of('pass') else 'Wrong'} {noun}"
        entries.append(_MatrixEntry(expected, given, 1 / len(runs.scored)))
    entries += [
        _MatrixEntry(expected_answer(item, unit, None), UNREAD, 0) for run in runs.runs if run.status == "unscored"
    ]
    return [entry._replace(expected=f"Right {noun}") if noun and not item.unanswerable else entry for entry in entries]


def _macro(entries: Sequence[_MatrixEntry], options: Sequence[str]) -> tuple[float | None, float | None, float | None]:
    """Averaged over the options that are expected or given at least once."""
    from sklearn.metrics import precision_recall_fscore_support

    # The spare column makes scikit-learn take even one option for a set of options.
    expected = [[option in entry.expected.split(", ") for option in options] + [False] for entry in entries]
    given = [[option in entry.given.split(", ") for option in options] + [False] for entry in entries]
    used = [index for index in range(len(options)) if any(row[index] for row in expected + given)]
    if not used:
        return None, None, None
    precision, recall, f1, _ = precision_recall_fscore_support(
        expected, given, labels=used, average="macro", sample_weight=[e.weight for e in entries], zero_division=0
    )
    return (
        float(precision) if any(map(any, given)) else None,
        float(recall) if any(map(any, expected)) else None,
        float(f1),
    )


def _place(label: str) -> tuple[int, int, str]:
    if label in _FIRST:
        return 0, _FIRST.index(label), label
    return (2, _LAST.index(label), label) if label in _LAST else (1, len(label), label)
