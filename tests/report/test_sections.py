"""What the PDF says once, and what it leaves out. These read the filled template, since no layout is in question."""

import re

from assure.core.provenance import Notice
from assure.report.content import ALLOWANCES, build_content
from assure.report.limitations import limitations_of
from assure.report.templating import fill
from assure.results.folder import AuditFolder
from tests.report.audits import TESTS, seeded
from tests.report.exhibits import audit_of, fault, reviewed


def words_of(results, tmp_path):
    html = fill(build_content(results, AuditFolder(tmp_path), ALLOWANCES[0]), None).partition("<body")[2]
    return " ".join(re.sub(r"<[^>]*>|&ensp;", " ", html).split())


def test_notices_of_one_kind_are_printed_once_with_their_count_and_places(tmp_path):
    results = seeded(1, 2)
    results.notices = [Notice(kind="repeated", message="A reply is repeated.", place=f"D{row}") for row in range(2, 9)]
    results.notices.append(Notice(kind="cut", message="A reply is cut short."))
    words = words_of(results, tmp_path)
    assert words.count("A reply is repeated.") == 1
    assert "(D2) There are 6 more like it: D3, D4, D5 and 3 more." in words
    assert "A reply is cut short." in words


def test_criteria_that_the_audit_is_too_small_to_meet_make_one_limitation():
    title, text = next(each for each in limitations_of(seeded(1, 2)) if "too small" in each.title)
    assert re.fullmatch(r"The audit is too small for \d criteria to be met", title)
    assert "accuracy, hallucination rate" in text
    assert not [each for each in limitations_of(seeded(1, 2, basis="observed")) if "too small" in each.title]


def test_an_appendix_with_nothing_to_say_is_left_out_and_the_next_takes_its_letter(tmp_path):
    without = words_of(seeded(1, 2), tmp_path)
    assert "Framework references" not in without
    assert without.count("A Methods") == 2
    assert words_of(seeded(1, 2, frameworks=["eu_ai_act"]), tmp_path).count("B Methods") == 2


def test_what_the_plan_leaves_out_is_said_in_one_line(tmp_path):
    words = words_of(seeded(1, 2, sandbox={"model": "The same", "corpus": "Public files"}), tmp_path)
    assert "Corpus Public files The plan does not state the prompt, temperature, retriever and guardrails." in words


def test_the_glossary_has_only_the_terms_that_the_report_needs(tmp_path):
    closed = seeded(1, 2, risks={"accuracy": {"impact": "high", "tests": TESTS[:1]}})
    assert "A part of a reply that makes one statement." not in words_of(closed, tmp_path)
    assert "A part of a reply that makes one statement." in words_of(seeded(1, 2), tmp_path)


def test_it_uses_no_word_of_the_trade(tmp_path):
    assert not re.findall(r"cosine|embedding|entailment|›", words_of(seeded(), tmp_path), re.IGNORECASE)


def test_the_summary_keeps_a_conclusion_whole_before_it_lists_more_findings(tmp_path):
    results, paragraph = seeded(), "It answered most questions, and failed on those that matter. " * 6
    short = build_content(results, AuditFolder(tmp_path), ALLOWANCES[0])["summary"]
    results.notes.conclusion = "\n\n".join([paragraph] * 3)
    long = build_content(results, AuditFolder(tmp_path), ALLOWANCES[0])["summary"]
    assert (len(short.findings), len(long.findings)) == (5, 4)
    assert (long.conclusion, long.conclusion_is_cut) == ([paragraph] * 3, False)


def test_a_conclusion_too_long_for_the_summary_is_cut_after_a_paragraph_and_says_so(tmp_path):
    results = seeded()
    results.notes.conclusion = "It is not ready.\n" + "Here is why. " * 300
    summary = words_of(results, tmp_path).partition("Main findings")[0]
    assert "It is not ready. This is only its opening. Read the whole in section 10." in summary


def test_the_summary_says_whether_a_person_confirmed_each_finding(tmp_path):
    results = audit_of(*(fault(f"The fleet has {n} ships.", "The fleet has 40 ships.") for n in (12, 14)))
    assert "None confirmed by a person." in words_of(results, tmp_path)
    assert "Partly confirmed by a person." in words_of(reviewed(results, 1, "contradicted"), tmp_path)


def test_it_names_no_command_but_the_one_that_verifies(tmp_path):
    assert set(re.findall(r"assure ([a-z]+)", words_of(seeded(), tmp_path))) == {"verify"}
