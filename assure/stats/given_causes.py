"""The causes of faults as people left them. A cause says which finding a fault is under, and moves no figure."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from assure.core.audit import AuditData
from assure.core.declarations import Label, Unit
from assure.core.responses import RunKey
from assure.core.review import GivenCause
from assure.core.scores import Score, ScoreKey

_OF_WHAT_WAS_SAID = (
    "contradicted statement",
    "unsupported statement",
    "wrong answer",
    "wrong reason",
    "contradicted key point",
)


def takes_a_cause(unit: Unit, label: Label | None, refusal: bool = False) -> bool:
    """Say whether a fault may lie in a figure, as an omission or a refusal cannot."""
    return label is not None and label.kind == "fault" and unit.cause(label, refusal) in _OF_WHAT_WAS_SAID


def standing_causes(causes: Iterable[GivenCause]) -> dict[ScoreKey, GivenCause]:
    return {each.key: each for each in causes}


def with_causes(reviewed: AuditData, judged: AuditData) -> AuditData:
    """Put people's causes in place. Failing one, the rules' cause outlasts a change from one fault to another."""
    given = standing_causes(judged.review.causes)
    if not (given or judged.review.labels):
        return reviewed
    found, backed = {score.key: score for score in judged.scores if score.cause}, _backed_figures(reviewed)

    def caused(score: Score) -> Score:
        own, person, unit = found.get(score.key), given.get(score.key), reviewed.units.get(score.unit or "")
        if not (unit and (own or person) and score.run_key in reviewed.response):
            return score
        if not takes_a_cause(unit, unit.label(score.label), reviewed.response[score.run_key].refusal):
            return score
        if person:
            return score.model_copy(update={"cause": person.cause, "cause_by": person.reviewer})
        # Another reading of a closed answer is another figure.
        holds = own and own.answer_id == score.answer_id and backed[score.run_key].isdisjoint(_figures(own.answer)[:1])
        return score.model_copy(update={"cause": own.cause if own and holds else None})

    return replace(reviewed, scores=list(map(caused, reviewed.scores)))


def _backed_figures(data: AuditData) -> Mapping[RunKey, set[str]]:
    """Those of the statements that a person found the sources to back. As answers, they are only wrong by the key."""
    backed = defaultdict[RunKey, set[str]](set)
    for score in (score for score in data.scores if score.reviewer and score.end and not score.part):
        unit = data.units[score.unit or ""]
        if score.label in unit.labels_of("pass") and any(takes_a_cause(unit, label) for label in unit.labels):
            backed[score.run_key].update(_figures(data.response[score.run_key].text[score.start : score.end]))
    return backed


def _figures(text: str | None) -> list[str]:
    return re.findall(r"\d+(?:\.\d+)?", (text or "").replace(",", ""))
