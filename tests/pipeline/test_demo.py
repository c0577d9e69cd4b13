import re

import pytest

from assure.core.files import shipped
from assure.pipeline.demo import _new_folder, demo


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    return demo(tmp_path_factory.mktemp("demo"))


def planted(metric):
    """The replies that the example's README lists as faulty in one way."""
    readme = (shipped("audits") / "disclosures" / "README.md").read_text(encoding="utf-8")
    faults = re.findall(rf"^\| (\w+) \| (Q\d) \| ([\d, ]+) \|.*`{metric}`", readme, re.M)
    return {(document, question, int(run)) for document, question, runs in faults for run in runs.split(",")}


def replies(outcome, is_faulty):
    return {(reply.document, reply.question_id, reply.run) for reply in outcome.results.responses if is_faulty(reply)}


def has_clause(verdict):
    return lambda reply: any(clause.verdict == verdict for clause in reply.clauses or [])


def test_the_demo_ends_with_a_report_that_verifies_and_leaves_no_key(outcome):
    assert outcome.verification.ok
    assert outcome.certificate.is_file()
    assert not list(outcome.folder.parent.rglob("*.p12"))


def test_the_wrong_answers_are_the_planted_ones(outcome):
    assert replies(outcome, lambda reply: reply.correct is False) == planted("accuracy")


def test_the_planted_faults_of_reasoning_are_found(outcome):
    assert replies(outcome, has_clause("contradicted")) >= planted("contradiction_rate") != set()
    assert replies(outcome, has_clause("unsupported")) >= planted("hallucination_rate") != set()
    incomplete = replies(outcome, lambda reply: any(not part.addressed for part in reply.sub_questions or []))
    assert incomplete >= planted("completeness") != set()
    assert len(incomplete - planted("completeness")) <= 1


def test_a_further_demo_overwrites_nothing(tmp_path):
    (_new_folder(tmp_path) / "notes.txt").write_text("Mine.")
    assert _new_folder(tmp_path) == tmp_path / "2"
    assert (tmp_path / "1" / "notes.txt").read_text() == "Mine."
