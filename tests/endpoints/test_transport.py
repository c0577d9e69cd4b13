"""A firm's own certificate authority, and its SOCKS proxy."""

import ipaddress
import select
import socket
import ssl
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from socketserver import BaseRequestHandler, ThreadingTCPServer

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from assure.core.errors import InputError, UnreachableError
from assure.endpoints.transport import _BoundedBody
from tests.endpoints.server import ScriptedServer
from tests.endpoints.test_chat import HELLO, client

BEHIND_THE_PROXY = "http://bot.invalid/v1"


@pytest.fixture
def certificate(tmp_path):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=Bank"),
        datetime.now(UTC),
    )
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "bank.pem").write_bytes(signed.public_bytes(pem) + private)
    return tmp_path / "bank.pem"


def test_an_authority_is_trusted_once_it_is_in_the_systems_store(certificate, monkeypatch):
    server, context = ScriptedServer(["Hi"]), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    with server:
        url = server.url.replace("http:", "https:")
        with pytest.raises(UnreachableError, match="system's store"):
            client(url).chat(HELLO)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))  # It tells OpenSSL where the store is.
        assert client(url).chat(HELLO).text == "Hi"


@contextmanager
def socks_proxy(monkeypatch, serve):
    class Handler(BaseRequestHandler):
        def handle(self):
            serve(self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("http_proxy", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        yield
        proxy.shutdown()


def test_a_socks_proxy_carries_the_call(monkeypatch):
    asked = []

    def relay(caller):
        caller.recv(100)
        caller.sendall(b"\5\0")
        asked.append(caller.recv(100)[5:-2])
        caller.sendall(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(server.server_address) as onward:
            while data := (ready := select.select([caller, onward], [], [])[0][0]).recv(4096):
                (onward if ready is caller else caller).sendall(data)

    with ScriptedServer(["Hi"]) as server, socks_proxy(monkeypatch, relay):
        assert client(BEHIND_THE_PROXY).chat(HELLO).text == "Hi"
    assert asked == [b"bot.invalid"]


@pytest.mark.parametrize("greeting", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n"])
def test_a_proxy_that_is_silent_or_speaks_no_socks_is_unreachable(monkeypatch, greeting):
    def serve(caller):
        while caller.recv(100):
            caller.sendall(greeting)

    with socks_proxy(monkeypatch, serve), pytest.raises(UnreachableError, match="No connection"):
        client(BEHIND_THE_PROXY, timeout=0.3).chat(HELLO)


def test_a_proxy_of_an_unknown_kind_is_named_without_its_password(monkeypatch):
    monkeypatch.setenv("http_proxy", "socks4://tester:hunter2@127.0.0.1:1")
    with pytest.raises(InputError, match="socks5://") as raised:
        client(BEHIND_THE_PROXY)
    assert "hunter2" not in str(raised.value)


def test_nothing_is_awaited_after_a_streams_last_event():
    class KeptOpen(httpx.SyncByteStream):
        def __iter__(self):
            yield from (b"data: Hi\n\ndata: [DO", b"NE]\n\n")
            raise httpx.ReadTimeout("still open")

    assert b"".join(_BoundedBody(KeptOpen(), float("inf"))).endswith(b"[DONE]\n\n")
