"""The append-only log of people's labels: one JSON object a line."""

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

from pydantic import ValidationError, model_validator

from assure.core.audit import AuditData
from assure.core.declarations import UNREAD
from assure.core.errors import InputError, Problem
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.record import Record
from assure.core.responses import Reading
from assure.core.review import NO_ANSWER, GivenCause, Marking, Review, ReviewLabel
from assure.core.scores import Score, ScoreKey
from assure.nlp.en.answers.scoring import mark_answer
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review.rulings import accusations
from assure.stats.given_causes import standing_causes
from assure.stats.sampling import Reviewable, reviewable_scores

_DERIVED = {"marking", "confirms"}


class LogEntry(Record):
    """One event. Exactly one of `label`, `undo`, `cause` and `sample_size` is set."""

    format: Literal[1, 2, 3] = 1
    """3 where the entry has `cause`, or else 2 where it has `workbook_saved`."""
    label: ReviewLabel | None = None
    undo: ReviewLabel | None = None
    """The label that is taken back, with the time at which that was done."""
    cause: GivenCause | None = None
    sample_size: int | None = None
    workbook_saved: str | None = None
    """Of an imported label or cause: when its workbook was last saved."""

    @model_validator(mode="after")
    def _one_event(self) -> Self:
        if [self.label, self.undo, self.cause, self.sample_size].count(None) != 3:
            raise ValueError("an entry holds one of `label`, `undo`, `cause` and `sample_size`")
        return self


def append(folder: AuditFolder, entries: Iterable[LogEntry], stored: Review) -> None:
    """On the disk when this returns. Two reviewers may write at once.

    A new log opens with the labels `stored` in the results, so that a folder copied without its log loses none.
    """
    with folder.reviewing(), folder.review_log.open("a+b") as log:
        log.seek(0)
        written = log.read()
        opening = [] if written else [LogEntry(label=label) for label in stored.labels + stored.stale_labels]
        opening += [] if written else [LogEntry(format=3, cause=cause) for cause in stored.causes]
        lines = [
            entry.model_dump_json(exclude_none=True, exclude={"label": _DERIVED, "undo": _DERIVED})
            for entry in [*opening, *entries]
        ]
        if written and not written.endswith(b"\n"):
            lines.insert(0, "")
        log.write("".join(f"{line}\n" for line in lines).encode())
        log.flush()
        os.fsync(log.fileno())


def attach_labels(results: Results, folder: AuditFolder) -> Results:
    """The results with the log's standing labels. Without a log, those that they already hold stay."""
    if not folder.review_log.is_file():
        return results
    entries = list(_read(folder.review_log))
    size = max([results.review.sample_size, *(entry.sample_size or 0 for entry in entries)])
    return with_standing_labels(results, _standing(entries), size, [entry.cause for entry in entries if entry.cause])


def slot(label: ReviewLabel) -> Hashable:
    """A reviewer has one standing label in each slot."""
    return label.key, label.text_sha256, label.purpose, fold(label.reviewer)


def entries_in(folder: AuditFolder) -> list[LogEntry]:
    return list(_read(folder.review_log)) if folder.review_log.is_file() else []


def history(entries: Iterable[LogEntry]) -> Mapping[Hashable, list[LogEntry]]:
    """List each slot's labels and undoings, oldest first."""
    return grouped(entries, lambda entry: (label := entry.label or entry.undo) and slot(label))


def after(results: Results, entries: Sequence[LogEntry]) -> Results:
    """The results as they would be with some more labels in the log."""
    return with_standing_labels(
        results, _standing([*(LogEntry(label=each) for each in results.review.labels), *entries])
    )


def with_standing_labels(
    results: Results,
    labels: Sequence[ReviewLabel],
    sample_size: int | None = None,
    causes: Sequence[GivenCause] | None = None,
) -> Results:
    """Replace the results' labels. Those whose score has gone or changed are set aside as stale."""
    causes = results.review.causes if causes is None else causes
    review, data = (
        Review(seed=results.review.seed, sample_size=sample_size or results.review.sample_size),
        results.data(),
    )
    keys = {label.key for label in labels} | {cause.key for cause in causes}
    scores = reviewable_scores(replace(data, scores=[score for score in data.scores if score.key in keys]))
    ruled = accusations({label.key for label in labels if label.is_ruling}, results)
    for label in labels:
        score = (ruled if label.is_ruling else scores).get(label.key)
        if score is None or score.text_sha256 != label.text_sha256:
            review.stale_labels.append(label)
        elif label.is_ruling:
            review.labels.append(label)
        elif score.unit.scope == "answer":
            review.labels.append(label.model_copy(update={"marking": _marking(label.verdict, score.score, data)}))
        else:
            # A later version of the evaluator may have other labels.
            (review.labels if score.unit.label(label.verdict) else review.stale_labels).append(label)
    review.labels = list(_with_confirmations(review.labels, {**scores, **ruled}))
    current = (each for each in causes if each.key in scores and scores[each.key].text_sha256 == each.text_sha256)
    review.causes = list(standing_causes(current).values())
    return results.model_copy(update={"review": review})


def _with_confirmations(labels: Sequence[ReviewLabel], scores: Mapping[ScoreKey, Reviewable]) -> Iterator[ReviewLabel]:
    """Mark the overrides that repeat the verdict which stood before them."""
    stood: dict[ScoreKey, Hashable] = {}
    for label in labels:
        score, is_override = scores[label.key].score, label.purpose == "override"
        given = (label.marking.label, label.marking.answer_id) if label.marking else (label.verdict, score.answer_id)
        confirms = is_override and given == stood.get(label.key, (score.label, score.answer_id))
        if is_override or label.key not in stood:
            stood[label.key] = given
        yield label if confirms == label.confirms else label.model_copy(update={"confirms": confirms})


def _marking(verdict: str, score: Score, data: AuditData) -> Marking:
    """Mark a reviewer's reading of a closed answer with the tolerance of the test that scored it."""
    item = data.item[ItemKey(score.document, score.question_id)]
    if verdict == NO_ANSWER:
        return Marking(label="wrong" if item.has_key else "unmarked", answer=NO_ANSWER, answer_id=NO_ANSWER)
    test = next(test for test in data.tests if test.evaluator == score.evaluator and test.covers(item))
    reading = Reading(answer=None if verdict in ("refusal", UNREAD) else verdict, refusal=verdict == "refusal")
    return mark_answer(item, reading, getattr(test, "tolerance", 0))


def _standing(entries: Iterable[LogEntry]) -> list[ReviewLabel]:
    """Each reviewer's last word on each score. An undo brings back their word before that."""
    slots: dict[Hashable, list[tuple[int, ReviewLabel]]] = {}
    first_verdicts: dict[Hashable, str] = {}
    for position, entry in enumerate(entries):
        if (label := entry.label or entry.undo) is None:
            continue
        given = slots.setdefault(slot(label), [])
        if entry.undo:
            del given[-1:]
            continue
        if first_verdicts.setdefault(slot(label), label.verdict) != label.verdict:
            label = label.model_copy(update={"revised": True})
        # A reviewer stays the first to have given a blind label, and a new note alone overrules nobody.
        if given and (label.purpose == "sample" or _differs_in_note(given[-1][1], label)):
            position = given[-1][0]
        given.append((position, label))
    return [label for _, label in sorted((given[-1] for given in slots.values() if given), key=lambda pair: pair[0])]


def _differs_in_note(earlier: ReviewLabel, label: ReviewLabel) -> bool:
    return (earlier.verdict, earlier.time) == (label.verdict, label.time) and earlier.note != label.note


def _read(path: Path) -> Iterator[LogEntry]:
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if line.strip():
                yield LogEntry.model_validate_json(line)
        except ValidationError as error:
            cause = f"This is not a label that this version can read: {error.errors()[0]['msg']}."
            fix = "If a crash cut the line short, delete it. If a later version of assure wrote it, upgrade."
            raise InputError(Problem(path, f"line {number}", cause, fix)) from None
