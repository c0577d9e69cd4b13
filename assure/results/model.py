"""`Results`: the one object that the terminal, the PDF, the workbook and the app all show."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import ValidationError

from assure.core.audit import AuditData
from assure.core.comparison import Baseline, Comparison
from assure.core.contexts import Context
from assure.core.conversations import Conversation
from assure.core.declarations import MetricDefinition
from assure.core.errors import InputError, Problem
from assure.core.history import Notes, PlanHistory
from assure.core.items import Item
from assure.core.metrics import TestResult
from assure.core.provenance import DocumentRecord, FileRecord, JudgeRecord, ModelRecord, Notice
from assure.core.record import Record
from assure.core.responses import Gap
from assure.core.review import Review
from assure.core.scores import Score
from assure.formats.migrations import migrate_results
from assure.plan.schema import Plan
from assure.results.views import PairSimilarity, ScoredResponse, views_of
from assure.stats import STATISTICS_VERSION
from assure.stats.labels import as_reviewed
from assure.stats.metrics import Statistics

if TYPE_CHECKING:
    import pandas as pd

TableName = Literal[
    "metrics", "scores", "responses", "clauses", "sub_questions", "key_points", "citations", "items", "gaps"
]


class Results(Record):
    format: Literal[2] = 2
    id: str
    created_at: str
    assure_version: str
    statistics_version: int = 0
    seconds: float = 0.0
    """How long the scoring took."""
    plan: Plan
    history: PlanHistory = PlanHistory()
    notes: Notes = Notes()
    files: list[FileRecord] = []
    documents: list[DocumentRecord] = []
    notices: list[Notice] = []
    judge: JudgeRecord | None = None
    """`None` where no judge was asked."""
    models: list[ModelRecord] = []
    """Every model that was used, the judge's among them."""
    items: list[Item] = []
    responses: list[ScoredResponse] = []
    contexts: dict[str, Context] = {}
    """The chunks that the replies name in `context_ids`."""
    gaps: list[Gap] = []
    conversations: list[Conversation] = []
    scores: list[Score] = []
    """As the evaluators gave them. People's labels stand beside them, in `review`."""
    similarities: list[PairSimilarity] = []
    review: Review = Review()
    reviewed_responses: list[ScoredResponse] = []
    """Those of `responses` that people's labels change, as the labels leave them."""
    tests: list[TestResult] = []
    earlier: Baseline | None = None
    """What a retest is compared with."""
    comparison: Comparison | None = None

    @classmethod
    def load(cls, path: Path | str) -> "Results":
        """Open a `results.json` that any release wrote, or the folder that holds one."""
        file = Path(path) / "results.json" if Path(path).is_dir() else Path(path)
        try:
            return cls.model_validate(migrate_results(json.loads(file.read_bytes())))
        except FileNotFoundError:
            problem = Problem(file, None, "There is no such file.", "Name a folder that `assure run` wrote.")
        except ValidationError as error:
            first = error.errors()[0]
            problem = _unreadable(file, ".".join(map(str, first["loc"])) or None, first["msg"])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            problem = _unreadable(file, None, f"{type(error).__name__}: {error}")
        raise InputError(problem)

    def to_json(self) -> str:
        return self.model_dump_json(indent=1)

    def data(self) -> AuditData:
        """Gather what the metrics are computed from."""
        tests = [test for _, test in self.plan.tests()]
        is_benchmarked = self.judge is not None and self.judge.kind == "local" and self.judge.calibrated
        return AuditData(
            tests, self.items, self.responses, self.scores, self.gaps, self.conversations, self.review, is_benchmarked
        )

    def as_reviewed(self) -> "Results":
        """A copy whose scores, replies and conversations have people's labels in place of the judge's verdicts."""
        if not (self.review.labels or self.review.causes):
            return self
        data = as_reviewed(self.data())
        return self.model_copy(update={"scores": data.scores} | views_of(data))

    def measured_tests(self) -> list[TestResult]:
        """`tests`, with every label counted. Those that an earlier release stored left blind labels out of tables."""
        if self.statistics_version == STATISTICS_VERSION or not self.review.labels:
            return self.tests
        statistics = Statistics(self.data(), self.plan.basis)
        return [statistics.measure(risk, test) for risk, test in self.plan.tests()]

    def definition(self, evaluator: str, metric: str) -> MetricDefinition:
        return next(t.declaration.metrics[metric] for _, t in self.plan.tests() if t.evaluator == evaluator)

    def table(self, name: TableName) -> "pd.DataFrame":
        """Give the metrics, the scores or another list as a pandas table. `as_reviewed` applies people's labels."""
        from assure.results.tables import build_table

        return build_table(self, name)


def _unreadable(file: Path, place: str | None, why: str) -> Problem:
    fix = "If a later version of assure wrote them, upgrade. Otherwise run the audit again."
    return Problem(file, place, f"These are not results that this version can read: {why}.", fix)
