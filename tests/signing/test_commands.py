import os
import stat
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from assure.cli import app
from assure.core.errors import InputError
from assure.signing.identity import make_identity


def assure(*arguments, typed="", **environment):
    command = [sys.executable, "-m", "assure", *arguments]
    done = subprocess.run(command, input=typed, env=os.environ | environment, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


def test_keygen_sign_and_verify(signed, trust, tmp_path):
    key, certificate = tmp_path / "mine.p12", tmp_path / "mine.pem"
    keygen = ["keygen", str(key), "--name", "Reviewer", "--organisation", "Firm"]
    assert "self-signed" in CliRunner().invoke(app, keygen, env={"ASSURE_KEY_PASSPHRASE": "pässword"}).stdout
    assert assure("sign", signed, "--key", key, ASSURE_KEY_PASSPHRASE="wrong").returncode == 2
    assert "signed by Reviewer, Firm as reviewer" in assure("sign", signed, "--key", key, typed="pässword\n").stdout

    verified = assure("verify", signed, "--trust", trust[0], "--trust", certificate, PYTHONPROFILEIMPORTTIME="1")
    assert verified.returncode == 0
    assert "2 valid signatures" in verified.stdout
    imported = {line.split("|")[-1].strip() for line in verified.stderr.splitlines()}
    assert "pyhanko" in imported
    assert not imported & {"torch", "transformers", "llama_index", "weasyprint"}

    untrusted = assure("verify", signed, "--trust", trust[0])
    assert (untrusted.returncode, untrusted.stderr) == (1, "")
    assert "not trusted" in untrusted.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_a_new_key_is_private(people):
    assert stat.S_IMODE(people[0].key.stat().st_mode) == 0o600


def test_keygen_overwrites_nothing(people, snapshot):
    before = snapshot(people[0].key.parent)
    with pytest.raises(InputError, match="never overwritten"):
        make_identity(people[0].key, "Someone else", "secret")
    assert snapshot(people[0].key.parent) == before


@pytest.mark.parametrize("name", ["", " ", "N" * 65])
def test_keygen_refuses_a_name_that_no_certificate_holds(tmp_path, name):
    with pytest.raises(InputError, match="1 to 64"):
        make_identity(tmp_path / "key.p12", name, "secret")
