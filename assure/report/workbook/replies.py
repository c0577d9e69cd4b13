"""The sheets of replies and conversations. People's labels stand in place."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.grouping import grouped
from assure.core.scores import Score
from assure.report import wording
from assure.report.causes import OUTCOMES
from assure.report.failures import ReportedTest
from assure.report.workbook.cells import (
    ANSWER,
    CORRECT,
    GROUP,
    REPLY_KEY,
    RUN,
    SET_BY,
    SOURCE,
    flag,
    run_cells,
    source_cells,
    verdict,
)
from assure.report.workbook.reviewed import Reviewed
from assure.report.workbook.sheets import FIRST_ROW, Sheet
from assure.results.model import Results
from assure.stats.causes import outcomes_by_run


def tally_heading(unit: Unit, count: str) -> str:
    """Head the column that counts a reply's scores of a unit: those `judged`, `unscored` or with one label."""
    return f"{unit.plural}: {count.replace('_', ' ')}"


def responses(reviewed: Reviewed, tests: Sequence[ReportedTest]) -> Sheet:
    data, unit = reviewed.data, reviewed.answer_unit
    answers = {score.run_key: (own, score) for own, score in reviewed.scores[unit.id]} if unit else {}
    tallied = [unit for unit in data.units.values() if unit.labels and unit.scope in ("reply", "part")]
    runs = {t.reference: {r.source.run_key: r for r in t.runs} for t in tests if not t.declaration.of_conversations}
    failures = grouped((score for score in data.scores if score.unit is None), lambda score: score.run_key)
    outcomes = {key: OUTCOMES[outcome][0] for key, outcome in outcomes_by_run(data).items()}
    rows = []
    for number, reply in enumerate(data.responses, FIRST_ROW):
        item, key = data.item[reply.item_key], reply.run_key
        scored, (own, answer) = [by_key.get(key) for by_key in runs.values()], answers.get(key, (None, None))
        scores = list({score.key: score for run in scored if run for score in run.scores}.values())
        reasons = [
            answer.reason if answer else "",
            *(f"{s.evaluator}: {s.reason}" for s in failures[key] if not s.part),
        ]
        rows.append([
            *run_cells(reply), item.type, reply.text, wording.expected_answer(item),
            answer and answer.answer, _mark(answer, unit), answer and reviewed.answer_group(answer),
            flag(reply.refusal),
            *(cell for unit in tallied for cell in _tally(unit, scores)),
            *[outcomes.get(key)] * bool(outcomes),
            *(run and verdict(run.status) for run in scored), *source_cells(reply.origin),
            answer and answer.judged_by, own and own.answer, _mark(own, unit),
            *(reviewed.set_by(answer) if answer else [None] * len(SET_BY)), " ".join(reasons).strip(),
            reply.tester, reply.captured_at, reply.latency_seconds, reply.model, reply.finish_reason, number,
        ])  # fmt: skip
    columns = RUN | {"Type": 10, "Reply": 80, "Expected": 16, ANSWER: 14, CORRECT: 11, GROUP: 11}
    columns |= {"Refusal": 11} | {tally_heading(unit, count): 17 for unit in tallied for count in _counted(unit)}
    columns |= {"Retrieval outcome": 24} if outcomes else {}
    columns |= dict.fromkeys(runs, 10) | SOURCE
    columns |= {"Read by": 9, "Answer before overrides": 14, "Correct before review": 12} | SET_BY | {"Reasons": 50}
    columns |= {"Tester": 12, "Captured": 20, "Seconds": 11, "Model": 18, "Finish reason": 10, REPLY_KEY: 9}
    purpose = "Every reply, with its cell and what was read in it. Columns T1, T2 and so on say which tests scored it."
    return Sheet("Responses", purpose, columns, rows, even_if_empty=True, frozen_columns=len(RUN))


def _mark(score: Score | None, unit: Unit | None) -> int | None:
    label = unit.label(score.label) if score and unit else None
    return {"pass": 1, "fault": 0}.get(label.kind) if label else None


def _counted(unit: Unit) -> list[str]:
    return ["judged", *unit.counted_labels, "unscored"]


def _tally(unit: Unit, scores: Sequence[Score]) -> list[int | None]:
    found = Counter(score.label for score in scores if score.unit == unit.id)
    labels = [found[label] for label in unit.counted_labels]
    return [sum(labels), *labels, found[None]] if found else [None] * len(_counted(unit))


def contexts(results: Results) -> Sheet:
    """A chunk's text stands once, however many replies had it."""
    users = grouped(
        (
            (id, f"{wording.run_name(reply)}: chunk {at}")
            for reply in results.responses
            for at, id in enumerate(reply.context_ids or (), 1)
        ),
        lambda pair: pair[0],
    )
    rows = [
        [id, chunk.source, chunk.page, chunk.text, "\n".join(user for _, user in users[id])]
        for id, chunk in results.contexts.items()
    ]
    columns = {"Chunk": 18, "From": 24, "Page": 8, "Text": 100, "Retrieved for": 44}
    return Sheet("Contexts", "Each chunk that the chatbot retrieved, and the replies that had it.", columns, rows)


def gaps(results: Results) -> Sheet:
    rows = [[*run_cells(gap), gap.status, gap.reason, *source_cells(gap.origin)] for gap in results.gaps]
    rows += [
        [
            *run_cells(talk),
            "excluded",
            f"The conversation “{talk.challenge}”. {talk.reason}",
            *source_cells(talk.origin),
        ]
        for talk in results.conversations
        if talk.excluded
    ]
    purpose = "Planned runs that are missing, ended in an error or were excluded by the plan."
    return Sheet("Runs without a reply", purpose, RUN | {"Status": 11, "Reason": 70} | SOURCE, rows)


def conversations(data: AuditData) -> Sheet:
    failed = {(score.run_key, score.part, score.turn) for score in data.scores if score.turn}
    rows = [
        [*run_cells(talk), talk.challenge, turn, message, reply, flag((talk.run_key, talk.challenge, turn) in failed)]
        for talk in data.conversations
        for turn, (message, reply) in enumerate(zip_longest(talk.messages, talk.replies), start=1)
    ]
    columns = RUN | {"Challenge": 20, "Turn": 8, "Challenger": 70, "System": 80, "Failed here": 9}
    return Sheet("Conversations", "Every turn of every challenge.", columns, rows, frozen_columns=len(RUN))
