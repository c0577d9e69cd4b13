import ssl
from datetime import datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pyhanko.sign.signers import SimpleSigner
from pyhanko.sign.timestamps import DummyTimeStamper

from assure.core.errors import InputError, UnreachableError
from assure.pipeline.signing import sign, verify
from assure.signing import pades, signatures, timestamps
from assure.signing.facts import VerificationError
from assure.signing.waiting import wait_for


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each wait, which is not sat out."""
    waits = []
    monkeypatch.setattr(timestamps, "sleep", waits.append)
    return waits


def fact(verification, name):
    return next(fact for fact in verification.signatures[-1].facts if fact.name == name)


def test_the_server_vouches_for_the_time_and_sees_only_hashes(draft, people, trust, timestamp_server):
    sign(draft, people[0].key, "secret", timestamp_url=timestamp_server.url)
    assert max(map(len, timestamp_server.requests)) < 150
    assert fact(verify(draft, [*trust, timestamp_server.certificate]), "Time").outcome == "passed"
    without_the_server = verify(draft, trust)
    assert without_the_server.ok
    assert fact(without_the_server, "Time").outcome == "noted"


def test_signers_cannot_vouch_for_their_own_time(signed, people, trust):
    key = SimpleSigner.load_pkcs12(people[1].key, passphrase=b"secret")
    own_clock = DummyTimeStamper(key.signing_cert, key.signing_key)
    pdf = signed / "report.pdf"
    pdf.write_bytes(pades.countersign(pdf.read_bytes(), "reviewer", key, own_clock))
    assert fact(verify(signed, trust), "Time").outcome == "noted"


def test_a_report_outlives_its_certificate(signed, trust, issue, timestamp_server, monkeypatch):
    class NextYear(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=365)

    authority = issue("Firm's authority")
    sign(signed, issue("Reviewer", by=authority).key, timestamp_url=timestamp_server.url)
    monkeypatch.setattr(signatures, "datetime", NextYear)
    unproven = verify(signed, [*trust, authority.certificate])
    assert unproven.ok
    assert fact(unproven, "Trusted").outcome == "noted"
    assert "expired" in fact(unproven, "Trusted").detail
    proven = verify(signed, [*trust, authority.certificate, timestamp_server.certificate])
    assert fact(proven, "Trusted").outcome == "passed"


@pytest.mark.parametrize("answer", [(503, b""), (200, b"<html>Log in</html>"), (200, bytes.fromhex("30053003020102"))])
def test_a_server_that_gives_no_timestamp_signs_nothing(signed, people, timestamp_server, snapshot, answer):
    timestamp_server.answer, before = lambda _: answer, snapshot(signed)
    with pytest.raises(UnreachableError, match="Nothing was signed"):
        sign(signed, people[1].key, "secret", timestamp_url=timestamp_server.url)
    assert snapshot(signed) == before


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_asked_again_when_it_says(signed, people, trust, timestamp_server, waits, status):
    honest, timestamp_server.headers = timestamp_server.answer, {"Retry-After": "15"}
    timestamp_server.answer = lambda request: honest(request) if len(timestamp_server.requests) > 2 else (status, b"")
    sign(signed, people[1].key, "secret", timestamp_url=timestamp_server.url)
    assert fact(verify(signed, [*trust, timestamp_server.certificate]), "Time").outcome == "passed"
    assert 10 < max(waits) <= 15


@pytest.mark.parametrize(
    ("status", "retry_after", "requests", "words"),
    [
        (429, "", 5, "busy .HTTP status 429"),
        (503, "3600", 1, "a wait of 3600 seconds"),
        (429, "100", 2, "busy for longer than 120 seconds"),
        (401, "1", 1, "HTTP status 401"),
        (500, "1", 1, "HTTP status 500"),
    ],
)
def test_asking_again_has_bounds(timestamp_server, waits, status, retry_after, requests, words):
    timestamp_server.answer, timestamp_server.headers = lambda _: (status, b""), {"Retry-After": retry_after}
    server = timestamps.TimestampServer(f"{timestamp_server.url}?key=hunter2")
    with pytest.raises(UnreachableError, match=words) as raised:
        wait_for(server.async_timestamp(bytes(32), "sha256"))
    assert len(timestamp_server.requests) == requests
    assert sum(waits) <= 120
    assert "hunter2" not in str(raised.value)


def test_an_https_server_is_trusted_through_the_systems_store(timestamp_server, issue, firm, tmp_path, monkeypatch):
    site = issue(
        "Site", by=firm.root, extensions=[x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])]
    )
    (tmp_path / "key.pem").write_bytes(
        site.private_key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    tls, accept = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), timestamp_server.get_request
    tls.load_cert_chain(site.certificate, tmp_path / "key.pem")
    timestamp_server.get_request = lambda: (tls.wrap_socket(accept()[0], server_side=True), None)
    server = timestamps.TimestampServer(timestamp_server.url.replace("http", "https"))
    with pytest.raises(UnreachableError, match="certificate verify failed"):
        wait_for(server.async_timestamp(bytes(32), "sha256"))
    monkeypatch.setenv("SSL_CERT_FILE", str(firm.root.certificate))  # It tells OpenSSL where the store is.
    assert wait_for(server.async_timestamp(bytes(32), "sha256"))["content_type"].native == "signed_data"


def test_a_stopped_server_leaves_the_draft_and_hides_the_password(draft, people, timestamp_server, snapshot):
    timestamp_server.shutdown()
    timestamp_server.server_close()
    before = snapshot(draft)
    with pytest.raises(UnreachableError) as raised:
        sign(draft, people[0].key, "secret", timestamp_url=timestamp_server.url.replace("//", "//user:hunter2@"))
    assert raised.value.exit_status == 3
    assert "hunter2" not in str(raised.value)
    assert snapshot(draft) == before


def test_a_damaged_timestamp_is_not_written(signed, people, timestamp_server, snapshot):
    honest, before = timestamp_server.answer, snapshot(signed)
    timestamp_server.answer = lambda request: (200, honest(request)[1][:-8] + bytes(8))
    with pytest.raises(VerificationError, match="timestamp is damaged"):
        sign(signed, people[1].key, "secret", timestamp_url=timestamp_server.url)
    assert snapshot(signed) == before


def test_a_malformed_address_is_bad_input(draft, people):
    with pytest.raises(InputError, match="not a web address"):
        sign(draft, people[0].key, "secret", timestamp_url="not an address")
