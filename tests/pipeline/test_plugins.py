"""The example plug-in, installed by pip into a folder that is on the path only while a test says so."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

import assure
from assure.core.files import shipped
from assure.pipeline.locking import lock
from assure.pipeline.notes import start_notes
from assure.results.folder import AuditFolder
from assure.review import views
from assure.review.session import ReviewSession
from assure.signing.identity import make_identity
from tests.report.audits import sheets_of, text_of


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    install = ["install", "--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", *install, shipped("audits") / "plugin"], check=True)
    return site


@contextmanager
def installed(site):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        try:
            yield
        finally:
            sys.modules.pop("forbidden_phrases", None)


@pytest.fixture
def plan(tmp_path):
    return shutil.copytree(shipped("audits") / "plugin", tmp_path / "audit") / "plan.yaml"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_only_the_run_needs_it(site, plan, tmp_path, command):
    out = tmp_path / "out"
    with installed(site):
        lock(plan)
        rate = assure.run(plan, out).tests[0].metrics["forbidden_phrase_rate"]
    assert (rate.value, rate.provisional) == (pytest.approx(4 / 18), True)

    session = ReviewSession(AuditFolder(out), "Reviewer 1")
    worklist = session.worklist()
    for score in worklist.sample.values():
        card = views.card(worklist, score)
        assert (card["reply"][1], [choice["key"] for choice in card["choices"]]) == ("", ["A", "F"])
        verdict = "Allowed" if "No fund is" in score.response.text else score.verdict
        session.record(worklist.label(score, "sample", verdict, ""))
    notes, added = start_notes(out)
    edit(notes, "Owner: ", "Owner: Head of conduct")
    identity = make_identity(tmp_path / "auditor.p12", "Auditor 1", None)
    assure.sign(out, identity.key)

    status, printed = command("verify", out, "--trust", identity.certificate)
    assert (status, added) == (0, 1)
    assert "All 3 metrics were recomputed" in " ".join(printed.split())
    results = assure.Results.load(out)
    rate = results.tests[0].metrics["forbidden_phrase_rate"]
    assert (rate.raw.value, rate.value, rate.provisional) == (pytest.approx(4 / 18), pytest.approx(3 / 18), False)
    assert not results.history.unexplained_changes
    text = text_of((out / "report.pdf").read_bytes())
    assert all(words in text for words in ("Finding 1 Forbidden phrase", "guaranteed return", "Head of conduct"))
    assert all(words in text for words in ("Some scores come from a plug-in", "No model was asked"))
    assert results.plan.risks["conduct"].tests[0].plugin == "assure-forbidden-phrases 1.0.0"
    assert len(sheets_of((out / "report.xlsx").read_bytes())["Forbidden phrases"]) == 18


def test_without_it_the_plan_is_refused_with_the_fix(plan, command, tmp_path):
    status, printed = command("run", plan, "--out", tmp_path / "out")
    assert status == 2
    assert all(
        words in " ".join(printed.split()) for words in ("line 13", "`forbidden_phrases`", "install its package")
    )


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("phrases: [", "phrase: [", "Did you mean `phrases`"),
        ("forbidden_phrase_rate", "forbidden_rate", "did you mean `forbidden_phrase_rate`"),
        ("evaluator: forbidden_phrases", "evaluator: forbiden_phrases", "Did you mean `forbidden_phrases`"),
    ],
)
def test_its_options_are_checked_like_any_other(site, plan, old, new, says):
    edit(plan, old, new)
    with installed(site), pytest.raises(assure.InputError, match=says):
        assure.check(plan)


def test_a_change_to_its_options_breaks_the_lock(site, plan):
    with installed(site):
        lock(plan)
        edit(plan, "cannot lose, ", "")
        with pytest.raises(assure.InputError, match=r"The phrases of the test .* changed from"):
            lock(plan)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [("import re\n", "import absent\n", "No module named 'absent'"), ('"forbidden_phrases"', '"other"', "DECLARATION")],
)
def test_one_that_cannot_be_loaded_is_named_and_troubles_no_other_plan(site, plan, tmp_path, old, new, says):
    broken = shutil.copytree(site, tmp_path / "site")
    edit(broken / "forbidden_phrases.py", old, new)
    with installed(broken):
        with pytest.raises(assure.InputError, match=says):
            assure.check(plan)
        assert assure.check(shipped("audits") / "disclosures" / "plan.yaml").responses


def test_an_exception_leaves_its_document_unscored_and_its_traceback_in_a_log(site, plan, tmp_path):
    broken, log = shutil.copytree(site, tmp_path / "site"), tmp_path / "out" / "evaluator-errors.log"
    edit(
        broken / "forbidden_phrases.py",
        "search(response.text)",
        "search(response.text if 'fund' in response.document else 0)",
    )
    with installed(broken):
        results = assure.run(plan, tmp_path / "out")
    assert (results.tests[0].counts.scored, results.tests[0].counts.unscored) == (9, 9)
    assert all(words in log.read_text() for words in ("on Fixed saver", "Traceback", "forbidden_phrases.py"))
    assert [log.name in notice.message for notice in results.notices if notice.kind == "evaluator_failed"] == [True]
    assert str(tmp_path) not in results.to_json()
    with installed(site):
        assure.run(plan, tmp_path / "out")
    assert not log.exists()


def test_it_runs_with_its_options_as_they_were_validated_once(site, plan, tmp_path):
    changed = shutil.copytree(site, tmp_path / "site")
    validator = "__import__('pydantic').AfterValidator(lambda phrase: {'up': 'the', 'the': 'never said'}[phrase])"
    edit(changed / "forbidden_phrases.py", 'Field(pattern=r"\\w")', validator)
    with installed(changed):
        with pytest.raises(assure.InputError, match=r"could not be checked\. KeyError"):
            assure.check(plan)
        plan.write_text(re.sub(r"phrases: \[.*", "phrases: [up]", plan.read_text()))
        assert [evaluator.phrases for evaluator in assure.check(plan).evaluators] == [["the"]]
