"""Sorting a metric's scores and the sample's labels into the strata that the correction works on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.scores import ScoreKey
from assure.stats.bounds import Interval
from assure.stats.correction import Dismissed, Labelled, Unlabelled, correct
from assure.stats.dismissed import reaches
from assure.stats.sampling import Reviewable, Sample
from assure.stats.values import Contribution, ItemValue

Places = Mapping[ItemKey, int]


@dataclass(frozen=True)
class Correction:
    """Corrects one metric by the sample of its unit."""

    sample: Sample
    covered: Collection[ItemKey]
    settled: Collection[ScoreKey]
    """The scores on which a person's word stands, in the sample or outside it."""

    def interval(self, counted: Collection[str], values: Sequence[ItemValue]) -> Interval:
        """Correct the share of scores that have one of the `counted` labels."""
        scores = [each for each in self.sample.population.values() if each.response.item_key in self.covered]
        by_item = dict.fromkeys((each.response.item_key for each in scores), np.nan)
        by_item |= {value.item: value.value for value in values}
        places = {item: place for place, item in enumerate(by_item)}
        parts = {part.score: part for value in values for part in value.contributions}
        unlabelled = [each for each in scores if each.key not in self.sample.labels]
        labelled = grouped((each for each in scores if each.key in self.sample.labels), lambda each: each.stratum)
        judged, dismissed = self._judged(unlabelled, parts, places), _dismissed(unlabelled, parts, places, self.settled)
        return correct(
            np.array([*by_item.values()]),
            np.unique([item.document for item in by_item], return_inverse=True)[1],
            [(rest, self._labelled(labelled[stratum], counted, places)) for stratum, rest in judged],
            [(rest, self._labelled(labelled[stratum], counted, places)) for stratum, rest in dismissed],
        )

    def _judged(
        self, scores: Sequence[Reviewable], parts: Mapping[ScoreKey, Contribution], places: Places
    ) -> Iterator[tuple[str, Unlabelled]]:
        judged = (each for each in scores if each.key in parts and not each.is_dismissed)
        for stratum, some in grouped(judged, lambda each: each.stratum).items():
            rest = Unlabelled(
                items=np.array([places[each.response.item_key] for each in some]),
                shares=np.array([parts[each.key].share for each in some]),
                counts=np.array([parts[each.key].counts for each in some]),
                overridden=np.array([each.key in self.settled for each in some]),
            )
            yield stratum, rest

    def _labelled(self, labelled: Sequence[Reviewable], counted: Collection[str], places: Places) -> Labelled:
        sample = self.sample
        scores = [each for each in labelled if sample.stands_for[each.key] > sample.weights[each.key]]
        outcomes = [sample.by_people[each.key] for each in scores]
        return Labelled(
            items=np.array([places[each.response.item_key] for each in scores], np.intp),
            speaks_for=np.array([sample.stands_for[each.key] - sample.weights[each.key] for each in scores]),
            counts=np.array([outcome in counted for outcome in outcomes], bool),
            void=np.array([outcome not in sample.unit.counted_labels for outcome in outcomes], bool),
        )


def _dismissed(
    scores: Sequence[Reviewable], parts: Mapping[ScoreKey, Contribution], places: Places, settled: Collection[ScoreKey]
) -> Iterator[tuple[str, Dismissed]]:
    dismissed = [each for each in scores if each.is_dismissed]
    reach = reaches([each.key for each in dismissed if each.key not in parts], parts)
    for stratum, some in grouped(dismissed, lambda each: each.stratum).items():
        if any(each.key in reach and each.key not in settled for each in some):
            rest = Dismissed(
                items=np.array([places[each.response.item_key] for each in some]),
                shares=np.array([(reach.get(each.key) or parts[each.key]).share for each in some]),
                crowding=np.array([reach[each.key].crowding if each.key in reach else 0 for each in some]),
                counts=np.array([each.key in parts and parts[each.key].counts for each in some]),
                restored=np.array([each.key in parts for each in some]),
                settled=np.array([each.key in settled for each in some]),
            )
            yield stratum, rest
