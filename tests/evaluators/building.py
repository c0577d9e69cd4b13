"""Small audits, built in memory."""

from assure.core.items import Item
from assure.core.responses import Clause, Gap, Reading, Response
from assure.evaluators.base import Case
from assure.models.loader import Models
from assure.plan.schema import Plan
from assure.results.metrics import compute_metrics
from assure.results.model import Results

VERDICTS = {"s": "supported", "c": "contradicted", "u": "unsupported", "n": "not_a_claim", "?": "unscored"}


def item(document="Alder", question_id="Q1", type="binary", **fields):
    defaults = {"question": "Is it disclosed?", "answers": ["Yes"] if type == "binary" else []}
    return Item(document=document, question_id=question_id, type=type, **defaults | fields)


def replies(to, *texts, variant=None):
    return [Response(**to.key._asdict(), variant=variant, run=run, text=text) for run, text in enumerate(texts, 1)]


def gap(to, run, status="missing"):
    return Gap(**to.key._asdict(), run=run, status=status)


def judged(to, *runs):
    """Replies with one clause for each letter: see VERDICTS."""
    responses = replies(to, *("".join(f"Claim {n:03}. " for n in range(len(run))) for run in runs))
    for response, run in zip(responses, runs, strict=True):
        response.clauses = [
            Clause(start=11 * n, end=11 * n + 10, text=f"Claim {n:03}.", verdict=VERDICTS[letter])
            for n, letter in enumerate(run)
        ]
    return responses


def results(tests, items, responses, basis="bounds", **findings):
    risks = {"accuracy": {"impact": "high", "tests": tests}}
    plan = Plan(format=1, title="Trial", groundtruth="key.csv", captures="replies.csv", basis=basis, risks=risks)
    stamp = {"id": "trial", "created_at": "2025-01-01T00:00:00+00:00", "assure_version": "0"}
    return Results(**stamp, plan=plan, items=items, responses=responses, **findings)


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
    case = Case(audit.items, audit.responses, [], judge or UnsureJudge(), Models(), source=lambda: None)
    for _, test in audit.plan.tests():
        test.examine(case)
    audit.similarities = case.similarities
    return compute_metrics(audit)


def values(test):
    return {name: metric.value for name, metric in test.metrics.items()}
