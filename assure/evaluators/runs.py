"""An item's runs, sorted by what is known of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from assure.core.findings import Findings
from assure.core.items import Item, ItemKey
from assure.core.metrics import Counts, Remark
from assure.core.responses import Gap, Response, Run, Similarity
from assure.stats.scores import UNKNOWN_RUN, Assumption, Outcome, Score, share_of


@dataclass
class Runs:
    """The runs of one item, asked in one way."""

    item: Item
    scored: list[Response] = field(default_factory=list)
    unscored: list[Response] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    variants: dict[str, "Runs"] = field(default_factory=dict)
    similarities: list[Similarity] = field(default_factory=list)
    """Between any two of the item's replies, variants included."""

    @property
    def unknown(self) -> list[Run]:
        """The runs that could have gone either way. One that the plan excludes is not among them."""
        return [*self.unscored, *(gap for gap in self.gaps if gap.status != "excluded")]

    def share(self, outcomes: Callable[[Response], Sequence[Outcome]], assumed: Assumption) -> list[Score]:
        known = [outcomes(response) for response in self.scored]
        return share_of(self.item.key, known + [UNKNOWN_RUN] * len(self.unknown), assumed)

    def remark(self, kind: str, detail: str) -> Remark:
        return Remark(kind=kind, document=self.item.document, question_id=self.item.question_id, detail=detail)

    def asked_as(self, variant: str | None) -> "Runs":
        return self if variant is None else self.variants.setdefault(variant, Runs(self.item))


def sort_runs(items: Iterable[Item], findings: Findings, is_scored: Callable[[Response], bool]) -> list[Runs]:
    by_item = {item.key: Runs(item) for item in items}
    for response in findings.responses:
        if response.item_key in by_item:
            runs = by_item[response.item_key].asked_as(response.variant)
            (runs.scored if is_scored(response) else runs.unscored).append(response)
    for gap in findings.gaps:
        if gap.item_key in by_item:
            by_item[gap.item_key].asked_as(gap.variant).gaps.append(gap)
    for pair in findings.similarities:
        if (key := ItemKey(pair.document, pair.question_id)) in by_item:
            by_item[key].similarities.append(pair)
    return list(by_item.values())


def variants_of(items: Iterable[Runs]) -> Iterator[Runs]:
    return (variant for runs in items for variant in runs.variants.values())


def count_runs(items: Iterable[Runs]) -> Counts:
    counts = Counts()
    for runs in items:
        excluded = sum(gap.status == "excluded" for gap in runs.gaps)
        counts.planned += len(runs.scored) + len(runs.unscored) + len(runs.gaps)
        counts.scored += len(runs.scored)
        counts.unscored += len(runs.unscored)
        counts.excluded += excluded
        counts.missing += len(runs.gaps) - excluded
        counts.refusals += sum(response.refusal for response in runs.scored)
    return counts
