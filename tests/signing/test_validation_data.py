"""Signing with revocation lists, and what a report then carries."""

import shutil
import socket
import subprocess
from datetime import datetime, timedelta
from io import BytesIO

import pytest
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.signers import SimpleSigner
from pyhanko.sign.timestamps import DummyTimeStamper
from pyhanko.sign.validation import DocumentSecurityStore, validate_pdf_signature
from pyhanko.sign.validation.settings import KeyUsageConstraints

from assure.core.errors import InputError
from assure.pipeline.signing import sign, verify
from assure.signing import signatures
from assure.signing.certificates import holder, load_certificates
from assure.signing.facts import VerificationError
from assure.signing.validation_data import ValidationData


def revocation(verification, signer=0):
    fact = next(fact for fact in verification.signatures[signer].facts if fact.name == "Revocation")
    return f"{fact.outcome}: {fact.detail}"


def carried(folder):
    return ValidationData.read(PdfFileReader(BytesIO((folder / "report.pdf").read_bytes())))


@pytest.fixture(scope="module", autouse=True)
def the_firms_clock_and_no_network(firm):
    key = SimpleSigner.load_pkcs12(firm.clock.key)
    with pytest.MonkeyPatch.context() as patch:
        clock = DummyTimeStamper(key.signing_cert, key.signing_key)
        patch.setattr("assure.pipeline.signing.TimestampServer", lambda url: clock)
        attempts = []
        patch.setattr(socket.socket, "connect", lambda *arguments: attempts.append(arguments))
        patch.setattr(socket, "getaddrinfo", lambda *arguments, **_: attempts.append(arguments))
        yield
    assert not attempts


@pytest.fixture(scope="module")
def embedding(firm, crl):
    lists = [crl(firm.authority), crl(firm.root)]

    def nothing_lacks(warning):
        assert "revocation list" not in warning

    options = {"embed_validation_data": True, "on_warning": nothing_lacks}
    return {"crls": lists, "chain": [firm.root.certificate], **options}


@pytest.fixture(scope="module")
def long_term_original(stages, firm, crl, issue, embedding, tmp_path_factory):
    folder = shutil.copytree(stages[0], tmp_path_factory.mktemp("long-term") / "out")
    lists = [*embedding["crls"], crl(issue("Another firm"))]
    sign(folder, firm.reviewer.key, timestamp_url="the clock", **embedding | {"crls": lists})
    return folder


@pytest.fixture
def long_term(long_term_original, tmp_path):
    """A report whose preparer timestamped it and embedded validation data."""
    return shutil.copytree(long_term_original, tmp_path / "long-term")


def test_the_report_carries_the_chains_and_their_lists_only(long_term, firm):
    data = carried(long_term)
    assert {holder(each) for each in data.certificates} == {"Reviewer", "Staff authority", "Root", "Clock"}
    assert len(data.lists) == 2
    said = revocation(verify(long_term, [firm.root.certificate]))
    assert said.startswith("passed: Reviewer is not revoked")
    assert "by the embedded list" in said


def test_pyhanko_validates_it_from_the_embedded_data_alone(long_term, firm):
    reader = PdfFileReader(BytesIO((long_term / "report.pdf").read_bytes()))
    strict = {"trust_roots": load_certificates([firm.root.certificate]), "revocation_mode": "require"}
    context = DocumentSecurityStore.read_dss(reader).as_validation_context(strict)
    any_use = KeyUsageConstraints(key_usage=())
    status = validate_pdf_signature(reader.embedded_signatures[0], context, key_usage_settings=any_use)
    assert status.bottom_line


def test_later_signers_may_embed_or_not(long_term, firm, people, issue, crl):
    other_firm = issue("Another firm")
    sign(long_term, people[1].key, "secret")
    approver, warnings = issue("Approver", by=other_firm), []
    sign(long_term, approver.key, crls=crl(other_firm), embed_validation_data=True, on_warning=warnings.append)
    assert warnings == ["With no timestamp, the embedded revocation lists count only until they go out of date."]
    verification = verify(long_term, [firm.root.certificate, people[1].certificate, other_firm.certificate])
    assert verification.ok
    assert [revocation(verification, signer).split(":")[0] for signer in range(3)] == ["passed", "noted", "passed"]
    said = subprocess.run(["pdfsig", "-nocert", long_term / "report.pdf"], capture_output=True, text=True).stdout
    assert (said.count("Signature is Valid"), said.count("Total document signed")) == (3, 1)


def test_a_countersigner_may_be_the_first_to_embed(signed, trust, firm, embedding):
    sign(signed, firm.reviewer.key, timestamp_url="the clock", **embedding)
    verification = verify(signed, [trust[0], firm.root.certificate])
    assert verification.ok
    assert revocation(verification, 1).startswith("passed")


def test_embedded_lists_outlive_their_dates_only_with_a_trusted_timestamp(long_term, firm, monkeypatch):
    class InFiveYears(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=5 * 365)

    monkeypatch.setattr(signatures, "datetime", InFiveYears)
    assert revocation(verify(long_term, [firm.root.certificate])).startswith("passed")
    unproven = verify(long_term, [firm.authority.certificate])
    assert unproven.ok
    assert revocation(unproven).startswith("noted: Not checked for Reviewer: the embedded list is out of date")


def test_a_named_list_overrules_the_embedded_one_or_is_said_to_be_unused(long_term, firm, crl, issue):
    revoking = verify(long_term, firm.root.certificate, crls=crl(firm.authority, (firm.reviewer, -1)))
    assert [fact.name for fact in revoking.failures] == ["Revocation"]
    forged = verify(long_term, firm.root.certificate, crls=crl(issue("Staff authority")))
    assert revocation(forged).startswith("noted")
    assert "Not used: list.crl is not signed with the key" in revocation(forged)


def test_lists_are_checked_but_not_embedded_unless_asked(signed, firm, crl):
    sign(signed, firm.reviewer.key, crls=[crl(firm.authority)])
    assert carried(signed) == ValidationData()


def test_a_signer_who_is_revoked_or_cannot_be_checked_signs_nothing(draft, signed, firm, crl, issue, snapshot):
    before, root = snapshot(draft.parent), {"chain": [firm.root.certificate]}
    embed = {"embed_validation_data": True}
    for options, words in [
        ({"crls": [crl(firm.authority, (firm.reviewer, -1))]}, "Reviewer is revoked"),
        ({"crls": [crl(firm.authority, (firm.reviewer, 1))], "timestamp_url": "the clock"}, "Reviewer is revoked"),
        ({"crls": [crl(firm.authority), crl(firm.root, (firm.authority, -1))], **root}, "Staff authority is revoked"),
        ({"crls": [crl(firm.authority, days=(-9, -1))]}, "out of date"),
        ({"crls": [crl(issue("Staff authority"))]}, "not signed with the key"),
        ({"crls": [crl(firm.root)]}, "no list is from Staff authority"),
        ({"crls": [crl(firm.authority)], **embed}, "certificate of Root.*\n.*--chain"),
        ({"crls": [crl(firm.authority)], **embed, **root}, "no list is from Root"),
        ({**embed, **root}, "--crl.*http://lists.invalid/staff.crl"),
    ]:
        for folder in (draft, signed):
            with pytest.raises(InputError, match=words):
                sign(folder, firm.reviewer.key, **options)
    assert snapshot(draft.parent) == before


def test_a_revoked_timestamp_server_is_not_embedded(signed, firm, crl, embedding):
    lists = [crl(firm.authority), crl(firm.root, (firm.clock, -1))]
    with pytest.raises(InputError, match="Clock is revoked"):
        sign(signed, firm.reviewer.key, timestamp_url="the clock", **embedding | {"crls": lists})


def test_the_signer_is_told_when_the_timestamp_server_has_no_list(signed, people):
    def stop(warning):
        raise InterruptedError(warning)

    with pytest.raises(InterruptedError, match="lack a revocation list for the timestamp server"):
        sign(signed, people[1].key, "secret", timestamp_url="the clock", embed_validation_data=True, on_warning=stop)


def test_an_earlier_signer_stops_a_countersignature_if_revoked_before_their_timestamp(long_term, firm, crl, issue):
    colleague, left = issue("Colleague", by=firm.authority), issue("Left", by=firm.authority)
    with pytest.raises(VerificationError, match="signature of Reviewer fails"):
        sign(long_term, colleague.key, crls=[crl(firm.authority, (firm.reviewer, -1))])
    lists = [crl(firm.authority, (firm.reviewer, 0.001), (left, -1)), crl(firm.root)]
    sign(long_term, colleague.key, crls=lists, embed_validation_data=True, on_warning=lambda _: None)
    verification = verify(long_term, [firm.root.certificate])
    assert verification.ok
    assert revocation(verification).endswith("so the signature stands.")
    with pytest.raises(InputError, match="Left is revoked"):
        sign(long_term, left.key)


def test_the_commands_take_lists(signed, trust, firm, crl, command, monkeypatch):
    monkeypatch.setenv("ASSURE_KEY_PASSPHRASE", "")
    revoking, current = (
        crl(firm.authority, (firm.reviewer, -1)),
        ["--crl", crl(firm.authority), "--crl", crl(firm.root)],
    )
    signing = ["sign", signed, "--key", firm.reviewer.key, "--chain", firm.root.certificate]
    assert command(*signing, "--crl", revoking)[0] == 2
    assert command(*signing, *current, "--embed-validation-data")[0] == 0
    verifying = ["verify", signed, "--trust", trust[0], "--trust", firm.root.certificate]
    for options, expected, words in [
        ([], 0, "by the embedded list"),
        (current, 0, "Reviewer is not revoked"),
        (["--crl", revoking], 1, "Reviewer is revoked"),
        (["--crl", trust[0]], 2, "no revocation list"),
    ]:
        status, printed = command(*verifying, *options)
        assert status == expected
        assert words in " ".join(printed.split())
