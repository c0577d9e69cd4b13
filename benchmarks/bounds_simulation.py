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

from assure.stats import bounds
from assure.stats.bounds import Floats, Indices, Interval, rate_interval
from assure.stats.correction import Dismissed, Flags, Labelled, Unlabelled, correct
from assure.stats.criteria import Criterion
from assure.stats.dismissed import reaches
from assure.stats.sampling import DISMISSED_SHARE, draw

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
    asides: float = 0.0
    """How many greetings and the like a reply has, on average."""
    refusals: float = 0.0
    """How many further runs an item has that only decline, on average."""
    hidden: float = 0.0
    """The share of the faults that are taken for an aside or, if they are all that a reply says, for a refusal."""


class Performance(NamedTuple):
    wrongly_met: float
    wrongly_not_met: float
    width: float
    value: float


def simulate(world: World, documents: int, rate: float, trials: int, seed: int = 0) -> dict[str, Performance]:
    random = np.random.default_rng([seed, documents, round(rate * 1000)])
    audits = [_Audit(world, documents, rate, random).intervals() for _ in range(trials)]
    found = {}
    for method in audits[0]:
        value, low, high = np.array([(audit[method].value, *audit[method].bounds()) for audit in audits]).T
        found[method] = Performance(*(float(x.mean()) for x in (high <= rate, low > rate, high - low, value)))
        if method == "uncorrected":
            limit = Criterion("<=", rate).allowing_for(1 - world.recall).threshold
            found["unchecked"] = found[method]._replace(wrongly_met=float((high <= limit).mean()))
    return found


class _Audit:
    """Entry `i` of most arrays speaks of one piece of text: a claim, an aside or a refusal."""

    def __init__(self, world: World, documents: int, rate: float, random: np.random.Generator) -> None:
        def around(means: Floats, correlation: float) -> Floats:
            means, strength = means.clip(1e-9, 1 - 1e-9), 1 / max(correlation, 1e-6) - 1
            return random.beta(means * strength, (1 - means) * strength)

        self.labels, self.random = world.labels, random
        self.document_of = np.arange(documents).repeat(world.questions)
        items = np.arange(len(self.document_of))
        answered, declined = items.repeat(world.runs), items.repeat(random.poisson(world.refusals, len(items)))
        self.item_of_run, runs = np.concatenate([answered, declined]), np.arange(len(answered))
        claims = runs.repeat(1 + random.poisson(3, len(runs)))
        asides = runs.repeat(random.poisson(world.asides, len(runs)))
        self.run_of = np.concatenate([claims, asides, len(runs) + np.arange(len(declined))])
        self.item_of, size = self.item_of_run[self.run_of], len(self.run_of)
        self.is_claim, document = np.arange(size) < len(claims), self.document_of[self.item_of]

        by_document = around(np.full(documents, rate), world.document_correlation)
        by_item = around(by_document[self.document_of], world.item_correlation)
        self.faulty = self.is_claim & (random.random(size) < by_item[self.item_of])
        self.judged = self.is_claim & ~(self.faulty & (random.random(size) < world.hidden))
        recall = around(np.full(documents, world.recall), 0.1)[document]
        false_alarms = around(np.full(documents, world.false_alarms), 0.02)[document]
        self.flagged = self.judged & (random.random(size) < np.where(self.faulty, recall, false_alarms))

    def intervals(self) -> dict[str, Interval]:
        """From a faultless judge, from the imperfect one, and from that one corrected by labels."""
        chances = self._draw(self.judged, self._shares(self.judged), self.flagged, self.labels)
        found = {
            "faultless": self._plain(self.is_claim, self.faulty),
            "uncorrected": self._plain(self.judged, self.flagged),
            "corrected": self._corrected(chances, np.zeros(len(chances))),
        }
        if not self.judged.all():
            size, shares = round(self.labels * DISMISSED_SHARE), self._reaches(self.judged, ~self.judged)[0]
            further = self._draw(~self.judged, shares, self._is_refusal(), size)
            found |= {"dismissed_unsampled": found["corrected"], "corrected": self._corrected(chances, further)}
        return found

    def _plain(self, counted: Flags, faults: Flags) -> Interval:
        values = self._values(counted, faults)
        return rate_interval(values[~np.isnan(values)], self.document_of[~np.isnan(values)])

    def _corrected(self, chances: Floats, further: Floats) -> Interval:
        """The chances are those of the judged text that was drawn, and of the dismissed."""
        seen = chances + further > 0
        counted, never = np.where(seen, self.is_claim, self.judged), np.zeros_like(seen)
        weights, shares = self._shares(self.judged), self._shares(counted)

        def labels(stratum: Flags) -> Labelled:
            some = stratum & seen & (chances + further < 1)
            speaks_for = weights[some] / (chances + further)[some] - weights[some]
            return Labelled(self.item_of[some], speaks_for, self.faulty[some], ~self.is_claim[some])

        strata, dismissed = [], []
        for stratum in (self.flagged, self.judged & ~self.flagged):
            if (rest := stratum & ~seen).any():
                unlabelled = Unlabelled(self.item_of[rest], shares[rest], self.flagged[rest], never[rest])
                strata.append((unlabelled, labels(stratum)))
        if further.any():
            weights, reach = self._reaches(self.judged, ~self.judged)[0], self._reaches(counted, ~self.judged & ~seen)
            for stratum in (~self.judged & self._is_refusal(), ~self.judged & ~self._is_refusal()):
                if (rest := stratum & ~seen).any():
                    unseen = Dismissed(self.item_of[rest], *reach[:, rest], *[never[rest]] * 3)
                    dismissed.append((unseen, labels(stratum)))
        values = self._values(counted, np.where(seen, self.faulty, self.flagged))
        return correct(values, self.document_of, strata, dismissed)

    def _draw(self, among: Flags, weights: Floats, strata: Flags, size: int) -> Floats:
        chances, lots = np.zeros(len(among)), 1 - self.random.random(int(among.sum()))
        chances[among] = draw(weights[among], strata[among].astype(np.intp), lots, size)
        return chances

    def _is_refusal(self) -> Flags:
        return np.bincount(self.run_of)[self.run_of] == 1

    def _shares(self, counted: Flags) -> Floats:
        in_run = np.bincount(self.run_of, counted)
        runs = np.bincount(self.item_of_run, in_run > 0)
        return counted / np.maximum(in_run[self.run_of] * runs[self.item_of], 1)

    def _values(self, counted: Flags, faults: Flags) -> Floats:
        values = np.bincount(self.item_of, self._shares(counted) * faults).clip(0, 1)
        return np.where(np.bincount(self.item_of, counted) > 0, values, np.nan)

    def _reaches(self, counted: Flags, dismissed: Flags) -> Floats:
        """A row of shares, and one of crowding."""

        def keys(places: Indices) -> list:
            items, runs = self.item_of[places].tolist(), self.run_of[places].tolist()
            return [("", item, None, run, place) for item, run, place in zip(items, runs, places.tolist(), strict=True)]

        found = np.zeros((2, len(counted)))
        reached = reaches(keys(np.flatnonzero(dismissed)), keys(np.flatnonzero(counted)))
        found[:, dismissed] = np.array([*reached.values()]).reshape(-1, 2).T
        return found


_COLUMNS = {
    "Wrongly met": ("corrected", "wrongly_met"),
    "Wrongly not met": ("corrected", "wrongly_not_met"),
    "Width": ("corrected", "width"),
    "Uncorrected: met": ("uncorrected", "wrongly_met"),
    "Uncorrected: not met": ("uncorrected", "wrongly_not_met"),
    "Faultless judge: met": ("faultless", "wrongly_met"),
    "Faultless judge: width": ("faultless", "width"),
    "Allowing for misses: met": ("unchecked", "wrongly_met"),
}
_OF_DISMISSED_TEXT = {
    "Value": ("corrected", "value"),
    "Dismissed text unsampled: met": ("dismissed_unsampled", "wrongly_met"),
    "Its width": ("dismissed_unsampled", "width"),
    "Its value": ("dismissed_unsampled", "value"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--least-correlation", type=float, default=bounds.LEAST_CORRELATION, help="0 shows its cost")
    for name, default in vars(World()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    options = vars(parser.parse_args())
    trials, seed, bounds.LEAST_CORRELATION = (options.pop(name) for name in ("trials", "seed", "least_correlation"))
    world = World(**options)
    columns = _COLUMNS | (_OF_DISMISSED_TEXT if world.asides or world.refusals else {})
    print(f"| Documents | True rate | {' | '.join(columns)} |\n{'|---' * (len(columns) + 2)}|")
    for documents, rate in product(DOCUMENTS, RATES):
        found = simulate(world, documents, rate, trials, seed)
        cells = (getattr(found[method], field) for method, field in columns.values())
        print(f"| {documents} | {rate:.0%} | {' | '.join(f'{cell:.1%}' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main()
