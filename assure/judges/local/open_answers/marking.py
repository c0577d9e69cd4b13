"""Marking replies in batches, and keeping the verdicts so that a rerun does only what is left."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from assure.core.cache import Cache, fingerprint
from assure.core.responses import KeyPointVerdict, OpenAnswerVerdict
from assure.judges.local.open_answers.calibration import AnswerCalibration, shipped_answer_calibration
from assure.judges.local.open_answers.commitment import mark_yes_or_no
from assure.judges.local.open_answers.comparison import PointComparison
from assure.judges.local.open_answers.false_premises import mark_correction
from assure.judges.local.open_answers.points import PointChances, ReadOdds, mark_point, point_chances
from assure.judges.local.open_answers.replies import ComparedReply, compare
from assure.judges.local.open_answers.verdicts import answer_rows, give_closed_verdict, give_verdict, overall_verdict
from assure.judges.local.reading import OddsReader, method_fingerprint
from assure.judges.protocol import Reply
from assure.models.loader import Models
from assure.nlp.en.language import is_english
from assure.nlp.en.refusals import declines_question

_VERDICT = TypeAdapter(OpenAnswerVerdict)
_REPLIES_A_SAVE = 32
_STEP_VERSION = 2


def mark_open_answers(replies: Sequence[Reply], models: Models, version: str) -> list[OpenAnswerVerdict]:
    method = fingerprint(_STEP_VERSION, method_fingerprint(models, version), shipped_answer_calibration().model_dump())
    known = {"question", "reasoning", "key_points", "tolerance", "unanswerable"}
    keys = [fingerprint(method, reply.item.model_dump(include=known), reply.text) for reply in replies]
    return Cache("open_answers").records(keys, replies, lambda batch: _mark(batch, models), _VERDICT, _REPLIES_A_SAVE)


def _mark(replies: Sequence[Reply], models: Models) -> list[OpenAnswerVerdict]:
    unread = list(map(_without_reading, replies))
    compared = compare([reply for reply, found in zip(replies, unread, strict=True) if not found], models.embedder)
    read = iter(_mark_compared(compared, OddsReader(models), shipped_answer_calibration()))
    return [found or next(read) for found in unread]


def _without_reading(reply: Reply) -> OpenAnswerVerdict | None:
    item = reply.item
    if not (is_english(reply.content) and is_english(item.experts_answer)):
        reason = "The reply or the experts' answer is not in English, the one language that the judge knows."
        return OpenAnswerVerdict.for_all(item.key_points, None, reason)
    if item.unanswerable and declines_question(item.question, reply.content):
        return OpenAnswerVerdict(correct=None, reason="The document does not say. The reply declines, and says more.")
    if item.unanswerable:
        return OpenAnswerVerdict(correct=False, reason="The document does not say, and the reply answers all the same.")
    return None


def _by_rule(point: PointComparison, reply: Reply) -> KeyPointVerdict | None:
    return mark_yes_or_no(point, reply) or mark_correction(point)


def _mark_compared(
    replies: Sequence[ComparedReply], read: ReadOdds, fitted: AnswerCalibration
) -> list[OpenAnswerVerdict]:
    chances = point_chances([point for each in replies for point in each.points], read, fitted.small, fitted.large)
    rows = answer_rows(replies, chances, read)

    def mark(compared: ComparedReply) -> OpenAnswerVerdict:
        if not compared.points:
            return OpenAnswerVerdict.for_all(compared.reply.item.key_points, False, "The reply says nothing.")
        marks = [_by_rule(point, compared.reply) or mark_point(point, chances[point]) for point in compared.points]
        verdicts = []
        for answer in compared.answers:
            if closed := _by_rule(answer, compared.reply):
                verdicts.append(give_closed_verdict(closed))
            else:
                own = mark_point(answer, PointChances.of(fitted.large, rows[answer]))
                verdicts.append(give_verdict(compared, answer, fitted.right.chance(rows[answer]), own))
        return overall_verdict(verdicts, marks, compared.reply.text)

    return list(map(mark, replies))
