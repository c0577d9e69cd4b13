"""One person in more than one role."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from asn1crypto.x509 import Certificate
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from assure.pipeline.signing import sign, verify
from assure.signing.roles import shared_roles

KEY = ec.generate_private_key(ec.SECP256R1())


def certificate(subject, address=None, key=None):
    key, now = key or ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(subject, {"E": x509.NameOID.EMAIL_ADDRESS})
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now, now)
    if address:
        builder = builder.add_extension(x509.SubjectAlternativeName([x509.RFC822Name(address)]), critical=False)
    return Certificate.load(builder.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.DER))


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (("CN=Senior", None, KEY), ("CN=Manager", None, KEY), "key"),
        (("CN=Audit Sénior,O=Firm",), (r"CN=SENIOR\, audit,O=Firm LLP",), "name"),
        (("CN=Senior,E=Senior@firm.example",), ("CN=Manager", "senior@firm.example"), "e-mail address"),
        (("CN=senior@firm.example",), ("CN=Senior", "senior@firm.example"), "e-mail address"),
        (("2.5.4.42=Audit,2.5.4.4=Senior,CN=Card 17",), ("CN=Audit Senior",), "name"),
        (("CN=Auditor 1,O=Firm", "1@firm.example"), ("CN=Auditor 2,O=Firm", "2@firm.example"), None),
        (("CN=甲,O=Firm",), ("CN=乙,O=Firm",), None),
        (("O=Firm,OU=Audit,2.5.4.5=1",), ("O=Firm,OU=Audit,2.5.4.5=2",), None),
    ],
)
def test_a_person_is_known_by_key_name_or_address(first, second, same):
    shared = shared_roles({"preparer": certificate(*first), "reviewer": certificate(*second)})
    assert [(each.roles, each.same) for each in shared] == ([(["preparer", "reviewer"], [same])] if same else [])


def test_a_later_certificate_can_tie_two_earlier_ones_together():
    signers = {"preparer": certificate("CN=A"), "reviewer": certificate("CN=B", key=KEY)}
    (shared,) = shared_roles(signers | {"approver": certificate("CN=A", key=KEY)})
    assert (shared.roles, shared.same) == (["preparer", "reviewer", "approver"], ["key", "name"])


def test_one_key_in_three_roles_is_warned_of_and_reported(signed, people, trust, command, monkeypatch):
    monkeypatch.setenv("ASSURE_KEY_PASSPHRASE", "secret")
    for roles in ("preparer and reviewer", "preparer, reviewer and approver"):
        status, printed = command("sign", signed, "--key", people[0].key)
        assert status == 0
        assert f"Warning: One person (Auditor 1) would have signed in more than one role, as {roles}:" in printed
    status, printed = command("verify", signed / "report.pdf", "--trust", trust[0])
    assert status == 0
    assert "note  Separate roles: One person (Auditor 1) signed" in printed
    assert printed.endswith("Verified: 3 valid signatures, but one person signed as preparer, reviewer and approver.\n")


def test_an_approver_with_the_preparers_name_can_stop_in_time(signed, people, trust, issue, snapshot):
    sign(signed, people[1].key, "secret", on_warning=pytest.fail)
    renewed, before = issue("Auditor 1"), snapshot(signed)

    def stop(warning):
        raise InterruptedError(warning)

    with pytest.raises(InterruptedError, match="as preparer and approver: the certificates have the same name"):
        sign(signed, renewed.key, on_warning=stop)
    assert snapshot(signed) == before
    sign(signed, renewed.key)
    verification = verify(signed, [*trust, renewed.certificate])
    assert verification.ok
    assert [(each.signer, each.roles) for each in verification.shared_roles] == [
        ("Auditor 1", ["preparer", "approver"])
    ]


def test_three_people_are_said_to_be_three(stages, trust):
    verification = verify(stages[3], trust)
    assert (verification.facts[-1].name, verification.facts[-1].outcome) == ("Separate roles", "passed")
    assert (verification.shared_roles, verification.conclusion) == ([], "Verified: 3 valid signatures.")


def test_a_report_of_the_first_release_is_read_for_roles_too(tmp_path, issue):
    released = Path(__file__).parents[1] / "released" / "1"
    shutil.copy(released / "report" / "report.pdf", tmp_path)
    renewed, warnings = issue("Demo signer (throwaway certificate)"), []
    sign(tmp_path, renewed.key, on_warning=warnings.append)
    assert ["as preparer and reviewer" in warning for warning in warnings] == [True]
    conclusion = verify(tmp_path, [released / "throwaway.pem", renewed.certificate]).conclusion
    assert conclusion == "Verified: 2 valid signatures, but one person signed as preparer and reviewer."
