"""The overrides, for the list in the PDF. A label that repeats the verdict which stood is a confirmation."""

from dataclasses import dataclass

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.responses import RunKey
from assure.core.review import CONFIRMED, ReviewLabel
from assure.core.scores import Score
from assure.report import wording
from assure.report.reasons import readable
from assure.stats.dismissed import refusal_scores
from assure.stats.labels import relabelled
from assure.stats.sampling import outcome_of


@dataclass(frozen=True)
class Override:
    label: ReviewLabel
    place: str
    what: str
    """It never quotes the reply: a reader would take words that were cleared for an accusation."""
    before: str
    after: str
    stands: bool
    """Whether it is the last word on its score."""


@dataclass(frozen=True)
class Overrides:
    changes: list[Override]
    """Those that clear a fault come first, since they flatter the system."""
    confirmations: int


def overrides_in(data: AuditData) -> Overrides:
    keys = {label.key for label in data.review.labels if label.purpose == "override"}
    if not keys:
        return Overrides([], 0)
    runs = {key[:4] for key in keys}
    near = [score for score in (*refusal_scores(data), *data.scores) if score.run_key in runs]
    scores, siblings = {score.key: score for score in near}, grouped(near, lambda score: score.key[:5])
    given = (label for label in data.review.labels if label.key in keys)
    found: list[tuple[bool, Override]] = []
    for key, labels in grouped(given, lambda label: label.key).items():
        unit, score = data.units[key.unit], None if labels[0].is_ruling else scores[key]
        last = [label for label in labels if label.purpose == "override"][-1]
        stood: ReviewLabel | None = None
        for label in labels:
            before, after = (_Verdict.of(unit, score, each) for each in (stood, label))
            if label.purpose == "override" and before.identity != after.identity:
                what = _what(unit, label, siblings[key[:5]])
                stands = after.identity == _Verdict.of(unit, score, last).identity
                change = Override(label, wording.run_name(RunKey(*key[:4])), what, before.words, after.words, stands)
                found.append((before.is_fault and not after.is_fault, change))
            stood = label if label.purpose == "override" else stood or label
    changes = [change for _, change in sorted(found, key=lambda pair: not pair[0])]
    return Overrides(changes, sum(label.purpose == "override" for label in data.review.labels) - len(changes))


@dataclass(frozen=True)
class _Verdict:
    words: str
    identity: tuple[str | None, ...]
    is_fault: bool

    @classmethod
    def of(cls, unit: Unit, score: Score | None, label: ReviewLabel | None) -> "_Verdict":
        """With no label it is the judge's. A ruling on an exhibit has no score."""
        if score is None:
            words = "Fault" if label is None or label.verdict == CONFIRMED else "No fault"
            return cls(words, (words,), words == "Fault")
        score = relabelled(score, label) if label else score
        words = wording.heading(outcome_of(unit, score))
        if unit.scope == "answer" and score.is_scored:
            words = f"{score.answer or 'Refusal'} ({score.label})"
        return cls(words, (score.label, score.answer_id), score.label in unit.labels_of("fault"))


def _what(unit: Unit, label: ReviewLabel, siblings: list[Score]) -> str:
    noun = wording.heading(unit.noun)
    if label.start is not None:
        starts = sorted({score.start for score in siblings if score.start is not None})
        return f"{noun} {starts.index(label.start) + 1} of {len(starts)}"
    return f"{noun}: {readable(label.sub_question)}" if label.sub_question else noun
