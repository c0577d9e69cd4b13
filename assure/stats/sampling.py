"""The findings that people can check, and the seeded sample of them."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assure.core.findings import Findings
from assure.core.responses import Clause, PartFinding, Response
from assure.core.review import SUBJECTS, FindingKey, Label, Subject
from assure.stats.bounds import Floats, Indices
from assure.stats.scores import grouped

FEWEST_LABELS = 10
"""Until then one label could swing a figure from end to end, so an unfinished sample corrects nothing."""
UNSETTLED = ("unscored", "unread")
OUTSIDE_FIGURES = (*UNSETTLED, "not_a_claim")


@dataclass(frozen=True)
class Finding:
    key: FindingKey
    response: Response
    verdict: str
    """The judge's, in the words of a label."""
    detail: Clause | PartFinding | None = None

    @cached_property
    def text_sha256(self) -> str:
        return hashlib.sha256(self.response.text.encode()).hexdigest()

    @cached_property
    def id(self) -> str:
        """The same in every run in which the reply and the span are unchanged."""
        # The letter keeps a spreadsheet from taking it for a number.
        return "f" + hashlib.sha256(json.dumps([*self.key, self.text_sha256]).encode()).hexdigest()[:15]

    @property
    def outcome(self) -> str:
        """The verdict; for a closed answer, whether it is right."""
        if self.key.subject != "answer":
            return self.verdict
        if self.response.correct is None:
            return "unmarked" if self.response.is_read else "unread"
        return "right" if self.response.correct else "wrong"

    @property
    def stratum(self) -> str:
        by_judge = self.key.subject == "answer" and self.response.answer_read_by == "judge"
        return f"{self.outcome}, read by the judge" if by_judge else self.outcome

    def lot(self, seed: int, use: str) -> float:
        """A number between 0 and 1 that depends on no other finding, so that a rerun draws the same sample."""
        digest = hashlib.sha256(f"{seed} {use} {self.id}".encode()).digest()
        return (int.from_bytes(digest[:6]) + 0.5) / 2**48


def list_findings(findings: Findings) -> dict[FindingKey, Finding]:
    return {finding.key: finding for response in findings.responses for finding in _findings_on(response)}


def _findings_on(response: Response) -> Iterator[Finding]:
    if response.answer_read_by:
        reading = response.answer or ("refusal" if response.refusal else "unread")
        yield Finding(FindingKey.on(response, "answer"), response, reading)
    for clause in response.clauses:
        yield Finding(FindingKey.on(response, "clause", clause.start, clause.end), response, clause.verdict, clause)
    for part in response.sub_questions:
        yield Finding(FindingKey.on(response, "sub_question", part=part.text), response, part.verdict, part)


def draw(weights: Floats, strata: Indices, lots: Floats, size: int) -> Floats:
    """Choose `size` findings. Returns each one's chance of being chosen, and 0 for those that were not.

    Strata share the sample by the square root of their weight, which favours the rare verdicts, and none goes without.
    Within a stratum a finding is drawn in proportion to its weight. A larger sample contains every smaller one.
    """
    waits = -np.log(lots) / weights
    queues = [np.flatnonzero(strata == stratum) for stratum in np.unique(strata)]
    queues = [queue[np.argsort(waits[queue], kind="stable")] for queue in queues]
    turns = np.empty(len(weights))
    for queue in queues:
        turns[queue] = (np.arange(len(queue)) + 0.5) / np.sqrt(weights[queue].sum())
        turns[queue[0]] = 0
    chosen = np.zeros(len(weights), bool)
    chosen[np.argsort(turns.round(9), kind="stable")[:size]] = True
    chances = np.zeros(len(weights))
    for queue in queues:
        drawn, left = queue[chosen[queue]], queue[~chosen[queue]]
        chances[drawn] = -np.expm1(-weights[drawn] * waits[left[0]]) if len(left) else 1
    return chances


@dataclass(frozen=True)
class Sample:
    """The sample of one subject, with the labels given so far."""

    population: dict[FindingKey, Finding]
    weights: dict[FindingKey, float]
    """Each finding's share of its item's score."""
    chances: dict[FindingKey, float]
    """The chosen findings, in an order that says nothing of the judge's verdicts."""
    labels: dict[FindingKey, list[Label]]
    """The first reviewer's label counts. A second measures agreement."""
    overridden: frozenset[FindingKey]

    @property
    def complete(self) -> bool:
        return len(self.labels) == len(self.chances)

    @property
    def corrects(self) -> bool:
        return self.complete or len(self.labels) >= FEWEST_LABELS

    @cached_property
    def stands_for(self) -> dict[FindingKey, float]:
        """The weight of the findings that each label represents, its own included."""
        chosen = Counter(self.population[key].stratum for key in self.chances)
        labelled = Counter(self.population[key].stratum for key in self.labels)
        done = {stratum: count / chosen[stratum] for stratum, count in labelled.items()}
        return {key: self.weights[key] / self.chances[key] / done[self.population[key].stratum] for key in self.labels}


def draw_samples(findings: Findings) -> dict[Subject, Sample]:
    """A sample for each subject that has findings in the figures."""
    by_subject = grouped(
        (f for f in list_findings(findings).values() if f.key.variant is None and f.verdict not in OUTSIDE_FIGURES),
        lambda finding: finding.key.subject,
    )
    return {subject: _sample(by_subject[subject], subject, findings) for subject in SUBJECTS if by_subject[subject]}


def _sample(population: Sequence[Finding], subject: Subject, findings: Findings) -> Sample:
    review = findings.review
    in_run = Counter((finding.response.item_key, finding.key.run) for finding in population)
    runs = Counter(item for item, _ in in_run)
    weights = {f.key: 1 / runs[f.response.item_key] / in_run[f.response.item_key, f.key.run] for f in population}
    chances = draw(
        np.array([weights[finding.key] for finding in population]),
        np.unique([finding.stratum for finding in population], return_inverse=True)[1],
        np.array([finding.lot(review.seed, "draw") for finding in population]),
        review.sample_size if subject == "clause" else review.sample_size // 2,
    )
    drawn = [(finding, float(chance)) for finding, chance in zip(population, chances, strict=True) if chance]
    chosen = {f.key: chance for f, chance in sorted(drawn, key=lambda pair: pair[0].lot(review.seed, "order"))}
    blind = (label for label in review.labels if label.purpose == "sample" and label.finding in chosen)
    return Sample(
        population={finding.key: finding for finding in population},
        weights=weights,
        chances=chosen,
        labels=dict(grouped(blind, lambda label: label.finding)),
        overridden=frozenset(label.finding for label in review.labels if label.purpose == "override"),
    )
