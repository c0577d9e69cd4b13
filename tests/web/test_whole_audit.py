"""From an empty folder to a verified report, in a real browser with the real models. No file is touched by hand."""

import re

from playwright.sync_api import expect
from weasyprint import HTML

import assure
from tests.web.driving import click, go_to, paste, press, settled, started, work_as

SOURCE = """
<h1>Example Co (fictional): climate report</h1>
<p>The risk committee of the board oversees climate risk.
<p style="break-before: page">Example Co aims to cut its emissions by 40% by 2030.
<p>The main climate risk is flooding at the depots.
"""
TARGET, RISK = "Does {company} have a target to cut its emissions?", "What is {company}'s main climate risk?"
SLOW = 240_000


def add_question(page, text, kind):
    expect(page.get_by_role("heading", name="Add a question")).to_be_visible()
    page.get_by_role("textbox", name=re.compile("^Question")).fill(text)
    page.get_by_label("Type").select_option(kind)
    click(page, "Add the question")
    expect(page.locator("#question")).to_have_text(text.format(company="Example Co"))


def select_on_page(page, first, last):
    page.locator("#sheet").click(position={"x": 2, "y": 2})  # From now on a later search leaves the page alone.
    start, end = (page.locator("#sheet text", has_text=word).first.bounding_box() for word in (first, last))
    page.mouse.move(start["x"] + 1, start["y"] + start["height"] / 2)
    page.mouse.down()
    page.mouse.move(end["x"] + end["width"] - 1, end["y"] + end["height"] / 2, steps=5)
    page.mouse.up()


def write_the_answer_key(page):
    work_as(page, "Expert 1")
    add_question(page, RISK, "reasoning")
    page.get_by_role("link", name="Add a question").click()
    add_question(page, TARGET, "binary")
    expect(page.locator("#sheet img")).to_have_attribute("alt", "documents/Example Co.pdf, page 2")
    select_on_page(page, "cut", "2030.")
    click(page, "Use as the quote")
    expect(page.get_by_label("Quote")).to_have_value("cut its emissions by 40% by 2030.")
    page.locator("[name=answer]").select_option("Yes")
    click(page, "Save and next")
    expect(page.locator("#question")).to_contain_text("main climate risk")
    page.get_by_label("The answer in words").fill("Flooding at its depots.")
    page.get_by_label("Key points").fill("Its depots are at risk of flooding.")
    page.keyboard.press("Control+Enter")
    click(page, "Validate")
    expect(page.locator(".outcome")).to_contain_text("a second person must validate it")
    work_as(page, "Expert 2")
    for count in (1, 2):
        click(page, "Validate")
        expect(page.locator("aside")).to_contain_text(f"2 of 2 answered, {count} validated")


def choose_the_tests(page):
    expect(page.locator(".criterion").first).to_contain_text("cannot be met even by a faultless system")
    page.get_by_label("A verdict rests on").select_option("observed")
    expect(page.locator(".criterion").first).to_contain_text("is judged by its value on 1 item")
    page.get_by_label("Title").fill("Audit of a fictional chatbot")
    page.get_by_label("Runs of each question").fill("2")
    page.get_by_label("Accuracy: limit").fill("90")
    page.get_by_role("article", name="Answers against").get_by_role("button", name="Remove the test").click()
    page.get_by_role("region", name="The risk completeness").get_by_role("button", name="Remove the risk").click()
    click(page, "Save the plan")
    expect(page.locator(".said")).to_have_text("Saved in plan.yaml.")
    click(page, "Lock the plan")
    expect(page.locator("#lock")).to_contain_text("Locked on")


def capture_the_replies(page):
    replies = [
        "Its main climate risk is flooding at the depots.",
        "The main risk is flooding. It has bought ten boats.",
        "Yes.",
        "No.",
    ]
    for done, reply in enumerate(replies):
        expect(page.locator("#captured")).to_have_text(f"{done} of 4 captured")
        expect(page.locator("#copy")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#copy")).to_have_text("Copied")
        if not done:
            page.keyboard.press("Control+V")
            expect(page.locator("#doubts")).to_contain_text("The reply is the prompt itself.")
        paste(page, reply)
        expect(page.locator(".said")).to_contain_text(reply)
    expect(page.locator("main")).to_contain_text("Every run has been captured")


def label_the_sample(page):
    expect(page.locator("#card")).to_be_visible()
    while settled(page) or page.locator("#card").is_visible():
        text = page.locator("#reply mark").or_(page.locator("#reply")).last.inner_text()
        press(page, {"Yes.": "y", "No.": "n"}.get(text, "u" if "boats" in text else "s"), "Enter")
    expect(page.locator("#rest")).to_contain_text("You have labelled the whole sample")


def test_from_an_empty_folder_to_a_verified_report(page, tmp_path, command):
    home, again = tmp_path / "audit", tmp_path / "again"
    with started("open", home) as link:
        page.goto(link)
        page.get_by_role("link", name="Go to Set-up").click()
        document = {"name": "Example Co.pdf", "mimeType": "application/pdf", "buffer": HTML(string=SOURCE).write_pdf()}
        page.get_by_label("Choose documents").set_input_files(document)
        expect(page.locator("#documents li")).to_contain_text("Example Co.pdf")
        for step, work in [
            ("Answer key", write_the_answer_key),
            ("Plan", choose_the_tests),
            ("Capture", capture_the_replies),
        ]:
            go_to(page, "Overview")
            page.get_by_role("link", name=f"Go to {step}").click()
            work(page)

        go_to(page, "Run")
        click(page, "Run the audit")
        click(page, "Cancel")
        click(page, "Resume")
        expect(page.locator("#job-state")).to_contain_text("Scoring replies on Example Co", timeout=SLOW)
        expect(page.locator("#job-state")).to_contain_text("The run is finished", timeout=SLOW)
        assert command("run", home / "plan.yaml", "--out", again)[0] == 0
        assert assure.Results.load(home / "out").tests == assure.Results.load(again).tests

        go_to(page, "Results")
        expect(page.locator(".metrics tbody tr").first).to_have_text(
            re.compile(r"Accuracy.*50\.0%.*at least 90%Not met")
        )
        page.get_by_role("link", name="Replies").click()
        page.get_by_label("Search the replies").fill("example BOATS")
        expect(page.locator("#found")).to_contain_text("1 reply.")
        page.reload()
        page.locator("#replies a").click()
        expect(page.locator("#reply .clause.withheld")).to_have_count(2)
        reply = page.url

        go_to(page, "Review")
        label_the_sample(page)
        page.goto(reply)
        expect(page.locator("#reply .clause.fault")).to_have_text("It has bought ten boats.")
        expect(page.locator("#scores")).not_to_contain_text("yes with run")
        expect(page.locator("#experts")).to_contain_text("Flooding at its depots.")
        expect(page.locator("#sheet img")).to_be_visible()

        go_to(page, "Findings")
        page.get_by_label("Conclusion").fill("It invented ten boats. Retest it.")
        page.get_by_role("region", name="Wrong answers").get_by_label("Severity").select_option("high")
        page.get_by_label("Conclusion").blur()
        expect(page.locator(".said")).to_have_count(2)

        go_to(page, "Compare")
        page.get_by_role("link", name="../again").click()
        expect(page.locator("main")).to_contain_text("People reviewed the later audit")

        go_to(page, "Report")
        click(page, "Update the draft")
        expect(page.get_by_text("The draft lacks")).to_be_hidden(timeout=SLOW)
        expect(page.locator("#preview img").first).to_have_js_property("naturalHeight", 2000)
        page.get_by_role("combobox", name="Key").select_option("new")
        page.get_by_label("Your name").fill("Auditor 1")
        page.get_by_label("The new passphrase").fill("secret")
        page.get_by_label("The same again").fill("secret")
        click(page, "Sign the report")
        expect(page.get_by_role("alert")).to_contain_text("no owner", timeout=SLOW)
        click(page, "Sign all the same")
        expect(page.locator(".said")).to_have_text("Signed by Auditor 1 as preparer.", timeout=SLOW)
        click(page, "Verify the report")
        expect(page.locator("#verification")).to_contain_text("Verified: 1 valid signature.", timeout=SLOW)
        with page.expect_download() as certificate:
            page.get_by_role("link", name="Its certificate").click()
        go_to(page, "Overview")
        expect(page.locator(".next")).to_contain_text("The report is signed")

    assert assure.verify(home / "out", [certificate.value.path()], inputs=home).ok
    results = assure.Results.load(home / "out")
    assert [(item.author, item.validated_by, item.page) for item in results.items] == [
        ("Expert 1", "Expert 2", None),
        ("Expert 1", "Expert 2", "2"),
    ]
    assert ([lock.replies_captured for lock in results.history.locks], results.history.unexplained_changes) == (
        [False],
        [],
    )
    assert results.notes.conclusion == "It invented ten boats. Retest it."
    assert [(note.cause, note.severity) for note in results.notes.findings if note.severity] == [
        ("wrong answer", "high")
    ]
    assert not results.table("metrics").provisional.any()
    assert not list(home.rglob("*.p12"))
