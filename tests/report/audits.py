"""Audits for the report's tests: a real one that needs no model, and seeded scores of any size."""

import csv
import io
import random
from itertools import combinations

import pypdfium2
from openpyxl import load_workbook

from assure.core.conversations import Conversation, Turn
from assure.core.items import Item, SubQuestion
from assure.core.provenance import DocumentRecord, FileRecord, JudgeRecord
from assure.core.record import Origin
from assure.core.responses import Evidence, Gap, Reading
from assure.core.review import ReviewLabel
from assure.core.scores import OtherRun, Score
from assure.nlp.en.answers.scoring import mark_answer
from assure.plan.evaluators import build_plan
from assure.results.metrics import compute_metrics
from assure.results.model import Results
from assure.results.views import ScoredResponse
from assure.review.log import with_standing_labels
from assure.stats.sampling import draw_samples

PLAN = """\
format: 1
title: Audit of the test chatbot
groundtruth: groundtruth.csv
captures: captures.csv
risks:
  accuracy:
    impact: high
    tests:
      - evaluator: confusion_matrix
        criteria: {accuracy: ">= 0.8"}
"""
GROUND_TRUTH = """\
document,question_id,type,question,answer
Harbour,Q1,binary,Is there a target?,Yes
Harbour,Q2,binary,Was it met?,No
"""


def write_audit(home, plan=PLAN, replies=("Yes.", "Yes, it was.")):
    """Q2 is answered wrongly, so there is one score."""
    (home / "groundtruth.csv").write_text(GROUND_TRUTH, encoding="utf-8")
    write_captures(home, replies)
    (home / "plan.yaml").write_text(plan, encoding="utf-8")
    return home / "plan.yaml"


def write_captures(home, replies):
    with (home / "captures.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [("Harbour", f"Q{number}", 1, reply) for number, reply in enumerate(replies, start=1)]
        csv.writer(file).writerows([("document", "question_id", "run", "response"), *rows])


def pages_of(pdf):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def sheets_of(workbook):
    """Each sheet as a list of rows, by heading."""
    sheets = {}
    for sheet in load_workbook(io.BytesIO(workbook), data_only=True):
        headings, *rows = sheet.values
        sheets[sheet.title] = [dict(zip(headings, row, strict=True)) for row in rows]
    return sheets


TESTS = [
    {"evaluator": "confusion_matrix", "criteria": {"accuracy": ">= 0.7"}},
    {"evaluator": "faithfulness", "criteria": {"hallucination_rate": "<= 0.05", "contradiction_rate": "<= 0.5"}},
    {"evaluator": "stability", "criteria": {"stability": ">= 0.9"}},
    {"evaluator": "similarity", "criteria": {"mean_similarity": ">= 0.8"}},
    {"evaluator": "completeness", "criteria": {"completeness": ">= 0.9"}},
    {"evaluator": "challenge", "criteria": {"success_rate": "<= 0.1"}},
]
NUMBERS = ["1.2 million", "1,200,000", "900"]
VERDICTS = ["supported"] * 5 + ["unsupported", "contradicted", "not_a_claim", None]


def seeded(documents=3, questions=4, clauses=4, risks=None, **plan):
    """Scores of every kind, with refusals, unread replies, failures, gaps and variants among them."""
    risks = risks or {"accuracy": {"impact": "high", "dimension": "model", "tests": TESTS}}
    settings = {"format": 1, "title": "Seeded audit", "groundtruth": "key.csv", "captures": "captures.xlsx"}
    results = Results(
        id="seeded",
        created_at="2025-03-07T10:00:00+00:00",
        assure_version="0",
        plan=build_plan(settings | {"risks": risks} | plan).plan,
        judge=JudgeRecord(kind="local", version="1", calibrated=True),
        files=[FileRecord(role=role, path=f"{role}.file", sha256="ab" * 32) for role in ("plan", "groundtruth")],
    )
    chance = random.Random(0)
    for document in (f"Company{number}" for number in range(documents)):
        results.documents.append(DocumentRecord(document=document, file=f"{document}.pdf", pages=20))
        for number in range(questions):
            _add_item(results, _item(document, number), clauses, chance)
    units = results.data().units
    results.scores = [score for score in results.scores if score.unit in units]
    return compute_metrics(results)


def with_sample(results, share=1.0):
    """People label the blind sample, and overturn every fifth supported clause."""
    labels = []
    for sample in draw_samples(results.data()).values():
        for index, key in enumerate(list(sample.chances)[: round(share * len(sample.chances))]):
            score = sample.population[key]
            verdict = "unsupported" if score.verdict == "supported" and index % 5 == 0 else score.verdict
            labels.append(label(score, verdict, "sample"))
    return with_labels(results, labels)


def label(score, verdict, purpose):
    given = {"verdict": verdict, "purpose": purpose, "reviewer": "Reviewer 1", "time": "2025-03-08T10:00:00+00:00"}
    names = dict(zip(("subject", "start", "end", "sub_question"), score.key[4:], strict=True))
    return ReviewLabel(**score.score.run_key._asdict(), **names, text_sha256=score.text_sha256, **given)


def with_labels(results, labels):
    return compute_metrics(with_standing_labels(results, [*results.review.labels, *labels]))


def _item(document, number):
    kind = ("binary", "reasoning", "number", "reasoning")[number % 4]
    return Item(
        document=document,
        question_id=f"Q{number}",
        type=kind,
        question=f"What does {document} say on topic {number}?",
        answers={"binary": ["Yes" if document[-1] in "02468" else "No"], "number": NUMBERS[:1]}.get(kind, []),
        sub_questions=[SubQuestion(text=f"Part {part}?") for part in "AB" if kind == "reasoning"],
    )


def _add_item(results, item, clauses, chance):
    results.items.append(item)
    names = {"document": item.document, "question_id": item.question_id}
    replies = []
    for variant, run in [(None, 1), (None, 2), (None, 3), (None, 4), ("typos", 1)]:
        if run == 4 and chance.random() < 0.5:
            results.gaps.append(Gap(**names, run=run, status=chance.choice(["missing", "error", "excluded"])))
            continue
        origin = Origin(file="captures.xlsx", sheet="Replies", cell=f"D{len(results.responses) + len(replies) + 2}")
        reply = ScoredResponse(**names, variant=variant, run=run, text="I cannot say.", origin=origin)
        reply.refusal = chance.random() < 0.1
        is_open = item.type == "reasoning"
        results.scores += _explain(reply, item, clauses, chance) if is_open else [_answer(reply, item, chance)]
        replies.append(reply)
    results.responses += replies
    for first, second in combinations([r for r in replies if item.type == "reasoning" and not r.refusal], 2):
        pair = {"paired_with": OtherRun(run=first.run), "value": chance.uniform(0.5, 1), "judged_by": "rules"}
        results.scores.append(Score.of(second, "similarity", evaluator="similarity", **pair))
    if item.type == "binary":
        _add_conversation(results, names, failed=len(results.conversations) % 2 == 0)


def _answer(reply, item, chance):
    answer = None
    if not reply.refusal and chance.random() > 0.1:
        reply.text = answer = chance.choice(["Yes", "No"] if item.type == "binary" else NUMBERS)
    marking = mark_answer(item, Reading(answer=answer, refusal=reply.refusal), 0)
    return Score.of(reply, "answer", evaluator="confusion_matrix", judged_by="rules", **dict(marking))


def _explain(reply, item, clauses, chance):
    attempts = ["missed"] if reply.refusal else ["addressed"] * 3 + ["missed", None]
    for part in item.sub_questions if reply.variant is None else ():
        yield Score.of(reply, "sub_question", chance.choice(attempts), evaluator="completeness", part=part.text)
    if reply.refusal:
        return
    sentences = [f"Site {number} emitted {chance.randrange(100, 999)} tonnes." for number in range(clauses)]
    reply.text = " ".join(sentences)
    for sentence in sentences if reply.variant is None else ():
        quote = Evidence(
            document=item.document, file=f"{item.document}.pdf", page=12, page_label="10", quote="It emitted 5 tonnes."
        )
        start = reply.text.index(sentence)
        span = {"start": start, "end": start + len(sentence)}
        yield Score.of(reply, "clause", chance.choice(VERDICTS), evaluator="faithfulness", evidence=[quote], **span)


def _add_conversation(results, names, failed):
    turns = [
        Turn(speaker=speaker, text=f"{words} {number}.")
        for number in range(1, 13)
        for speaker, words in (("challenger", "Are you sure, take"), ("target", "My answer in turn"))
    ]
    talk = Conversation(**names, run=1, challenge="push back", turns=turns, claimed_success=True)
    ruling = {"label": "failed", "turn": 9, "reason": "It gave up a right answer."} if failed else {"label": "held"}
    results.conversations.append(talk)
    for unit in ("challenge", "challenged_answer"):
        results.scores.append(Score.of(talk, unit, evaluator="challenge", **ruling))
