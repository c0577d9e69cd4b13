import io

import pypdfium2
import pytest
from fastapi.testclient import TestClient
from PIL import Image

from assure.core.files import sha256
from assure.review.originals import Originals
from assure.review.pages import mark_quote, render_page
from assure.web.guard import Guard
from assure.web.server import build_app
from tests.web.driving import reviewing

QUOTE = "Scope 1 emissions were 120 tonnes in 2023."


@pytest.fixture
def client(session):
    guard = Guard(port=8765)
    client = TestClient(build_app(reviewing(session.folder), guard), base_url="http://127.0.0.1:8765")
    client.params = {"token": guard.token}
    return client


def get(client, path, **query):
    return client.get(f"/api/{path}", params={**client.params, **query})


@pytest.mark.parametrize(
    "change",
    [
        {"params": {"token": ""}},
        {"params": {"token": "é"}},
        {"headers": {"Host": "elsewhere.example:8765"}},
        {"headers": {"Origin": "http://elsewhere.example"}},
        {"headers": {"Origin": "http://127.0.0.1:9"}},
    ],
)
def test_a_request_needs_the_token_and_the_pages_own_host_and_origin(client, session, change):
    url = f"/api/findings/{get(client, 'overview').json()['sample'][0]['id']}/sample"
    assert client.get("/", **change).status_code == 403
    assert client.put(url, json={"verdict": "supported"}, **change).status_code == 403
    assert not session.folder.review_log.exists()


def test_the_judges_verdict_is_not_sent_until_the_label_is_given(client, session):
    clause = next(score for score in session.worklist().sample.values() if score.verdict == "contradicted")
    card = get(client, f"findings/{clause.id}")
    assert (card.json()["judge"], card.json()["row"]["outcome"]) == (None, None)
    assert "judge's reason" not in card.text
    assert get(client, "findings", show="contradicted").json()["total"] == 0
    card = client.put(f"/api/findings/{clause.id}/sample", json={"verdict": "supported"})
    assert card.json()["judge"] == {"verdict": "contradicted", "reason": "The judge's reason."}
    assert get(client, "findings", show="contradicted").json()["total"] == 0
    (row,) = get(client, "findings", show="supported").json()["rows"]
    assert (row["id"], row["outcome"], row["judged"]) == (clause.id, "supported", "contradicted")


def test_scores_can_be_filtered(client):
    assert get(client, "findings").json()["total"] == 16
    assert get(client, "findings", show="unsettled").json()["total"] == 2
    assert [row["text"] for row in get(client, "findings", subject="answer", words="BLUE").json()["rows"]] == ["Blue"]


def test_the_document_can_be_searched(client):
    (hit,) = get(client, "search", document="Alder", words="emission").json()
    assert (hit["file"], hit["page"], hit["quote"]) == ("Alder.pdf", 2, QUOTE)


def test_only_the_audits_own_unchanged_documents_are_shown(client, tmp_path):
    assert get(client, "page", file="Alder.pdf", page=2).headers["content-type"] == "image/png"
    assert "no page 3" in get(client, "page", file="Alder.pdf", page=3).text
    assert "not one of the audit's documents" in get(client, "page", file="plan.yaml", page=1).text
    (tmp_path / "Alder.pdf").write_bytes(b"another")
    assert "has changed since the run" in get(client, "page", file="Alder.pdf", page=2).text
    (tmp_path / "Alder.pdf").unlink()
    assert "no longer where" in get(client, "search", document="Alder", words="board").text


def test_a_quote_without_a_page_is_shown_with_the_text_around_it(folder, tmp_path):
    notes = tmp_path / "Alder.txt"
    notes.write_text(f"The board oversees climate risk.\n\n{QUOTE}\n\nWater use was not measured.")
    results = folder.load()
    results.files[0].path, results.files[0].sha256 = notes.name, sha256(notes)
    around = Originals(results.files, results.documents, folder.plan_path).around(notes.name, QUOTE)
    assert around == (["The board oversees climate risk."], ["Water use was not measured."])


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_marks_cover_the_quote_on_the_picture(report_pdf, tmp_path, rotation):
    path, pdf = tmp_path / "turned.pdf", pypdfium2.PdfDocument(report_pdf)
    pdf[1].set_rotation(rotation)
    pdf.save(path)
    picture = Image.open(io.BytesIO(render_page(path, 2))).convert("L")
    left, top, right, bottom = picture.point(lambda shade: 255 * (shade < 128)).getbbox()
    ink = left / picture.width, top / picture.height, (right - left) / picture.width, (bottom - top) / picture.height
    (box,) = mark_quote(path, 2, QUOTE.upper().replace(" ", "\n")).boxes
    assert box == pytest.approx(ink, abs=0.01)
    assert mark_quote(path, 1, QUOTE).boxes == []
