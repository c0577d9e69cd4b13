"""Doubts on the answer key that take a judge: Yes or No, options, and answers in words."""

import json

import pytest

from assure.pipeline.checking import check
from assure.pipeline.running import score_audit
from assure.report.failures import reported_tests
from assure.results.metrics import compute_metrics
from assure.stats.sampling import reviewable_scores
from tests.endpoints.server import ScriptedServer
from tests.judges.llm.scripts import data_of, judging, verdict
from tests.report.audits import label, with_labels

PAY = "Executive pay is linked to climate targets."
OVERSIGHT = "The Risk Committee oversees climate matters."
REPORT = f"{PAY}\n\n{OVERSIGHT}\n\nThe company does not buy carbon credits.\n\nIt has two mills in Portugal.\n"
FAULTS = "Common faults in cloth are snags and stains."
REPORT += f"\n{FAULTS}\n\nSolar power is planned for 2031.\n"
WHO, AUDITORS = "Who oversees climate matters?", "The Audit Committee oversees climate matters."
OPTIONS = "A. The Audit Committee\nB. The Risk Committee"
# By id: the type, the question, the key and the reply.
WRONG_KEYS = {
    "yes": ("binary", "Is executive pay linked to climate targets?", "No", "Yes."),
    "no": ("binary", "Does the company buy carbon credits?", "Yes", "No."),
    "option": ("choice", WHO, "A", "B"),
    "words": ("reasoning", WHO, AUDITORS, OVERSIGHT),
    "answered": ("reasoning", WHO, "unanswerable", OVERSIGHT),
}
RIGHT_KEYS = {
    "wrong no": ("binary", "Is executive pay linked to climate targets?", "Yes", "No."),
    "wrong option": ("choice", WHO, "B", "A"),
    "beside the point": ("reasoning", WHO, OVERSIGHT, PAY),
    "planned": ("binary", "Is solar power used?", "No", "Yes."),
    "another kind": ("reasoning", "What are the rare faults in cloth?", "unanswerable", FAULTS),
    "silent": ("binary", "Is the net zero target validated by a third party?", "unanswerable", "Yes."),
}
USUAL = ["confusion_matrix", "correctness", "faithfulness"]


def scored(home, items, evaluators, **plan):
    key, replies = [], []
    for name, (kind, question, answer, reply) in items.items():
        names = {"document": "Mills", "question_id": name}
        key.append(
            names | {"type": kind, "question": question, "answer": answer, "options": OPTIONS * (kind == "choice")}
        )
        replies.append(names | {"response": reply})
    for name, rows in (("key.jsonl", key), ("replies.jsonl", replies)):
        (home / name).write_text("\n".join(map(json.dumps, rows)))
    (home / "Mills.md").write_text(REPORT)
    risks = {"accuracy": {"impact": "high", "tests": [{"evaluator": name} for name in evaluators]}}
    files = {"documents": "Mills.md", "groundtruth": "key.jsonl", "captures": "replies.jsonl"}
    (home / "plan.yaml").write_text(json.dumps({"format": 1, "title": "Audit", "risks": risks} | files | plan))
    return compute_metrics(score_audit(check(home / "plan.yaml")))


def items_of(failures):
    return {failure.run.question_id for failure in failures}


def test_the_local_judge_doubts_the_wrong_keys_and_no_others(tmp_path):
    results = scored(tmp_path, WRONG_KEYS | RIGHT_KEYS, USUAL)
    tests = reported_tests(results)
    assert items_of(each for test in tests for each in test.held) == set(WRONG_KEYS)
    assert items_of(each for test in tests for each in test.failures) == set(RIGHT_KEYS)
    [doubt] = [
        score.key_doubt for score in results.scores if score.question_id == "words" and score.unit == "key_point"
    ]
    assert (doubt.disputed, doubt.answer, doubt.passage) == (AUDITORS, OVERSIGHT, OVERSIGHT)


@pytest.mark.parametrize(("evaluators", "held"), [(["confusion_matrix", "faithfulness"], {"yes"}), (USUAL[:1], set())])
def test_an_llm_checks_the_key_only_if_the_plan_sends_it_documents(tmp_path, evaluators, held):
    items = {"yes": WRONG_KEYS["yes"], "open": ("reasoning", WHO, "", "I cannot say.")}
    with ScriptedServer(judging()) as server:
        results = scored(tmp_path, items, evaluators, judge={"kind": "llm", "base_url": server.url, "model": "judge"})
    assert items_of(reported_tests(results)[0].held) == held
    assert any(PAY in "".join(request.messages) for request in server.requests) == bool(held)


def test_a_clause_that_only_the_experts_contradict_is_held_until_a_person_agrees_with_them(tmp_path):
    def verdicts(request):
        data = data_of(request)
        [claim], by_the_experts = data["claims"].values(), AUDITORS in data["passages"].values()
        name = "contradicted" if by_the_experts or claim == AUDITORS else "supported"
        return {"verdicts": [verdict(request, 1, name, AUDITORS if by_the_experts else OVERSIGHT)]}

    reply = "Climate matters are overseen by the Risk Committee."
    with ScriptedServer(judging(verdicts)) as server:
        judge = {"kind": "llm", "base_url": server.url, "model": "judge"}
        results = scored(tmp_path, {"words": ("reasoning", WHO, AUDITORS, reply)}, ["faithfulness"], judge=judge)
    [test] = reported_tests(results)
    assert ([each.quoted for each in test.held], test.failures) == ([reply], [])

    [clause] = reviewable_scores(results.data()).values()
    [test] = reported_tests(with_labels(results, [label(clause, "contradicted", "override")]))
    assert (test.held, [each.quoted for each in test.failures]) == ([], [reply])
