from playwright.sync_api import expect

from assure.web.workspace import Workspace
from tests.pipeline.test_key_doubts import RIGHT_REPLY, SCOPE_1, audit
from tests.web.driving import serving
from tests.web.test_results import label_sample


def test_the_findings_page_lists_an_answer_key_in_doubt(page, tmp_path):
    audit(tmp_path, (SCOPE_1, "20,500", RIGHT_REPLY))
    label_sample(tmp_path, "Reviewer 1")
    with serving(Workspace.at(tmp_path)) as link:
        page.goto(f"{link}#/findings")
        card = page.get_by_role("region", name="Quillmere, Q1")
        for words in ("In doubt. 1 failure held, in run 1.", "The key: 20,500 groundtruth.csv, E2", "2024: 18,450"):
            expect(card).to_contain_text(words)
        expect(page.get_by_role("heading", name="Findings: none")).to_be_visible()
