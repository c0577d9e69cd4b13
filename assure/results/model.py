"""`Results`: the one object that the terminal, the PDF, the workbook and the review page all show."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import ValidationError

from assure.core.comparison import Baseline, Comparison
from assure.core.errors import InputError, Problem
from assure.core.findings import Findings
from assure.core.history import Notes, PlanHistory
from assure.core.metrics import TestResult
from assure.core.provenance import DocumentRecord, FileRecord, JudgeRecord, ModelRecord, Notice
from assure.plan.schema import Plan

if TYPE_CHECKING:
    import pandas as pd

TableName = Literal["metrics", "responses", "clauses", "sub_questions", "items", "gaps"]


class Results(Findings):
    format: Literal[1] = 1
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
    tests: list[TestResult] = []
    earlier: Baseline | None = None
    """What a retest is compared with."""
    comparison: Comparison | None = None

    @classmethod
    def load(cls, path: Path | str) -> "Results":
        """Open a `results.json`, or the folder that holds one."""
        file = Path(path) / "results.json" if Path(path).is_dir() else Path(path)
        try:
            return cls.model_validate_json(file.read_bytes())
        except FileNotFoundError:
            problem = Problem(file, None, "There is no such file.", "Name a folder that `assure run` wrote.")
        except ValidationError as error:
            first = error.errors()[0]
            problem = Problem(
                file,
                ".".join(map(str, first["loc"])) or None,
                f"These are not results that this version can read: {first['msg']}.",
                "If a later version of assure wrote them, upgrade. Otherwise run the audit again.",
            )
        raise InputError(problem)

    def to_json(self) -> str:
        return self.model_dump_json(indent=1)

    def table(self, name: TableName) -> "pd.DataFrame":
        """The figures or findings as a pandas table."""
        from assure.results.tables import build_table

        return build_table(self.tests, self, name)
