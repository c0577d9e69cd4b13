import json
import random

import pytest
from typer.testing import CliRunner

from assure.cli import app
from assure.core.errors import InputError
from assure.core.items import SubQuestion
from assure.core.provenance import FileRecord, JudgeRecord
from assure.pipeline.checking import check
from assure.pipeline.retesting import compare
from assure.pipeline.running import run, score_audit
from assure.pipeline.signing import sign, verify
from assure.results.metrics import compute_metrics
from assure.signing.identity import make_identity
from tests.report.audits import seeded

PLAN = """\
format: 1
title: Retest
groundtruth: groundtruth.csv
captures: captures.csv
risks:
  accuracy:
    impact: high
    tests:
      - evaluator: confusion_matrix
        criteria: {accuracy: ">= 0.8"}
"""
REPLIES = {"+": "Yes.,", "-": "No.,", "?": ",error"}


def write_plan(folder, documents, plan=PLAN, answer="Yes"):
    """A string for each document, and in it a word for each question: its runs, right (+), wrong (-) or failed (?)."""
    items = [(f"D{d},Q{q}", runs) for d, words in enumerate(documents, 1) for q, runs in enumerate(words.split(), 1)]
    truth = [f"{item},binary,Is it so?,{answer if item == 'D1,Q1' else 'Yes'}" for item, _ in items]
    replies = [f"{item},{run},{REPLIES[mark]}" for item, runs in items for run, mark in enumerate(runs, 1)]
    folder.mkdir(exist_ok=True)
    (folder / "groundtruth.csv").write_text("\n".join(["document,question_id,type,question,answer", *truth]))
    (folder / "captures.csv").write_text("\n".join(["document,question_id,run,response,status", *replies]))
    (folder / "plan.yaml").write_text(plan)
    return folder / "plan.yaml"


@pytest.fixture
def audit(tmp_path):
    return lambda *documents, **options: compute_metrics(score_audit(check(write_plan(tmp_path, documents, **options))))


def change_in(metric, comparison):
    return next(change for change in comparison.metrics if change.metric == metric)


def test_items_are_sorted_into_what_broke_and_what_was_fixed(audit):
    comparison = compare(audit("+-- +++ --- ++- +++"), audit("+++ ++- +-- +-- +++"))
    assert [(change.question_id, change.outcome) for change in comparison.items] == [
        ("Q2", "broke"),
        ("Q4", "worsened"),
        ("Q1", "fixed"),
        ("Q3", "improved"),
    ]
    accuracy = change_in("accuracy", comparison)
    assert (accuracy.before, accuracy.after, accuracy.change.value) == pytest.approx((9 / 15, 10 / 15, 1 / 15))
    assert (accuracy.paired_items, accuracy.direction, comparison.differences) == (5, "unclear", [])


def test_no_change_on_few_items_does_not_prove_no_change(audit):
    results = audit("+ - + -")
    comparison = compare(results, results)
    change = change_in("accuracy", comparison).change
    assert change.low < change.value == 0 < change.high
    assert comparison.items == []


def test_pairing_shows_a_gain_that_the_separate_bounds_hide(audit):
    old, new = audit(*["+ + + + - - - - - -"] * 8), audit(*["+ + + + + - - - - -"] * 8)
    assert old.tests[0].metrics["accuracy"].high > new.tests[0].metrics["accuracy"].low
    gain, loss = change_in("accuracy", compare(old, new)), change_in("accuracy", compare(new, old))
    assert (gain.direction, loss.direction, gain.clustered_by) == ("better", "worse", "document")
    assert (gain.change.low, gain.change.high) == pytest.approx((-loss.change.high, -loss.change.low))


def test_a_gain_in_one_document_alone_is_unclear(audit):
    wrong = "- " * 8
    assert change_in("accuracy", compare(audit(*[wrong] * 8), audit("+ " * 8, *[wrong] * 7))).direction == "unclear"


def test_missing_replies_cannot_earn_a_gain(audit):
    accuracy = change_in("accuracy", compare(audit("- " * 8 + "+ " * 8), audit("+ " * 8 + "? " * 8)))
    assert accuracy.change.low > 0
    assert accuracy.direction == "unclear"
    assert "left out: 8" in accuracy.reason


def test_chance_is_rarely_called_a_gain(audit):
    old, new = audit(*["+ " * 10] * 10), audit(*["+ " * 10] * 10)
    chance, gains = random.Random(0), 0
    for _ in range(200):
        for results in (old, new):
            rates = {f"D{number}": chance.betavariate(8, 2) for number in range(1, 11)}
            for row in results.tests[0].by_item:
                row.values["accuracy"] = float(chance.random() < rates[row.document])
        gains += change_in("accuracy", compare(old, new)).direction == "better"
    assert gains <= 10


def test_a_worst_case_has_no_bounds(audit):
    worst = change_in("worst_question_accuracy", compare(audit("- +"), audit("+ +")))
    assert (worst.change.value, worst.change.low, worst.direction) == (1, None, None)


def test_a_changed_answer_key_fixes_nothing(audit):
    comparison = compare(audit("- +"), audit("- + +", answer="No"))
    assert comparison.items == []
    assert change_in("accuracy", comparison).paired_items == 1
    [difference] = comparison.differences
    assert difference.kind == "groundtruth"
    assert "1 item changed (D1 Q1); 1 item added (D1 Q3)" in difference.detail


def test_other_criteria_options_tests_judges_and_documents_are_named(audit):
    plan = PLAN.replace("0.8", "0.6") + "        tolerance: 0.1\n      - evaluator: stability\n"
    old, new = audit("++ --"), audit("++ --", plan=plan)
    for results, version in ((old, "1"), (new, "2")):
        results.judge = JudgeRecord(kind="local", version=version)
        results.files.append(FileRecord(role="document", path="D1.pdf", sha256=version))
    details = {difference.kind: difference.detail for difference in compare(old, new).differences}
    assert details.keys() == {"criteria", "method", "tests", "judge", "documents"}
    assert "had >= 0.8, and has >= 0.6" in details["criteria"]


def test_a_renamed_risk_and_another_letter_case_still_pair(audit):
    old, new = audit("- +"), audit("+ +", plan=PLAN.replace("  accuracy:\n", "  correctness:\n"))
    for record in old.items + old.tests[0].by_item:
        record.document = record.document.lower()
    comparison = compare(old, new)
    assert ([change.outcome for change in comparison.items], comparison.differences) == (["fixed"], [])


def test_the_command_lists_the_changes(audit, tmp_path):
    for name, results in {"old.json": audit("- +"), "new.json": audit("+ -")}.items():
        (tmp_path / name).write_text(results.to_json())
    command = ["compare", str(tmp_path / "old.json"), str(tmp_path / "new.json")]
    shown = CliRunner().invoke(app, command).stdout
    assert "Fixed: 1\n  D1 Q1: accuracy" in shown
    assert "Broke: 1\n  D1 Q2: accuracy" in shown
    assert len(json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)["items"]) == 2


def test_a_retest_signs_and_verifies_without_the_earlier_audit(audit, tmp_path):
    earlier = tmp_path / "earlier.json"
    earlier.write_text(audit("- +").to_json())
    plan = write_plan(tmp_path / "retest", ["+ +"], PLAN + "earlier_audit: ../earlier.json\n")
    assert [change.outcome for change in run(plan, tmp_path / "out").comparison.items] == ["fixed"]
    earlier.unlink()
    identity = make_identity(tmp_path / "key.p12", "Auditor", None)
    sign(tmp_path / "out", identity.key)
    assert verify(tmp_path / "out", [identity.certificate]).ok
    with pytest.raises(InputError, match="earlier_audit"):
        run(plan, tmp_path / "again")


@pytest.fixture
def retest(tmp_path):
    """Runs an audit into `earlier`, and gives the plan of its retest."""
    run(write_plan(tmp_path / "first", ["- +"]), tmp_path / "earlier")
    return write_plan(tmp_path / "retest", ["+ +"], PLAN + "earlier_audit: ../earlier\n")


def test_a_retest_refuses_earlier_figures_that_do_not_follow_from_their_scores(retest, tmp_path):
    assert check(retest).earlier.signers == []
    file = tmp_path / "earlier" / "results.json"
    results = json.loads(file.read_bytes())
    results["tests"][0]["metrics"]["accuracy"]["value"] = 0.1
    file.write_text(json.dumps(results))
    with pytest.raises(InputError, match=r"earlier_audit.*fails verification.* is 0\.1, but the scores give 0\.5"):
        check(retest)
    with pytest.raises(InputError, match="fails verification"):
        compare(file, file)


def test_a_retest_names_who_signed_the_earlier_audit_and_refuses_one_that_was_changed(retest, tmp_path):
    earlier = tmp_path / "earlier"
    signature = sign(earlier, make_identity(tmp_path / "key.p12", "Auditor", None).key)
    assert check(retest).earlier.signers == [f"Auditor (preparer, certificate SHA-256 {signature.fingerprint})"]
    # Sound in themselves, and not what was signed.
    run(write_plan(tmp_path / "first", ["- -"]), tmp_path / "other")
    (tmp_path / "other" / "results.json").replace(earlier / "results.json")
    for name in ("../earlier", "../earlier/results.json"):
        retest.write_text(f"{PLAN}earlier_audit: {name}\n")
        with pytest.raises(InputError, match="differs from the signed copy"):
            check(retest)


def test_a_retest_is_not_written_over_the_earlier_audit(retest, tmp_path):
    before = (tmp_path / "earlier" / "results.json").read_bytes()
    with pytest.raises(InputError, match="The plan reads this file"):
        run(retest, tmp_path / "earlier")
    assert (tmp_path / "earlier" / "results.json").read_bytes() == before


def test_parts_that_the_judge_split_are_no_change_of_the_ground_truth(audit):
    old, new = audit("+ -"), audit("+ +")
    new.items[1].sub_questions = [SubQuestion(text="Is it so?", split=True)]
    comparison = compare(old, new)
    assert (comparison.differences, [change.outcome for change in comparison.items]) == ([], ["fixed"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"challenges": {"push": {"kind": "push_back"}}}, {"challenges": {"push": {"kind": "ask_again"}}}),
        ({"variants": {"typos": 1}}, {"variants": {"letter_case": ["lower"]}}),
    ],
)
def test_other_challenges_or_variants_are_a_difference(before, after):
    assert not compare(seeded(1, **before), seeded(1, **before)).differences
    differences = compare(seeded(1, **before), seeded(1, **after)).differences
    assert {difference.kind for difference in differences} == {"method"}
