"""The scores as people left them. The stored results always keep the evaluators' own."""

from collections.abc import Iterable
from dataclasses import replace

from assure.core.audit import AuditData
from assure.core.review import ReviewLabel
from assure.core.scores import Score
from assure.stats.consequences import shows_an_answer, with_consequences
from assure.stats.dismissed import refusal_scores
from assure.stats.given_causes import with_causes
from assure.stats.rulings import overruled, rulings_of, with_rulings


def overrides_of(data: AuditData) -> list[ReviewLabel]:
    return [label for label in data.review.labels if label.purpose == "override"]


def with_overrides(data: AuditData) -> AuditData:
    """Apply the overrides alone. A metric's `raw` rests on these scores."""
    return with_labels(data, overrides_of(data))


def standing_labels(data: AuditData) -> list[ReviewLabel]:
    """In such an order that the last on a score stands: its last override, or failing that its first blind label."""
    blind = [label for label in reversed(data.review.labels) if label.purpose == "sample"]
    return [*blind, *overrides_of(data)]


def as_reviewed(data: AuditData) -> AuditData:
    """Apply every label that stands.

    Whatever counts, lists or quotes a score reads this. Only the blind sample's own statistics read the judge's.
    """
    return with_causes(with_labels(data, standing_labels(data)), data)


def with_labels(data: AuditData, labels: Iterable[ReviewLabel]) -> AuditData:
    """Put each label in the place of its score's verdict. Of two labels on one score, the later stands.

    What a person found in a supposed refusal is a new score, and comes after the evaluators' own.
    """
    labels = list(labels)
    data = with_rulings(data, rulings_of(labels))
    standing = {label.key: label for label in labels if not label.is_ruling}
    if not standing:
        return data
    answered = {key[:4] for key, label in standing.items() if label.marking and label.verdict != "refusal"}
    units = data.units
    answered |= {
        key[:4]
        for key, label in standing.items()
        if label.subject in units and shows_an_answer(units[label.subject], label.verdict)
    }
    scores = [relabelled(score, label) if (label := standing.get(score.key)) else score for score in data.scores]
    scores += [
        relabelled(score, label).model_copy(update={"judged_by": "person"})
        for score in {score.key: score for score in refusal_scores(data)}.values()
        if (label := standing.get(score.key))
        and (label.verdict in data.units[label.subject].counted_labels or score.run_key in answered)
    ]
    return with_consequences(replace(data, scores=scores), data)


def relabelled(score: Score, label: ReviewLabel) -> Score:
    """The judge's reason stays only with a verdict that the reviewer shares."""
    verdict = dict(label.marking) if label.marking else {"label": label.verdict}
    if all(getattr(score, name) == value for name, value in verdict.items() if name != "answer"):
        return score.model_copy(update={"reviewer": label.reviewer})
    return overruled(score, label, verdict)
