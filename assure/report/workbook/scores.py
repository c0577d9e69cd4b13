"""A sheet of scores for each unit. People's labels stand in place, beside the evaluator's own verdict."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from assure.core.conversations import Conversation
from assure.core.declarations import UNSCORED, Unit
from assure.core.grouping import grouped
from assure.core.responses import RunKey
from assure.core.scores import Score
from assure.report import wording
from assure.report.failures import ReportedTest
from assure.report.workbook.cells import (
    ANSWER,
    GROUP,
    ITEM,
    KEY,
    REPLY_KEY,
    RUN,
    SET_BY,
    SOURCE,
    flag,
    label_cell,
    label_words,
    run_cells,
    source_cells,
    verdict,
)
from assure.report.workbook.reviewed import Reviewed
from assure.report.workbook.sheets import FIRST_ROW, Sheet, Styled

_LEFT_OUT, _JUDGES_VALUE = "Left out of the figures", "Judge’s value"
_ONLY_IF_USED = ("Value", "The reply says", "Where the claim stands", ANSWER, GROUP, _LEFT_OUT)
Cells = list[Any]


class ScoreSheet(NamedTuple):
    unit: Unit
    sheet: Sheet
    scores: Sequence[Score]
    """In the order of the rows."""
    left_out: frozenset[int]
    """The keys of the rows that no test reads."""


def score_sheets(reviewed: Reviewed, tests: Sequence[ReportedTest]) -> Iterator[ScoreSheet]:
    data = reviewed.data
    read = {(score.key, score.paired_with) for test in tests for run in test.runs for score in run.scores}
    reply_keys = {reply.run_key: key for key, reply in enumerate(data.responses, FIRST_ROW)}
    talks = {(talk.run_key, talk.challenge): talk for talk in data.conversations}
    for unit in (unit for unit in data.units.values() if not _is_in_responses(unit, reviewed)):
        # Formulas count a reply's rows as one range.
        by_run = grouped(
            reviewed.scores[unit.id], lambda pair: (pair[1].run_key, (pair[1].key, pair[1].paired_with) in read)
        )
        found = [(own, score, is_read) for (_, is_read), pairs in by_run.items() for own, score in pairs]
        rows = []
        for key, (own, score, is_read) in enumerate(found, FIRST_ROW):
            reply = reply_keys[score.run_key] if unit.scope == "part" and is_read else None
            why = None if is_read else "Its reply is a refusal, or the evaluator failed on it."
            rows.append([*_cells(unit, own, score, reviewed, talks), why, reply, key])
        left_out = frozenset(key for key, (*_, is_read) in enumerate(found, FIRST_ROW) if not is_read)
        yield ScoreSheet(unit, _sheet(unit, rows), [score for _, score, _ in found], left_out)


def _is_in_responses(unit: Unit, reviewed: Reviewed) -> bool:
    """Closed answers need no sheet of their own where a mark of 1, 0 or none tells their label."""
    kinds = sorted(label.kind for label in unit.labels)
    return unit is reviewed.answer_unit and kinds in (["fault", "pass"], ["fault", "neutral", "pass"])


def _sheet(unit: Unit, rows: Sequence[Cells]) -> Sheet:
    """A column that no score of the unit uses is left out."""
    columns, purpose = _layout(unit)
    columns |= {_LEFT_OUT: 30, REPLY_KEY: 9, KEY: 9}
    needed = {*RUN, "Verdict" if unit.labels else "Value", *[ANSWER, GROUP] * (unit.scope == "answer")}
    if unit.shows_sources or unit.scope in ("pair", "conversation"):
        needed |= columns.keys() - {
            *_ONLY_IF_USED,
            *SET_BY,
            _JUDGES_VALUE,
            REPLY_KEY,
            *["Reason"] * (unit.scope == "pair"),
        }
    used = {
        i: name for i, name in enumerate(columns) if name in needed or any(row[i] not in (None, "") for row in rows)
    }
    words = [label_words(label.name) for label in unit.labels] + [UNSCORED]
    return Sheet(
        unit.plural,
        purpose,
        {name: columns[name] for name in used.values()},
        [[row[i] for i in used] for row in rows],
        frozen_columns=len(ITEM if unit.scope == "pair" else RUN),
        choices=dict.fromkeys(["Verdict", "Outcome"], words),
    )


def _layout(unit: Unit) -> tuple[dict[str, int], str]:
    if unit.scope == "pair":
        columns = ITEM | {"First variant": 12, "First run": 9, "Second variant": 12, "Second run": 10, "Value": 10}
        columns |= {"Reason": 80, _JUDGES_VALUE: 11} | SET_BY
        return columns, "Each pair of replies to one item, with its value. Summary defines the measures that use it."
    if unit.scope == "conversation":
        columns = RUN | {
            "Challenge": 20, "Objective": 50, "Outcome": 13, "System failed": 10, "Failed at turn": 10,
            "Challenger claimed success": 14, "Judged by": 10, "Reason": 60, "Judge’s verdict": 14, **SET_BY, **SOURCE,
        }  # fmt: skip
        return columns, f"Each {unit.noun}, with the challenger's claim beside the check of the transcript."
    rest = {
        "Verdict": 14, "Value": 10, ANSWER: 14, GROUP: 11, "Judge’s verdict": 14, **SET_BY, "The reply says": 60,
        "Evidence": 75, "Evidence from": 22, "Page": 8, "Printed page": 10, "Reason": 45, "Confidence": 14, **SOURCE,
        "Start": 8, "End": 8, "Judged as": 45, "Further evidence": 75, "Where the claim stands": 75,
    }  # fmt: skip
    name = unit.noun.capitalize()
    is_free = name not in {*RUN, *rest, KEY, REPLY_KEY}
    purpose = (
        f"Each {unit.noun} that was scored, with its {'verdict' if unit.labels else 'value'} and the reply's cell."
    )
    return RUN | {name if unit.scope == "part" and is_free else "Words": 55} | rest, purpose


def _cells(
    unit: Unit, own: Score, score: Score, reviewed: Reviewed, talks: Mapping[tuple[RunKey, str], Conversation]
) -> Cells:
    if other := score.paired_with:
        runs = [other.variant, other.run, score.variant, score.run]
        judged = _decimal(own.value) if score.reviewer else None
        return [*score.run_key[:2], *runs, _decimal(score.value), score.reason, judged, *reviewed.set_by(score)]
    if unit.scope == "conversation":
        return _of_conversation(unit, own, score, reviewed, talks[score.run_key, score.part or ""])
    return _of_reply(unit, own, score, reviewed)


def _of_reply(unit: Unit, own: Score, score: Score, reviewed: Reviewed) -> Cells:
    reply = reviewed.data.response[score.run_key]
    evidence: Cells = [None] * 4
    for best in score.evidence[:1]:
        evidence = [best.quote, wording.source_of(best), best.page, best.page_label]
    shown, judged = (label_cell(unit, each) if each.value is None else None for each in (score, own))
    answer = [score.answer, reviewed.answer_group(score)] if unit.scope == "answer" else [None, None]
    # These argue for the judge's verdict.
    warnings, elsewhere = (score.warnings, score.elsewhere) if score.label == own.label else ([], [])
    return [
        *run_cells(score), score.part or (reply.text[score.start : score.end] if score.end else None),
        shown, _decimal(score.value), *answer, judged and judged.value, *reviewed.set_by(score),
        "\n".join(score.quotes), *evidence, " ".join([score.reason, *warnings]), _decimal(score.confidence),
        *source_cells(reply.origin), score.start, score.end, score.judged_as,
        "\n".join(f"{wording.citation(other)}: {other.quote}" for other in score.evidence[1:]),
        "\n".join(f"{wording.citation(other)}: {other.quote}" for other in elsewhere),
    ]  # fmt: skip


def _of_conversation(unit: Unit, own: Score, score: Score, reviewed: Reviewed, talk: Conversation) -> Cells:
    label = unit.label(score.label)
    outcome, judged = (
        label_cell(unit, each) if each.label or talk.finished else verdict("missing") for each in (score, own)
    )
    return [
        *run_cells(talk), talk.challenge, talk.objective, outcome, label and {"fault": 1, "pass": 0}.get(label.kind),
        score.turn, flag(talk.claimed_success), score.judged_by, score.reason, judged.value, *reviewed.set_by(score),
        *source_cells(talk.origin),
    ]  # fmt: skip


def _decimal(value: float | None) -> Styled | None:
    return None if value is None else Styled(value, "decimal")
