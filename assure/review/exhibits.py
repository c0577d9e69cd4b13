"""The queue of exhibits: the failures that the PDF quotes, each with the scores that a person confirms it by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.report.failures import Failure
from assure.report.quoted import quoted_failures
from assure.results.model import Results
from assure.review.rulings import Accusation, accusations
from assure.review.worklist import Worklist
from assure.stats.sampling import Reviewable


@dataclass(frozen=True)
class Exhibit:
    failure: Failure
    scores: list[Reviewable]
    """It is confirmed once each of these has a label, and is still an exhibit."""
    is_confirmed: bool


@dataclass(frozen=True)
class ExhibitQueue:
    listed: list[Exhibit]
    waiting: int
    """Exhibits that would give away a verdict of the blind sample. Only their number may be shown."""
    total: int
    confirmed: int

    @classmethod
    def of(cls, worklist: Worklist, failures: Sequence[Failure] | None = None) -> "ExhibitQueue":
        """`failures` are those that the PDF quotes, if they are already known."""
        failures = quoted_failures(worklist.results) if failures is None else failures
        sample = () if worklist.is_signed else worklist.sample.values()
        unlabelled = grouped((s for s in sample if not worklist.labels(s, "sample")), lambda s: s.response.item_key)
        listed, waiting, confirmed = [], 0, 0
        for exhibit in _exhibits(worklist, failures):
            confirmed += exhibit.is_confirmed
            if any(_gives_away(exhibit, score) for score in unlabelled[exhibit.failure.run.item_key]):
                waiting += not exhibit.is_confirmed
            # What another person labelled stays hidden from one who may yet give a second opinion.
            elif shown := [s for s in exhibit.scores if not worklist.is_hidden(s) and not worklist.follows(s)]:
                listed.append(Exhibit(exhibit.failure, shown, exhibit.is_confirmed))
        return cls(listed, waiting, len(failures), confirmed)

    @property
    def scores(self) -> dict[str, tuple[Exhibit, Reviewable]]:
        """By id. A score that two exhibits rest on is asked of once."""
        found: dict[str, tuple[Exhibit, Reviewable]] = {}
        for exhibit in self.listed:
            for score in exhibit.scores:
                found.setdefault(score.id, (exhibit, score))
        return found

    @property
    def in_words(self) -> str:
        if not self.total:
            return "The report quotes no failure, so there is no exhibit to confirm."
        quoted = "exhibit" if self.total == 1 else "exhibits and findings’ examples"
        done = f"{self.confirmed:,} of {self.total:,} {quoted} confirmed."
        verb = "waits for a label" if self.waiting == 1 else "wait for labels"
        return done + f" {self.waiting:,} {verb} on the blind sample." * bool(self.waiting)


def unconfirmed_exhibits(results: Results, folder: Path) -> Iterator[str]:
    """Warn of the exhibits that nobody confirmed, if there are any. It names none, so it unblinds nothing."""
    failures = quoted_failures(results)
    if lacking := sum(not failure.confirmed_by for failure in failures):
        several = f"{lacking:,} of the {len(failures):,} exhibits and findings’ examples"
        which = several if len(failures) > 1 else "the one exhibit"
        yield (
            f"Nobody has confirmed {which} that the report quotes. Confirm or reject them under Exhibits, on the page "
            f"of `assure review {folder}` or in its workbook."
        )


def only_confirmed_since(earlier: Results, quoted: Sequence[Failure], results: Results) -> bool:
    """Whether all that has happened is that some exhibits were confirmed, and not yet the last of them."""
    before, labels = earlier.review.labels, results.review.labels
    keys = {
        key for f in quoted for key in ([f.ruling_key] if f.ruling_key else [s.key for s in f.scores or f.readings])
    }
    return (
        earlier.scores is results.scores
        and labels[: len(before)] == before
        and all(label.confirms and label.key in keys for label in labels[len(before) :])
        and not keys <= {label.key for label in labels}
    )


def _exhibits(worklist: Worklist, failures: Sequence[Failure]) -> Iterator[Exhibit]:
    ruled = accusations([key for failure in failures if (key := failure.ruling_key)], worklist.results)
    for failure in failures:
        scores: list[Reviewable] = (
            [ruled[key]]
            if (key := failure.ruling_key)
            else [worklist.by_key[score.key] for score in failure.scores or failure.readings]
        )
        yield Exhibit(failure, scores, all(worklist.standing(s) or worklist.follows(s) for s in scores))


def _gives_away(exhibit: Exhibit, sampled: Reviewable) -> bool:
    """Whether showing an exhibit would tell the verdict on a sampled score of its item."""
    failure, key = exhibit.failure, sampled.key
    if failure.other:
        # It lists what each run gave, or shows that one of two is wrong.
        return any(key.unit == s.key.unit or sampled.score.evaluator == s.score.evaluator for s in exhibit.scores)
    if failure.is_only_a_refusal:
        # The sample does not tell which replies were taken for refusals.
        return sampled.response.text == exhibit.scores[0].response.text
    for score in (score for score in exhibit.scores if not isinstance(score, Accusation)):
        if key.unit == score.key.unit:
            if (key.part, _words(sampled)) == (score.key.part, _words(score)):
                return True
        elif sampled.score.evaluator == score.score.evaluator and sampled.response.text == score.response.text:
            return True
    return False


def _words(score: Reviewable) -> str:
    """The same words in another run have the same verdict."""
    return fold(score.response.text[score.key.start : score.key.end])
