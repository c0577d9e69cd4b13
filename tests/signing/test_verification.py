import json
import random
import re
import shutil
from io import BytesIO

import pytest
from cryptography import x509
from pyhanko.pdf_utils import generic
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.sign.signers import SimpleSigner
from pyhanko.stamp import TextStamp, TextStampStyle

from assure.core.errors import InputError
from assure.pipeline.signing import sign, verify
from assure.report.rendering import render_final_pdf
from assure.results.folder import AuditFolder
from assure.signing import pades
from assure.signing.recomputation import check_metrics


def failed(verification):
    assert not verification.ok
    assert not verification
    return {fact.name for fact in verification.failures}


def signer_of(person):
    return SimpleSigner.load_pkcs12(person.key, passphrase=b"secret")


def updated(pdf, change):
    """The PDF with a change appended, as an editor saves one."""
    writer, output = IncrementalPdfFileWriter(BytesIO(pdf.read_bytes())), BytesIO()
    change(writer)
    writer.write(output)
    return output.getvalue()


def stamp(writer):
    TextStamp(writer, TextStampStyle(stamp_text="Approved")).apply(0, 100, 100)


def redraw(writer):
    page = writer.find_page_for_modification(0)[0].get_object()
    contents = page.raw_get("/Contents").reference
    writer.objects[contents.generation, contents.idnum] = generic.StreamObject(stream_data=b"0 0 600 900 re f")


def swap_attachment(writer):
    file = writer.root["/Names"]["/EmbeddedFiles"]["/Names"][1].get_object()["/EF"].raw_get("/F").reference
    writer.objects[file.generation, file.idnum] = generic.StreamObject(stream_data=b"{}")


def cover_the_page_with_a_signature(writer):
    field = writer.root["/AcroForm"]["/Fields"][1].get_object()
    field["/Rect"] = generic.ArrayObject(map(generic.NumberObject, (0, 0, 600, 900)))
    writer.update_container(field)


def draw_in_the_approvers_empty_box(writer):
    look = writer.root["/AcroForm"]["/Fields"][2].get_object()["/AP"].raw_get("/N").reference
    writer.objects[look.generation, look.idnum] = generic.StreamObject(stream_data=b"0 0 99 99 re f")


def test_a_pdf_alone_verifies_fully(signed, trust, tmp_path):
    verification = verify(shutil.copy(signed / "report.pdf", tmp_path / "renamed.pdf"), trust)
    assert verification.ok
    assert {fact.name: fact.outcome for fact in verification.signatures[0].facts + verification.facts} == {
        "Intact": "passed",
        "Covers the whole file": "passed",
        "Trusted": "passed",
        "Revocation": "noted",
        "Time": "noted",
        "Attachments match": "passed",
        "Figures follow from the findings": "passed",
    }


def test_a_flipped_byte_fails_wherever_it_is(signed, trust):
    pdf = (signed / "report.pdf").read_bytes()
    spare_room = re.search(rb"0{100}>", pdf).start()
    for place in [0, len(pdf) - 1, spare_room, *random.Random(1).sample(range(len(pdf)), 12)]:
        (signed / "report.pdf").write_bytes(pdf[:place] + bytes([pdf[place] ^ 1]) + pdf[place + 1 :])
        assert failed(verify(signed, trust)), place


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("extra", [b"\n", b"% a comment\n", b"more content"])
def test_appended_bytes_fail(stages, trust, tmp_path, count, extra):
    (tmp_path / "report.pdf").write_bytes((stages[count] / "report.pdf").read_bytes() + extra)
    assert failed(verify(tmp_path, trust)) <= {"Covers the whole file", "Readable"}


@pytest.mark.parametrize("change", [stamp, redraw, swap_attachment])
def test_a_change_after_signing_fails(signed, trust, change):
    (signed / "report.pdf").write_bytes(updated(signed / "report.pdf", change))
    assert failed(verify(signed, trust)) == {"Covers the whole file"}


@pytest.mark.parametrize(
    "change", [stamp, redraw, swap_attachment, cover_the_page_with_a_signature, draw_in_the_approvers_empty_box]
)
def test_a_change_between_signatures_fails(signed, people, trust, change):
    changed = updated(signed / "report.pdf", change)
    (signed / "report.pdf").write_bytes(pades.countersign(changed, "reviewer", signer_of(people[1]), None))
    verification = verify(signed, trust)
    assert failed(verification) == {"Covers the whole file"}
    assert verification.failures[0] in verification.signatures[0].facts


@pytest.mark.parametrize("content", [b"", b"not a PDF", b"%PDF-1.7\n"])
def test_a_corrupt_pdf_fails_without_an_exception(signed, trust, content):
    (signed / "report.pdf").write_bytes(content)
    assert failed(verify(signed, trust)) == {"Readable"}


def test_a_signed_folder_without_its_pdf_fails(signed, trust):
    (signed / "report.pdf").unlink()
    assert failed(verify(signed, trust)) == {"Signed"}


def test_an_unsigned_report_fails(draft, trust):
    assert failed(verify(draft, trust)) == {"Signed"}


@pytest.mark.parametrize("name", ["results.json", "report.xlsx", "report.xlsx.p7s"])
def test_a_changed_loose_file_fails_and_is_named(signed, trust, name):
    (signed / name).write_bytes((signed / name).read_bytes() + b" ")
    verification = verify(signed, trust)
    assert failed(verification) == {"Attachments match"}
    assert verification.failures[0].detail.startswith(f"{name} ")


def test_the_workbook_signed_by_someone_else_fails(signed, people, trust):
    detached = pades.sign_detached((signed / "report.xlsx").read_bytes(), signer_of(people[1]), None)
    (signed / "report.xlsx.p7s").write_bytes(detached)
    assert failed(verify(signed, trust)) == {"Attachments match"}


def test_an_absent_loose_file_is_noted(signed, trust):
    (signed / "report.xlsx").unlink()
    verification = verify(signed, trust)
    assert verification.ok
    assert verification.facts[0].detail.endswith("not compared: report.xlsx.")


def test_every_signer_must_be_trusted(stages, trust, issue):
    assert failed(verify(stages[1])) == {"Trusted"}
    assert failed(verify(stages[1], [trust[1]])) == {"Trusted"}
    assert failed(verify(stages[1], [issue("Auditor 1").certificate])) == {"Trusted"}
    assert failed(verify(stages[2], [trust[0]])) == {"Trusted"}
    assert verify(stages[2], trust[:2]).ok


def test_a_signer_is_trusted_through_the_issuer_or_directly(signed, trust, issue):
    authority = issue("Firm's authority")
    reviewer, colleague = issue("Reviewer", by=authority), issue("Colleague", by=authority)
    sign(signed, reviewer.key)
    assert verify(signed, [trust[0], authority.certificate]).ok
    assert verify(signed, [trust[0], reviewer.certificate]).ok
    assert failed(verify(signed, [trust[0], colleague.certificate])) == {"Trusted"}


def test_a_trusted_signer_cannot_vouch_for_another(signed, trust, issue):
    reviewer = issue("Reviewer", extensions=[x509.BasicConstraints(ca=False, path_length=None)])
    sign(signed, issue("Someone senior", by=reviewer).key)
    assert failed(verify(signed, [trust[0], reviewer.certificate])) == {"Trusted"}


def test_a_signature_by_an_expired_certificate_fails(signed, trust, issue):
    expired = issue("Reviewer", days=(-9, -1))
    pdf = pades.countersign(
        (signed / "report.pdf").read_bytes(), "reviewer", SimpleSigner.load_pkcs12(expired.key), None
    )
    (signed / "report.pdf").write_bytes(pdf)
    assert failed(verify(signed, [trust[0], expired.certificate])) == {"Trusted"}


@pytest.mark.parametrize(
    ("attachments", "fact"),
    [(("results.json", "report.xlsx"), "Figures follow from the findings"), ((), "Attachments match")],
)
def test_a_valid_signature_does_not_excuse_the_contents(draft, people, trust, attachments, fact):
    folder = AuditFolder(draft)
    results = folder.load()
    results.tests[0].metrics["accuracy"].verdict = "met"
    folder.save(results)
    final = render_final_pdf(results, folder, {name: (draft / name).read_bytes() for name in attachments}, True)
    folder.pdf.write_bytes(pades.certify(final.content, final.signature_boxes, signer_of(people[0]), None))
    assert failed(verify(draft, trust)) == {fact}


def shift(amount):
    def change(results):
        results["tests"][0]["metrics"]["accuracy"]["high"] -= amount

    return change


def pass_off_as_version_1(results):
    results.update(format=1, statistics_version=1)
    for test in results["tests"]:
        del test["by_authorship"]


@pytest.mark.parametrize(
    ("change", "outcome", "words"),
    [
        (shift(1e-12), "passed", "recomputed"),
        (shift(1e-4), "failed", "accuracy, high is"),
        (lambda results: results["scores"][1].update(label="right"), "failed", "the scores give"),
        (lambda results: results["responses"][1].update(correct=True), "failed", "responses[1], correct is True"),
        (lambda results: results["tests"][0]["metrics"].pop("accuracy"), "failed", "entries"),
        (lambda results: results.update(statistics_version=99), "failed", "A newer assure may read it"),
        (lambda results: results.update(statistics_version=1), "failed", "cannot recompute"),
        (lambda results: results.update(statistics_version=[2]), "failed", "cannot recompute"),
        (lambda results: results.update(format=1, statistics_version=1), "failed", "does not have the entries"),
        (pass_off_as_version_1, "failed", "but the scores give 1"),
        (lambda results: results.update(format=3, assure_version="99.0"), "failed", "A newer assure may read it"),
        (lambda results: results["scores"][1].update(label="Wrong"), "failed", "no test declares"),
        (lambda results: results.pop("plan"), "failed", "cannot be read"),
    ],
)
def test_figures_are_recomputed(stages, change, outcome, words):
    results = json.loads((stages[1] / "results.json").read_bytes())
    change(results)
    fact = check_metrics(json.dumps(results).encode())
    assert fact.outcome == outcome
    assert words in fact.detail


def test_inputs_are_checked_against_their_hashes(signed, trust, inputs, tmp_path):
    assert verify(signed, trust, inputs=inputs).facts[-1].detail.startswith("All 3 files")
    handed_over = shutil.copytree(inputs, tmp_path / "handed over" / "files")
    assert verify(signed, trust, inputs=handed_over.parent).ok
    (handed_over / "captures.csv").write_text("changed")
    (handed_over / "groundtruth.csv").unlink()
    verification = verify(signed, trust, inputs=handed_over)
    assert failed(verification) == {"Inputs match"}
    assert "'captures.csv' differs" in verification.failures[0].detail
    assert "'groundtruth.csv' is missing" in verification.failures[0].detail


def test_bad_arguments_are_not_failed_verifications(signed, people, tmp_path):
    for arguments, options, cause in [
        ((tmp_path,), {}, "no such file"),
        ((signed, [tmp_path / "absent.pem"]), {}, "No such file"),
        ((signed, [people[0].key]), {}, "no certificate"),
        ((signed, [signed / "results.json"]), {}, "no certificate"),
        ((signed,), {"inputs": tmp_path / "absent"}, "not a folder"),
    ]:
        with pytest.raises(InputError, match=cause):
            verify(*arguments, **options)
