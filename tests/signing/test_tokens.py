import subprocess
from pathlib import Path

import pkcs11
import pytest
from pkcs11.util import rsa, x509
from pyhanko.sign.signers import SimpleSigner

from assure.core.errors import InputError
from assure.pipeline.signing import sign, verify

DRIVER = "/usr/lib/softhsm/libsofthsm2.so"
URI = f"pkcs11:token=Audit%20card;object=signing?module-path={DRIVER}"

pytestmark = pytest.mark.skipif(not Path(DRIVER).exists(), reason="SoftHSM is not installed")


@pytest.fixture(scope="module", autouse=True)
def token(tmp_path_factory, people):
    """A SoftHSM token with the PIN 1234 that holds the first identity."""
    folder = tmp_path_factory.mktemp("softhsm")
    (folder / "tokens").mkdir()
    (folder / "config").write_text(f"directories.tokendir = {folder / 'tokens'}\n")
    identity = SimpleSigner.load_pkcs12(people[0].key, passphrase=b"secret")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOFTHSM2_CONF", str(folder / "config"))
        options = ["--free", "--label", "Audit card", "--pin", "1234", "--so-pin", "5678"]
        subprocess.run(["softhsm2-util", "--init-token", *options], check=True, capture_output=True)
        stored = {pkcs11.Attribute.TOKEN: True, pkcs11.Attribute.LABEL: "signing", pkcs11.Attribute.ID: b"\x01"}
        with pkcs11.lib(DRIVER).get_token(token_label="Audit card").open(rw=True, user_pin="1234") as session:
            session.create_object(rsa.decode_rsa_private_key(bytes(identity.signing_key["private_key"])) | stored)
            session.create_object(x509.decode_x509_certificate(identity.signing_cert.dump()) | stored)
        yield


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
