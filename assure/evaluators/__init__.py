"""The evaluators that a plan can name, and the names that a plug-in needs to write another. See docs/plugins.md."""

from assure.core.declarations import Declaration, Label, MetricDefinition, Unit
from assure.core.reducers import Agreement, Confusion, Mean, Share
from assure.core.responses import Evidence
from assure.core.scores import KeyDoubt, OtherRun, Score
from assure.evaluators.base import Batch, Evaluator, pairs_of

__all__ = [
    "Agreement",
    "Batch",
    "Confusion",
    "Declaration",
    "Evaluator",
    "Evidence",
    "KeyDoubt",
    "Label",
    "Mean",
    "MetricDefinition",
    "OtherRun",
    "Score",
    "Share",
    "Unit",
    "pairs_of",
]
