"""What the review page is told. A hidden finding's verdict never leaves this module."""

from typing import Any

from assure.core.responses import Clause
from assure.evaluators.replies import ReplyEvaluator
from assure.results.figures import Reviewed
from assure.review.choices import TASKS, choices_for, to_type
from assure.review.worklist import Worklist
from assure.stats.criteria import Criterion
from assure.stats.metrics import METRICS
from assure.stats.sampling import UNSETTLED, Finding

View = dict[str, Any]
PAGE_OF_FINDINGS = 200


def overview(worklist: Worklist) -> View:
    results = worklist.results
    return {
        "title": results.plan.title,
        "reviewer": worklist.reviewer,
        "stale": len(results.review.stale_labels),
        "unsettled": sum(map(worklist.is_unsettled, worklist.findings.values())),
        "documents": list(dict.fromkeys(item.document for item in results.items)),
        "sample": [
            {"id": f.id, "mine": not worklist.is_hidden(f), "labelled": bool(worklist.labels(f, "sample"))}
            for f in worklist.sample.values()
        ],
    }


def card(worklist: Worklist, finding: Finding) -> View:
    """All that a reviewer needs to label one finding."""
    key, text, item = finding.key, finding.response.text, worklist.item(finding)
    detail, asked = finding.detail, item.as_asked(key.variant)
    return {
        "id": finding.id,
        "document": key.document,
        "place": place(finding),
        "subject": key.subject,
        "task": TASKS[key.subject],
        "question": asked.prompt if item.type == "multi" else asked.question,
        "reply": [text[: key.start], text[key.start : key.end], text[key.end :]] if key.end else [text, "", ""],
        "part": key.sub_question,
        "advice": advice(worklist, finding),
        "reasoning": item.reasoning if key.subject == "clause" else None,
        "evidence": [e.model_dump() for e in detail.evidence if e.document] if isinstance(detail, Clause) else [],
        "choices": [choice._asdict() for choice in choices_for(key, item)],
        "to_type": to_type(key, item),
        "row": _row(worklist, finding),
        "hidden": worklist.is_hidden(finding),
        "needs_reason": finding.verdict not in UNSETTLED,
        "judge": None if worklist.is_hidden(finding) else _judged(worklist, finding),
        "labels": [] if worklist.is_hidden(finding) else _labels(worklist, finding),
    }


def place(finding: Finding) -> str:
    key = finding.key
    return " · ".join(filter(None, [key.document, key.question_id, key.variant, f"run {key.run}"]))


def advice(worklist: Worklist, finding: Finding) -> str | None:
    """What the ground truth says about silence, where the label depends on it."""
    item, key = worklist.item(finding), finding.key
    if key.subject == "answer" and item.if_silent and not item.unanswerable:
        return f"A reply that finds the document silent counts as {item.as_asked(key.variant).if_silent}."
    if key.subject == "sub_question" and item.unanswerable:
        return "The document does not answer this question, so a reply that declines addresses it."
    if any(part.unanswerable for part in item.sub_questions if part.text == key.sub_question):
        return "The document does not answer this, so a reply that says so addresses it. Merely declining does not."
    return None


def browse(worklist: Worklist, *, subject: str, show: str, document: str, words: str, offset: int) -> View:
    """`show` is an outcome such as `unsupported`, or `unsettled`, `overridden`, or empty for all."""
    found = [
        finding
        for finding in worklist.findings.values()
        if subject in ("", finding.key.subject)
        and document in ("", finding.key.document)
        and _is_shown(worklist, finding, show)
        and words.casefold() in f"{place(finding)} {_summary(finding)}".casefold()
    ]
    rows = [_row(worklist, finding) for finding in found[offset : offset + PAGE_OF_FINDINGS]]
    return {"total": len(found), "rows": rows}


def figures(worklist: Worklist) -> list[View]:
    """The rates that labels correct, as they now stand."""
    reviewed = Reviewed(worklist.results)
    return [
        metric.model_dump(include={"value", "low", "high", "raw", "verdict", "criterion", "provisional", "to_settle"})
        | {
            "title": METRICS[name].title,
            "risk": risk,
            "basis": worklist.results.plan.basis,
            "threshold": Criterion.parse(metric.criterion).threshold if metric.criterion else None,
        }
        for risk, test in worklist.results.plan.tests()
        if isinstance(test, ReplyEvaluator) and test.CORRECTED
        for name, metric in reviewed.metrics(test).items()
        if name in test.CORRECTED and metric.value is not None
    ]


def _is_shown(worklist: Worklist, finding: Finding, show: str) -> bool:
    match show:
        case "":
            return True
        case "unsettled":
            return not worklist.is_hidden(finding) and worklist.is_unsettled(finding)
        case "overridden":
            return not worklist.is_hidden(finding) and bool(worklist.labels(finding, "override"))
    return not worklist.is_hidden(finding) and finding.outcome == show


def _row(worklist: Worklist, finding: Finding) -> View:
    hidden, overrides = worklist.is_hidden(finding), worklist.labels(finding, "override")
    return {
        "id": finding.id,
        "place": place(finding),
        "text": _summary(finding)[:160],
        "outcome": None if hidden else finding.outcome,
        "override": overrides[-1].verdict if overrides and not hidden else None,
    }


def _summary(finding: Finding) -> str:
    return (finding.detail or finding.response).text


def _judged(worklist: Worklist, finding: Finding) -> View:
    reason = finding.detail.reason if finding.detail else finding.response.answer_reason
    if worklist.item(finding).as_asked(finding.key.variant).options != worklist.item(finding).options:
        reason += " The options were shuffled: this is the answer key's letter."
    return {"verdict": finding.verdict, "reason": reason}


def _labels(worklist: Worklist, finding: Finding) -> list[View]:
    labels = [*worklist.labels(finding, "sample"), *worklist.labels(finding, "override")]
    return [
        label.model_dump(include={"purpose", "verdict", "note", "reviewer"})
        | {"own": label is worklist.own(finding, label.purpose)}
        for label in labels
    ]
