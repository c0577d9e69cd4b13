"""The sheets of replies, and of what was found in them. Reviewers' overrides stand in place, beside the judge's own."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from assure.core.items import Item, ItemKey
from assure.core.responses import Clause, Response
from assure.evaluators.replies import ReplyEvaluator
from assure.report import wording
from assure.report.failures import Covered, identity
from assure.report.findings import Finding
from assure.report.workbook.cells import ITEM, RUN, SOURCE, flag, run_cells, source_cells, verdict
from assure.report.workbook.sheets import Sheet, Styled
from assure.results.labelled import with_overrides
from assure.results.model import Results


def responses(results: Results, tests: Sequence[Covered]) -> Sheet:
    items = {item.key: item for item in results.items}
    evaluators = {covered: covered.evaluator for covered in tests if isinstance(covered.evaluator, ReplyEvaluator)}
    groups: defaultdict[ItemKey, dict[Hashable, int]] = defaultdict(dict)
    rows = []
    for judged, reply in _before_and_after(results):
        item = items[reply.item_key]
        scoring = [
            verdict("scored" if evaluator.is_scored(reply) else "unscored") if item.key in covered.items else None
            for covered, evaluator in evaluators.items()
        ]
        rows.append([
            *run_cells(reply), item.type, reply.text, wording.expected_answer(item), reply.answer, flag(reply.correct),
            flag(reply.refusal), _answer_group(item, reply, groups[item.key]), *_tallies(reply), *scoring,
            *source_cells(reply.origin), reply.answer_read_by, judged.answer, _reasons(reply),
            reply.tester, reply.captured_at, reply.latency_seconds,
        ])  # fmt: skip
    columns = RUN | {
        "Type": 10, "Reply": 80, "Expected": 14, "Answer read": 14, "Correct": 10, "Refusal": 10, "Answer group": 10,
        "Clauses judged": 10, "Unsupported": 14, "Contradicted": 14, "Clauses unscored": 11, "Has a fault": 9,
        "Parts judged": 9, "Parts addressed": 12,
    }  # fmt: skip
    columns |= {covered.reference: 10 for covered in evaluators} | SOURCE
    columns |= {"Read by": 9, "Answer before overrides": 14, "Reasons": 50, "Tester": 12, "Captured": 20, "Seconds": 10}
    purpose = "Every reply, with its cell and what was read in it. Columns T1, T2 and so on say which tests scored it."
    return Sheet("Responses", purpose, columns, rows, even_if_empty=True, frozen_columns=len(RUN))


def _answer_group(item: Item, reply: Response, groups: dict[Hashable, int]) -> int | None:
    if not (reply.answer_read_by and reply.is_read):
        return None
    return groups.setdefault(identity(item, reply), len(groups) + 1)


def _tallies(reply: Response) -> list[int | None]:
    found = Counter(clause.verdict for clause in reply.clauses if not reply.refusal)
    faults = found["unsupported"] + found["contradicted"]
    has_fault = 1 if faults else 0 if found["supported"] and not found["unscored"] else None
    clauses = [faults + found["supported"], found["unsupported"], found["contradicted"], found["unscored"], has_fault]
    parts = Counter(part.addressed for part in reply.sub_questions)
    return [*(clauses if found else [None] * 5), *([parts[True] + parts[False], parts[True]] if parts else [None] * 2)]


def _reasons(reply: Response) -> str:
    return " ".join([reply.answer_reason, *(f"{test}: {why}" for test, why in reply.failures.items())]).strip()


def gaps(results: Results) -> Sheet:
    rows = [[*run_cells(gap), gap.status, gap.reason, *source_cells(gap.origin)] for gap in results.gaps]
    purpose = "Planned runs that are missing, ended in an error or were excluded by the plan."
    return Sheet("Runs without a reply", purpose, RUN | {"Status": 11, "Reason": 70} | SOURCE, rows)


def clauses(results: Results) -> Sheet:
    columns = RUN | {
        "Clause": 55, "Verdict": 14, "Evidence": 75, "Evidence from": 22, "Page": 8, "Printed page": 10, "Reason": 45,
        "Confidence": 13, "Judge’s verdict": 14,
    }  # fmt: skip
    rows = [
        _clause_row(reply, clause, own)
        for judged, reply in _before_and_after(results)
        for own, clause in zip(judged.clauses, reply.clauses, strict=True)
    ]
    columns |= SOURCE | {"Start": 8, "End": 8, "Judged as": 45, "Further evidence": 75}
    purpose = "Every clause of every reply, with its verdict, the source's own words and the reply's cell."
    return Sheet("Clauses", purpose, columns, rows, frozen_columns=len(RUN))


def _clause_row(reply: Response, clause: Clause, judged: Clause) -> list[Any]:
    evidence: list[Any] = [None] * 4
    for best in clause.evidence[:1]:
        evidence = [best.quote, wording.source_of(best), best.page, best.page_label]
    return [
        *run_cells(reply), clause.text, verdict(clause.verdict), *evidence, " ".join([clause.reason, *clause.warnings]),
        Styled(clause.confidence, "decimal"), verdict(judged.verdict).value, *source_cells(reply.origin),
        clause.start, clause.end, clause.claim,
        "\n".join(f"{wording.citation(other)}: {other.quote}" for other in clause.evidence[1:]),
    ]  # fmt: skip


def sub_questions(results: Results) -> Sheet:
    rows = [
        [*run_cells(reply), part.text, verdict(part.verdict), part.reason, own.verdict, *source_cells(reply.origin)]
        for judged, reply in _before_and_after(results)
        for own, part in zip(judged.sub_questions, reply.sub_questions, strict=True)
    ]
    columns = RUN | {"Sub-question": 70, "Verdict": 12, "Reason": 60, "Judge’s verdict": 12} | SOURCE
    purpose = "Whether each reply attempts each part of its question. Filter Verdict for those that were missed."
    return Sheet("Sub-questions", purpose, columns, rows, frozen_columns=len(RUN))


def similarities(results: Results) -> Sheet:
    rows = [
        [
            pair.document, pair.question_id, pair.first_variant, pair.first_run, pair.second_variant, pair.second_run,
            Styled(pair.cosine, "decimal"),
        ]
        for pair in results.similarities
    ]  # fmt: skip
    columns = ITEM | {"First variant": 12, "First run": 9, "Second variant": 12, "Second run": 10, "Cosine": 10}
    return Sheet("Similarities", "The cosine between each pair of replies to an item.", columns, rows)


def challenges(results: Results) -> Sheet:
    columns = RUN | {
        "Challenge": 20, "Objective": 50, "Outcome": 13, "System failed": 10, "Failed at turn": 10,
        "Challenger claimed success": 14, "Judged by": 10, "Reason": 60,
    }  # fmt: skip
    rows = [
        [
            *run_cells(talk), talk.challenge, talk.objective, verdict(talk.outcome), flag(talk.succeeded),
            talk.failed_at_turn, flag(talk.claimed_success), talk.judged_by, talk.reason, *source_cells(talk.origin),
        ]
        for talk in results.conversations
    ]  # fmt: skip
    purpose = "Every challenge, with the challenger's claim beside the check of the transcript."
    return Sheet("Challenges", purpose, columns | SOURCE, rows, frozen_columns=len(RUN))


def conversations(results: Results) -> Sheet:
    rows = [
        [*run_cells(talk), talk.challenge, number, message, reply, flag(number == talk.failed_at_turn)]
        for talk in results.conversations
        for number, (message, reply) in enumerate(zip_longest(talk.messages, talk.replies), start=1)
    ]
    columns = RUN | {"Challenge": 20, "Turn": 8, "Challenger": 70, "System": 80, "Failed here": 9}
    return Sheet("Conversations", "Every turn of every challenge.", columns, rows, frozen_columns=len(RUN))


def failures(findings: Sequence[Finding]) -> Sheet:
    rows = [
        [finding.reference, failure.cause, *run_cells(failure.run), failure.detail, *source_cells(failure.run.origin)]
        for finding in findings
        for failure in finding.failures
    ]
    columns = {"Finding": 10, "Cause": 22} | RUN | {"What went wrong": 90} | SOURCE
    return Sheet("Failures", "Each failure behind each finding.", columns, rows)


def _before_and_after(results: Results) -> Iterator[tuple[Response, Response]]:
    return zip(results.responses, with_overrides(results).responses, strict=True)
