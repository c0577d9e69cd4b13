"""Judging each mark: alone, then with the other marks on its claim, and then finding where a claim really stands."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from assure.core.grouping import grouped
from assure.core.responses import Clause, Evidence
from assure.evaluators.base import Batch
from assure.evaluators.citations.places import Place, Pool, index_of
from assure.judges.protocol import Claim
from assure.nlp.en.words import terms

_RIVALS, _LOOKED_INTO, _MOST_TOGETHER = 3, 2, 6
_ADDED_SHARE = 0.2


@dataclass(eq=False)
class CitedClaim:
    """One statement under one mark."""

    statement: str
    question: str
    reply: object
    """Marks on the same statement of the same reply may back it together."""
    readings: Sequence[Place]
    """None of a broken mark."""
    pools: Sequence[Pool]
    verdict: Clause | None = None
    found_in: Place | None = None
    elsewhere: list[Evidence] = field(default_factory=list)

    @property
    def is_backed(self) -> bool:
        return self.verdict is not None and self.verdict.verdict == "supported"

    @property
    def is_wrong(self) -> bool:
        return self.verdict is None or self.verdict.verdict in ("unsupported", "contradicted")


class _Check(NamedTuple):
    statement: str
    question: str
    places: tuple[Place, ...]


class CitationJudge:
    def __init__(self, batch: Batch) -> None:
        self._judge = batch.judge
        self._index = cache(lambda places: index_of(places, batch.models))
        self._likeliest = cache(lambda pool, statement, question: pool.likeliest([(statement, question)])[0])
        self._verdicts: dict[_Check, Clause] = {}

    def judge(self, claims: Sequence[CitedClaim]) -> None:
        """Give each claim that has a reading its verdict."""
        resolved = [claim for claim in claims if claim.readings]
        self._ask(_check(claim, [place]) for claim in resolved for place in claim.readings)
        for claim in resolved:
            verdicts = {place: self._verdicts[_check(claim, [place])] for place in claim.readings}
            best = min(verdicts, key=lambda place: _rank(verdicts[place]))
            claim.readings, claim.verdict = [best], verdicts[best]
        self._judge_together([g for g in grouped(resolved, lambda c: (c.reply, c.statement)).values() if len(g) > 1])

    def look_elsewhere(self, claims: Sequence[CitedClaim]) -> None:
        for turn in range(max((len(claim.pools) for claim in claims), default=0)):
            waiting = [claim for claim in claims if not claim.found_in and turn < len(claim.pools)]
            others = {c: self._others(c.pools[turn], _check(c, c.readings))[:_LOOKED_INTO] for c in waiting}
            self._ask(_check(claim, [place]) for claim in waiting for place in others[claim])
            for claim in waiting:
                if found := next((place for place in others[claim] if self._backs(_check(claim, [place]))), None):
                    claim.found_in, claim.elsewhere = found, self._verdicts[_check(claim, [found])].evidence[:1]

    def _judge_together(self, groups: Sequence[Sequence[CitedClaim]]) -> None:
        """A mark that fails alone counts if it succeeds together with others, and adds something to them."""
        tried = {claim: list(_partners(claim, group)) for group in groups for claim in group if claim.is_wrong}
        self._ask(_check(claim, others) for claim in tried for others in tried[claim])
        needed = {
            claim: [
                _check(claim, [*others, *claim.readings])
                for others in each
                if _adds_words(claim, others) or not self._backs(_check(claim, others))
            ]
            for claim, each in tried.items()
        }
        self._ask(check for checks in needed.values() for check in checks)
        for claim, checks in needed.items():
            claim.verdict = next((self._verdicts[check] for check in checks if self._backs(check)), claim.verdict)

    def _ask(self, checks: Iterable[_Check]) -> None:
        new = [check for check in dict.fromkeys(checks) if check not in self._verdicts]
        claims = [
            Claim(
                check.statement,
                check.question,
                self._index(check.places),
                [self._index((place,)) for place in self._others(check.places[0].pool, check)[:_RIVALS]],
            )
            for check in new
        ]
        self._verdicts.update(zip(new, self._judge.check_claims(claims) if claims else (), strict=True))

    def _backs(self, check: _Check) -> bool:
        return self._verdicts[check].verdict == "supported"

    def _others(self, pool: Pool, check: _Check) -> list[Place]:
        cited = {spot for place in check.places for spot in place.spots}
        return [p for p in self._likeliest(pool, check.statement, check.question) if cited.isdisjoint(p.spots)]


def _check(claim: CitedClaim, places: Iterable[Place]) -> _Check:
    return _Check(claim.statement, claim.question, tuple(sorted(set(places), key=lambda place: place.name)))


def _rank(verdict: Clause) -> int:
    """A reading that could not be judged may be the right one, so it comes before one that fails."""
    return ["supported", "unscored", "not_a_claim", "contradicted", "unsupported"].index(verdict.verdict)


def _adds_words(claim: CitedClaim, others: Sequence[Place]) -> bool:
    """A judge may credit another mark for half of a claim. The mark for the other half is right all the same."""

    def found_in(places: Sequence[Place]) -> set[str]:
        return {term for place in places for passage in place.passages for term in terms(passage.text)}

    wanted = set(terms(claim.statement))
    added = (wanted & found_in(claim.readings)) - found_in(others)
    return len(added) >= max(2, _ADDED_SHARE * len(wanted))


def _partners(claim: CitedClaim, group: Sequence[CitedClaim]) -> Iterator[list[Place]]:
    others = list(dict.fromkeys(other.readings[0] for other in group if other.readings != claim.readings))
    yield from ([other] for other in others[:_MOST_TOGETHER])
    yield from [others] if len(others) > 1 else []
