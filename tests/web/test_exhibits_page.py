"""The queue of exhibits in a real browser."""

import re

from playwright.sync_api import expect

from assure.web.steps import steps_of
from tests.review.reviewing import open_scores, varied_session
from tests.web.driving import press, reviewing, serving
from tests.web.test_review_page import shown, visit


def test_exhibits_are_confirmed_and_rejected_by_keys(page, tmp_path):
    varied = varied_session(tmp_path)
    total, pair = varied.exhibits().total, open_scores(varied, "similarity")[0]
    for score in open_scores(varied):
        if score.id != pair.id and score.unit.name != "clause":
            varied.give(score, "override", "confirm", "")
    first, *others = open_scores(varied, "clause")
    with serving(reviewing(varied.folder)) as link:
        visit(page, link, "?list=exhibits")
        assert shown(page) == first.id
        expect(page.locator("#charge")).to_have_text(re.compile("Exhibit: .* statement"))
        press(page, "s")
        expect(page.locator("#status")).to_contain_text("needs a reason")
        press(page, *"p.12", "Enter", "s")
        left, seen = {score.id for score in open_scores(varied)}, set()
        assert left - {pair.id, *(score.id for score in others)}
        for _ in left:
            press(page, "Enter")
            seen.add(shown(page))
            press(page, "v")
            expect(page.locator("#record")).to_contain_text("You (confirmed)")
        assert seen == left
        press(page, "Enter")
        expect(page.locator("#rest")).to_contain_text(f"{total} of {total} exhibits and findings’ examples confirmed.")
    (step,) = (step for step in steps_of(reviewing(varied.folder))[0] if step.view == "review")
    assert step.sentence.endswith(f"{total} of {total} exhibits and findings’ examples confirmed.")
    label = varied.worklist().standing(first)
    assert (label.purpose, label.verdict, label.note) == ("override", "supported", "p.12")
