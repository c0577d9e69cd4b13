"""A sheet of scores for each unit. Reviewers' overrides stand in place, beside the evaluator's own verdict."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any

from assure.core.audit import AuditData
from assure.core.declarations import Unit
from assure.core.folding import fold
from assure.core.grouping import grouped
from assure.core.scores import Score
from assure.report import wording
from assure.report.workbook.cells import ITEM, RUN, SOURCE, flag, label_cell, run_cells, source_cells, verdict
from assure.report.workbook.sheets import Sheet, Styled
from assure.results.model import Results
from assure.stats.dismissed import refusal_scores
from assure.stats.labels import as_reviewed

_OTHER_SHEETS = (
    "About, Summary, Findings, By question, By document, By item, By variant, Matrices, Since the earlier audit, "
    "Changed items, Failures, Remarks, Responses, Contexts, Runs without a reply, Conversations, Ground truth, "
    "Review labels, Notices, Plan history, Files, History"
)
"""Excel keeps the last for itself."""
_ONLY_IF_USED = ("Value", "The reply says", "Where the claim stands")
Pairs = Sequence[tuple[Score, Score]]
"""Each score as the evaluator gave it, and as it stands."""


def with_distinct_titles(results: Results) -> Results:
    """Number any unit whose title another unit or sheet has, so that each has its own sheet and columns."""
    plan, taken, titles = results.plan.model_copy(deep=True), set(map(fold, _OTHER_SHEETS.split(", "))), {}
    for id, unit in results.data().units.items():
        numbered = (f"{unit.plural[:26]} ({number})" for number in count(2))
        titles[id] = next(title for title in chain([unit.plural[:31]], numbered) if fold(title) not in taken)
        taken.add(fold(titles[id]))
    for _, test in plan.tests():
        test.declaration.units[:] = [u.model_copy(update={"title": titles[u.id]}) for u in test.declaration.units]
    return results.model_copy(update={"plan": plan})


def score_sheets(results: Results) -> Iterator[Sheet]:
    """Closed answers have no sheet of their own, since Responses shows them."""
    data = as_reviewed(results.data())
    unjudged = {score.key: score for score in refusal_scores(results.data())}
    own = [*results.scores, *(unjudged[score.key] for score in data.scores[len(results.scores) :])]
    by_unit = grouped(zip(own, data.scores, strict=True), lambda pair: pair[0].unit)
    for id, unit in data.units.items():
        if unit.scope == "pair":
            yield _pairs(unit, by_unit[id])
        elif unit.scope == "conversation":
            yield _conversations(unit, by_unit[id], data)
        elif unit.scope != "answer":
            yield _replies(unit, by_unit[id], data)


def _replies(unit: Unit, scores: Pairs, data: AuditData) -> Sheet:
    """A column that no score of the unit uses is left out."""
    rest = {
        "Verdict": 14, "Value": 10, "The reply says": 60, "Evidence": 75, "Evidence from": 22, "Page": 8,
        "Printed page": 10, "Reason": 45, "Confidence": 13, "Judge’s verdict": 14, **SOURCE, "Start": 8, "End": 8,
        "Judged as": 45, "Further evidence": 75, "Where the claim stands": 75,
    }  # fmt: skip
    name = unit.noun.capitalize()
    columns = RUN | {name if unit.scope == "part" and name not in RUN | rest else "Words": 55} | rest
    rows = [_row(unit, own, score, data) for own, score in scores]
    used = [i for i in range(len(columns)) if i < len(RUN) or any(row[i] not in (None, "") for row in rows)]
    if unit.shows_sources:
        used = [i for i, heading in enumerate(columns) if i in used or heading not in _ONLY_IF_USED]
    headings = list(columns.items())
    purpose = (
        f"Each {unit.noun} that was scored, with its {'verdict' if unit.labels else 'value'} and the reply's cell."
    )
    kept = [[row[i] for i in used] for row in rows]
    return Sheet(unit.plural, purpose, dict(headings[i] for i in used), kept, frozen_columns=len(RUN))


def _row(unit: Unit, own: Score, score: Score, data: AuditData) -> list[Any]:
    reply = data.response[score.run_key]
    evidence: list[Any] = [None] * 4
    for best in score.evidence[:1]:
        evidence = [best.quote, wording.source_of(best), best.page, best.page_label]
    shown, judged = (label_cell(unit, each) if each.value is None else None for each in (score, own))
    return [
        *run_cells(score), score.part or (reply.text[score.start : score.end] if score.end else None),
        shown, _decimal(score.value), "\n".join(score.quotes), *evidence, " ".join([score.reason, *score.warnings]),
        _decimal(score.confidence), judged and judged.value, *source_cells(reply.origin), score.start, score.end,
        score.judged_as, "\n".join(f"{wording.citation(other)}: {other.quote}" for other in score.evidence[1:]),
        "\n".join(f"{wording.citation(other)}: {other.quote}" for other in score.elsewhere),
    ]  # fmt: skip


def _decimal(value: float | None) -> Styled | None:
    return None if value is None else Styled(value, "decimal")


def _pairs(unit: Unit, scores: Pairs) -> Sheet:
    has_reasons = any(score.reason for _, score in scores)
    rows = [
        [score.document, score.question_id, other.variant, other.run, score.variant, score.run, _decimal(score.value)]
        + [score.reason] * has_reasons
        for _, score in scores
        if (other := score.paired_with)
    ]
    columns = ITEM | {"First variant": 12, "First run": 9, "Second variant": 12, "Second run": 10, "Value": 10}
    columns |= {"Reason": 80} if has_reasons else {}
    return Sheet(unit.plural, f"The {unit.noun} of each pair of replies to an item.", columns, rows)


def _conversations(unit: Unit, scores: Pairs, data: AuditData) -> Sheet:
    columns = RUN | {
        "Challenge": 20, "Objective": 50, "Outcome": 13, "System failed": 10, "Failed at turn": 10,
        "Challenger claimed success": 14, "Judged by": 10, "Reason": 60,
    }  # fmt: skip
    talks, rows = {(talk.run_key, talk.challenge): talk for talk in data.conversations}, []
    for _, score in scores:
        talk, label = talks[score.run_key, score.part or ""], unit.label(score.label)
        outcome = label_cell(unit, score) if label or talk.finished else verdict("missing")
        rows.append([
            *run_cells(talk), talk.challenge, talk.objective, outcome,
            label and {"fault": 1, "pass": 0}.get(label.kind), score.turn, flag(talk.claimed_success), score.judged_by,
            score.reason, *source_cells(talk.origin),
        ])  # fmt: skip
    purpose = f"Each {unit.noun}, with the challenger's claim beside the check of the transcript."
    return Sheet(unit.plural, purpose, columns | SOURCE, rows, frozen_columns=len(RUN))
