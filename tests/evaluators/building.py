"""Small audits, built in memory."""

from assure.core.items import Item
from assure.core.responses import Gap, Reading
from assure.core.scores import Score
from assure.evaluators.base import Batch
from assure.evaluators.registry import BUILT_IN
from assure.models.loader import Models
from assure.pipeline.scoring import Scorer
from assure.plan.evaluators import build_plan
from assure.plan.schema import Plan, Risk
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.results.views import ScoredResponse

LABELS = {"s": "supported", "c": "contradicted", "u": "unsupported", "n": "not_a_claim", "?": None}
PLAN = {"format": 1, "title": "Trial", "groundtruth": "key.csv", "captures": "replies.csv"}


def item(document="Alder", question_id="Q1", type="binary", **fields):
    defaults = {"question": "Is there a target?", "answers": ["Yes"] if type == "binary" else []}
    return Item(document=document, question_id=question_id, type=type, **defaults | fields)


def replies(to, *texts, variant=None):
    names = to.key._asdict() | {"variant": variant}
    return [ScoredResponse(**names, run=run, text=text) for run, text in enumerate(texts, 1)]


def gap(to, run, status="missing"):
    return Gap(**to.key._asdict(), run=run, status=status)


def judged(*pairs, **fields):
    """The `responses` and `scores` of items, each with its runs. A run has one clause for each letter: see LABELS."""
    responses, scores = [], []
    for to, runs in pairs:
        own = replies(to, *("".join(f"Claim {n:03}. " for n in range(len(run))) for run in runs))
        responses += own
        scores += [
            Score.of(reply, "clause", LABELS[letter], evaluator="faithfulness", start=11 * n, end=11 * n + 10, **fields)
            for reply, run in zip(own, runs, strict=True)
            for n, letter in enumerate(run)
        ]
    return {"responses": responses, "scores": scores}


def plan_of(tests, basis="bounds"):
    """A test is its keys in the plan, or an evaluator that is not installed."""
    if all(isinstance(test, dict) for test in tests):
        return build_plan(PLAN | {"basis": basis, "risks": {"accuracy": {"impact": "high", "tests": tests}}}).plan
    risk = Risk(impact="high", tests=[planned(test) for test in tests])
    return Plan(**PLAN, basis=basis, risks={"accuracy": risk})


def planned(test):
    return plan_of([test]).risks["accuracy"].tests[0] if isinstance(test, dict) else test.planned()


def results(tests, items, responses, basis="bounds", **others):
    stamp = {"id": "trial", "created_at": "2025-01-01T00:00:00+00:00", "assure_version": "0"}
    return Results(**stamp, plan=plan_of(tests, basis), items=items, responses=responses, **others)


def measured(tests, items, responses, **others):
    return compute_metrics(results(tests, items, responses, **others)).tests[0]


class UnsureJudge:
    """Reads nothing, and remembers what it was asked."""

    def __init__(self):
        self.asked = []

    def read_answers(self, replies):
        self.asked += [reply.text for reply in replies]
        return [Reading(read_by="judge", reason="Unsure.") for _ in replies]


def examined(tests, items, responses, judge=None, **others):
    audit = results(tests, items, responses, **others)
    scorer = Scorer([BUILT_IN[test["evaluator"]](**test) if isinstance(test, dict) else test for test in tests])
    by_key = {one.key: one for one in audit.items}
    document = Batch(by_key, audit.responses, audit.conversations, (), judge or UnsureJudge(), Models(), lambda: None)
    scorer.score("all", document)
    audit.scores = scorer.scores
    return compute_metrics(audit)


def values(test):
    return {name: metric.value for name, metric in test.metrics.items()}
