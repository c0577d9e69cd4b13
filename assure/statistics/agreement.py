"""How far the judge agrees with people, and people with each other."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from assure.records.findings import Findings
from assure.records.review import JudgeCheck, Subject
from assure.statistics.sampling import Sample, list_findings

_OUTCOMES: dict[Subject, list[str]] = {
    "clause": ["supported", "contradicted", "unsupported", "not_a_claim"],
    "sub_question": ["addressed", "missed"],
    "answer": ["right", "wrong", "unread"],
}
_FAULTS = {"contradicted", "unsupported", "missed", "wrong"}


def check_judge(subject: Subject, sample: Sample, labelled: Findings) -> JudgeCheck:
    """`labelled` holds the findings with the sample's labels in place of the judge's verdicts."""
    by_people = list_findings(labelled) if sample.labels else {}
    pairs = {key: (by_people[key].outcome, sample.population[key].outcome) for key in sample.labels}
    counts, outcomes = Counter(pairs.values()), _OUTCOMES[subject]
    weight: defaultdict[tuple[bool, bool], float] = defaultdict(float)
    for key, (person, judge) in pairs.items():
        weight[person in _FAULTS, judge in _FAULTS] += sample.stands_for[key]
    # Until every stratum has a label, the weights speak for only part of the audit.
    strata = {finding.stratum for finding in sample.population.values()}
    found = weight[True, True] if strata == {sample.population[key].stratum for key in pairs} else None
    twice = [(labels[0].verdict, labels[1].verdict) for labels in sample.labels.values() if len(labels) > 1]
    return JudgeCheck(
        subject=subject,
        sampled=len(sample.chances),
        labelled=len(sample.labels),
        verdicts=outcomes,
        counts=[[counts[person, judge] for judge in outcomes] for person in outcomes],
        precision=None if found is None else _ratio(found, found + weight[False, True]),
        recall=None if found is None else _ratio(found, found + weight[True, False]),
        revised=sum(labels[0].revised for labels in sample.labels.values()),
        labelled_twice=len(twice),
        reviewer_agreement=_ratio(sum(first == second for first, second in twice), len(twice)),
        reviewer_kappa=_kappa(twice),
    )


def _kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Cohen's. It has no value where both reviewers gave one and the same verdict throughout."""
    if len({verdict for pair in pairs for verdict in pair}) < 2:
        return None
    from sklearn.metrics import cohen_kappa_score

    return float(cohen_kappa_score(*zip(*pairs, strict=True)))


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
