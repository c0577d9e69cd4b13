"""Why replies failed, for the test that crosses retrieval with the others."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from assure.core.phrasing import listed
from assure.core.reducers import FAILURE_CAUSES
from assure.core.responses import RunKey
from assure.report.failures import ReportedTest
from assure.stats.causes import Outcome, count_outcomes, crossing_of, outcome_of

OUTCOMES: dict[Outcome, tuple[str, str]] = {
    "not_retrieved": ("Not retrieved", "Mend the search or the index"),
    "misused": ("Retrieved and misused", "Mend the prompt or the model"),
    "declined": ("Declined though retrieved", "Mend the prompt or the guardrails"),
    "right_without_evidence": ("Right without the evidence", "From memory, or by luck"),
    "right": ("Right, with the evidence", ""),
    "undecided": ("Undecided", "No reply, or no verdict"),
}
"""Each with its title, and what it tells the system's owner."""


@dataclass(frozen=True)
class OutcomeBar:
    title: str
    advice: str
    count: int
    length: float
    """As a share of the longest."""
    is_failure: bool


def outcome_bars(test: ReportedTest) -> list[OutcomeBar]:
    crossing = crossing_of(test.declaration)
    counts = count_outcomes(*crossing, test.items.values()) if crossing else Counter()
    return [
        OutcomeBar(title, advice, counts[name], counts[name] / max(counts.values()), name in FAILURE_CAUSES)
        for name, (title, advice) in OUTCOMES.items()
        if counts
    ]


def outcomes_of(tests: Iterable[ReportedTest]) -> dict[RunKey, Outcome]:
    return {
        run.source.run_key: outcome
        for test in tests
        if (crossing := crossing_of(test.declaration))
        for runs in test.items.values()
        for run in runs.runs
        if (outcome := outcome_of(*crossing, runs, run))
    }


def causes_in_words(outcomes: Iterable[Outcome | None]) -> str:
    """For example, `not retrieved (3) and retrieved and misused (1)`."""
    counts = Counter(outcome or "undecided" for outcome in outcomes)
    known = counts.keys() - {"undecided", "right"}
    return listed([f"{OUTCOMES[name][0].lower()} ({count:,})" for name, count in counts.most_common()]) if known else ""
