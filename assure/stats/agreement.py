"""How far the judge agrees with people, and people with each other."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from assure.core.declarations import UNREAD, Unit
from assure.core.grouping import grouped
from assure.core.review import JudgeCheck
from assure.stats.sampling import Sample


class Detections(NamedTuple):
    """Faults in the labelled sample, unweighted."""

    reported: int
    seen: int
    both: int


def count_detections(check: JudgeCheck, unit: Unit) -> Detections:
    faults = [index for index, verdict in enumerate(check.verdicts) if verdict in unit.labels_of("fault")]
    return Detections(
        reported=sum(row[judge] for row in check.counts for judge in faults),
        seen=sum(sum(check.counts[person]) for person in faults),
        both=sum(check.counts[person][judge] for person in faults for judge in faults),
    )


def check_judge(sample: Sample) -> JudgeCheck:
    """Compare the scores in a sample with people's blind labels on them."""
    unit = sample.unit
    counts = Counter((sample.by_people[key], sample.population[key].outcome) for key in sample.labels)
    usual = (
        [*unit.labels_of("pass", "fault"), UNREAD] if unit.scope == "answer" else [label.name for label in unit.labels]
    )
    outcomes = list(dict.fromkeys([*usual, *chain.from_iterable(counts)]))
    precision, recall = _detection(sample)
    twice = [(labels[0].verdict, labels[1].verdict) for labels in sample.labels.values() if len(labels) > 1]
    return JudgeCheck(
        subject=unit.id,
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


def _detection(sample: Sample) -> tuple[float | None, float | None]:
    """The judge's precision and recall of faults over the whole audit, once each judged stratum has a label."""
    faults, by_people = sample.unit.labels_of("fault"), sample.by_people
    flagged = faulty = both = 0.0
    for scores in grouped(sample.population.values(), lambda score: score.stratum).values():
        labelled = [score.key for score in scores if score.key in sample.labels]
        if not labelled and scores[0].is_dismissed:
            continue
        if not labelled:
            return None, None
        weight = sum(sample.weights[score.key] for score in scores)
        rate = fmean([by_people[key] in faults for key in labelled], [sample.stands_for[key] for key in labelled])
        faulty += weight * rate
        if scores[0].outcome in faults:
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
