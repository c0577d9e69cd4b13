"""The outcome of one check, on a signed report or on the machine."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Fact:
    name: str
    outcome: Literal["passed", "noted", "failed"]
    """`noted` is no failure: something was not checked, or holds with a caveat that `detail` gives."""
    detail: str
