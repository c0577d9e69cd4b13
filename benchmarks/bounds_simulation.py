"""How often a verdict is wrong when the true rate lies exactly on the criterion's limit.

    python benchmarks/bounds_simulation.py

Faults cluster by document and by item, and the judge's errors cluster by document. The sample, the correction and
the bounds are the product's own.
"""

import argparse
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from assure.stats.bounds import Floats, rate_interval
from assure.stats.correction import Labelled, Unlabelled, correct
from assure.stats.sampling import draw

DOCUMENTS, RATES = (5, 10, 30), (0.01, 0.03, 0.05, 0.1, 0.2, 0.3)


@dataclass(frozen=True)
class World:
    questions: int = 20
    runs: int = 3
    labels: int = 150
    document_correlation: float = 0.05
    """Between two clauses of one document. Those of one item correlate by `item_correlation` more."""
    item_correlation: float = 0.3
    recall: float = 0.6
    false_alarms: float = 0.04


class Performance(NamedTuple):
    wrongly_met: float
    wrongly_not_met: float
    width: float


def simulate(world: World, documents: int, rate: float, trials: int, seed: int = 0) -> dict[str, Performance]:
    random = np.random.default_rng([seed, documents, round(rate * 1000)])
    bounds = np.array([_audit(world, documents, rate, random) for _ in range(trials)])
    return {
        method: Performance(float((high <= rate).mean()), float((low > rate).mean()), float((high - low).mean()))
        for method, (low, high) in zip(
            ("faultless", "uncorrected", "corrected"), bounds.transpose(1, 2, 0), strict=True
        )
    }


def _audit(world: World, documents: int, rate: float, random: np.random.Generator) -> list[tuple[float, float]]:
    """The bounds from a faultless judge, from the imperfect one, and from that one corrected by labels."""

    def around(means: Floats, correlation: float) -> Floats:
        means, strength = means.clip(1e-9, 1 - 1e-9), 1 / correlation - 1
        return random.beta(means * strength, (1 - means) * strength)

    document_of = np.arange(documents).repeat(world.questions)
    lengths = 1 + random.poisson(3, len(document_of) * world.runs)
    item_of = np.arange(len(document_of)).repeat(world.runs).repeat(lengths)
    shares = (1 / lengths / world.runs).repeat(lengths)

    by_document = around(np.full(documents, rate), world.document_correlation)
    faulty = random.random(len(item_of)) < around(by_document[document_of], world.item_correlation)[item_of]
    recall = around(np.full(documents, world.recall), 0.1)[document_of][item_of]
    false_alarms = around(np.full(documents, world.false_alarms), 0.02)[document_of][item_of]
    flagged = random.random(len(item_of)) < np.where(faulty, recall, false_alarms)

    chances = draw(shares, flagged.astype(np.intp), 1 - random.random(len(item_of)), world.labels)
    labelled, never = chances > 0, np.zeros_like(faulty)
    strata = []
    for verdict in (flagged, ~flagged):
        rest, seen = verdict & ~labelled, verdict & labelled
        if rest.any():
            speaks_for = shares[seen] / chances[seen] - shares[seen]
            unlabelled = Unlabelled(item_of[rest], shares[rest], flagged[rest], never[rest])
            strata.append((unlabelled, Labelled(item_of[seen], speaks_for, faulty[seen], never[seen])))
    return [
        rate_interval(np.bincount(item_of, shares * faulty), document_of).bounds(),
        rate_interval(np.bincount(item_of, shares * flagged), document_of).bounds(),
        correct(np.bincount(item_of, shares * np.where(labelled, faulty, flagged)), document_of, strata).bounds(),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    for name, default in vars(World()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    options = vars(parser.parse_args())
    trials, world = options.pop("trials"), World(**options)
    print("| Documents | True rate | Wrongly met | Wrongly not met | Width ", end="")
    print("| Uncorrected: met | Uncorrected: not met | Faultless judge: met | Faultless judge: width |")
    print("|---" * 9 + "|")
    for documents, rate in product(DOCUMENTS, RATES):
        found = simulate(world, documents, rate, trials)
        faultless = found["faultless"]
        cells = [*found["corrected"], *found["uncorrected"][:2], faultless.wrongly_met, faultless.width]
        print(f"| {documents} | {rate:.0%} | {' | '.join(f'{cell:.1%}' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main()
