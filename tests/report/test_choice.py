import pytest

from assure.report.exhibits.choice import exhibits_by_test
from assure.report.exhibits.clarity import support_for
from assure.report.failures import reported_tests
from assure.report.quoted import quoted_failures
from assure.stats.sampling import reviewable_scores
from tests.report.audits import label, seeded, with_labels
from tests.report.exhibits import audit_of, fault, reviewed

CLAIM, SOURCE = "The fleet has 45 vessels.", "The fleet has 41 vessels."


def chosen(results, at_most=3):
    return [failure for some in exhibits_by_test(reported_tests(results), at_most).values() for failure in some]


def runs(results, at_most=3):
    return [failure.run.run for failure in chosen(results, at_most)]


def test_a_confirmed_fault_comes_first_and_then_the_surest():
    results = audit_of(*(fault(CLAIM, SOURCE, confidence=sure) for sure in (0.6, 0.7, 0.9, 0.8)))
    assert runs(results) == [3, 4, 2]
    assert runs(reviewed(results, 1, "contradicted")) == [1, 3, 4]
    assert runs(reviewed(results, 3, "supported")) == [4, 2, 1]


@pytest.mark.parametrize(
    "words",
    [
        "| Scope 1 | 94,700 | 86,200 |",
        "Scope 1 emissions 94,700 86,200 88,900",
        "Item 5 Market 16 Item 6 Selected data 17 Item 7 Analysis 19 Item 8 Statements",
        "(1) Excludes vessels on charter.",
        "[2] Annual report of the company, page 4.",
        "Source: the annual report of the company.",
        "### Emissions of the fleet",
        "**Emissions of the fleet**",
        "The fleet has these vessels:",
        "and two tankers",
        "22.7",
    ],
)
def test_a_claim_that_does_not_read_on_its_own_is_not_exhibited_however_sure(words):
    assert runs(audit_of(fault(words, SOURCE, confidence=1), fault(CLAIM, SOURCE, confidence=0.5))) == [2]


@pytest.mark.parametrize(
    ("words", "judged_as"),
    [
        ("22.7", "Scope 2 was 22.7 Mt in 2022."),
        ("**Fleet:** 45 vessels in all", None),
        ("*Harbour* has 45 vessels.", None),
        ("Sales were 5, 6, 7 and 8 million in 2021, 2022, 2023 and 2024.", None),
        ("iPhone sales rose.", None),
        ("该公司在去年拥有四十五艘船舶。", None),
    ],
)
def test_a_claim_that_reads_on_its_own_is_exhibited(words, judged_as):
    assert runs(audit_of(fault(words, SOURCE, judged_as=judged_as))) == [1]


def test_a_fragment_that_a_person_confirmed_is_exhibited_when_there_is_no_other_fault():
    results = audit_of(fault("45 vessels", SOURCE))
    assert (runs(results), runs(reviewed(results, 1, "contradicted"))) == ([], [1])


def test_a_fault_that_the_judge_missed_is_exhibited_however_many_of_its_own_were_confirmed():
    sure = [fault(CLAIM, SOURCE, confidence=1, reason=f"The document says: “{SOURCE}”")] * 4
    results = audit_of(*sure, fault("The board met often.", label="supported"))
    for run in range(1, 6):
        results = reviewed(results, run, "contradicted")
    assert 5 in runs(results)


def test_evidence_that_bears_on_the_claim_outweighs_a_slightly_surer_verdict():
    results = audit_of(fault(CLAIM, "The board met twice.", confidence=0.95), fault(CLAIM, SOURCE, confidence=0.85))
    assert runs(results, 1) == [2]


@pytest.mark.parametrize(
    "beside_the_point",
    [
        "Vessels of the Fleet",
        "Table 45 – The fleet’s vessels",
        "1. The fleet excludes 12 vessels.",
        "The fleet has modern vessels.",
        "The board met.",
    ],
)
def test_the_passage_shown_is_the_one_that_bears_on_the_claim(beside_the_point):
    [failure] = chosen(audit_of(fault(CLAIM, beside_the_point, SOURCE, reason="The reply has “45”.")))
    assert [each.quote for each in support_for(failure).passages] == [SOURCE]


def test_exhibits_vary_over_causes_and_documents():
    years = [fault(CLAIM, SOURCE, confidence=0.9, cause="wrong year")] * 3
    others = fault(CLAIM, SOURCE, cause="wrong subject"), fault(CLAIM, SOURCE, document="Quay", cause="wrong year")
    assert runs(audit_of(*years, *others), 2) == [1, 4]
    assert runs(audit_of(*years, fault(CLAIM, SOURCE, document="Quay", confidence=0.88, cause="wrong year")), 2) == [
        1,
        4,
    ]


def test_a_failure_is_exhibited_once_though_two_runs_repeat_it_and_two_tests_find_it():
    claims = CLAIM, "Its fleet has 45 vessels now.", "The board met nine times."
    assert sorted(runs(audit_of(*(fault(claim, SOURCE, question="Q1") for claim in claims), risks=2))) == [1, 3]


def test_confirming_what_the_report_quotes_keeps_it_there_and_brings_in_nothing():
    results = seeded(4, 4)
    scores = reviewable_scores(results.data())

    def names(failures):
        return {(f.cause, f.run.run_key, f.detail) for f in failures}

    quoted = quoted_failures(results)
    confirmable = [f for f in quoted if f.scores and f.unit.scope == "part"]
    assert len(confirmable) >= 6
    for failure in reversed(confirmable):
        results = with_labels(results, [label(scores[each.key], each.label, "override") for each in failure.scores])
        assert names([failure]) <= names(quoted_failures(results)) <= names(quoted)


def test_a_shortened_report_exhibits_only_what_the_full_one_does():
    results = seeded(3, 4)
    full = [(f.cause, f.run.run_key) for f in quoted_failures(results)]
    assert all((f.cause, f.run.run_key) in full for at_most in (1, 2) for f in chosen(results, at_most))
