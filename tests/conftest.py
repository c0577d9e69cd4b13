import os
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
SLOWEST = ("tests/web/", "tests/pipeline/", "tests/test_docs.py", "tests/released/")


def pytest_collection_modifyitems(items):
    """Start with the files that take longest, so that neither worker is left to finish one alone."""
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    """The workers share it, so the models judge the example audit once."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASSURE_CACHE_DIR", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))
        yield


@pytest.fixture(autouse=True)
def draft_pdf_only_where_read(request, monkeypatch):
    """Laying a report out takes seconds, so a test that reads the draft says so with the mark `pdf`."""
    if not request.node.get_closest_marker("pdf"):
        monkeypatch.setattr("assure.pipeline.reporting.render_pdf", lambda results, folder: b"Not laid out.")


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `assure` in this process, so that models load once. Gives the exit status and all that was printed."""
    from assure.cli import main

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["assure", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code, "".join(capsys.readouterr())

    return run
