"""Giving a cause on the review page, in a real browser."""

from playwright.sync_api import expect

from tests.web.driving import press, reviewing, serving
from tests.web.test_review_page import score, visit


def test_a_cause_is_offered_once_the_verdict_is_a_fault(page, session):
    with serving(reviewing(session.folder)) as link:
        visit(page, link, f"?id={score(session, 'unsupported').id}")
        expect(page.locator("#cause")).to_be_hidden()
        press(page, "c")
        page.locator("#cause").select_option("Wrong year")
        expect(page.locator("#status")).to_have_text("The cause is saved.")
        expect(page.locator("#cause")).to_have_value("Wrong year")
    review = session.worklist().results.review
    assert ([each.cause for each in review.causes], len(review.labels)) == (["wrong year"], 1)
