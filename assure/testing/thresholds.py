"""Holding a score against an assertion's threshold."""

from collections.abc import Sequence
from typing import NamedTuple

# Both frameworks leave this module's frames out of a failure's traceback.
__tracebackhide__ = __unittest = True


def require(name: str, score: float, threshold: float, details: Sequence[str], most: bool = False) -> None:
    # Rounding lets a text equal itself at a threshold of 1.
    if not (round(score, 5) <= threshold if most else round(score, 5) >= threshold):
        heading = f"{name} is {score:.3f}, {'above' if most else 'below'} the threshold of {threshold:g}."
        raise AssertionError("\n  ".join([heading, *details]))


class JudgedShare(NamedTuple):
    """The share of a response's parts in which the judge found no fault."""

    name: str
    faults: int
    parts: int

    def require(self, threshold: float, miss_rate: float, details: Sequence[str]) -> None:
        """It must pass as judged, and with the likeliest number of faults for a judge that misses some."""
        if not 0 <= miss_rate < 1:
            raise ValueError(f"miss_rate must be at least 0 and below 1, not {miss_rate!r}")
        require(self.name, 1 - self.faults / self.parts, threshold, details)
        likeliest = min(int(round(self.faults / (1 - miss_rate), 9)), self.parts)
        why = f"The judge found {self.faults} faults, and misses {miss_rate:.0%} of them, so {likeliest} is likeliest."
        require(
            f"{self.name}, allowing for the judge's misses,", 1 - likeliest / self.parts, threshold, [why, *details]
        )
