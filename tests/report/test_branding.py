import shutil
import socket

import pypdfium2
import pytest
from PIL import Image

from assure.core.errors import InputError
from assure.pipeline.checking import check
from assure.pipeline.reporting import report
from assure.pipeline.running import run
from assure.pipeline.signing import sign
from assure.report.branding import template_copy
from assure.report.rendering import render_pdf
from assure.results.folder import AuditFolder
from assure.signing.identity import make_identity
from tests.report.audits import PLAN, pages_of, seeded, write_audit
from tests.report.exhibits import audit_of, fault, reviewed

FIXED_PARTS = '{% include "assure/limitations.html" %}{% include "assure/signatures.html" %}'


def write_template(folder, html):
    folder.mkdir(parents=True)
    (folder / "report.html").write_text(html, encoding="utf-8")


def render(tmp_path, html):
    folder = AuditFolder(tmp_path / "out")
    write_template(template_copy(folder), html)
    return render_pdf(seeded(1, 1, firm={"template": "house"}), folder)


@pytest.mark.pdf
def test_the_firms_name_logo_colour_and_template_are_used_even_after_the_originals_are_gone(tmp_path):
    home = tmp_path / "home"
    write_template(
        home / "house",
        '{% extends "assure/report.html" %}{% block styles %}<link rel="stylesheet" href="house.css">{% endblock %}'
        '{% block back %}<p class="last">Issued on {{ results.plan.title }}</p>{% endblock %}',
    )
    (home / "house" / "house.css").write_text(".last { text-transform: uppercase }")
    Image.new("RGB", (200, 60), "#00ff00").save(home / "logo.png")
    firm = 'firm: {name: Example Assurance, logo: logo.png, colour: "#602", template: house}\n'
    out = tmp_path / "R&D café #1"
    run(write_audit(home, PLAN + firm), out)
    shutil.rmtree(home)
    report(out)

    pdf = (out / "report.pdf").read_bytes()
    pages, cover = pages_of(pdf), pypdfium2.PdfDocument(pdf)[0].render(scale=0.5).to_pil().convert("RGB")
    assert all("Example Assurance" in page for page in pages)
    assert "ISSUED ON AUDIT OF THE TEST CHATBOT" in pages[-1]
    assert {(0, 255, 0), (0x66, 0, 0x22)} <= {colour for _, colour in cover.getcolors(100_000)}


@pytest.mark.parametrize(
    ("firm", "cause"),
    [
        ("{logo: gone.png}", "no file"),
        ("{logo: captures.csv}", "does not open as a picture"),
        ("{template: gone}", "not a folder that holds report.html"),
        ("{template: house}", r"report\.html, line 2: The template cannot be filled"),
        ("{colour: navy}", "a colour is written in quotes"),
    ],
)
def test_bad_branding_is_refused_before_any_scoring(tmp_path, firm, cause):
    write_template(tmp_path / "house", "<p>\n{% if %}")
    with pytest.raises(InputError, match=f"(?i){cause}"):
        check(write_audit(tmp_path, f"{PLAN}firm: {firm}\n"))


def test_a_template_of_its_own_may_leave_out_all_but_the_limitations_and_signatures(tmp_path):
    text = " ".join(pages_of(render(tmp_path, "<h1>{{ results.plan.title }}</h1>" + FIXED_PARTS)))
    assert text.startswith("Seeded audit")
    assert "The plan was never locked" in text


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ('{% include "assure/signatures.html" %}', "leaves out the limitations"),
        ("<style>li:first-child { display: none }</style>" + FIXED_PARTS, "leaves out the limitations"),
        ('{% include "assure/limitations.html" %}', "leaves out the signatures"),
        ("\n{{ results.nothing }}", "line 2"),
        ('{{ results.load("results.json") }}', "unsafe"),
        ("{{ results.tests.clear() }}", "unsafe"),
        ('{% include "../../results.json" %}', "there is no file"),
    ],
)
def test_a_template_cannot(tmp_path, html, cause):
    with pytest.raises(InputError, match=cause):
        render(tmp_path, html)


@pytest.mark.parametrize("address", ["../../../outside.png", "%2e%2e/%2e%2e/%2e%2e/outside.png", "{uri}"])
def test_a_picture_outside_the_reports_folders_is_not_fetched(tmp_path, address):
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    picture = f'<img src="{address.format(uri=(tmp_path / "outside.png").as_uri())}">'
    with pytest.raises(InputError, match=r"outside\.png, which is not among its own files"):
        render(tmp_path, picture + FIXED_PARTS)


def test_nothing_is_fetched_from_the_network(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        styles = f'<link rel="stylesheet" href="http://127.0.0.1:{server.getsockname()[1]}/house.css">'
        with pytest.raises(InputError, match="not among its own files"):
            render(tmp_path, styles + FIXED_PARTS)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.pdf
def test_a_draft_of_a_bare_template_is_known_for_ours_with_no_record_and_can_be_signed(tmp_path):
    write_template(tmp_path / "house", FIXED_PARTS)
    run(write_audit(tmp_path, PLAN + "firm: {template: house}\n"), out := tmp_path / "out")
    (out / ".written.json").unlink()  # As 0.1.0 left it.
    make_identity(tmp_path / "key.p12", "Auditor 1", None)
    assert sign(out, tmp_path / "key.p12", on_warning=lambda warning: None).role == "preparer"


def test_a_template_is_given_the_verdicts_that_stand_after_review(tmp_path):
    folder, results = AuditFolder(tmp_path), reviewed(audit_of(fault("It has nine ships.")), 1, "supported")
    results.plan.firm.template = "house"
    write_template(template_copy(folder), "It is {{ results.responses[0].clauses[0].verdict }}." + FIXED_PARTS)
    assert "It is supported." in pages_of(render_pdf(results, folder))[0]
