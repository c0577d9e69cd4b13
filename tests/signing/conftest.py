"""A small real audit, and the keys, certificates and timestamp server that sign it."""

import shutil
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from asn1crypto import tsp
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import pkcs12
from pyhanko.sign.signers import SimpleSigner
from pyhanko.sign.timestamps import DummyTimeStamper

from assure.pipeline.running import run
from assure.pipeline.signing import sign
from assure.signing.identity import make_identity

PLAN = """\
format: 1
title: Audit of a fictional chatbot
groundtruth: groundtruth.csv
captures: captures.csv
risks:
  accuracy:
    impact: high
    tests:
      - evaluator: confusion_matrix
        criteria: {accuracy: ">= 0.8"}
"""
GROUNDTRUTH = """\
document,question_id,type,question,answer
Alder,Q1,binary,Is there a target?,Yes
Birch,Q1,binary,Is there a target?,No
"""
CAPTURES = """\
document,question_id,run,response
Alder,Q1,1,Yes.
Birch,Q1,1,Yes.
"""


@pytest.fixture(scope="session")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    for name, text in {"plan.yaml": PLAN, "groundtruth.csv": GROUNDTRUTH, "captures.csv": CAPTURES}.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture(scope="session")
def people(tmp_path_factory):
    """Three identities, each with the passphrase `secret`."""
    folder = tmp_path_factory.mktemp("keys")
    return [make_identity(folder / f"{number}.p12", f"Auditor {number}", "secret") for number in (1, 2, 3)]


@pytest.fixture(scope="session")
def trust(people):
    return [person.certificate for person in people]


@pytest.fixture(scope="session")
def stages(tmp_path_factory, inputs, people):
    """The audit's folder with no signature, and with one, two and three."""
    folders = [tmp_path_factory.mktemp("stages") / "draft"]
    run(inputs / "plan.yaml", folders[0])
    for person in people:
        folders.append(shutil.copytree(folders[-1], folders[0].with_name(f"signed-{person.key.stem}")))
        sign(folders[-1], person.key, "secret")
    return folders


@pytest.fixture
def draft(stages, tmp_path):
    return shutil.copytree(stages[0], tmp_path / "draft")


@pytest.fixture
def signed(stages, tmp_path):
    return shutil.copytree(stages[1], tmp_path / "signed")


@pytest.fixture
def snapshot():
    return lambda folder: {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


class Issued(NamedTuple):
    key: object
    certificate: object
    private_key: object
    subject: x509.Name
    serial: int


@pytest.fixture(scope="session")
def issue(tmp_path_factory):
    """Make certificates as a firm's own authority would. The keys have no passphrase."""
    folder = tmp_path_factory.mktemp("issued")

    def issue(name, by=None, days=(-1, 30), extensions=(), private_key=None):
        private_key = private_key or ec.generate_private_key(ec.SECP256R1())
        subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
        start, end = (datetime.now(UTC) + timedelta(days=day) for day in days)
        issuer_name, issuer_key = (by.subject, by.private_key) if by else (subject, private_key)
        serial = x509.random_serial_number()
        builder = x509.CertificateBuilder(issuer_name, subject, private_key.public_key(), serial, start, end)
        for extension in extensions:
            builder = builder.add_extension(extension, critical=True)
        certificate = builder.sign(issuer_key, hashes.SHA256())
        chain = [x509.load_pem_x509_certificate(by.certificate.read_bytes())] if by else None
        issued = Issued(folder / f"{serial}.p12", folder / f"{serial}.pem", private_key, subject, serial)
        issued.key.write_bytes(
            pkcs12.serialize_key_and_certificates(None, private_key, certificate, chain, serialization.NoEncryption())
        )
        issued.certificate.write_bytes(certificate.public_bytes(serialization.Encoding.PEM))
        return issued

    return issue


@pytest.fixture(scope="session")
def firm(issue):
    """A root, the authority under it, a reviewer under that, and a timestamp server under the root."""
    may_issue = [x509.BasicConstraints(True, None), x509.KeyUsage(*[False] * 5, True, True, False, False)]
    root = issue("Root", days=(-99, 3650), extensions=may_issue)
    authority = issue("Staff authority", by=root, days=(-99, 3650), extensions=may_issue)
    address = x509.UniformResourceIdentifier("http://lists.invalid/staff.crl")
    points = x509.CRLDistributionPoints([x509.DistributionPoint([address], None, None, None)])
    clock = issue(
        "Clock",
        by=root,
        days=(-99, 3650),
        extensions=[x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.TIME_STAMPING])],
        private_key=rsa.generate_private_key(65537, 2048),
    )
    reviewer = issue("Reviewer", by=authority, days=(-99, 30), extensions=[points])
    return SimpleNamespace(root=root, authority=authority, reviewer=reviewer, clock=clock, address=address)


@pytest.fixture(scope="session")
def crl(tmp_path_factory):
    """Write a revocation list. Each of `revoked` is a holder, the day from today, and the entry's extensions."""

    def crl(by, *revoked, days=(-0.01, 7), extensions=(), encoding=serialization.Encoding.DER):
        now = datetime.now(UTC)
        builder = x509.CertificateRevocationListBuilder(by.subject, *(now + timedelta(days=day) for day in days))
        for holder, day, *details in revoked:
            entry = x509.RevokedCertificateBuilder(holder.serial, now + timedelta(days=day))
            for detail in details:
                entry = entry.add_extension(detail, critical=False)
            builder = builder.add_revoked_certificate(entry.build())
        for extension in extensions:
            builder = builder.add_extension(extension, critical=True)
        path = tmp_path_factory.mktemp("list") / "list.crl"
        path.write_bytes(builder.sign(by.private_key, hashes.SHA256()).public_bytes(encoding))
        return path

    return crl


@pytest.fixture
def timestamp_server(issue):
    """An RFC 3161 server on the loopback interface. Replace `answer` or `headers` to make it misbehave."""
    authority = issue(
        "Timestamp authority",
        days=(-1, 3650),
        extensions=[x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.TIME_STAMPING])],
        private_key=rsa.generate_private_key(65537, 2048),
    )
    key = SimpleSigner.load_pkcs12(authority.key)
    stamper = DummyTimeStamper(key.signing_cert, key.signing_key)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.requests.append(self.rfile.read(int(self.headers["Content-Length"])))
            status, body = server.answer(server.requests[-1])
            self.send_response(status)
            for name, value in server.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.certificate = f"http://127.0.0.1:{server.server_port}/", authority.certificate
        server.requests, server.headers = [], {}
        server.answer = lambda request: (200, stamper.request_tsa_response(tsp.TimeStampReq.load(request)).dump())
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield server
        server.shutdown()
