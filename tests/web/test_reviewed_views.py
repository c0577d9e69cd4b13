"""The app's views follow people's labels, and still give no blind verdict away."""

from assure.results.folder import AuditFolder
from assure.review.session import ReviewSession
from assure.web.workspace import Workspace
from tests.evaluators.building import examined, item, replies
from tests.stats.test_consequences import marked
from tests.stats.test_one_truth import CLOSED
from tests.web.driving import Client


def saved(trial, path):
    AuditFolder(path).save(trial)
    return ReviewSession(AuditFolder(path), "Reviewer 1")


def give(session, unit, verdict):
    worklist = session.worklist()
    session.record(*(worklist.label(s, "sample", verdict, "") for k, s in worklist.sample.items() if k.unit == unit))


def test_an_item_shows_the_blind_label_with_the_judges_verdict_beside_it(tmp_path):
    asked = item()
    give(saved(examined(CLOSED, [asked], replies(asked, "No", "No.")), tmp_path), "answer", "Yes")
    workspace = Workspace.at(tmp_path)
    reply = Client(workspace).get("audit/results/item", document="Alder", question="Q1")["replies"][0]
    [score] = reply["scores"]
    assert (reply["state"], score["label"], score["answer"], score["judge"]) == ("pass", "right", "Yes", "No")
    assert [test.result.remarks for test in workspace.shown().tests] == [[], []]


def test_a_verdict_that_rests_on_a_blind_closed_answer_is_withheld_with_it(tmp_path):
    session = saved(marked("No", "wrong"), tmp_path)
    give(session, "key_point", "stated")
    shown = Workspace.at(tmp_path).shown()
    shown.unlabelled = [score for score in shown.unlabelled if score.unit.id == "answer"]
    assert {key.unit for key in shown.withheld} == {"answer", "verdict"}
    assert [failure for test in shown.tests for failure in test.failures] == []
