"""What verification makes of revocation lists."""

import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding
from pyhanko.sign.signers import SimpleSigner
from pyhanko.sign.timestamps import DummyTimeStamper

from assure.core.errors import InputError
from assure.signing import pades
from assure.signing.certificates import load_certificates
from assure.signing.revocation_lists import load_revocation_lists
from assure.signing.verification import verify_report


def because(reason):
    return x509.CRLReason(x509.ReasonFlags[reason])


def scope(address=None, users=False, authorities=False, reasons=None, indirect=False):
    return x509.IssuingDistributionPoint(address and [address], None, users, authorities, reasons, indirect, False)


@pytest.fixture(scope="module")
def reports(stages, firm):
    """A report that the firm's reviewer countersigned today, and one that was timestamped ten days ago."""
    pdf, signer = (stages[1] / "report.pdf").read_bytes(), SimpleSigner.load_pkcs12(firm.reviewer.key)
    key = SimpleSigner.load_pkcs12(firm.clock.key)
    clock = DummyTimeStamper(key.signing_cert, key.signing_key, fixed_dt=datetime.now(UTC) - timedelta(days=10))
    return {
        stamped: pades.countersign(pdf, "reviewer", signer, clock if stamped else None) for stamped in (False, True)
    }


@pytest.fixture
def check(reports, trust, firm):
    """The reviewer's outcome and its words. The report as a whole must fail only with it."""

    def check(*lists, stamped=False, anchors=(firm.root,), name="Revocation"):
        trusted = load_certificates([trust[0], *(anchor.certificate for anchor in anchors)])
        verification = verify_report(reports[stamped], trusted, crls=load_revocation_lists(lists))
        facts = {fact.name: fact for fact in verification.signatures[1].facts}
        assert verification.ok == ("failed" not in (facts["Revocation"].outcome, facts["Trusted"].outcome))
        return f"{facts[name].outcome}: {facts[name].detail}"

    return check


def test_with_no_list_it_says_that_nothing_was_checked(check):
    assert check() == "noted: Not checked. Name the revocation list of Staff authority with --crl."


def test_a_self_signed_signer_is_not_called_unrevoked(stages, trust, firm, crl):
    lists = load_revocation_lists([crl(firm.root)])
    verification = verify_report((stages[1] / "report.pdf").read_bytes(), load_certificates(trust), crls=lists)
    assert verification.ok
    assert verification.signatures[0].facts[3].detail.startswith("Not checked: a self-signed")


def test_current_lists_clear_the_chain_as_der_or_pem(check, firm, crl, tmp_path):
    colleague_only = crl(firm.authority, (firm.clock, -1))
    assert check(colleague_only, crl(firm.root)).startswith("passed: Reviewer is not revoked as of")
    both = [crl(by, encoding=Encoding.PEM).read_text() for by in (firm.root, firm.authority)]
    (tmp_path / "both.pem").write_text("".join(both), encoding="utf-8-sig", newline="\r\n")
    assert "Staff authority is not revoked" in check(tmp_path / "both.pem")


def test_an_authority_without_a_list_is_named_unless_the_reader_trusts_it(check, firm, crl):
    assert check(crl(firm.authority)) == "noted: Not checked for Staff authority: no list is from Root."
    assert check(crl(firm.authority), anchors=[firm.authority]).startswith("passed")
    assert check(crl(firm.authority), crl(firm.root, days=(-9, -1))).startswith("failed: Not checked for Staff")


@pytest.mark.parametrize("anchor", ["root", "authority", "reviewer"])
def test_a_revoked_signer_fails_whichever_certificate_is_trusted(check, firm, crl, anchor):
    said = check(crl(firm.authority, (firm.reviewer, -1, because("key_compromise"))), anchors=[getattr(firm, anchor)])
    assert said.startswith("failed: The certificate of Reviewer is revoked from")
    assert "its key was compromised" in said


def test_a_revoked_authority_fails(check, firm, crl):
    lists = crl(firm.authority), crl(firm.root, (firm.authority, -1))
    for anchors in ([firm.root], [firm.authority, firm.root]):
        assert check(*lists, anchors=anchors).startswith("failed: The certificate of Staff authority is revoked")


def test_a_revocation_counts_from_a_stale_or_a_delta_list_and_beside_a_clean_one(check, firm, crl):
    stale = crl(firm.authority, (firm.reviewer, -9), days=(-9, -2))
    delta = crl(firm.authority, (firm.reviewer, -1), extensions=[x509.DeltaCRLIndicator(1)])
    for revoking in (stale, delta):
        assert "is revoked" in check(crl(firm.authority), revoking, crl(firm.root))


def test_only_a_later_list_lifts_a_hold(check, firm, crl):
    held, root = crl(firm.authority, (firm.reviewer, -3, because("certificate_hold")), days=(-3, 4)), crl(firm.root)
    assert "it is on hold" in check(held, crl(firm.authority, days=(-4, 3)), root)
    assert check(held, crl(firm.authority), root).startswith("passed")


def test_a_signature_with_a_trusted_timestamp_outlives_a_later_revocation(check, firm, crl):
    later, root = crl(firm.authority, (firm.reviewer, -5, because("key_compromise"))), crl(firm.root)
    said = check(later, root, stamped=True)
    assert said.startswith("noted: The certificate of Reviewer is revoked")
    assert said.endswith("so the signature stands.")
    assert "No trusted timestamp" in check(later, root, stamped=True, anchors=[firm.authority])
    assert "before the timestamp" in check(crl(firm.authority, (firm.reviewer, -11)), root, stamped=True)


def test_the_signers_own_clock_does_not_date_a_signature_before_a_revocation(check, firm, crl):
    assert check(crl(firm.authority, (firm.reviewer, 1))).startswith("failed: The certificate of Reviewer is revoked")


def test_a_key_that_was_unsafe_before_the_timestamp_fails(check, firm, crl):
    stolen = x509.InvalidityDate(datetime.now(UTC) - timedelta(days=12))
    assert "before the timestamp" in check(crl(firm.authority, (firm.reviewer, -5, stolen)), stamped=True)


@pytest.mark.parametrize(
    ("entry", "stands"),
    [
        ((-1, because("superseded")), True),
        ((-11, because("superseded")), False),
        ((-1, because("key_compromise")), False),
        ((-1,), False),
    ],
)
def test_a_revoked_timestamp_server_proves_the_time_only_if_it_retired_later(check, firm, crl, entry, stands):
    lists = crl(firm.authority, (firm.reviewer, -5)), crl(firm.root, (firm.clock, *entry))
    assert check(*lists, stamped=True).startswith("noted" if stands else "failed")
    assert check(*lists, stamped=True, name="Time").startswith("passed" if stands else "noted")


def test_an_old_list_serves_only_if_issued_after_a_trusted_timestamp(check, firm, crl):
    lists = [crl(by, days=(-9, -2)) for by in (firm.authority, firm.root)]
    assert check(*lists, stamped=True).startswith("passed")
    assert "out of date" in check(*lists, stamped=True, anchors=[firm.authority])
    assert "out of date" in check(crl(firm.authority, days=(-11, -4)), stamped=True)


def test_a_list_that_proves_nothing_never_clears_a_signer(check, firm, crl, issue):
    def own(*extensions, **options):
        return crl(firm.authority, extensions=extensions, **options)

    other_address = x509.UniformResourceIdentifier("http://lists.invalid/other.crl")
    for path, words in [
        (own(days=(-9, -1)), "is out of date"),
        (own(days=(1, 9)), "dated in the future"),
        (crl(issue("Staff authority")), "not signed with the key of Staff authority"),
        (crl(firm.reviewer._replace(subject=firm.authority.subject)), "not signed with the key"),
        (crl(issue("Another firm")), "no list is from Staff authority"),
        (own(x509.DeltaCRLIndicator(1)), "delta list"),
        (own(scope(authorities=True)), "covers only"),
        (own(scope(other_address)), "covers only"),
        (own(scope(reasons=frozenset([x509.ReasonFlags.superseded]))), "covers only"),
        (own(scope(indirect=True)), "not supported"),
        (own(x509.UnrecognizedExtension(x509.ObjectIdentifier("2.999.1"), b"\x05\x00")), "not supported"),
    ]:
        said = check(path, crl(firm.root))
        assert said.startswith("failed: Not checked for Reviewer"), words
        assert words in said
        assert "not revoked" not in said
    assert check(own(scope(firm.address, users=True)), crl(firm.root)).startswith("passed")


def test_a_forged_list_cannot_revoke(check, firm, crl, issue):
    forged = crl(issue("Staff authority"), (firm.reviewer, -1))
    assert check(forged, crl(firm.authority), crl(firm.root)).startswith("passed")


def test_a_list_from_after_the_certificate_expired_does_not_clear_it(firm, crl):
    [certificate] = load_certificates([firm.reviewer.certificate])
    [late] = load_revocation_lists([crl(firm.authority, days=(31, 38))])
    assert "after the certificate expired" in late.why_silent_on(certificate)


def test_an_untrusted_signer_is_not_cleared_by_their_own_authority(check, firm, crl):
    assert check(crl(firm.authority), crl(firm.root), anchors=[]).startswith("noted: Not checked, since")


def test_openssl_agrees(check, firm, crl):
    def pem(by, *revoked, **options):
        return crl(by, *revoked, encoding=Encoding.PEM, **options)

    for lists, error in [
        ([pem(firm.authority), pem(firm.root)], ""),
        ([pem(firm.authority, (firm.reviewer, -1)), pem(firm.root)], "0 depth lookup: certificate revoked"),
        ([pem(firm.authority), pem(firm.root, (firm.authority, -1))], "1 depth lookup: certificate revoked"),
        ([pem(firm.authority, days=(-9, -1)), pem(firm.root)], "CRL has expired"),
    ]:
        command = ["openssl", "verify", "-crl_check_all", "-CAfile", firm.root.certificate]
        command += ["-untrusted", firm.authority.certificate, "-CRLfile", lists[0], "-CRLfile", lists[1]]
        done = subprocess.run([*command, firm.reviewer.certificate], capture_output=True, text=True)
        assert error in done.stderr
        assert check(*lists).startswith("failed" if done.returncode else "passed")
        assert bool(done.returncode) == bool(error)


def test_a_file_that_is_no_list_is_bad_input(firm, crl, tmp_path):
    (tmp_path / "cut.crl").write_bytes(crl(firm.root).read_bytes()[:-9])
    (tmp_path / "empty.crl").touch()
    for path in (tmp_path / "cut.crl", tmp_path / "empty.crl", firm.root.certificate, firm.root.key):
        with pytest.raises(InputError, match="holds no revocation list"):
            load_revocation_lists([path])
    with pytest.raises(InputError, match="No such file"):
        load_revocation_lists([tmp_path / "absent.crl"])
