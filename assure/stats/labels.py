"""The scores as people left them. The stored results always keep the evaluators' own."""

from collections.abc import Iterable
from dataclasses import replace

from assure.core.audit import AuditData
from assure.core.review import ReviewLabel
from assure.core.scores import Score
from assure.stats.dismissed import refusal_scores


def overrides_of(data: AuditData) -> list[ReviewLabel]:
    return [label for label in data.review.labels if label.purpose == "override"]


def with_overrides(data: AuditData) -> AuditData:
    """Apply the overrides. The counts, matrices, breakdowns, findings and uncorrected metrics rest on these scores."""
    return with_labels(data, overrides_of(data))


def with_labels(data: AuditData, labels: Iterable[ReviewLabel]) -> AuditData:
    """Put each label in the place of its score's verdict. Of two labels on one score, the later stands.

    What a person found in a supposed refusal is a new score, and comes after the evaluators' own.
    """
    standing = {label.key: label for label in labels}
    if not standing:
        return data
    declined = {key[:4]: label.verdict == "refusal" for key, label in standing.items() if label.marking}
    scores = [relabelled(score, label) if (label := standing.get(score.key)) else score for score in data.scores]
    scores += [
        relabelled(score, label).model_copy(update={"judged_by": "person"})
        for score in {score.key: score for score in refusal_scores(data)}.values()
        if (label := standing.get(score.key)) and label.verdict in data.units[label.subject].counted_labels
    ]
    return replace(
        data,
        scores=scores,
        responses=[
            response.model_copy(update={"refusal": declined[key]})
            if (key := response.run_key) in declined
            else response
            for response in data.responses
        ],
    )


def relabelled(score: Score, label: ReviewLabel) -> Score:
    reason = f"Set by {label.reviewer}: {label.note}" if label.note else f"Set by {label.reviewer}."
    verdict = dict(label.marking) if label.marking else {"label": label.verdict}
    return score.model_copy(update=verdict | {"reason": reason, "confidence": None})
