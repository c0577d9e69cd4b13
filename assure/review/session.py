"""A reviewer's work on an audit's folder."""

from dataclasses import replace
from threading import Lock

from assure.core.files import stamps
from assure.core.review import Purpose, ReviewLabel
from assure.report.failures import Failure
from assure.report.quoted import quoted_failures
from assure.results.folder import AuditFolder
from assure.results.model import Results
from assure.review import log
from assure.review.causes import given_cause
from assure.review.choices import LabelError
from assure.review.exhibits import ExhibitQueue, only_confirmed_since
from assure.review.worklist import Worklist, now
from assure.signing.state import is_signed, refuse_if_signed
from assure.stats.sampling import Reviewable


class LiveResults:
    """A folder's results with the latest labels. It follows a rerun, and every reviewer's work."""

    def __init__(self, folder: AuditFolder) -> None:
        self.folder = folder
        self._lock = Lock()
        self._stamps = self._stamp()
        self._stored = folder.load()
        self._worklist = Worklist.of(log.attach_labels(self._stored, folder), reviewer="")
        self._quoted: tuple[Results, list[Failure]] | None = None

    @property
    def stored(self) -> Results:
        """As `results.json` now has them."""
        self.worklist()
        return self._stored

    def worklist(self) -> Worklist:
        with self._lock:
            if (stamp := self._stamp()) != self._stamps:
                self._worklist = self._reread(rerun=stamp[0] != self._stamps[0])
                self._stamps = stamp
            return self._worklist

    def quoted(self, results: Results) -> list[Failure]:
        """The failures that the PDF would quote. Choosing them takes a second on a large audit."""
        known = self._quoted if self._quoted and self._quoted[0].review.causes == results.review.causes else None
        if known is None or not (known[0] is results or only_confirmed_since(*known, results)):
            known = self._quoted = results, quoted_failures(results)
        return known[1]

    def _reread(self, rerun: bool) -> Worklist:
        """Drawing the sample takes a second on a large audit, so it is not done at each key press."""
        if rerun:
            self._stored = self.folder.load()
        results = log.attach_labels(self._stored, self.folder)
        if rerun or results.review.sample_size != self._worklist.results.review.sample_size:
            return Worklist.of(results, reviewer="")
        return self._worklist.with_labels_of(results)

    def _stamp(self) -> tuple[object, ...]:
        return stamps([self.folder.results_file, self.folder.review_log])


class ReviewSession:
    """One reviewer at work on one folder."""

    def __init__(self, audit: AuditFolder | LiveResults, reviewer: str) -> None:
        self._audit = audit if isinstance(audit, LiveResults) else LiveResults(audit)
        self.folder, self.reviewer = self._audit.folder, reviewer

    def worklist(self) -> Worklist:
        signed, plan_path = is_signed(self.folder), self.folder.plan_path
        return replace(self._audit.worklist(), reviewer=self.reviewer, is_signed=signed, plan_path=plan_path)

    def exhibits(self, worklist: Worklist | None = None) -> ExhibitQueue:
        worklist = worklist or self.worklist()
        return ExhibitQueue.of(worklist, self._audit.quoted(worklist.results))

    def find(self, id: str) -> Reviewable | None:
        """Find a score, or an exhibit that takes a ruling."""
        worklist = self.worklist()
        if score := worklist.scores.get(id) or worklist.ruled.get(id):
            return score
        return found[1] if (found := self.exhibits(worklist).scores.get(id)) else None

    def record(self, *labels: ReviewLabel) -> None:
        self.write(*(log.LogEntry(label=label) for label in labels))

    def give(self, score: Reviewable, purpose: Purpose, verdict: str, note: str, seen: str | None = None) -> None:
        """`seen` is the `last_override` that the reviewer had before them. Nobody is overruled unseen."""
        with self.folder.reviewing():
            worklist = self.worklist()
            label = worklist.label(score, purpose, verdict, note)
            if purpose == "override" and seen not in (None, worklist.last_override(score)):
                raise LabelError(
                    "Another override was given or taken back while you were reading, so yours was not saved. "
                    "Read it, and give yours again if you mean to overrule it."
                )
            self.record(label)

    def give_cause(self, score: Reviewable, cause: str) -> None:
        with self.folder.reviewing():
            self.write(log.LogEntry(format=3, cause=given_cause(self.worklist(), score, cause)))

    def annotate(self, score: Reviewable, purpose: Purpose, note: str) -> None:
        """Change the note on one's own label. The label keeps its time, and so its place among the others."""
        with self.folder.reviewing():
            worklist = self.worklist()
            if (label := worklist.own(score, purpose)) is None:
                raise LabelError("A note goes with a label, and you have given none here.")
            if (note := worklist.checked_note(score, purpose, label.verdict, note)) != label.note:
                self.record(label.model_copy(update={"note": note}))

    def undo(self, score: Reviewable, purpose: Purpose) -> None:
        """Take back the last verdict, however often its note was changed. An earlier verdict inherits the note."""
        with self.folder.reviewing():
            last = label = self.worklist().own(score, purpose)
            while last and label and label.verdict == last.verdict:
                self.write(log.LogEntry(undo=label.model_copy(update={"time": now()})))
                label = self.worklist().own(score, purpose)
            if last and label and last.note:
                self.annotate(score, purpose, last.note)

    def enlarge_sample(self, size: int) -> None:
        """A sample never shrinks: labels that were given must keep counting."""
        if size > self.worklist().results.review.sample_size:
            self.write(log.LogEntry(sample_size=size))

    def write(self, *entries: log.LogEntry) -> None:
        refuse_if_signed(self.folder)
        log.append(self.folder, entries, self._audit.stored.review)
