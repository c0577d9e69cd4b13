"""What a report takes from beside the plan: people's notes, the lock and the firm's logo and template."""

from pathlib import Path

from assure.plan.schema import Plan
from assure.results.folder import AuditFolder
from assure.results.model import Results


def check_supplements(plan: Plan, plan_path: Path) -> None:
    """Refuse, before any scoring, what would stop the report afterwards."""


def add_supplements(results: Results, folder: AuditFolder) -> Results:
    return results
