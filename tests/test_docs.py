"""The manual's examples, as a reader would follow them.

A block marked `file="PATH"` is saved there, or applied to it if it is a diff. One marked `paste="PATH"` is pasted into
that workbook's replies.
"""

import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from ruamel.yaml import YAML

import assure
from assure.cli import app
from assure.plan.loading import load_plan
from assure.results.tables import COLUMNS, RUN
from assure.review.session import ReviewSession
from assure.signing.identity import make_identity
from assure.web import server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SMALLEST_PLAN = {
    "format": 1,
    "title": "Example",
    "groundtruth": "groundtruth.xlsx",
    "risks": {"bias": {"impact": "low", "not_tested": "Out of scope."}},
}


class Block(NamedTuple):
    language: str
    marks: dict[str, str]
    text: str
    line: int


def tokens(page):
    for token in MarkdownIt("js-default").parse(page.read_text("utf-8")):
        yield from (token, *(token.children or []))


def blocks(page):
    for token in tokens(page):
        if token.type == "fence":
            language, *marks = shlex.split(token.info) or [""]
            yield Block(language, dict(mark.split("=") for mark in marks), token.content, token.map[0] + 1)


def examples(page, language):
    return [block for block in blocks(page) if block.language == language and not block.marks]


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if examples(page, language)], ids=lambda p: p.name)


every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def commands(text):
    return [shlex.split(line, comments=True) for line in text.replace("\\\n", " ").splitlines()]


def follow(page, run, monkeypatch):
    """Do all that a page says, in its order, from the working directory."""
    for block in blocks(page):
        if "paste" in block.marks:
            paste(block.text.splitlines(), block.marks["paste"])
        elif "file" in block.marks:
            path = Path(block.marks["file"])
            path.write_text(patched(path, block.text) if block.language == "diff" else block.text, "utf-8")
        elif block.language == "sh":
            for program, *arguments in commands(block.text):
                assert program in ("cd", "assure")
                monkeypatch.chdir(*arguments) if program == "cd" else run(*arguments)


def patched(path, diff):
    before, after = ("".join(line[1:] for line in diff.splitlines(True) if line[0] in kept) for kept in (" -", " +"))
    text = path.read_text("utf-8")
    assert text.count(before) == 1
    return text.replace(before, after)


def paste(replies, path):
    workbook = load_workbook(path)
    column = next(cells for heading, *cells in workbook.active.columns if heading.value == "response")
    for cell, reply in zip(column, replies, strict=True):
        cell.value = reply
    workbook.save(path)


def copy_from_checkout(*folders, to):
    for folder in folders:
        shutil.copytree(ROOT / folder, to / folder)


def test_the_audit_in_a_terminal_ends_in_a_reviewed_report_that_verifies(tmp_path, monkeypatch, command):
    def agree_with_the_judge(workspace, *_):
        session = ReviewSession(workspace.results(), workspace.person)
        worklist = session.worklist()
        session.record(*(worklist.label(score, "sample", score.verdict, "") for score in worklist.sample.values()))

    def run(*arguments):
        status, printed = command(*arguments)
        assert status == 0, printed

    monkeypatch.setattr(server, "serve", agree_with_the_judge)
    monkeypatch.setenv("ASSURE_KEY_PASSPHRASE", "passphrase")
    monkeypatch.chdir(tmp_path)
    follow(ROOT / "docs" / "commands.md", run, monkeypatch)

    assert assure.verify("out", ["auditor.pem"]).ok
    results = assure.Results.load("out")
    faulty = [
        number
        for number, reply in enumerate(results.responses, 1)
        if reply.correct is False
        or any(clause.verdict in ("unsupported", "contradicted") for clause in reply.clauses)
        or not all(part.addressed for part in reply.sub_questions)
    ]
    assert faulty == [6, 11, 12]
    accuracy = results.tests[0].metrics["accuracy"]
    assert (accuracy.value, accuracy.verdict) == (pytest.approx(8 / 9), "met")
    assert not results.table("metrics").provisional.any()
    assert [lock.replies_captured for lock in results.history.locks] == [False]
    assert not results.history.unexplained_changes
    assert results.notes.conclusion.startswith("The chatbot named the wrong body")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """What the Python examples take for granted: the shipped example, a draft in `out` and a key."""
    home = tmp_path_factory.mktemp("checkout")
    copy_from_checkout("audits", "groundtruth", to=home)
    assure.run(home / "audits" / "disclosures" / "plan.yaml", home / "out")
    make_identity(home / "auditor.p12", "Auditor 1", "passphrase")
    return home


@pages_with("python")
def test_python_examples_run(page, checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(checkout, tmp_path / "checkout"))
    names = {}
    for block in examples(page, "python"):
        exec(compile("\n" * block.line + block.text, page, "exec"), names)


@pages_with("yaml")
def test_plan_examples_are_valid(page, tmp_path):
    for block in examples(page, "yaml"):
        keys = YAML(typ="safe").load(block.text) or {}
        if isinstance(keys, list):
            keys = {"risks": {"accuracy": {"impact": "high", "tests": keys}}}
        path = tmp_path / f"line-{block.line}.yaml"
        YAML().dump(SMALLEST_PLAN | keys, path)
        assert load_plan(path).model_fields_set >= keys.keys()


def parse(arguments, whole):
    """Raises if there is no such command or option. A mention within a sentence may leave the arguments out."""
    command = typer.main.get_command(app)
    while arguments and arguments[0] in getattr(command, "commands", ()):
        command, arguments = command.commands[arguments[0]], arguments[1:]
    assert not hasattr(command, "commands") or arguments in ([], ["--help"], ["--version"]), "No such command"
    for parameter in command.params:
        parameter.required &= whole
    if arguments and arguments[-1] not in ("--help", "--version"):
        command.make_context("assure", arguments)
    else:
        assert arguments or not any(parameter.required for parameter in command.params), "Missing arguments"


@every_page
def test_commands_exist_with_their_options(page):
    for token in tokens(page):
        if token.type in ("fence", "code_inline"):
            for line in re.findall(r"^(?:\S+/)?assure (.+)", token.content.replace("\\\n", " "), re.M):
                parse(shlex.split(line, comments=True), whole=token.type == "fence")


@pytest.mark.parametrize("line", ["rnu plan.yaml", "run plan.yaml", "run plan.yaml --out out --gaet", "sign"])
def test_a_wrong_command_would_be_noticed(line):
    with pytest.raises(Exception, match=r"No such|Missing"):
        parse(line.split(), whole=True)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@every_page
def test_links_resolve(page):
    targets = [token.attrGet("href") or token.attrGet("src") for token in tokens(page)]
    for link in (urlsplit(target) for target in targets if target):
        if not link.scheme:
            file = page.parent / unquote(link.path) if link.path else page
            assert file.exists(), link.path
            assert not link.fragment or link.fragment in anchors(file), link.geturl()


def test_the_api_page_names_every_public_name_and_column():
    page = (ROOT / "docs" / "api.md").read_text("utf-8")
    assert [name for name in assure.__all__ if not re.search(rf"`{name}\b", page)] == []
    for table, columns in COLUMNS.items():
        listed = re.search(rf"^\| `{table}` \|[^|\n]+\|([^|\n]+)\|$", page, re.M)[1]
        assert re.findall(r"`(\w+)`", listed) in (columns, columns[len(RUN) :])
