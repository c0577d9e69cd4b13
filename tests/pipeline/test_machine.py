import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from assure.cli import app
from assure.core.cache import Cache
from assure.core.errors import AssureError
from assure.pipeline import machine


def assure(*arguments):
    return CliRunner().invoke(app, arguments)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSURE_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_the_doctor_checks_each_need(cache):
    done = assure("doctor")
    assert done.exit_code == 0
    for need in ("Pango", "Fonts", "MiniLM", "DeBERTa", "Processor", f"Cache: {cache}"):
        assert need in done.stdout
    assert "A true clause was judged supported, and a false one contradicted" in done.stdout
    assert list(cache.iterdir()) == []


def test_the_doctor_fails_where_no_clause_can_be_judged(cache, monkeypatch):
    def refuse():
        raise PermissionError("The data was refused")

    monkeypatch.setattr("assure.nlp.en.sentences.punkt", refuse)
    done = assure("doctor")
    assert done.exit_code == 2
    assert "No reply could be scored (PermissionError: The data was refused)" in done.stdout
    assert "is ready" not in done.stdout


def test_the_doctor_goes_on_after_a_failure(tmp_path, monkeypatch):
    def no_pango():
        raise AssureError("Pango was not found.")

    monkeypatch.setattr(machine, "require_pango", no_pango)
    monkeypatch.setenv("ASSURE_MODELS_DIR", str(tmp_path))
    done = assure("doctor")
    assert done.exit_code == 2
    assert done.stdout.count("FAIL") == 4
    assert "assure models download" in done.stdout


def test_the_cache_is_shown_and_cleared(cache):
    Cache("verdicts").put_many({"a": b"client's text", "b": b"more"})
    (cache / "passages.sqlite").write_bytes(b"damaged" * 100)
    shown = assure("cache").stdout
    assert "2 entries" in shown
    assert "damaged" in shown
    assert assure("cache", "clear").exit_code == 0
    assert list(cache.iterdir()) == []
    assert "is empty" in assure("cache").stdout


def test_clearing_spares_other_files_in_the_folder(cache):
    (cache / "notes.txt").write_text("mine")
    with closing(sqlite3.connect(cache / "accounts.sqlite")) as database:
        database.execute("CREATE TABLE accounts (name)")
    assure("cache", "clear")
    assert {file.name for file in cache.iterdir()} == {"notes.txt", "accounts.sqlite"}
