"""What is known of one claimed quantity once it has been looked for."""

from dataclasses import dataclass
from typing import Literal

from assure.judges.local.quantities.facts import SourceQuantity
from assure.nlp.en.quantities import Quantity

Difference = Literal["year", "baseline", "subject", "unit"]


@dataclass(frozen=True)
class Trace:
    claimed: Quantity
    written: str
    outcome: Literal["stated", "derived", "conflicting", "missing"]
    facts: tuple[SourceQuantity, ...] = ()
    explanation: str = ""
    """The working of a derived quantity. Otherwise what differs, or would if the rival is what the claim means."""
    years: frozenset[float] = frozenset()
    fit: float = 0.0
    """How well the claim's words fit the fact that states it, from 0 to 1."""
    rival: SourceQuantity | None = None
    """Another value that the claim's words fit better."""
    rival_lead: float = 0.0
    is_of_another_year: bool = False
    differs_in: Difference | None = None
    """What a conflicting quantity has wrong, where its digits are the source's."""

    @property
    def is_found(self) -> bool:
        return self.outcome in ("stated", "derived")
