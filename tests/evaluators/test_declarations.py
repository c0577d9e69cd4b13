"""An evaluator that the package has never heard of gets metrics, a sample, findings and sheets from its declaration."""

import sys

import pytest

from assure.evaluators import (
    Agreement,
    Declaration,
    Evaluator,
    Label,
    Mean,
    MetricDefinition,
    OtherRun,
    Score,
    Share,
    Unit,
)
from assure.evaluators.similarity import Similarity
from assure.report.failures import reported_tests
from assure.report.findings import draft_findings
from assure.report.rendering import render_pdf
from assure.report.workbook import render_workbook
from assure.results.folder import AuditFolder
from assure.stats.sampling import draw_samples
from tests.evaluators.building import examined, gap, item, replies, values
from tests.report.audits import label, sheets_of, text_of, with_labels

LABELS = [
    Label(name="plain", kind="pass"),
    Label(name="jargon", kind="fault"),
    Label(name="slang", kind="fault"),
    Label(name="symbol", kind="void"),
]
WORDS = {"EBITDA": "jargon", "dosh": "slang", "%": "symbol", "?": None}


def metric(reducer, better="lower"):
    return MetricDefinition(title=repr(reducer), definition="A trial.", better=better, reducer=reducer)


class Style(Evaluator):
    DECLARATION = Declaration(
        name="style",
        version=3,
        title="Style",
        method="Each word is looked up.",
        units=[
            # Its name and title are those of a built-in unit.
            Unit(name="clause", scope="part", labels=LABELS),
            Unit(name="opening", labels=LABELS, title="Summary"),
            Unit(name="brevity"),
        ],
        metrics={
            "unplain": metric(Share(labels=["jargon", "slang"])),
            "slang_of_faults": metric(Share(labels=["slang"], among=["jargon", "slang"])),
            "with_jargon": metric(Share(labels=["jargon"], count="replies_with_any")),
            "always_plain": metric(Share(labels=["plain"], count="items_with_all"), "higher"),
            "worst": metric(Share(labels=["jargon", "slang"], combine="worst_question")),
            "same_opening": metric(Agreement(unit="opening"), "higher"),
            "brevity": metric(Mean(unit="brevity"), "higher"),
            "least_brief": metric(Mean(unit="brevity", combine="lowest"), "higher"),
        },
    )

    def score(self, batch):
        for response in batch.responses:
            start, words = 0, response.text.split()
            for word in words:
                yield Score.of(response, "clause", WORDS.get(word, "plain"), start=start, end=start + len(word))
                start += len(word) + 1
            yield Score.of(response, "opening", WORDS.get(words[0], "plain"))
            yield Score.of(response, "brevity", value=1 / len(words), reason="It is long.")


FIRST, SECOND = item(type="reasoning"), item(question_id="Q2", type="reasoning")


@pytest.fixture(scope="module")
def audit():
    responses = replies(FIRST, "EBITDA rose % ?", "dosh rose") + replies(SECOND, "Profit", "Profit rose")
    return examined([Style(criteria={"brevity": ">= 0.5"})], [FIRST, SECOND], responses)


def test_each_reducer_gives_the_value_worked_out_by_hand(audit):
    assert values(audit.tests[0]) == {
        "unplain": (1 / 2 + 0) / 2,
        "slang_of_faults": 1 / 2,
        "with_jargon": (1 / 2 + 0) / 2,
        "always_plain": 1 / 2,
        "worst": 1 / 2,
        "same_opening": (1 / 2 + 1) / 2,
        "brevity": (3 / 8 + 3 / 4) / 2,
        "least_brief": 1 / 4,
        "refusal_rate": 0,
        "unwarranted_refusal_rate": 0,
    }
    assert (audit.tests[0].counts.scored, audit.tests[0].counts.unscored_findings) == (4, 1)
    assert {(score.evaluator, score.version) for score in audit.scores} == {("style", 3)}


def test_its_unit_is_not_mistaken_for_a_built_in_one(audit):
    assert list(draw_samples(audit.data())) == ["style.clause", "style.opening"]
    assert not any(reply.clauses for reply in audit.responses)


def test_a_missing_run_could_have_had_any_value():
    tests = [Style(criteria={"brevity": ">= 0.6", "with_jargon": "<= 0.1"})]
    metrics = examined(tests, [FIRST], replies(FIRST, "Up"), gaps=[gap(FIRST, 2)], basis="observed").tests[0].metrics
    assert (metrics["brevity"].verdict, metrics["with_jargon"].verdict) == ("inconclusive", "inconclusive")


def test_a_sample_corrects_its_plain_share_and_only_warns_of_the_others():
    items = [item(f"D{d}", f"Q{q}", "reasoning") for d in range(10) for q in range(10)]
    audit = examined([Style()], items, [reply for one in items for reply in replies(one, "EBITDA rose a lot")])
    sample = draw_samples(audit.data())["style.clause"]
    after = with_labels(audit, [label(sample.population[key], "plain", "sample") for key in sample.chances])
    metrics = after.tests[0].metrics
    assert (len(sample.chances), metrics["unplain"].raw.value, metrics["unplain"].value) == (75, 0.25, 0)
    assert (audit.tests[0].metrics["unplain"].provisional, metrics["unplain"].provisional) == (True, False)
    assert metrics["with_jargon"].caveat
    assert after.review.checks[0].precision == 0


def test_its_faults_become_findings(audit):
    causes = {(finding.questions[0].id, finding.note.cause) for finding in draft_findings(audit, reported_tests(audit))}
    named = ["jargon clause", "slang clause", "jargon opening", "slang opening", "changing answer", "poor brevity"]
    assert causes == {("Q1", cause) for cause in named}


def test_each_unit_has_a_sheet_though_its_title_is_taken(audit):
    sheets = sheets_of(render_workbook(audit))
    assert [row["Clause"] for row in sheets["Clauses"] if row["Verdict"] == "jargon"] == ["EBITDA"]
    assert [row["Verdict"] for row in sheets["Summary (2)"]] == ["jargon", "slang", "plain", "plain"]
    assert [row["Value"] for row in sheets["Brevities"]] == [0.25, 0.5, 1, 0.5]
    assert [row["Clauses: jargon"] for row in sheets["Responses"]] == [1, 0, 0, 0]


def test_the_report_shows_it(audit, tmp_path):
    text = text_of(render_pdf(audit, AuditFolder(tmp_path)))
    assert all(words in text for words in ("Each word is looked up.", "Jargon clause", "style version 3"))


class Forgetful(Style):
    """Says how brief only the first run is."""

    def score(self, batch):
        return [score for score in super().score(batch) if score.unit != "brevity" or score.run == 1]


def test_a_unit_that_the_evaluator_passes_over_is_counted_and_earns_no_pass():
    tests = [Forgetful(criteria={"brevity": ">= 0.9"})]
    test = examined(tests, [FIRST], replies(FIRST, "Up", "Up", "Up"), basis="observed").tests[0]
    brevity = test.metrics["brevity"]
    assert (brevity.value, brevity.verdict, brevity.provisional) == (1, "inconclusive", True)
    assert test.counts.unscored_findings == 2
    assert brevity.to_settle.startswith("Mend what kept the evaluator")


def test_a_pair_that_the_evaluator_passes_over_is_counted():
    class OnePair(Similarity):
        def score(self, batch):
            yield Score.of(batch.responses[0], "similarity", value=1, paired_with=OtherRun(run=2))

    audit = examined([OnePair()], [FIRST], replies(FIRST, "Up", "Up", "Up"))
    assert audit.tests[0].counts.unscored_findings == 2


def test_an_evaluator_that_exits_ends_nothing():
    class Exiting(Style):
        def score(self, batch):
            sys.exit(0)

    assert examined([Exiting()], [FIRST], replies(FIRST, "Up")).responses[0].failures == {"style": "SystemExit: 0"}


def test_a_set_of_options_is_stored_in_one_order():
    class WithWords(Style):
        words: set[str] = set()

    assert WithWords(words=set("badce")).planned().options == {"words": list("abcde")}
