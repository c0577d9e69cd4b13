"""A reviewer's work on an audit's folder."""

from dataclasses import replace
from threading import Lock

from assure.core.review import Purpose, ReviewLabel
from assure.results.folder import AuditFolder
from assure.review import log
from assure.review.worklist import Worklist, now
from assure.signing.state import refuse_if_signed
from assure.stats.sampling import Reviewable


class ReviewSession:
    """One reviewer at work on one folder. It follows a rerun, and other reviewers' labels."""

    def __init__(self, folder: AuditFolder, reviewer: str) -> None:
        refuse_if_signed(folder)
        self.folder, self.reviewer = folder, reviewer
        self._lock = Lock()
        self._stamps = self._stamp()
        self._results = folder.load()
        self._worklist = Worklist.of(log.attach_labels(self._results, folder), reviewer)

    def worklist(self) -> Worklist:
        with self._lock:
            if (stamps := self._stamp()) != self._stamps:
                self._worklist = self._reread(rerun=stamps[0] != self._stamps[0])
                self._stamps = stamps
            return self._worklist

    def record(self, *labels: ReviewLabel) -> None:
        self._write(*(log.LogEntry(label=label) for label in labels))

    def undo(self, score: Reviewable, purpose: Purpose) -> None:
        if label := self.worklist().own(score, purpose):
            self._write(log.LogEntry(undo=label.model_copy(update={"time": now()})))

    def enlarge_sample(self, size: int) -> None:
        """A sample never shrinks: labels that were given must keep counting."""
        if size > self.worklist().results.review.sample_size:
            self._write(log.LogEntry(sample_size=size))

    def _reread(self, rerun: bool) -> Worklist:
        """Drawing the sample takes a second on a large audit, so it is not done at each key press."""
        if rerun:
            self._results = self.folder.load()
        results = log.attach_labels(self._results, self.folder)
        if rerun or results.review.sample_size != self._worklist.results.review.sample_size:
            return Worklist.of(results, self.reviewer)
        return replace(self._worklist, results=results)

    def _write(self, *entries: log.LogEntry) -> None:
        refuse_if_signed(self.folder)
        log.append(self.folder, entries, self._results.review)

    def _stamp(self) -> list[tuple[int, int] | None]:
        files = self.folder.results_file, self.folder.review_log
        return [(file.stat().st_mtime_ns, file.stat().st_size) if file.exists() else None for file in files]
