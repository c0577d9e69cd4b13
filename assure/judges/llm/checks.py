"""Checks that several of the judge's jobs share."""

from collections.abc import Hashable, Sequence

from assure.endpoints.assertions import Checks
from assure.nlp.en.words import terms, tokens

LONGEST_REASON = 80
"""In words."""
NO_VERDICT = "The judge gave no usable verdict."


def require_one_each(given: Sequence[int], count: int, noun: str, checks: Checks) -> list[int]:
    """Require one entry for each number from 1 to `count`, and return the numbers that have one."""
    checks.require(all(1 <= number <= count for number in given), f"Use only the {noun} numbers 1 to {count}.")
    return [
        number
        for number in range(1, count + 1)
        if checks.require(
            given.count(number) == 1,
            f"The output has {given.count(number) or 'no'} entries for {noun} {number}, and needs exactly one.",
            number,
        )
    ]


def check_reason(reason: str, name: str, checks: Checks, unit: Hashable = None) -> None:
    checks.require(tokens(reason), f"The output gives no reason for {name}.", unit)
    checks.suggest(
        len(reason.split()) <= LONGEST_REASON, f"The reason for {name} is over {LONGEST_REASON} words long.", unit
    )


def share_found(text: str, other: str) -> float:
    """Return the share of a text's meaningful words that the other has too."""
    wanted = set(terms(text))
    return len(wanted.intersection(terms(other))) / len(wanted) if wanted else 1
