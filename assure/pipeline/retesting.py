"""Comparing two finished audits. No model is needed."""

from pathlib import Path

from assure.core.comparison import Comparison
from assure.results.baselines import baseline_of
from assure.results.comparison import compare_with
from assure.results.model import Results


def compare(old: Results | Path | str, new: Results | Path | str) -> Comparison:
    """What was fixed, what broke and how each metric moved. Each audit is a run's folder or its results."""
    earlier, later = (audit if isinstance(audit, Results) else Results.load(audit) for audit in (old, new))
    return compare_with(baseline_of(earlier), later)
