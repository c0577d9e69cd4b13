import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from assure.core.responses import OpenAnswerVerdict
from assure.results.folder import AuditFolder
from assure.review.log import attach_labels
from tests.evaluators.building import examined, item, replies


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "assure", "review", folder.path, "--no-browser", "--reviewer", "Reviewer 1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.strip() for line in server.stdout if line.startswith("http://127.0.0.1:"))
        finally:
            server.kill()


@pytest.fixture
def page():
    chromium = shutil.which("chromium")
    assert chromium, "This test needs Chromium on PATH."
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page, errors = browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors


def press(page, *keys):
    for key in keys:
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")
        page.keyboard.press(key)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def labels(folder):
    return [(label.verdict, label.note) for label in attach_labels(folder.load(), folder).review.labels]


def test_labels_given_by_keyboard_are_there_after_a_restart(page, folder):
    with serving(folder) as link:
        requested = []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(link)
        expect(page.locator("#reply mark")).to_contain_text("Claim 0")
        expect(page.locator("#reply")).to_contain_text("<img src=x onerror=")
        expect(page.locator("#record")).to_contain_text("hidden")
        expect(page.locator("#sheet .page mark")).to_be_visible()
        expect(page.locator("#sheet img")).to_have_js_property("naturalHeight", 2000)
        press(page, "s", "c", "z", "t", *"zeal", "Enter", "u")
        expect(page.locator("#progress-text")).to_have_text("2 of 14 labelled")
        assert all(url.startswith(link.partition("?")[0]) for url in requested)

    with serving(folder) as link:
        page.goto(link)
        expect(page.locator("#progress-text")).to_have_text("2 of 14 labelled")
        press(page, "ArrowLeft")
        expect(page.locator("#choices [aria-pressed=true]")).to_contain_text("Unsupported")
        expect(page.locator("#note")).to_have_value("zeal")
        expect(page.locator("#record")).to_contain_text("The judge's reason.")
    assert labels(folder) == [("supported", ""), ("unsupported", "zeal")]


def test_a_reviewer_searches_finishes_the_sample_and_settles_the_rest(page, folder):
    with serving(folder) as link:
        page.goto(link)
        press(page, "/", *"board", "Enter")
        expect(page.locator("#page-number")).to_have_text("Page 1 of 2")
        press(page, *"s" * 12, *"900", "Enter", "r")
        expect(page.locator("#rest")).to_contain_text("You have labelled the whole sample")
        expect(page.locator("figure").first).to_contain_text("Corrected from 16.7%")
        expect(page.locator("figure").first).not_to_contain_text("provisional")

        page.get_by_role("button", name="All scores").click()
        press(page)
        page.get_by_label("Verdict").select_option("contradicted")
        expect(page.locator("#rows .badge")).to_have_text(["contradicted"] * 2)
        expect(page.locator("#rows [aria-pressed=true]")).to_be_visible()
        press(page, "u")
        expect(page.locator("#status")).to_contain_text("needs a reason")
        press(page, *"p.2", "Enter", "u")
        page.get_by_label("Verdict").select_option("unsettled")
        expect(page.locator("#reply")).to_have_text("Blue")
        press(page, "r")
    assert labels(folder)[12:] == [("900", ""), ("refusal", ""), ("unsupported", "p.2"), ("refusal", "")]


def test_an_answer_in_words_is_labelled_beside_the_experts_answer(page, tmp_path):
    asked = item(type="reasoning", question="Where is it?", reasoning="In <b>Lyon</b>")
    folder = AuditFolder(tmp_path / "out")
    judge = SimpleNamespace(
        split_key_points=lambda items: [[one.reasoning] for one in items],
        mark_open_answers=lambda given: [OpenAnswerVerdict(correct=True) for _ in given],
    )
    folder.save(examined([{"evaluator": "correctness"}], [asked], replies(asked, "It is in Paris."), judge))
    with serving(folder) as link:
        page.goto(link)
        expect(page.locator("#sheet")).to_contain_text("In <b>Lyon</b>")
        press(page, "w")
    assert labels(folder) == [("wrong", "")]
