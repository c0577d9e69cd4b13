"""An audit's findings as one reviewer sees them: the sample, what is still hidden, and their labels."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from assure.core.items import Item, ItemKey
from assure.core.review import FindingKey, Label, Purpose
from assure.nlp.en.answers.marking import answer_identity
from assure.results.model import Results
from assure.review.choices import LabelError, read_verdict
from assure.stats.sampling import UNSETTLED, Finding, draw_samples, list_findings
from assure.stats.scores import grouped

LONGEST_NOTE = 2000


@dataclass(frozen=True)
class Worklist:
    results: Results
    reviewer: str
    findings: dict[str, Finding]
    """By id."""
    sample: dict[FindingKey, Finding]
    """In the order in which they are shown."""

    @classmethod
    def of(cls, results: Results, reviewer: str) -> "Worklist":
        sample = {key: drawn.population[key] for drawn in draw_samples(results).values() for key in drawn.chances}
        return cls(results, reviewer, {finding.id: finding for finding in list_findings(results).values()}, sample)

    @cached_property
    def _items(self) -> dict[ItemKey, Item]:
        return {item.key: item for item in self.results.items}

    @cached_property
    def _labels(self) -> dict[tuple[FindingKey, Purpose], list[Label]]:
        return grouped(self.results.review.labels, lambda label: (label.finding, label.purpose))

    def item(self, finding: Finding) -> Item:
        return self._items[finding.response.item_key]

    def labels(self, finding: Finding, purpose: Purpose) -> list[Label]:
        return self._labels.get((finding.key, purpose), [])

    def own(self, finding: Finding, purpose: Purpose) -> Label | None:
        mine = self.reviewer.casefold()
        return next((label for label in self.labels(finding, purpose) if label.reviewer.casefold() == mine), None)

    def is_hidden(self, finding: Finding) -> bool:
        """The judge's verdict on a sampled finding is kept from a reviewer until they have given theirs."""
        return finding.key in self.sample and self.own(finding, "sample") is None

    def is_unsettled(self, finding: Finding) -> bool:
        overrides = self.labels(finding, "override")
        return (overrides[-1].verdict if overrides else finding.verdict) in UNSETTLED

    def label(self, finding: Finding, purpose: Purpose, typed: str, note: str) -> Label:
        """A label that is fit to be logged."""
        if purpose == "sample" and finding.key not in self.sample:
            raise LabelError("This finding is not in the sample.")
        if purpose == "override" and self.is_hidden(finding):
            raise LabelError("This finding is in the sample: label it blind first.")
        if purpose == "override" and finding.verdict not in UNSETTLED and not note.strip():
            raise LabelError("An override needs a reason. Write it in the note.")
        if len(note) > LONGEST_NOTE:
            raise LabelError(f"A note may have {LONGEST_NOTE:,} characters at most.")
        return Label(
            **finding.key._asdict(),
            text_sha256=finding.text_sha256,
            purpose=purpose,
            verdict=self._as_others_spelt(read_verdict(typed, finding.key, self.item(finding)), finding),
            note=note.strip(),
            reviewer=self.reviewer,
            time=now(),
        )

    def _as_others_spelt(self, verdict: str, finding: Finding) -> str:
        """So that reviewers who write "48,200" and "48200" agree."""
        item = self.item(finding)
        given = (label.verdict for label in self.labels(finding, "sample"))
        return next(
            (other for other in given if answer_identity(item, other) == answer_identity(item, verdict)), verdict
        )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
