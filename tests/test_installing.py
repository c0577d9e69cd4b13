"""What differs between ways of installing."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from assure.nlp.en import corpora

SCRIPT = Path(__file__).parents[1] / "scripts" / "system-packages"


def test_language_data_is_read_when_hard_linked_as_uv_installs_it(tmp_path, monkeypatch):
    for part in ("corpora/stopwords", "tokenizers/punkt_tab/english"):
        store = shutil.copytree(corpora._bundled_data() / part, tmp_path / "store" / part)
        shutil.copytree(store, tmp_path / "installed" / part, copy_function=os.link)
    monkeypatch.setattr(corpora, "_bundled_data", lambda: tmp_path / "installed")
    assert "the" in corpora.stop_words.__wrapped__()
    assert corpora.punkt.__wrapped__().tokenize("Mr. Smith left. He came back.") == ["Mr. Smith left.", "He came back."]


@pytest.mark.parametrize(
    ("complaint", "status", "calls"),
    [
        ("E: Could not get lock /var/lib/apt/lists/lock.", 0, ["update", "update", "install", "install"]),
        ("E: Unable to locate package", 1, ["update"]),
    ],
)
def test_system_packages_wait_for_the_lock_and_for_nothing_else(tmp_path, complaint, status, calls):
    log = tmp_path / "calls"
    fails_once_each = f'echo $2 >> {log}; [ "$(grep -c $2 {log})" = 2 ] || {{ echo "{complaint}" >&2; exit 100; }}'
    for name, body in {"apt-get": fails_once_each, "dpkg-query": "exit 1", "id": "echo 0", "sleep": ":"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    done = subprocess.run([SCRIPT, "run"], env=environment, capture_output=True, text=True)
    assert (done.returncode, log.read_text().split()) == (status, calls)
    assert (complaint if status else "Waiting for it") in done.stderr
