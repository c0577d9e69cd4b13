"""Which failures make the best exhibits: those that people confirmed, then the surest and clearest.

The ranking takes no notice of who confirmed what. Confirmed failures are moved to its front afterwards, and only then
are repeats dropped. So confirming an exhibit keeps it in the report, and brings in no other.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from statistics import fmean

from assure.core.responses import Response
from assure.report.exhibits.clarity import (
    claim_of,
    figures_in,
    reads_on_its_own,
    subject_words,
    support_for,
    was_set_by_a_person,
)
from assure.report.failures import Failure, ReportedTest
from assure.report.reasons import is_a_reviewers, reviewers_note

_MOST_VARIED = 120
"""Only so many of the best are put in a varied order, since that takes time in the square of their number."""
_REPEAT_COSTS = {"cause": 0.15, "kind": 0.1, "question": 0.08, "document": 0.06, "item": 0.5, "finder": 0.3}
_LONG_CLAIM, _LONG_REPLY = 220, 1500
"""In characters."""


def exhibits_by_test(tests: Sequence[ReportedTest], at_most: int) -> dict[str, list[Failure]]:
    """Choose for each test, by its reference. A failure that several tests find belongs to the first of them."""
    found: set[Hashable] = set()
    claims: set[Hashable] = set()
    chosen = {}
    for test in tests:
        own = [failure for failure in test.failures if _identity(failure) not in found]
        chosen[test.reference] = best_exhibits(own, at_most, claims)
        found |= set(map(_identity, own))
        claims |= set(map(_statement, own))
    return chosen


def best_exhibits(
    failures: Sequence[Failure], at_most: int, stale: Collection[Hashable] = (), needs_grounds: bool = False
) -> list[Failure]:
    """Give the best first. There are none if no claim reads on its own.

    Those whose claim is `stale` come later. With `needs_grounds`, so do a reviewer's own that have no note.
    """
    clear = [failure for failure in failures if reads_on_its_own(failure)]
    ranked = sorted(_varied(clear, stale), key=lambda f: (not f.confirmed_by, needs_grounds and _lacks_grounds(f)))
    # A person's own finding is worth showing in its reply, even if its words are few.
    ranked += [
        f for f in failures if (was_set_by_a_person(f) or (f.confirmed_by and not clear)) and not reads_on_its_own(f)
    ]
    chosen: list[Failure] = []
    for failure in ranked:
        if len(chosen) < at_most and not any(_repeats(failure, other) for other in chosen):
            chosen.append(failure)
    return chosen


def _lacks_grounds(failure: Failure) -> bool:
    return bool(failure.scores) and all(is_a_reviewers(s) and not reviewers_note(s) for s in failure.scores)


def _varied(failures: Sequence[Failure], stale: Collection[Hashable]) -> list[Failure]:
    """Put the best first, less a cost for each one before it with the same cause, question or document."""
    runs = Counter((failure.run.item_key, failure.kind) for failure in {_in_run(f): f for f in failures}.values())
    merits = [
        _merit(failure) + 0.01 * min(runs[failure.run.item_key, failure.kind], 3) - 0.5 * (_statement(failure) in stale)
        for failure in failures
    ]
    best_first = sorted(range(len(failures)), key=lambda at: -merits[at])
    # The best of each cause is among those varied, however many of another cause are surer.
    firsts = {_traits(failures[at])["cause"]: at for at in reversed(best_first)}.values()
    waiting = {at: _traits(failures[at]) for at in [*best_first[:_MOST_VARIED], *firsts]}
    rest, order = [at for at in best_first if at not in waiting], []
    while waiting:
        order.append(taken := max(waiting, key=merits.__getitem__))
        traits = waiting.pop(taken)
        for at, own in waiting.items():
            merits[at] -= sum(cost for name, cost in _REPEAT_COSTS.items() if own[name] == traits[name])
    return [failures[at] for at in order + rest]


def _merit(failure: Failure) -> float:
    """How sure the verdict is, from 0 to 1, give or take how plainly a reader can see that it is right."""
    scores, claim = failure.scores or failure.readings, claim_of(failure)
    sureness = fmean(1 if score.confidence is None else score.confidence for score in scores) if scores else 1
    sureness = sureness if failure.unit.labels else failure.weight
    merit = sureness - 0.3 * any(score.warnings for score in scores) - 0.5 * failure.key_in_doubt
    # What the judge missed tells a reader most, and has none of its evidence to count on.
    merit += 0.6 * was_set_by_a_person(failure)
    if claim:
        support = support_for(failure)
        is_in_the_source = any(passage.document for passage in (*support.passages, *scores[0].elsewhere))
        merit += 0.3 * support.bearing + 0.1 * is_in_the_source + 0.1 * bool(figures_in(claim))
        merit -= 0.05 * (len(failure.quoted.split()) < 3)  # A table's cell needs its headings to be understood.
        return merit - 0.15 * min(2, max(0, len(claim) / _LONG_CLAIM - 1))
    # A reply that has to be cut may be cut where it matters.
    replies = [run for run in (failure.run, failure.other) if isinstance(run, Response)]
    merit -= 0.2 * min(1, sum(len(reply.text) for reply in replies) / _LONG_REPLY)
    # A refusal is less telling than an answer, and a rule's reading of an answer is surer than a judge's.
    merit -= 0.15 * any(reply.refusal for reply in replies)
    merit -= 0.1 * any(score.judged_by == "judge" and score.confidence is None for score in scores)
    return merit + 0.02 * min(len(scores), 3)


def _traits(failure: Failure) -> dict[str, Hashable]:
    run = failure.run
    cause = failure.finer_cause if isinstance(run, Response) else failure.kind
    return {
        "cause": cause,
        "kind": failure.kind,
        "question": run.question_id,
        "document": run.document,
        "item": run.item_key,
        "finder": was_set_by_a_person(failure) or id(failure),
    }


def _repeats(failure: Failure, other: Failure) -> bool:
    """Say whether a reader who has seen one would learn nothing from the other."""
    if failure.run.item_key != other.run.item_key:
        return False
    # Beside the experts' answer, one exhibit shows all of a reply's faults.
    if failure.run is other.run and failure.unit.shows_experts_answer and other.unit.shows_experts_answer:
        return True
    if not failure.quoted or not other.quoted:
        return failure.kind == other.kind
    one, another = (subject_words(claim) | figures_in(claim) for claim in map(claim_of, (failure, other)))
    return 2 * len(one & another) >= len(one | another)


def _in_run(failure: Failure) -> Hashable:
    return failure.run.run_key, failure.kind


def _identity(failure: Failure) -> Hashable:
    if failure.other:
        return failure.run.item_key, failure.kind
    return _in_run(failure), tuple((score.start, score.end) for score in failure.scores[:1] if score.end)


def _statement(failure: Failure) -> Hashable:
    """Names the words at fault, so that a test can prefer words that no test before it has faulted."""
    return failure.run.run_key, claim_of(failure)
