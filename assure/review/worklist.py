"""An audit's findings as one reviewer sees them: the sample, what is still hidden, and their labels."""

from datetime import UTC, datetime
from threading import Lock

from assure.reading.marking import answer_identity
from assure.records.items import Item
from assure.records.review import FindingKey, Label, Purpose
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review import log
from assure.review.choices import LabelError, read_verdict
from assure.signing.state import refuse_if_signed
from assure.statistics.sampling import UNSETTLED, Finding, draw_samples, list_findings

LONGEST_NOTE = 2000


class Worklist:
    def __init__(self, results: Results, reviewer: str) -> None:
        self.results, self.reviewer = results, reviewer
        self.findings = {finding.id: finding for finding in list_findings(results).values()}
        self.sample = {key: s.population[key] for s in draw_samples(results).values() for key in s.chances}
        self._items = {item.key: item for item in results.items}
        self._labels: dict[tuple[FindingKey, Purpose], list[Label]] = {}
        for label in results.review.labels:
            self._labels.setdefault((label.finding, label.purpose), []).append(label)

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
            time=_now(),
        )

    def _as_others_spelt(self, verdict: str, finding: Finding) -> str:
        """So that reviewers who write "48,200" and "48200" agree."""
        item = self.item(finding)
        given = (label.verdict for label in self.labels(finding, "sample"))
        return next(
            (other for other in given if answer_identity(item, other) == answer_identity(item, verdict)), verdict
        )


class Desk:
    """One reviewer at work on one folder. It follows a rerun, and other reviewers' labels."""

    def __init__(self, folder: AuditFolder, reviewer: str) -> None:
        refuse_if_signed(folder)
        self.folder, self.reviewer = folder, reviewer
        self._lock = Lock()
        self._results = folder.load()
        self._stamps = self._stamp()
        self._worklist = Worklist(log.attach_labels(self._results, folder), reviewer)

    def worklist(self) -> Worklist:
        with self._lock:
            if (stamps := self._stamp()) != self._stamps:
                if stamps[0] != self._stamps[0]:
                    self._results = self.folder.load()
                self._worklist = Worklist(log.attach_labels(self._results, self.folder), self.reviewer)
                self._stamps = stamps
            return self._worklist

    def record(self, *labels: Label) -> None:
        self._write(*(log.Entry(label=label) for label in labels))

    def undo(self, finding: Finding, purpose: Purpose) -> None:
        if label := self.worklist().own(finding, purpose):
            self._write(log.Entry(undo=label.model_copy(update={"time": _now()})))

    def enlarge_sample(self, size: int) -> None:
        """A sample never shrinks: labels that were given must keep counting."""
        if size > self.worklist().results.review.sample_size:
            self._write(log.Entry(sample_size=size))

    def _write(self, *entries: log.Entry) -> None:
        refuse_if_signed(self.folder)
        log.append(self.folder, entries, self._results.review)

    def _stamp(self) -> list[tuple[int, int] | None]:
        files = self.folder.results_file, self.folder.review_log
        return [(file.stat().st_mtime_ns, file.stat().st_size) if file.exists() else None for file in files]


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
