"""The review page in a real browser, used as a reviewer would, slips included."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from assure.core.files import sha256
from assure.core.provenance import DocumentRecord, FileRecord
from assure.core.responses import OpenAnswerVerdict
from assure.results.folder import AuditFolder
from assure.results.metrics import compute_metrics
from assure.review.log import attach_labels
from assure.review.session import ReviewSession
from tests.evaluators.building import examined, item, judged, replies, results
from tests.web.driving import click, press, reviewing, serving, settled, started

FILLED = Path(__file__).parents[1] / "review" / "filled-in-libreoffice.xlsx"


def labels(folder):
    return [(label.verdict, label.note) for label in attach_labels(folder.load(), folder).review.labels]


def score(session, verdict):
    return next(each for each in session.worklist().scores.values() if each.verdict == verdict)


def shown(page):
    settled(page)
    return page.locator("#card").get_attribute("data-score")


def visit(page, link, query=""):
    page.goto(f"{link}#/review{query}")
    expect(page.locator("#card:visible, #rest:visible")).to_be_visible()
    settled(page)


@pytest.fixture
def link(folder):
    with serving(reviewing(folder)) as address:
        yield address


@pytest.fixture
def large(tmp_path):
    """400 clauses without evidence, half of them contradicted, on a source that says much of spending."""
    source = tmp_path / "Alder.md"
    source.write_text("\n\n".join(f"Depot {n} spent money on claim {n}." for n in range(30)))
    (tmp_path / "plan.yaml").touch()
    asked = [item(question_id=f"Q{n}", type="reasoning", question="What is claimed? " * 12) for n in range(10)]
    audit = results([{"evaluator": "faithfulness"}], asked, **judged(*((one, ["sc" * 20]) for one in asked)))
    audit.files = [FileRecord(role="document", path=source.name, sha256=sha256(source))]
    audit.documents = [DocumentRecord(document="Alder", file=source.name)]
    folder = AuditFolder(tmp_path / "out")
    folder.save(compute_metrics(audit))
    folder.remember_plan(tmp_path / "plan.yaml")
    return folder


def test_labels_given_by_keyboard_are_there_after_a_restart(page, folder):
    with started("review", folder.path, "--reviewer", "Reviewer 1") as link:
        page.goto(link)
        expect(page.locator("#reply mark")).to_contain_text("Claim 0")
        expect(page.locator("#reply")).to_contain_text("<img src=x onerror=")
        expect(page.locator("#record")).to_contain_text("hidden")
        expect(page.locator("#sheet .page mark")).to_be_visible()
        expect(page.locator("#sheet img")).to_have_js_property("naturalHeight", 2000)
        press(page, "s", "Enter", "c", "z", "t", *"zeal", "Enter", "u")
        expect(page.locator("#progress-text")).to_have_text("2 of 14 labelled")

    with serving(reviewing(folder)) as link:
        visit(page, link)
        press(page, "ArrowLeft")
        expect(page.locator("#choices [aria-pressed=true]")).to_contain_text("Unsupported")
        expect(page.locator("#note")).to_have_value("zeal")
        expect(page.locator("#record")).to_contain_text("The judge's reason.")
    assert labels(folder) == [("supported", ""), ("unsupported", "zeal")]


def test_an_answer_in_words_is_labelled_beside_the_experts_answer(page, tmp_path):
    asked = item(type="reasoning", question="Where is it?", reasoning="In <b>Lyon</b>")
    folder = AuditFolder(tmp_path / "out")
    judge = SimpleNamespace(
        split_key_points=lambda items: [[one.reasoning] for one in items],
        mark_open_answers=lambda given: [OpenAnswerVerdict(correct=True) for _ in given],
    )
    folder.save(examined([{"evaluator": "correctness"}], [asked], replies(asked, "It is in Paris."), judge))
    with serving(reviewing(folder)) as link:
        visit(page, link)
        expect(page.locator("#sheet")).to_contain_text("In <b>Lyon</b>")
        press(page, "w")
    assert labels(folder) == [("wrong", "")]


# Labels that nobody meant


def test_typing_in_a_filter_or_on_after_a_search_labels_nothing(page, link, folder):
    visit(page, link, "?list=all")
    page.get_by_label("Filter by words").press_sequentially("Q2 · run", delay=120)
    expect(page.locator("#typed")).to_be_visible()
    expect(page.get_by_label("Filter by words")).to_have_value("Q2 · run")
    page.get_by_label("Filter by words").fill("")
    page.get_by_label("Kind of score").press_sequentially("clauses", delay=60)
    expect(page.get_by_label("Kind of score")).to_be_focused()
    expect(page.locator("#reply mark")).to_be_visible()
    page.get_by_label("Search this document").focus()
    press(page, *"scope", "Enter", *"success")
    expect(page.get_by_label("Search this document")).to_have_value("scopesuccess")
    assert labels(folder) == []


@pytest.mark.parametrize("words", ["stated on p 3", "10 x more"])
def test_words_typed_with_no_box_in_focus_go_into_the_note_and_survive_a_reload(page, link, folder, words):
    visit(page, link)
    page.keyboard.type(words)
    page.reload()
    expect(page.locator("#note")).to_have_value(words)
    assert labels(folder) == []


def test_a_double_click_or_a_held_key_gives_one_label(page, link, folder):
    visit(page, link)
    first = shown(page)
    page.get_by_role("button", name="Contradicted").dblclick(delay=100)
    assert shown(page) == first
    press(page, "Enter")
    for _ in range(5):
        page.keyboard.down("s")
    page.keyboard.up("s")
    settled(page)
    assert labels(folder) == [("contradicted", ""), ("supported", "")]


def test_a_number_that_begins_with_a_letter_is_saved_as_typed(page, link, session):
    visit(page, link, f"?id={score(session, '1,200').id}")
    press(page, *"RM 1,716.9 million", "Enter")
    assert labels(session.folder) == [("RM 1,716.9 million", "")]


# The experts' workbook


def test_a_workbook_keeps_its_experts_name_and_reports_a_conflict(page, link, session):
    ReviewSession(session.folder, "Expert 1").give(
        next(iter(session.worklist().sample.values())), "sample", "unsupported", ""
    )
    visit(page, link)
    click(page, "Label in Excel")
    page.get_by_label("Take in a filled one").set_input_files(FILLED)
    expect(page.locator(".popup:popover-open")).to_contain_text(
        re.compile("New labels: 15.*Conflict.*Expert 1 gave unsupported")
    )
    assert {label.reviewer for label in session.worklist().results.review.labels} == {"Expert 1"}


def test_a_workbook_of_another_audit_is_refused(page, large):
    with serving(reviewing(large)) as link:
        visit(page, link)
        click(page, "Label in Excel")
        page.get_by_label("Take in a filled one").set_input_files(FILLED)
        expect(page.locator(".popup:popover-open")).to_contain_text("belongs to another audit")
    assert labels(large) == []


# The list


def test_a_filter_says_what_it_hides_follows_overrides_and_survives_a_reload(page, large):
    with serving(reviewing(large)) as link:
        visit(page, link, "?list=all")
        page.get_by_label("Verdict", exact=True).select_option("contradicted")
        expect(page.locator("#found")).to_have_text(re.compile(r"^125 found. 150 scores are in the blind sample"))
        settled(page)  # A click is ignored while the first of them is on its way.
        page.locator(".choice[value=supported]").click()
        expect(page.locator("#status")).to_contain_text("needs a reason")
        press(page, *"p.2", "Enter", "s")
        page.reload()
        expect(page.get_by_label("Verdict", exact=True)).to_have_value("contradicted")
        expect(page.locator("#found")).to_contain_text("124 found")
        page.get_by_label("Verdict", exact=True).select_option("supported")
        expect(page.locator("#found")).to_contain_text("126 found")


def test_the_list_goes_on_past_200_rows(page, large):
    ids = list(ReviewSession(large, "").worklist().scores)
    with serving(reviewing(large)) as link:
        visit(page, link, f"?list=all&id={ids[199]}")
        press(page, "ArrowRight")
        expect(page.locator("#position")).to_have_text("Score 201 of 400")
        page.reload()
        expect(page.locator("#position")).to_have_text("Score 201 of 400")
        page.locator("#rows").hover()
        page.mouse.wheel(0, 100_000)
        expect(page.locator("#rows li")).to_have_count(400)


def test_an_unread_reply_that_gives_no_answer_is_settled(page, link, session):
    visit(page, link, "?list=all&show=unsettled&subject=answer")
    expect(page.locator("#reply")).to_have_text("Blue")
    expect(page.locator("#choices b")).to_have_text(["Refusal", "No answer", "Unread"])
    click(page, "No answer")
    expect(page.locator("#record")).to_contain_text("This override counts")
    assert not session.worklist().is_unsettled(score(session, "unread"))


# Two reviewers


def test_two_reviewers_get_different_scores_and_see_each_others_labels(new_page, link, folder):
    first, second = new_page(), new_page()
    with serving(reviewing(folder, "Reviewer 2")) as other_link:
        visit(first, link)
        visit(second, other_link)
        for _ in range(2):
            theirs = shown(second)
            assert shown(first) != theirs
            press(first, "s", "Enter")
            press(second, "u", "Enter")
        first.goto(f"{link}#/review?id={theirs}")
        expect(first.locator("#card")).to_have_attribute("data-score", theirs)
        expect(first.locator("#record")).not_to_contain_text("Reviewer 2")
        press(first, "c")
        expect(first.locator("#record")).to_contain_text(
            re.compile("Reviewer 2 .blind. unsupported.*Reviewer 2's label counts")
        )
        visit(second, other_link, "?list=all&show=disputed")
        expect(second.locator("#rows li")).to_have_text([re.compile("Reviewer 2 unsupported Reviewer 1 contradicted")])


def test_nobody_is_overruled_unseen(page, link, session):
    unread = score(session, "unread")
    page.route("**/pulse?*", lambda route: route.continue_() if not labels(session.folder) else None)
    visit(page, link, f"?list=all&id={unread.id}")
    ReviewSession(session.folder, "Reviewer 2").give(unread, "override", "refusal", "It declines.")
    click(page, "No answer")
    expect(page.locator("#status")).to_contain_text("Not saved. Another override")
    expect(page.locator("#record")).to_contain_text("Reviewer 2 (override) refusal This override counts. It declines.")
    click(page, "No answer")
    expect(page.locator("#record")).to_contain_text("Overruled by Reviewer 1")


# Notes and undo


def test_a_note_typed_after_a_verdict_stays_with_it_through_an_undo(page, link, folder):
    visit(page, link)
    first = shown(page)
    press(page, "s", "t", *"see page 2")
    press(page, "Enter", "Enter")
    assert (labels(folder), shown(page) != first) == ([("supported", "see page 2")], True)
    expect(page.locator("#note")).to_have_value("")
    press(page, "z")
    assert len(labels(folder)) == 1
    press(page, "ArrowLeft", "z")
    assert (labels(folder), shown(page)) == ([], first)
    expect(page.locator("#note")).to_have_value("see page 2")
    press(page, "c")
    page.locator("#note").fill("see page 3")
    page.locator("#next").click()
    settled(page)
    assert labels(folder) == [("contradicted", "see page 3")]


def test_an_overrides_reason_leaves_the_blind_labels_note_alone(page, link, session):
    clause = score(session, "supported")
    session.give(clause, "sample", "supported", "Blind.")
    visit(page, link, f"?list=all&id={clause.id}")
    press(page, "u", *"Reason.", "Enter", "u", "Enter")
    assert labels(session.folder) == [("supported", "Blind."), ("unsupported", "Reason.")]


def test_the_warning_that_the_server_has_stopped_stays(page, folder):
    with serving(reviewing(folder)) as link:
        visit(page, link)
    press(page, "s")
    expect(page.locator("#status")).to_contain_text("Not saved")
    press(page, "z", "ArrowRight", "1", "t", "Escape")
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("#choices [aria-pressed=true]")).to_have_count(0)


# The source


def test_the_page_can_be_zoomed_and_jumped_to(page, link):
    visit(page, link)
    width = page.locator("#sheet .page").bounding_box()["width"]
    press(page, "+", "+", "+")
    assert page.locator("#sheet .page").bounding_box()["width"] == pytest.approx(3 * width, rel=0.05)
    expect(page.locator("#sheet img")).to_have_js_property("naturalHeight", 4000)
    expect(page.locator("#sheet .page mark")).to_be_in_viewport()
    page.get_by_label("Page", exact=True).fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#sheet img")).to_have_attribute("alt", "Alder.pdf, page 1")


def test_a_clause_without_evidence_still_shows_a_page(page, link, folder):
    audit = folder.load()
    audit.scores = [each.model_copy(update={"evidence": []}) for each in audit.scores]
    folder.save(audit)
    visit(page, link)
    expect(page.locator("#sheet img")).to_have_js_property("naturalHeight", 2000)


def test_a_search_counts_its_hits_and_knows_irregular_forms(page, large):
    with serving(reviewing(large)) as link:
        visit(page, link)
        press(page, "/", *"spending", "Enter")
        expect(page.locator("#hits")).to_contain_text("The best 12 of 30 passages")
        click(page, "Show more")
        expect(page.locator("#passages li")).to_have_count(24)


# The mouse, and the small screen


def test_all_can_be_done_with_the_mouse(page, link, session):
    visit(page, link, f"?id={score(session, '1,200').id}")
    place = page.locator("#position").inner_text()
    assert re.fullmatch(r"Score 1[34] of 14", place)
    page.locator("#typed").fill("1.2 thousand staff")
    click(page, "Save this answer")
    expect(page.locator("#record")).to_contain_text("The judge agrees")
    page.locator("#next").click()
    expect(page.locator("#position")).not_to_have_text(place)
    expect(page.locator("#work")).not_to_contain_text("agrees")
    click(page, "Previous")
    expect(page.locator("#position")).to_have_text(place)
    click(page, "Undo")
    expect(page.locator("#record")).to_contain_text("hidden")
    assert labels(session.folder) == []


def test_the_question_and_the_verdicts_stay_in_view_beside_a_long_reply(page, large):
    with serving(reviewing(large)) as link:
        visit(page, link, f"?list=all&id={list(ReviewSession(large, '').worklist().scores)[39]}")
        for part in ("#question", "#reply mark", "#choices", "#next"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == 1366


def test_the_last_screen_shows_the_corrected_figures_and_updates_the_report(page, session):
    for each in session.worklist().sample.values():
        session.give(each, "sample", "supported" if each.unit.scope == "part" else "refusal", "")
    session.folder.plan_path.unlink()
    with serving(reviewing(session.folder)) as link:
        visit(page, link)
        expect(page.locator("#rest")).to_contain_text("You have labelled the whole sample")
        expect(page.locator("figure").first).to_contain_text("Corrected from 16.7%")
        click(page, "Update the report")
        expect(page.locator("#rest")).to_contain_text("The draft is up to date", timeout=120_000)
    assert (session.folder.pdf.is_file(), len(session.folder.load().review.labels)) == (True, 14)
