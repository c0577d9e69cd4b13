import pytest
from weasyprint import HTML

import assure
from tests.evaluators.building import values
from tests.evaluators.cited import BOARD, CHUNKS, DEPOTS, FERRIES, audited, notices, write
from tests.report.audits import sheets_of, text_of

TEST = {"evaluator": "citations"}


def citing(claim, mark):
    return f"{claim[:-1]} {mark}."


def verdicts(results):
    return [[citation.verdict for citation in reply.citations] for reply in results.responses]


@pytest.mark.pdf
def test_each_mark_is_judged_against_its_own_chunk_and_reported(tmp_path):
    replies = [f"{citing(FERRIES, '[1]')} {citing(BOARD, '[2]')}", f"{citing(DEPOTS, '[7]')} {BOARD}", BOARD]
    results = audited(tmp_path, [TEST], replies)
    assert verdicts(results) == [["supports", "does_not_support"], ["not_found"], []]
    assert [(found.chunk, found.quote) for found in results.responses[0].citations[1].elsewhere] == [("chunk 3", BOARD)]
    assert values(results.tests[0]) == {
        "citation_precision": 0.25,
        "cited_claim_rate": 0.5,
        "broken_citation_rate": 0.5,
        "refusal_rate": 0,
        "unwarranted_refusal_rate": 0,
    }
    assert f"Where the claim stands {BOARD} Chunk 3" in text_of((tmp_path / "out" / "report.pdf").read_bytes())
    sheets = sheets_of((tmp_path / "out" / "report.xlsx").read_bytes())
    assert [row["Text"] for row in sheets["Contexts"]] == CHUNKS
    assert sheets["Citations"][1]["Where the claim stands"] == f"Chunk 3: {BOARD}"


def test_marks_may_back_a_claim_together_but_none_rides_along(tmp_path):
    both = "The company runs 14 ferries and has nine directors on its board."
    results = audited(tmp_path, [TEST], [citing(both, "[1, 3]"), citing(FERRIES, "[1][2]")])
    assert verdicts(results) == [["supports", "supports"], ["supports", "does_not_support"]]


def test_saying_that_the_source_is_silent_needs_no_citation(tmp_path):
    reply = f"{citing(FERRIES, '[1]')} The report does not disclose their age."
    assert values(audited(tmp_path, [TEST], [reply]).tests[0])["cited_claim_rate"] == 1


def test_a_wrong_figure_is_not_backed_by_the_chunk_on_its_subject(tmp_path):
    reply = "Revenue was $48 million in 2023 [1].", ["Revenue was $84 million in 2023."]
    assert verdicts(audited(tmp_path, [TEST], [reply])) == [["does_not_support"]]


def test_a_chunk_may_call_the_company_we_but_not_by_another_name(tmp_path):
    claim, item = "Birch Foods buys wind power [1].", {"question": "How does Birch Foods cut its emissions?"}
    replies = [
        (claim, [text]) for text in ("We buy wind power.", "Cedar Mills buys wind power.", "We buy no wind power.")
    ]
    results = audited(tmp_path, [TEST, {"evaluator": "faithfulness", "against": "contexts"}], replies, item)
    assert verdicts(results) == [["supports"]] + [["does_not_support"]] * 2
    assert [reply.clauses[0].verdict == "supported" for reply in results.responses] == [True, False, False]


def test_numbering_from_zero_is_left_unscored_until_the_plan_settles_it(tmp_path):
    replies = [f"{citing(FERRIES, '[0]')} {citing(DEPOTS, '[1]')}"]
    assert "`first_number: 0`" in notices(write(tmp_path, [TEST], replies))
    assert verdicts(audited(tmp_path, [TEST], replies)) == [["unscored"] * 2]
    assert verdicts(audited(tmp_path, [TEST | {"first_number": 0}], replies)) == [["supports"] * 2]


def test_marks_may_number_the_sources(tmp_path):
    chunks = [{"text": text, "source": name} for text, name in zip(CHUNKS, ["a.pdf", "a.pdf", "b.pdf"], strict=True)]
    replies = [(f"{citing(DEPOTS, '[1]')} {citing(BOARD, '[2]')}", chunks)]
    assert "`numbering: sources`" in notices(write(tmp_path, [TEST], replies))
    assert verdicts(audited(tmp_path, [TEST | {"numbering": "sources"}], replies)) == [["supports"] * 2]


def test_pages_are_checked_in_the_document_with_no_contexts(tmp_path):
    HTML(string="".join(f"<p style='break-after: page'>{text}" for text in CHUNKS)).write_pdf(tmp_path / "Alder.pdf")
    marks = ["(p. 3)", "(pp. 2-3)", "[report](Alder.pdf#page=3)", "(p. 1)", "(p. 40)", "(Birch.pdf, p. 3)"]
    results = audited(tmp_path, [TEST], [(citing(BOARD, mark), None) for mark in marks], documents="Alder.pdf")
    assert verdicts(results) == [["supports"]] * 3 + [["does_not_support"]] + [["not_found"]] * 2
    assert results.responses[3].citations[0].elsewhere[0].page == 3


def test_check_says_so_where_there_is_nothing_to_check_against(tmp_path):
    with pytest.raises(assure.InputError, match="no reply has any contexts"):
        assure.check(write(tmp_path, [TEST], [(citing(BOARD, "[3]"), None)]))
    replies = [citing(BOARD, "[3]"), (citing(BOARD, "[3]"), None)]
    assert "no contexts for 1 reply" in notices(write(tmp_path, [TEST], replies))
    assert verdicts(audited(tmp_path, [TEST], replies)) == [["supports"], ["unscored"]]
