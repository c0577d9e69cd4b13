"""The key's editor reads and writes the team's own type codes."""

from playwright.sync_api import expect

from assure.web.workspace import Workspace
from tests.report.audits import PLAN, write_audit
from tests.web.driving import go_to, serving


def test_the_editor_keeps_a_code_and_writes_the_teams_own(page, tmp_path):
    write_audit(
        tmp_path, PLAN.replace("groundtruth.csv", "{file: groundtruth.csv, types: {binary: [B, TF], number: C}}")
    )
    (key := tmp_path / "groundtruth.csv").write_text(key.read_text().replace("binary", "TF"))
    with serving(Workspace.at(tmp_path)) as link:
        page.goto(link)
        go_to(page, "Answer key")
        page.get_by_text("Change the question").click()
        expect(page.locator("[name=type] :checked")).to_have_text("Yes or No (TF)")
        expect(page.get_by_label("Tolerance")).to_be_hidden()
        page.get_by_role("link", name="Add a question").click()
        expect(page.locator("[name=type] :checked")).to_have_text("Yes or No (B)")
        page.locator("[name=question]").fill("How much?")
        page.locator("[name=type]").select_option(label="A number (C)")
        expect(page.get_by_label("Tolerance")).to_be_visible()
        page.get_by_role("button", name="Add the question").click()
        expect(page.locator("#question")).to_have_text("How much?")
    assert [line.split(",")[2] for line in key.read_text().splitlines()[1:]] == ["TF", "TF", "C"]
