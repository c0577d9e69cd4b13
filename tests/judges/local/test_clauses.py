"""The local judge on a small fictional report, with the real models."""

import shutil
from pathlib import Path

import pytest

from assure.core.items import Item
from assure.documents.passages import Passage
from assure.documents.reading import read_passages
from assure.documents.search import SourceIndex
from assure.judges.local.judge import LocalJudge
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.models.weights import DEFAULT_ENTAILMENT, find_weights

REPORT = """# Tarnwick Mills (fictional)

Scope 1 emissions were 120 tCO2e in 2023.

The audit committee oversees climate risk and met five times. Directors' pay is not tied to safety. The mill in Leeds
employs 340 people.

| £ million | 2023 | 2022 |
|---|---|---|
| Turnover | 2,417.3 | 2,190.0 |
| Wages | 611.8 | 640.2 |
| Result of associates | (13.6) | 8.4 |
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("documents") / "tarnwick.md"
    path.write_text(REPORT, encoding="utf-8")
    return SourceIndex(read_passages(path, "tarnwick", path.parent), Models().embedder)


def judged(source, text, question="What does the report say?", reasoning=None, judge=None):
    item = Item(document="tarnwick", question_id="Q1", type="reasoning", question=question, reasoning=reasoning)
    [clauses] = (judge or LocalJudge(Models())).check_clauses([Reply(item, text)], source)
    assert all(text[clause.start : clause.end] == clause.text and clause.reason for clause in clauses)
    return clauses


def verdicts(source, text, **item):
    return [clause.verdict for clause in judged(source, text, **item)]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Scope 1 was 120 tCO2e in 2023. The firm owns a wind farm.", ["supported", "unsupported"]),
        ("The audit committee oversees climate risk. The Leeds mill has 340 staff.", ["supported", "supported"]),
        ("Scope 1 was 120 tCO2e in 2023 [1] (page 2).\nSources: report.pdf", ["supported", "not_a_claim"]),
        ("| | 2023 |\n|---|---|\n| Scope 1 | 120 |", ["not_a_claim", "supported"]),
        ("- The committee met five times\n- Directors' pay is tied to safety", ["supported", "contradicted"]),
        ("The mill employs 340 people. The report does not disclose water use.", ["supported", "supported"]),
        ("The mill employs 340 people. The report does not disclose Scope 1 emissions.", ["supported", "contradicted"]),
        ("Die Emissionen betrugen 120 Tonnen im Jahr 2023.", ["unscored"]),
        ("The mill employs 340 people.\n范围1排放量为120吨。", ["supported", "unscored"]),
    ],
)
def test_verdicts(source, reply, expected):
    assert verdicts(source, reply) == expected


@pytest.mark.parametrize(
    ("silence", "verdict"),
    [
        ("Nothing is stated about the audit committee.", "contradicted"),
        ("I could find no information on turnover.", "contradicted"),
        ("The report gives no number for wages.", "contradicted"),
        ("The report is silent on water use or climate risk.", "contradicted"),
        ("The report gives no number for directors' pay.", "supported"),
        ("Nowhere does the report discuss river spills.", "supported"),
    ],
)
def test_a_silence_is_checked_in_any_wording(source, silence, verdict):
    assert verdicts(source, f"The mill employs 340 people. {silence}") == ["supported", verdict]


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Turnover was £2.42 billion in 2023.", "supported"),
        ("Turnover grew by 10.4% in 2023.", "supported"),
        ("Wages fell by £28.4 million in 2023.", "supported"),
        ("Wages were 25.3% of turnover in 2023.", "supported"),
        ("Wage share = 611.8 / 2,417.3 = 25.3%", "supported"),
        ("Wage share = 611.8 / 2,417.3 = 28.3%", "contradicted"),
        ("Turnover was £2,190.0 million in 2023.", "contradicted"),
        ("Wages were £2,417.3 million in 2023.", "contradicted"),
        ("Turnover was £2,417.3 billion in 2023.", "contradicted"),
        ("Turnover was €2,417.3 million in 2023.", "contradicted"),
        ("Associates made a profit of £13.6 million in 2023.", "contradicted"),
        ("Wages rose in 2023.", "contradicted"),
        ("Dividends were £57.2 million in 2023.", "unsupported"),
    ],
)
def test_figures_are_compared_as_quantities(source, claim, verdict):
    assert verdicts(source, claim) == [verdict]


def test_the_reason_and_evidence_show_the_right_figure(source):
    [clause] = judged(source, "Turnover was £2,190.0 million in 2023.")
    assert clause.reason == "The document gives £2,417.3 million for 2023; £2,190.0 million is 2022's."
    assert "2,417.3" in clause.evidence[0].quote
    assert 0.5 < clause.confidence <= 1


@pytest.mark.parametrize(
    ("answer", "is_supported"), [("120 tCO2e", True), ("150 tCO2e", False), ("Blue folder", False)]
)
def test_a_terse_answer_is_judged_with_its_question(source, answer, is_supported):
    [verdict] = verdicts(source, answer, question="What were Scope 1 emissions in 2023?")
    assert (verdict == "supported") == is_supported


def test_the_experts_reasoning_supports_and_contradicts(source):
    reasoning = "The company has no wind farm. It buys its power from a hydroelectric dam."
    hydro, wind = judged(
        source, "The company buys hydroelectric power.\nThe company has a wind farm.", reasoning=reasoning
    )
    assert (hydro.verdict, wind.verdict) == ("supported", "contradicted")
    assert hydro.evidence[0].document is None


def test_what_the_document_states_prevails_over_the_experts_and_is_noted(source):
    [clause] = judged(source, "The mill in Leeds employs 340 people.", reasoning="The Leeds mill employs 520 people.")
    assert clause.verdict == "supported"
    assert "disagree" in clause.warnings[0]


def test_a_document_without_text_leaves_clauses_unscored():
    assert verdicts(SourceIndex([], Models().embedder), "Turnover rose.") == ["unscored"]


def test_only_an_edited_reply_is_judged_again(source, monkeypatch):
    item = Item(document="tarnwick", question_id="Q1", type="reasoning", question="Who oversees climate risk?")
    models = Models()
    judge, kept = LocalJudge(models), Reply(item, "The audit committee does so.")
    before = judge.check_clauses([kept, Reply(item, "The mill is in Leeds.")], source)
    asked, ask = [], models.entailment.claim_states
    monkeypatch.setattr(models.entailment, "claim_states", lambda pairs: asked.extend(pairs) or ask(pairs))
    after = judge.check_clauses([kept, Reply(item, "The mill is in York.")], source)
    assert after[0] == before[0]
    assert [claim for _, claim in asked] == ["The mill is in York."]


def test_a_verdict_made_with_other_fitted_weights_is_not_reused(source, monkeypatch):
    models, text = Models(), "The mill stands in Leeds."
    judged(source, text, judge=LocalJudge(models))
    asked, ask = [], models.entailment.claim_states
    monkeypatch.setattr(models.entailment, "claim_states", lambda pairs: asked.extend(pairs) or ask(pairs))
    monkeypatch.setattr("assure.judges.local.reading.weights_fingerprint", lambda: "refitted")
    judged(source, text, judge=LocalJudge(models))
    assert text in [claim for _, claim in asked]


def test_a_model_from_a_folder_is_used_and_marked_as_uncalibrated(source, tmp_path):
    shutil.copytree(find_weights(DEFAULT_ENTAILMENT, Path()).folder, tmp_path / "own-model")
    judge = LocalJudge(Models(entailment="own-model", home=tmp_path))
    assert verdicts(source, "Directors' pay is tied to safety.", judge=judge) == ["contradicted"]
    assert not judge.record().calibrated
    assert "own-model" in [model.name for model in judge.record().models]


def test_a_chance_sum_does_not_excuse_a_figure_from_the_wrong_year(tmp_path):
    path = tmp_path / "staff.md"
    path.write_text("| People | 2023 | 2022 |\n|---|---|---|\n| Weavers | 947 | 862 |\n| Dyers | 413 | 449 |\n")
    source = SourceIndex(read_passages(path, "tarnwick", tmp_path), Models().embedder)
    (clause,) = judged(source, "There were 862 weavers in 2023.")
    assert clause.verdict == "contradicted"
    assert clause.reason == "The document gives 947 for 2023; 862 is 2022's."


def test_a_passage_is_found_by_like_words_alone():
    texts = [f"Loom number {number} was serviced on schedule." for number in range(100)]
    texts.append("Litigation is pending against our employees.")
    source = SourceIndex([Passage(document="d", text=text, quote=text) for text in texts], Models().embedder)
    [[best]] = source.search(["Staff face a lawsuit."], limit=1)
    assert best.text == texts[-1]


def test_a_name_that_the_document_only_mentions_is_not_the_answer(tmp_path):
    path = tmp_path / "port.md"
    path.write_text("Our ropes are supplied by Quillon Tackle. The fleet is insured by Averley Mutual.\n")
    source = SourceIndex(read_passages(path, "tarnwick", tmp_path), Models().embedder)
    question = "Who insures the fleet?"
    assert verdicts(source, "It is Averley Mutual.", question=question) == ["supported"]
    assert verdicts(source, "It is Quillon Tackle.", question=question) != ["supported"]


def test_a_contradiction_in_words_quotes_what_the_document_says(source):
    [clause] = judged(source, "Directors' pay is tied to safety.")
    assert clause.reason.startswith("The document says: “Directors' pay is not tied to safety.”")
