"""Time each view of `assure open` on a generated audit of 10,000 replies, in Chromium.

python -m benchmarks.app [--documents 100] [--keep DIR]

The judge's verdicts are drawn at random, since no view's speed depends on their being right.
"""

import random
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import typer
from playwright.sync_api import Page, sync_playwright

from assure.core.responses import Clause, Evidence, Reading, SubQuestionVerdict
from assure.models.loader import Models
from assure.pipeline import running
from benchmarks.engagement import write_engagement
from benchmarks.measuring import ASSURE

ITEM = "document=Company001&question=Q1"
# Each view's address, and what must be on the screen before it counts as open.
VIEWS = {
    "overview": ".steps",
    "setup": ".files li",
    "setup/sheet?file=captures.xlsx&row=9000": "#cells td",
    f"key?{ITEM}": "#sheet img",
    "plan": ".criterion small.quiet, .criterion small.doubtful",
    "capture?document=Company001": "#prompt",
    "run": "#start",
    "review": "#sheet img",
    "review?list=all&show=unsupported": "#reply mark",
    "results": ".metrics",
    "results/grid": "#grid a",
    "results/replies?words=company001+change": "#replies a",
    f"results/item?{ITEM}": "#sheet img",
    "findings": ".finding",
    "report": "#signing",
    "compare?earlier=out": "#changes",
}


class RandomJudge:
    def __init__(self) -> None:
        self.rng = random.Random(0)

    def check_clauses(self, replies, source):
        return [
            [self._clause(match, source) for match in re.finditer(r"\S.+?\.(?= |$)", each.text)] for each in replies
        ]

    def _clause(self, match, source):
        verdict = self.rng.choices(["supported", "unsupported", "contradicted"], [90, 7, 3])[0]
        evidence: list[Evidence] = [passage.as_evidence() for passage in self.rng.sample(source.passages, 3)]
        return Clause(start=match.start(), end=match.end(), text=match[0], verdict=verdict, evidence=evidence)

    def read_answers(self, replies):
        return [Reading(answer=self.rng.choice(["Yes", "No", None]), read_by="judge") for _ in replies]

    def check_parts(self, replies):
        return [
            [SubQuestionVerdict(text=part.text, addressed=self.rng.random() < 0.9) for part in each.item.sub_questions]
            for each in replies
        ]

    def record(self):
        return None


def seconds(action: Callable[[], object]) -> float:
    started = time.monotonic()
    action()
    return time.monotonic() - started


def wait_for(page: Page, selector: str) -> None:
    """Looks at each frame. Playwright's own waits look less and less often."""
    shown = "selector => document.querySelector(selector) && [...document.images].every((each) => each.complete)"
    page.wait_for_function(shown, arg=selector)


def visit(page: Page, link: str, view: str) -> float:
    """Load the whole page afresh, as a reload does."""
    page.goto("about:blank")
    return seconds(lambda: (page.goto(f"{link}#/{view}"), wait_for(page, VIEWS[view])))


def label(page: Page) -> None:
    page.locator(".choice").first.click()
    page.locator("#next").click()
    wait_for(page, "body[aria-busy=false]")


def paste(page: Page) -> None:
    page.locator("#pasted").fill("Yes, it did.")
    page.locator("#save-paste").click()
    wait_for(page, ".said")


def time_views(page: Page, link: str, folder: Path) -> None:
    print(f"The first view after the start: {visit(page, link, 'overview'):.1f} s")
    visit(page, link, "findings")
    print(f"{'View':45}{'First':>8}{'Again':>8}{'After a label':>15}")
    for view in VIEWS:
        first, again = visit(page, link, view), visit(page, link, view)
        visit(page, link, "review")
        label(page)
        print(f"{view:45}{first:8.1f}{again:8.1f}{visit(page, link, view):15.1f}", flush=True)
        if view == "results":
            print(f"  and for the figures with that label: {seconds(lambda: wait_for(page, '#computing[hidden]')):.1f}")
        if view.startswith("key"):
            page.request.get(link.replace("/?", f"/api/audit/key/passages?{ITEM}&"), timeout=0)
    visit(page, link, "review")
    print(f"A label and the next score: {seconds(lambda: label(page)):.1f} s")
    for which in ("The first", "A later"):
        visit(page, link, "capture?document=Company001")
        print(f"{which} paste: {seconds(lambda: paste(page)):.1f} s")
        time.sleep(15)  # The tester asks the chatbot.
    (folder / "captures.xlsx").touch()
    print(f"The overview, once Excel has saved the captures: {visit(page, link, 'overview'):.1f} s")


def main(documents: int = 100, keep: Path | None = None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or Path(scratch, "audit")
        if not (folder / "out" / "results.json").exists():
            with patch.object(running, "open_judge", lambda *_: (RandomJudge(), Models())):
                running.run(write_engagement(folder, documents, sentences=3), folder / "out")
        command = [*ASSURE, "open", copy := shutil.copytree(folder, Path(scratch, "copy")), "--no-browser"]
        with sync_playwright() as playwright, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.set_default_timeout(300_000)
                time_views(page, next(line.strip() for line in server.stdout if line.startswith("http")), copy)
            finally:
                server.terminate()


if __name__ == "__main__":
    typer.run(main)
