"""The limitations, which follow from the facts of the run. Nobody writes them, so nobody can leave one out."""

from collections.abc import Iterator
from typing import NamedTuple

from assure.core.phrasing import counted, listed
from assure.core.provenance import INPUTS_CHANGED, NOTHING_SCORED
from assure.report import lock_limitations
from assure.report.authorship import EASIER
from assure.results.model import Results
from assure.stats.bounds import FEWEST_DOCUMENTS
from assure.stats.feasibility import feasibility_of
from assure.stats.key_doubts import items_in_doubt


class Limitation(NamedTuple):
    title: str
    text: str


def limitations_of(results: Results, self_signed: bool = False) -> list[Limitation]:
    """Those particular to this audit come first, since the summary page shows the first few."""
    return [
        *_of_the_run(results),
        *map(Limitation._make, lock_limitations.of_loosening(results)),
        *map(Limitation._make, lock_limitations.of_changes(results)),
        *_of_the_key(results),
        *_of_the_drafts(results),
        *_of_the_judge(results),
        *_of_the_size(results),
        *_of_the_sample(results),
        *map(Limitation._make, lock_limitations.of_the_criteria(results)),
        *_of_the_sources(results),
        *_of_the_method(results),
        *_of_the_signature(results, self_signed),
    ]


def _of_the_run(results: Results) -> Iterator[Limitation]:
    titles = {NOTHING_SCORED: "The audit is not finished", INPUTS_CHANGED: "Files have changed since they were scored"}
    for kind, title in titles.items():
        if messages := [notice.message for notice in results.notices if notice.kind == kind]:
            yield Limitation(title, " ".join(messages))


def _of_the_key(results: Results) -> Iterator[Limitation]:
    if doubted := len(items_in_doubt(results.data())):
        yield Limitation(
            f"The answer key is in doubt on {counted(doubted, 'item')}, and the figures follow it",
            "The document seems to give another answer there, and the experts have not settled it. The failures "
            "against those answers count in the figures, and are held back from the findings. Section 8 lists them.",
        )


def _of_the_drafts(results: Results) -> Iterator[Limitation]:
    if waiting := sum(item.awaits_acceptance for item in results.items):
        yield Limitation(
            f"Nobody accepted {counted(waiting, 'item')} that a machine drafted",
            "Replies were marked against them all the same. Where a draft is wrong or unclear, a right reply counts "
            "as wrong.",
        )
    if drafted := sum(item.authorship == "drafted" for item in results.items):
        yield Limitation(
            f"A machine drafted {drafted:,} of {counted(len(results.items), 'question')}, and those tend to be easier",
            f"{EASIER} Section 6 gives the figures for drafted items and for people’s own apart.",
        )


def _of_the_judge(results: Results) -> Iterator[Limitation]:
    if any(metric.provisional for test in results.tests for metric in test.metrics.values()):
        labelled = sum(check.labelled for check in results.review.checks)
        sampled = sum(check.sampled for check in results.review.checks)
        effect = (
            "Figures that rest on unchecked verdicts are marked provisional, and may be wrong beyond their bounds. "
            "A criterion on one is met only with an allowance for the faults that the judge misses, and it may miss "
            "more here. One that is not met may owe that to the judge’s false alarms."
        )
        if labelled:
            progress = f"They have labelled {labelled:,} of a sample of {sampled:,} of its verdicts. "
            title = "People have checked the automatic judge only in part"
            yield Limitation(title, progress * (labelled < sampled) + effect)
        else:
            yield Limitation("No person has checked the automatic judge", effect)
    stated = [
        f"{metric.allowance.miss_rate:.0%} for {test.evaluator}"
        for test in results.tests
        for metric in test.metrics.values()
        if metric.allowance and metric.allowance.source == "plan"
    ]
    if stated:
        yield Limitation(
            "The plan states how many faults the judge misses",
            f"Verdicts allow for the team’s own figure, {listed(dict.fromkeys(stated))}, which nothing here confirms.",
        )
    if plugins := dict.fromkeys(f"{test.evaluator} ({test.plugin})" for _, test in results.plan.tests() if test.plugin):
        yield Limitation(
            "Some scores come from a plug-in",
            f"No error rate measured for assure applies to {listed(plugins)}. Verification recomputes the figures from "
            "its scores, and does not run it again.",
        )
    if results.judge and not results.judge.calibrated:
        yield Limitation(
            "The judge is not calibrated",
            "Its decisions were not fitted for the models that it used here, so error rates measured elsewhere do "
            "not apply to it. Only a review sample on this audit shows how often it errs.",
        )


def _of_the_size(results: Results) -> Iterator[Limitation]:
    out_of_reach = [
        test.declaration.metrics[name].title.lower()
        for _, test in results.plan.tests()
        for name, (fault, _) in feasibility_of(test, results.items, results.plan.basis, True).items()
        if fault == "plan_too_small"
    ]
    if out_of_reach:
        yield Limitation(
            f"The audit is too small for {counted(len(out_of_reach), 'criterion')} to be met",
            f"On so few items, even a faultless system would be inconclusive on {listed(dict.fromkeys(out_of_reach))}. "
            "The workbook’s sheet “Notices” says how many it would take.",
        )


def _of_the_sample(results: Results) -> Iterator[Limitation]:
    if results.plan.basis == "observed":
        yield Limitation(
            "The verdicts hold on the tested items only",
            "They follow the observed values and not the bounds. Other documents may give other verdicts.",
        )
    documents = len({row.document for test in results.tests for row in test.by_document})
    if any(metric.clustered_by == "item" for test in results.tests for metric in test.metrics.values()):
        few = f"Only {counted(documents, 'document')} {'was' if documents == 1 else 'were'} tested"
        yield Limitation(
            few if documents < FEWEST_DOCUMENTS else "Some figures rest on few documents",
            f"With fewer than {FEWEST_DOCUMENTS} documents behind a figure, its bounds hold for those documents "
            "only, and say nothing of others.",
        )
    missing = sum(gap.status != "excluded" for gap in results.gaps)
    unscored = sum(counts.unscored for test in results.tests for counts in (test.counts, test.variant_counts) if counts)
    parts = sum(test.counts.unscored_findings for test in results.tests)
    missing += sum(talk.outcome == "missing" for talk in results.conversations)
    if missing or unscored or parts:
        facts = [
            f"{counted(missing, 'planned run')} had no reply" * bool(missing),
            f"{counted(unscored, 'run')} went unscored, counting each test apart" * bool(unscored),
            f"{counted(parts, 'verdict')} on replies or their parts, such as clauses, stayed undecided" * bool(parts),
        ]
        yield Limitation(
            "Some of the planned work has no result",
            f"{'; '.join(filter(None, facts))}. These are left out of the values. A criterion is met or not met "
            "only if that holds whether they were all good or all bad.",
        )
    excluded = sum(gap.status == "excluded" for gap in results.gaps) + sum(t.excluded for t in results.conversations)
    if excluded:
        yield Limitation(
            "Some runs were excluded",
            f"The plan leaves out {counted(excluded, 'run')}, for the reasons under “Work done”.",
        )


def _of_the_sources(results: Results) -> Iterator[Limitation]:
    if log := results.plan.imported_from:
        origin = f"It is {log.file}, from {log.tool}, with the SHA-256 {log.sha256}. Its scores were not used."
        yield Limitation("The questions and replies come from another tool’s log", " ".join([origin, *log.limitations]))
    if blank := [document for document in results.documents if document.pages_without_text]:
        pages = sum(len(document.pages_without_text) for document in blank)
        places = [f"{d.file.rpartition('/')[2]} ({_pages(d.pages_without_text)})" for d in blank]
        yield Limitation(
            f"{counted(pages, 'page')} of the sources {'has' if pages == 1 else 'have'} no text",
            f"See {listed(places, 5)}. A statement that rests on such a page may be counted as unsupported.",
        )
    if scans := [document for document in results.documents if document.ocr_pages]:
        pages = sum(len(document.ocr_pages) for document in scans)
        places = [f"{d.file.rpartition('/')[2]} ({_pages(d.ocr_pages)})" for d in scans]
        yield Limitation(
            f"{counted(pages, 'page')} of the sources {'was' if pages == 1 else 'were'} read by OCR",
            f"See {listed(places, 5)}. The reader, {scans[0].ocr_engine}, can misread a word or a "
            "figure. A statement whose fault rests on a figure that it was unsure of is unscored.",
        )
    validated = sum(bool(item.validated_by) for item in results.items)
    if validated < len(results.items):
        yield Limitation(
            "The ground truth was not validated in full",
            f"A validator is named for {validated:,} of {counted(len(results.items), 'item')}. An error in the answer "
            "key counts against the system, or in its favour.",
        )


def _pages(numbers: list[int]) -> str:
    return f"{'page' if len(numbers) == 1 else 'pages'} {listed(numbers, 8)}"


def _of_the_method(results: Results) -> Iterator[Limitation]:
    yield Limitation(
        "The questions stand in for real use",
        "They are the plan’s own prompts. The bounds speak of these questions, and not of others that users may ask.",
    )
    yield Limitation(
        "The ground truth does not come from production",
        "It is the team’s answer key, and is taken as right. It is no record of how real users fared.",
    )
    unstated = [part for part, difference in results.plan.sandbox if difference is None]
    yield Limitation(
        "The results are of a sandbox",
        "They describe the copy that was tested, at the time of the test, and say nothing of production."
        + (f" The plan does not say whether its {listed(unstated)} differ." if unstated else ""),
    )
    if not results.plan.imported_from and (
        pasted := sum(results.plan.target is None or reply.latency_seconds is None for reply in results.responses)
    ):
        yield Limitation(
            "Replies were captured by hand",
            f"{pasted:,} of {counted(len(results.responses), 'reply')} came from the testers’ sheets. Nothing here "
            "shows that they were copied in full, or that each run began a new conversation.",
        )
    if untested := [name.replace("_", " ") for name, risk in results.plan.risks.items() if risk.not_tested]:
        yield Limitation("Some risks were not tested", f"No result here speaks of {listed(untested, 8)}.")


def _of_the_signature(results: Results, self_signed: bool) -> Iterator[Limitation]:
    if not results.notes.conclusion:
        yield Limitation(
            "No person has written a conclusion", "The report holds measurements and drafted findings only."
        )
    if self_signed:
        yield Limitation(
            "The first signer’s certificate is self-signed",
            "No authority vouches for the name on it. It identifies the signer only to a reader who has received "
            "the certificate from them by another route.",
        )
    yield Limitation(
        "A signature covers the file, not the events",
        "It shows that nothing has changed since signing. It does not show that the replies came from the system.",
    )
