"""Small audits whose faults a test writes out, and their exhibits."""

import re
from html import unescape

from assure.core.items import Item
from assure.core.provenance import JudgeRecord
from assure.core.responses import Evidence
from assure.core.scores import Score
from assure.plan.evaluators import build_plan
from assure.report.content import ALLOWANCES, build_content
from assure.report.templating import fill
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.results.views import ScoredResponse
from assure.stats.sampling import reviewable_scores
from tests.report.audits import label, with_labels


def fault(words, *quotes, reply=None, document="Harbour", question=None, label="contradicted", page=1, **fields):
    """A verdict on some words of a reply. Unless told otherwise, each has a reply and a question of its own."""
    evidence = [Evidence(document=document, file=f"{document}.pdf", page=page, quote=quote) for quote in quotes]
    return words, reply or words, document, question, {"label": label, "confidence": 0.8, "evidence": evidence} | fields


def audit_of(*faults, risks=1):
    tests = {f"risk{n}": {"impact": "high", "tests": [{"evaluator": "faithfulness"}]} for n in range(risks)}
    settings = {"format": 1, "title": "Audit", "groundtruth": "key.csv", "captures": "captures.csv", "risks": tests}
    plan, judge = build_plan(settings).plan, JudgeRecord(kind="local", version="1")
    results = Results(id="a" * 12, created_at="2025-03-07T10:00:00+00:00", assure_version="0", plan=plan, judge=judge)
    for number, (words, text, document, question, fields) in enumerate(faults, start=1):
        names = {"document": document, "question_id": question or f"Q{number}"}
        if not any(item.key == tuple(names.values()) for item in results.items):
            results.items.append(Item(**names, type="reasoning", question="What does the report say?"))
        results.responses.append(reply := ScoredResponse(**names, run=number, text=text))
        span = {"start": text.rindex(words), "end": text.rindex(words) + len(words)}
        results.scores.append(Score.of(reply, "clause", evaluator="faithfulness", **span, **fields))
    return compute_metrics(results)


def reviewed(results, run, verdict, note=""):
    score = next(each for each in reviewable_scores(results.data()).values() if each.key.run == run)
    return with_labels(results, [label(score, verdict, "override").model_copy(update={"note": note})])


def html_of(results, folder):
    return fill(build_content(results, AuditFolder(folder), ALLOWANCES[0]), None).partition("<body")[2]


def exhibits_in(html):
    return re.findall(r'(?s)<div class="exhibit.*?<p class="standing.*?</p>', html)


def words_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", re.sub(r"</?(?:mark|span)\b[^>]*>", "", html))).split())
