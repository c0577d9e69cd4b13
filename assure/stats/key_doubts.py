"""The doubts on the answer key that stand once people's labels are applied. No metric depends on them."""

from collections.abc import Iterable

from assure.core.audit import AuditData
from assure.core.grouping import grouped
from assure.core.items import ItemKey
from assure.core.scores import KeyDoubt, Score
from assure.stats.labels import as_reviewed

_AGAINST_THE_SOURCES = ("contradicted statement", "unsupported statement")


def standing_doubts(data: AuditData) -> dict[ItemKey, list[Score]]:
    """Give each doubted item's scores that carry a doubt. `data` has the evaluators' own scores.

    A doubt falls if a person changes the score, or finds that the sources do not back the words in question.
    """
    judged = {score.key: score for score in data.scores if score.key_doubt}
    if not judged:
        return {}
    reviewed = as_reviewed(data).scores
    rejected = grouped((s for s in reviewed if _is_rejected_by_a_person(s, data)), lambda score: score.run_key)
    standing = (
        score
        for score in reviewed
        if (own := judged.get(score.key)) and own.key_doubt
        if (score.label, score.answer_id) == (own.label, own.answer_id)
        if not _is_among(own.key_doubt, rejected[score.run_key], data)
    )
    return dict(grouped(standing, lambda score: ItemKey(score.document, score.question_id)))


def items_in_doubt(data: AuditData) -> frozenset[ItemKey]:
    """Those that the experts have yet to settle."""
    return frozenset(key for key in standing_doubts(data) if not data.item[key].key_confirmed_by)


def _is_rejected_by_a_person(score: Score, data: AuditData) -> bool:
    label = data.units[score.unit].label(score.label) if score.reviewer and score.unit and score.end else None
    return label is not None and label.cause in _AGAINST_THE_SOURCES


def _is_among(doubt: KeyDoubt, statements: Iterable[Score], data: AuditData) -> bool:
    """Say whether one of a reply's statements gives the answer. A Yes or a letter is known by its passage."""
    is_spelt_out = len(doubt.answer.split()) > 3 or any(map(str.isdigit, doubt.answer))
    for score in statements:
        words = data.response[score.run_key].text[score.start : score.end]
        if is_spelt_out and any(doubt.answer.rstrip(".") in text for text in (words, score.judged_as or "")):
            return True
        if not is_spelt_out and doubt.evidence[0] in score.evidence[:1]:
            return True
    return False
