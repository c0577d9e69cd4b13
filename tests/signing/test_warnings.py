"""One list of warnings, whoever signs and however."""

import shutil
import sys

import pytest

from assure.pipeline.locking import lock
from assure.pipeline.running import run
from assure.pipeline.signing import sign
from assure.results.folder import AuditFolder
from assure.signing.state import is_signed


def warnings_of(folder, key):
    told = []

    def stop(warnings):
        assert warnings == told
        raise InterruptedError

    with pytest.raises(InterruptedError):
        sign(folder, key, "secret", on_warning=told.append, confirm=stop)
    return told


def test_the_preparer_is_told_what_the_report_lacks(inputs, people, tmp_path):
    plan = shutil.copytree(inputs, tmp_path / "audit") / "plan.yaml"
    lock(plan)
    plan.write_text(plan.read_text().replace("0.8", "0.4"))
    run(plan, tmp_path / "out")
    unexplained, *others = warnings_of(tmp_path / "out", people[0].key)
    assert "since the lock, with no reason on record" in unexplained
    assert others[:2] == ["There is no conclusion.", "The blind sample lacks 2 labels."]

    lock(plan, "The client asked.")
    assert warnings_of(tmp_path / "out", people[0].key) == [
        "The lock has changed since the draft that you saw. The signed report will have it.",
        *others,
    ]


def test_a_person_at_the_terminal_is_asked_once_and_may_stop(draft, people, command, monkeypatch):
    asked = []
    monkeypatch.delenv("ASSURE_KEY_PASSPHRASE", raising=False)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.prompt", lambda *_, **__: "secret")
    monkeypatch.setattr("typer.confirm", asked.append)
    status, printed = command("sign", draft, "--key", people[0].key)
    assert (status, asked) == (2, ["Sign all the same?"])
    assert printed.count("Warning: ") == len(warnings_of(draft, people[0].key)) > 1
    assert not is_signed(AuditFolder(draft))
