"""The audit plan."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field, model_validator

from assure.core.declarations import PlannedTest
from assure.core.metrics import Basis
from assure.core.record import Record
from assure.judges.settings import JudgeSettings, LocalJudgeSettings
from assure.plan.engagement import EngagementSections
from assure.plan.inputs import InputSections
from assure.targets.settings import LiveSections

MOST_RUNS = 1000
Dimension = Literal["model", "data", "ethical", "technology_and_security", "deployment", "legal"]


class Risk(Record):
    impact: Literal["high", "medium", "low"]
    rationale: str | None = None
    dimension: Dimension | None = None
    tests: list[PlannedTest] = []
    not_tested: str | None = None
    """Why the risk was considered and not tested."""

    @model_validator(mode="after")
    def _tested_or_explained(self) -> Self:
        if bool(self.tests) == bool(self.not_tested):
            raise ValueError("a risk has either `tests`, or `not_tested` with the reason")
        return self


class Plan(InputSections, LiveSections, EngagementSections):
    format: Literal[1]
    title: str
    judge: JudgeSettings = LocalJudgeSettings()
    runs: int | None = Field(None, ge=1, le=MOST_RUNS)
    """Planned runs per item. Without it, an item's captured runs are all that was planned."""
    basis: Basis = "bounds"
    risks: dict[str, Risk] = Field(min_length=1)

    @property
    def judge_is_benchmarked(self) -> bool:
        """Whether it names the local judge with its default models."""
        return self.judge == LocalJudgeSettings()

    def tests(self) -> Iterator[tuple[str, PlannedTest]]:
        """Each test with the name of its risk, in the plan's order."""
        return ((name, test) for name, risk in self.risks.items() for test in risk.tests)
