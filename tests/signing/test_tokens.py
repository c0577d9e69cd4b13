import subprocess
from pathlib import Path
from unittest.mock import Mock

import pkcs11
import pytest
from cryptography.hazmat.primitives.asymmetric.ec import SECP384R1, generate_private_key
from pkcs11 import Attribute
from pkcs11.util import rsa, x509
from pyhanko.sign.signers import SimpleSigner

from assure.core.errors import InputError
from assure.pipeline.signing import sign, verify
from assure.signing import tokens

DRIVER = "/usr/lib/softhsm/libsofthsm2.so"
URI = f"pkcs11:token=Audit%20card;object=signing?module-path={DRIVER}"

pytestmark = pytest.mark.skipif(not Path(DRIVER).exists(), reason="SoftHSM is not installed")


@pytest.fixture(scope="module", autouse=True)
def token(tmp_path_factory, people, issue):
    """A SoftHSM token with the PIN 1234. It holds the first identity and other keys, whose certificates it yields."""
    folder = tmp_path_factory.mktemp("softhsm")
    (folder / "tokens").mkdir()
    (folder / "config").write_text(f"directories.tokendir = {folder / 'tokens'}\n")
    others = {
        "p256": issue("P-256"),
        "p384-asks": issue("P-384", private_key=generate_private_key(SECP384R1())),
    }
    keys = {"signing": people[0], "rsa-asks": people[1], **others}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOFTHSM2_CONF", str(folder / "config"))
        options = ["--free", "--label", "Audit card", "--pin", "1234", "--so-pin", "5678"]
        subprocess.run(["softhsm2-util", "--init-token", *options], check=True, capture_output=True)
        with pkcs11.lib(DRIVER).get_token(token_label="Audit card").open(rw=True, user_pin="1234") as session:
            for number, (label, holder) in enumerate(keys.items(), 1):
                identity = SimpleSigner.load_pkcs12(holder.key, passphrase=None if label in others else b"secret")
                stored = {Attribute.TOKEN: True, Attribute.LABEL: label, Attribute.ID: bytes([number])}
                asks = {Attribute.PRIVATE: True, Attribute.ALWAYS_AUTHENTICATE: label.endswith("asks")}
                session.create_object(private_key_of(identity) | stored | asks)
                session.create_object(x509.decode_x509_certificate(identity.signing_cert.dump()) | stored)
        yield {label: holder.certificate for label, holder in keys.items()}


def private_key_of(identity):
    key = identity.signing_key
    if key.algorithm == "rsa":
        return rsa.decode_rsa_private_key(bytes(key["private_key"]))
    return {
        Attribute.CLASS: pkcs11.ObjectClass.PRIVATE_KEY,
        Attribute.KEY_TYPE: pkcs11.KeyType.EC,
        Attribute.EC_PARAMS: key["private_key_algorithm"]["parameters"].dump(),
        Attribute.VALUE: key["private_key"].parsed["private_key"].contents,
    }


@pytest.fixture
def pins_sent(monkeypatch):
    """Each PIN that is sent to log in."""
    sent, find_token = [], tokens.find_token

    def watched(*arguments, **options):
        token = find_token(*arguments, **options)
        return Mock(flags=token.flags, open=lambda user_pin: sent.append(user_pin) or token.open(user_pin=user_pin))

    monkeypatch.setattr(tokens, "find_token", watched)
    return sent


@pytest.mark.parametrize("label", ["p256", "p384-asks", "rsa-asks"])
def test_ec_keys_and_keys_that_ask_for_the_pin_each_time_sign(draft, token, label):
    sign(draft, URI.replace("signing", label), "1234")
    verification = verify(draft, [token[label]])
    assert verification.ok
    assert verification.facts[0].detail.endswith("report.xlsx.p7s is valid.")
    said = subprocess.run(["pdfsig", "-nocert", draft / "report.pdf"], capture_output=True, text=True).stdout
    assert "Signature is Valid" in said
    command = ["openssl", "cms", "-verify", "-binary", "-inform", "DER", "-purpose", "any", "-CAfile", token[label]]
    command += ["-in", draft / "report.xlsx.p7s", "-content", draft / "report.xlsx"]
    assert subprocess.run(command, capture_output=True).returncode == 0


def test_an_rsa_card_that_cannot_hash_signs(signed, trust, monkeypatch):
    monkeypatch.setitem(tokens._HASH_AND_SIGN, "rsa", {"a mechanism that the card lacks"})
    sign(signed, URI, "1234")
    assert verify(signed, trust).ok


def test_a_wrong_pin_is_sent_once_and_an_empty_one_never(draft, pins_sent):
    for pin in ("0000", ""):
        with pytest.raises(InputError):
            sign(draft, URI.replace("signing", "rsa-asks"), pin)
    assert pins_sent == ["0000", None]


def test_a_pin_that_is_refused_for_signing_is_not_sent_again(draft, snapshot, monkeypatch):
    other_pin = Mock(return_value={"pin": "not the signing PIN"})
    monkeypatch.setattr(tokens.PKCS11Signer, "sign_kwargs", other_pin)
    before = snapshot(draft)
    with pytest.raises(InputError, match="refused it for signing"):
        sign(draft, URI.replace("signing", "rsa-asks"), "1234")
    assert other_pin.call_count == 1
    assert snapshot(draft) == before


def test_the_last_try_is_never_used(draft, monkeypatch):
    card = Mock(flags=pkcs11.TokenFlag.USER_PIN_FINAL_TRY)
    monkeypatch.setattr(tokens, "find_token", lambda *_, **__: card)
    with pytest.raises(InputError, match="the PIN was not tried"):
        sign(draft, URI, "1234")
    card.open.assert_not_called()


def test_a_token_signs_by_label_or_by_id(draft, trust):
    assert sign(draft, URI, "1234").signer == "Auditor 1"
    assert sign(draft, URI.replace("object=signing", "id=%01"), "1234").role == "reviewer"
    assert verify(draft, trust).ok


@pytest.mark.parametrize(
    ("uri", "pin", "cause"),
    [
        (URI, "0000", "PIN is wrong"),
        (URI, None, "token cannot be used"),
        (URI.replace("Audit", "Other"), "1234", "No token"),
        (URI.replace("signing", "other"), "1234", "label 'other'"),
        (URI.replace(".so", ".absent"), "1234", "token cannot be used"),
        ("pkcs11:token=Audit%20card", "1234", "does not name the token's driver"),
        (f"{URI}&pin-value=1234", None, "`pin-value` is not supported"),
    ],
)
def test_a_token_that_cannot_sign_is_explained(draft, snapshot, uri, pin, cause):
    before = snapshot(draft)
    with pytest.raises(InputError, match=cause) as raised:
        sign(draft, uri, pin)
    assert "1234" not in str(raised.value)
    assert snapshot(draft) == before
