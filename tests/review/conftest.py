import pytest
from weasyprint import HTML

from assure.core.files import sha256
from assure.core.provenance import DocumentRecord, FileRecord
from assure.core.responses import Evidence
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.review.session import ReviewSession
from tests.evaluators.building import examined, item, judged, plan_of, replies
from tests.review.reviewing import varied_session

QUOTE = "Scope 1 emissions were 120 tonnes in 2023."


@pytest.fixture(scope="session")
def report_pdf():
    pages = f"<p>The board oversees climate risk.<p style='break-before: page; padding-top: 15cm'>{QUOTE}"
    return HTML(string=pages).write_pdf()


@pytest.fixture
def folder(tmp_path, report_pdf):
    """An audit with 12 judged clauses and an unscored one, two closed answers and an unread one."""
    (tmp_path / "plan.yaml").touch()
    (tmp_path / "Alder.pdf").write_bytes(report_pdf)
    prose = item(type="reasoning", question="What is <b>disclosed</b>?")
    number = item(question_id="Q2", type="number", question="How many staff?", answers=["1,200"])
    audit = examined([{"evaluator": "confusion_matrix"}], [number, prose], replies(number, "1,200", "=900", "Blue"))
    audit.plan = plan_of([{"evaluator": "faithfulness"}, {"evaluator": "confusion_matrix"}])
    evidence = [Evidence(document="Alder", file="Alder.pdf", page=2, quote=QUOTE)]
    found = judged((prose, ["ssssuu", "sssscc?"]), reason="The judge's reason.", evidence=evidence)
    for response in found["responses"]:
        response.text += "<img src=x onerror=\"document.title='taken'\">"
    audit.responses += found["responses"]
    audit.scores += found["scores"]
    audit = compute_metrics(audit)
    audit.files = [FileRecord(role="document", path="Alder.pdf", sha256=sha256(tmp_path / "Alder.pdf"))]
    audit.documents = [DocumentRecord(document="Alder", file="Alder.pdf", pages=2)]
    folder = AuditFolder(tmp_path / "out")
    folder.save(audit)
    folder.remember_plan(tmp_path / "plan.yaml")
    return folder


@pytest.fixture
def session(folder):
    return ReviewSession(folder, "Reviewer 1")


@pytest.fixture
def varied(tmp_path):
    return varied_session(tmp_path)
