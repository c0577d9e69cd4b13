import asyncio
import json
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2
import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa

from assure.core.errors import InputError
from assure.pipeline.reporting import report
from assure.pipeline.running import run
from assure.pipeline.signing import sign, verify
from assure.signing.facts import VerificationError


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_signers_take_the_roles_in_order(stages, trust):
    verification = verify(stages[3], trust)
    assert verification.ok
    assert [(signature.role, signature.signer) for signature in verification.signatures] == [
        ("preparer", "Auditor 1"),
        ("reviewer", "Auditor 2"),
        ("approver", "Auditor 3"),
    ]


def test_later_signers_only_append(stages):
    assert (stages[3] / "report.pdf").read_bytes().startswith((stages[1] / "report.pdf").read_bytes())
    for name in ("results.json", "report.xlsx", "report.xlsx.p7s"):
        assert (stages[3] / name).read_bytes() == (stages[1] / name).read_bytes()


def test_a_fourth_signer_is_refused(stages, people):
    with pytest.raises(InputError, match="have all signed"):
        sign(stages[3], people[0].key, "secret")


@pytest.mark.parametrize("count", [1, 3])
def test_poppler_accepts_the_signatures(stages, count):
    said = subprocess.run(["pdfsig", "-nocert", stages[count] / "report.pdf"], capture_output=True, text=True).stdout
    assert said.count("Signature is Valid") == said.count("ETSI.CAdES.detached") == count
    assert said.count("Total document signed") == 1


def test_poppler_extracts_the_signed_files(signed, tmp_path):
    output_of("pdfdetach", "-saveall", "-o", tmp_path, signed / "report.pdf")
    for name in ("results.json", "report.xlsx"):
        assert (tmp_path / name).read_bytes() == (signed / name).read_bytes()


def test_openssl_accepts_the_workbook_until_it_changes(signed, trust, tmp_path):
    command = ["openssl", "cms", "-verify", "-binary", "-inform", "DER", "-purpose", "any", "-CAfile", trust[0]]
    command += ["-in", signed / "report.xlsx.p7s", "-content", signed / "report.xlsx", "-out", tmp_path / "copy"]
    assert subprocess.run(command, capture_output=True).returncode == 0
    (signed / "report.xlsx").write_bytes(b"changed")
    assert subprocess.run(command, capture_output=True).returncode != 0


def test_each_signature_is_visible_in_embedded_fonts(stages):
    text = output_of("pdftotext", stages[3] / "report.pdf", "-")
    for number, role in enumerate(["preparer", "reviewer", "approver"], 1):
        assert re.search(rf"Auditor {number}\s+Digitally signed as {role}", text)
    fonts = output_of("pdffonts", stages[3] / "report.pdf").splitlines()[2:]
    assert {font.split()[-5] for font in fonts} == {"yes"}


def test_a_brainpool_key_signs(signed, issue, trust):
    card = issue("Card holder", private_key=ec.generate_private_key(ec.BrainpoolP256R1()))
    sign(signed, card.key)
    assert verify(signed, [*trust, card.certificate]).ok


def test_a_long_name_with_markup_is_drawn_whole(signed, issue):
    name = "<b>Łukasiewicz-Ørsted</b> & 100% Associates of WWWWWWWWWWWW"
    sign(signed, issue(name, by=issue("W" * 64)).key)
    text = " ".join(output_of("pdftotext", signed / "report.pdf", "-").split())
    assert name in text
    assert text.count("Certificate SHA-256") == 2


def test_the_final_report_is_no_longer_a_draft(stages):
    def cover(folder):
        return pypdfium2.PdfDocument(folder / "report.pdf")[0].get_textpage().get_text_range().lower()

    assert "draft" in cover(stages[0])
    assert "draft" not in cover(stages[1])


def test_figures_edited_in_the_draft_are_not_signed(draft, people):
    results = json.loads((draft / "results.json").read_bytes())
    results["tests"][0]["metrics"]["accuracy"]["value"] = 1.0
    (draft / "results.json").write_text(json.dumps(results))
    sign(draft, people[0].key, "secret")
    assert json.loads((draft / "results.json").read_bytes())["tests"][0]["metrics"]["accuracy"]["value"] == 0.5


def test_missing_glyphs_are_named_in_time_to_stop(inputs, people, tmp_path, snapshot):
    for file in inputs.iterdir():
        (tmp_path / file.name).write_text(file.read_text().replace("fictional", "\U00016d43"), "utf-8")
    run(tmp_path / "plan.yaml", tmp_path / "out")
    before = snapshot(tmp_path)

    def stop(warning):
        raise InterruptedError(warning)

    with pytest.raises(InterruptedError, match="U\\+16D43"):
        sign(tmp_path / "out", people[0].key, "secret", on_warning=stop)
    assert snapshot(tmp_path) == before


def test_signing_and_verifying_make_no_connection(draft, people, trust, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda *arguments: attempts.append(arguments))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments, **_: attempts.append(arguments))
    sign(draft, people[0].key, "secret")
    assert verify(draft, trust).ok
    assert not attempts


def test_both_work_inside_an_event_loop_as_in_a_notebook(signed, people, trust):
    async def cell():
        sign(signed, people[1].key, "secret")
        return verify(signed, trust)

    with ThreadPoolExecutor() as kernel:
        assert kernel.submit(asyncio.run, cell()).result().ok


def test_a_file_that_cannot_be_replaced_leaves_the_draft(draft, people, snapshot, monkeypatch):
    before, replace = snapshot(draft), Path.replace

    def held_open(source, target):
        if target == draft / "report.pdf":
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(PermissionError):
        sign(draft, people[0].key, "secret")
    assert snapshot(draft) == before


def test_unusable_keys_are_explained_and_leave_the_draft(draft, people, issue, snapshot):
    for_encryption = x509.KeyUsage(False, False, False, False, True, False, False, False, False)
    before = snapshot(draft)
    for key, passphrase, cause in [
        (people[0].key, "wrong", "passphrase is wrong"),
        (people[0].key, None, "needs a passphrase"),
        (people[0].certificate, "secret", "not a PKCS#12 file"),
        (draft / "absent.p12", "secret", "No such file"),
        (issue("Expired", days=(-9, -1)).key, None, "is valid from"),
        (issue("Too early", days=(1, 9)).key, None, "is valid from"),
        (issue("Encryption", extensions=[for_encryption]).key, None, "not issued for signing"),
    ]:
        with pytest.raises(InputError, match=cause):
            sign(draft, key, passphrase)
    assert snapshot(draft) == before


@pytest.mark.parametrize(
    ("make_key", "kind"),
    [
        (ed25519.Ed25519PrivateKey.generate, "Ed25519"),
        (ed448.Ed448PrivateKey.generate, "Ed448"),
        (lambda: rsa.generate_private_key(65537, 1024), "RSA of only 1024 bits"),
        (lambda: ec.generate_private_key(ec.SECP256K1()), "EC on the curve secp256k1"),
    ],
)
def test_a_key_that_readers_cannot_check_is_refused(draft, signed, issue, firm, snapshot, make_key, kind):
    key = issue("Unusual", by=firm.authority, private_key=make_key()).key
    before = snapshot(draft.parent)
    for folder in (draft, signed):
        with pytest.raises(InputError, match=f"The key is {kind},.*\n.*RSA key of 2048 bits"):
            sign(folder, key)
    assert snapshot(draft.parent) == before


@pytest.mark.parametrize(("algorithm", "cause"), [("rsa-pss", "RSA for PSS only"), ("sm2", "kind that cannot be read")])
def test_a_rare_key_is_not_taken_for_a_wrong_passphrase(draft, tmp_path, algorithm, cause):
    both, key = tmp_path / "both.pem", tmp_path / "key.p12"
    request = ["openssl", "req", "-x509", "-nodes", "-subj", "/CN=Rare", "-newkey", algorithm, "-keyout", "-"]
    both.write_text(output_of(*request))
    output_of("openssl", "pkcs12", "-export", "-in", both, "-out", key, "-passout", "pass:secret")
    with pytest.raises(InputError, match=cause):
        sign(draft, key, "secret")


def test_an_ec_key_leaves_the_report_pdf_1_7(signed, issue):
    sign(signed, issue("Reviewer", private_key=ec.generate_private_key(ec.SECP521R1())).key)
    assert re.search(r"PDF version: +1\.7", output_of("pdfinfo", signed / "report.pdf"))
    assert output_of("pdfsig", "-nocert", signed / "report.pdf").count("Signature is Valid") == 2


@pytest.mark.parametrize("name", ["report.pdf", "report.xlsx", "results.json"])
def test_a_changed_report_cannot_be_countersigned(signed, people, snapshot, name):
    (signed / name).write_bytes((signed / name).read_bytes() + b"\n")
    before = snapshot(signed)
    with pytest.raises(VerificationError, match="nothing was signed"):
        sign(signed, people[1].key, "secret")
    assert snapshot(signed) == before


@pytest.mark.parametrize("damage", ["none", "pdf emptied", "p7s deleted"])
def test_a_signed_report_is_never_overwritten(signed, inputs, snapshot, damage):
    if damage == "pdf emptied":
        (signed / "report.pdf").write_bytes(b"")
    if damage == "p7s deleted":
        (signed / "report.xlsx.p7s").unlink()
    before = snapshot(signed)
    with pytest.raises(InputError, match="signed report"):
        run(inputs / "plan.yaml", signed)
    with pytest.raises(InputError, match="signed report"):
        report(signed)
    assert snapshot(signed) == before
