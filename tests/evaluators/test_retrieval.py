import pytest

import assure
from assure.results.folder import AuditFolder
from assure.review import views
from assure.review.worklist import Worklist
from assure.stats.sampling import draw_samples
from tests.evaluators.building import values
from tests.evaluators.cited import BOARD, CHUNKS, DEPOTS, FERRIES, audited, notices, write
from tests.report.audits import label, sheets_of, with_labels

TYPES = {"types": ["number"]}
RETRIEVAL = {"evaluator": "retrieval"} | TYPES
TESTS = [RETRIEVAL, {"evaluator": "confusion_matrix"}, {"evaluator": "faithfulness", "against": "contexts"} | TYPES]
ITEM = {"type": "number", "question": "How many ferries does the company run?", "answer": "14"}
WRONG, MISS = "The company runs 20 ferries.", [DEPOTS, BOARD]
REPLIES = [
    (FERRIES, CHUNKS),
    (FERRIES, MISS),
    (WRONG, MISS),
    (WRONG, CHUNKS),
    (f"{FERRIES} Its chairman resigned after a scandal.", CHUNKS),
    ("I couldn't find that in the report.", CHUNKS),
    (WRONG, None),
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("retrieval")
    audited(home, TESTS, REPLIES, ITEM)
    return home


@pytest.fixture(scope="module")
def results(home):
    return assure.Results.load(home / "out")


def test_each_failed_reply_has_one_cause(results):
    assert [reply.retrieved for reply in results.responses] == [True, False, False, True, True, True, None]
    causes = [None, None, "not_retrieved", "misused", "misused", "declined", None]
    assert [reply.failure_cause for reply in results.responses] == causes
    assert values(results.tests[0]) == {
        "retrieval_recall": pytest.approx(4 / 6),
        "not_retrieved_share": 0.25,
        "misused_share": 0.5,
        "declined_share": 0.25,
        "right_without_evidence_rate": 0.5,
        "refusal_rate": pytest.approx(1 / 6),
        "unwarranted_refusal_rate": pytest.approx(1 / 6),
    }


def test_the_workbook_gives_each_replys_outcome(home):
    rows = sheets_of((home / "out" / "report.xlsx").read_bytes())["Responses"]
    assert [rows[at]["Retrieval outcome"] for at in (1, 2, 6)] == [
        "Right without the evidence", "Not retrieved", "Undecided",
    ]  # fmt: skip


def test_faithfulness_is_to_the_replys_own_chunks(results):
    assert [[clause.verdict for clause in reply.clauses] for reply in results.responses[:2]] == [
        ["supported"], ["unsupported"],
    ]  # fmt: skip
    assert "faithfulness" in results.responses[6].failures


def test_a_reviewers_verdict_changes_the_cause(results):
    scores = draw_samples(results.data())["retrieval"].population.values()
    missed = next(score for score in scores if score.key.run == 3)
    after = values(with_labels(results, [label(missed, "retrieved", "override")]).tests[0])
    assert (after["not_retrieved_share"], after["misused_share"]) == (0, 0.75)


def test_a_reviewer_is_shown_every_chunk_whole_and_the_experts_answer(home):
    worklist = Worklist.of(AuditFolder(home / "out").load(), "Reviewer 1")
    card = views.card(worklist, next(each for each in worklist.sample.values() if each.key.unit == "retrieval"))
    assert {source["text"] for source in card["evidence"]} >= set(MISS)
    assert (card["reasoning"], card["judge"]) == ("14", None)


def test_with_no_test_of_correctness_the_recall_stands_alone_with_the_reason(tmp_path):
    assert "gives the recall alone" in notices(write(tmp_path, [RETRIEVAL], REPLIES[:2], ITEM))
    metrics = audited(tmp_path, [RETRIEVAL], REPLIES[:2], ITEM).tests[0].metrics
    assert (metrics["retrieval_recall"].value, metrics["misused_share"].value) == (0.5, None)
    assert "nothing says which replies failed" in metrics["misused_share"].reason


def test_the_experts_quote_settles_it_even_across_two_chunks(tmp_path):
    item = ITEM | {"quote": "Our fleet, all told, has fourteen vessels at sea"}
    replies = [(FERRIES, ["We sail daily. Our fleet, all told,", "has fourteen vessels at sea."]), (FERRIES, [])]
    scores = audited(tmp_path, [RETRIEVAL], replies, item).scores
    assert [(score.label, score.judged_by) for score in scores] == [("retrieved", "rules"), ("not_retrieved", "rules")]


def test_a_bare_no_is_never_a_miss_on_chunks_that_deny_it(tmp_path):
    item = {"type": "binary", "question": "Does Birch Foods link pay to climate targets?", "answer": "No"}
    replies = [("No.", ["We do not link pay to climate targets."]), ("No.", MISS)]
    denied, absent = audited(tmp_path, [RETRIEVAL | {"types": ["binary"]}], replies, item).responses
    assert (denied.retrieved is not False, absent.retrieved) == (True, False)


def test_a_question_that_the_document_does_not_answer_needs_nothing(tmp_path):
    results = audited(tmp_path, TESTS[:2], REPLIES[:1], ITEM | {"answer": "unanswerable"})
    assert (results.responses[0].retrieved, values(results.tests[0])["retrieval_recall"]) == (None, None)
