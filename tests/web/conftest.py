import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.review.conftest import folder, report_pdf, session  # noqa: F401


@pytest.fixture(autouse=True)
def private_keys(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user"))


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "This test needs Chromium on PATH."
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Opens tabs of the size that a laptop's browser leaves. None may raise an error, or reach past this machine."""
    faults = []
    context = browser.new_context(
        viewport={"width": 1366, "height": 625}, permissions=["clipboard-read", "clipboard-write"]
    )
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    context.on("response", lambda response: response.status < 500 or faults.append(response.url))
    with context:
        yield context.new_page
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
