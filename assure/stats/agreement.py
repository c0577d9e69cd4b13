"""How far the judge agrees with people, and people with each other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from statistics import fmean

from assure.core.review import FindingKey, JudgeCheck, Subject
from assure.stats.sampling import Sample
from assure.stats.scores import grouped

_OUTCOMES: dict[Subject, list[str]] = {
    "clause": ["supported", "contradicted", "unsupported", "not_a_claim"],
    "sub_question": ["addressed", "missed"],
    "answer": ["right", "wrong", "unread"],
}
_FAULTS = {"contradicted", "unsupported", "missed", "wrong"}


def check_judge(subject: Subject, sample: Sample, by_people: Mapping[FindingKey, str]) -> JudgeCheck:
    """`by_people` holds each labelled finding's outcome by its blind label."""
    pairs = {key: (by_people[key], sample.population[key].outcome) for key in sample.labels}
    counts = Counter(pairs.values())
    outcomes = list(dict.fromkeys([*_OUTCOMES[subject], *chain.from_iterable(counts)]))
    precision, recall = _detection(sample, by_people)
    twice = [(labels[0].verdict, labels[1].verdict) for labels in sample.labels.values() if len(labels) > 1]
    return JudgeCheck(
        subject=subject,
        sampled=len(sample.chances),
        labelled=len(sample.labels),
        verdicts=outcomes,
        counts=[[counts[person, judge] for judge in outcomes] for person in outcomes],
        precision=precision,
        recall=recall,
        revised=sum(labels[0].revised for labels in sample.labels.values()),
        labelled_twice=len(twice),
        reviewer_agreement=_ratio(sum(first == second for first, second in twice), len(twice)),
        reviewer_kappa=_kappa(twice),
    )


def _detection(sample: Sample, by_people: Mapping[FindingKey, str]) -> tuple[float | None, float | None]:
    """The judge's precision and recall of faults over the whole audit, once every stratum has a label."""
    flagged = faulty = both = 0.0
    for findings in grouped(sample.population.values(), lambda finding: finding.stratum).values():
        labelled = [finding.key for finding in findings if finding.key in sample.labels]
        if not labelled:
            return None, None
        weight = sum(sample.weights[finding.key] for finding in findings)
        rate = fmean([by_people[key] in _FAULTS for key in labelled], [sample.stands_for[key] for key in labelled])
        faulty += weight * rate
        if findings[0].outcome in _FAULTS:
            flagged, both = flagged + weight, both + weight * rate
    return _ratio(both, flagged), _ratio(both, faulty)


def _kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Cohen's. It has no value where both reviewers gave one and the same verdict throughout."""
    if len({verdict for pair in pairs for verdict in pair}) < 2:
        return None
    from sklearn.metrics import cohen_kappa_score

    return float(cohen_kappa_score(*zip(*pairs, strict=True)))


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
