"""Accepting drafts in the app, in a real browser."""

from playwright.sync_api import expect

import assure
from assure.web.workspace import Workspace
from tests.documents.conftest import typeset  # noqa: F401
from tests.drafting.conftest import add_document, items_in, write_plan
from tests.drafting.test_command import long_report
from tests.web.driving import click, go_to, press, serving


def test_one_key_accepts_or_rejects_a_draft_beside_its_marked_page(page, tmp_path, typeset):  # noqa: F811
    add_document(tmp_path, "Alder Bay/Annual.pdf", typeset(long_report()))
    add_document(
        tmp_path, "Alder Bay/About.pdf", typeset("<p>Alder Bay is fictional.</p><section>It sells ships.</section>")
    )
    result = assure.draft(write_plan(tmp_path), per_document=4)
    drafts = result.documents[0].items
    with serving(Workspace(tmp_path / "plan.yaml", "Expert 1")) as link:
        page.goto(link)
        go_to(page, "Answer key")
        expect(page.locator("aside")).to_contain_text("4 drafts to accept")
        for draft, key in zip(drafts, "ax", strict=False):
            expect(page.locator("#question")).to_have_text(draft.question)
            expect(page.locator("#sheet img")).to_have_attribute(
                "alt", f"documents/Alder Bay/Annual.pdf, page {draft.page}"
            )
            expect(page.locator("#sheet mark").first).to_be_in_viewport()
            press(page, key)
        expect(page.locator("#question")).to_have_text(drafts[2].question)

        page.locator("[name=reasoning]").fill("")
        page.locator("[name=reasoning]").press_sequentially("a tax")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.locator(".moving")).to_contain_text("Written by Expert 1, from assure draft.")
        expect(page.locator("#reject")).to_have_count(0)
        click(page, "Accept")
        expect(page.locator(".outcome")).to_contain_text("a second person must validate it")

    assert [(item.question_id, item.authorship, item.validated_by) for item in items_in(result.file)] == [
        ("D001", "drafted", "Expert 1"),
        ("D003", "drafted", None),
        ("D004", "drafted", None),
    ]
