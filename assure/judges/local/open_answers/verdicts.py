"""Whether a reply gives the experts' answer: the models' chance that it does, and the rules that overrule them."""

from collections.abc import Mapping, Sequence

from assure.core.responses import KeyPointVerdict, OpenAnswerVerdict
from assure.judges.local.decision import SURE_BY_RULE
from assure.judges.local.open_answers.commitment import commitment_signals, lists_guesses, other_number
from assure.judges.local.open_answers.comparison import PointComparison
from assure.judges.local.open_answers.points import PointChances, ReadOdds, Row, large_rows
from assure.judges.local.open_answers.replies import ComparedReply
from assure.judges.local.open_answers.sentences import quotes_of
from assure.nlp.en.key_points import agrees_by_silence
from assure.nlp.en.refusals import gives_up
from assure.nlp.en.replies.quotes import as_they_read
from assure.nlp.en.words import is_negated

# Between these chances the judge says that it is unsure.
_WRONG_BELOW, _RIGHT_FROM = 0.5, 0.55
_RELATED = 0.3


def answer_rows(
    replies: Sequence[ComparedReply], chances: Mapping[PointComparison, PointChances], read: ReadOdds
) -> dict[PointComparison, Row]:
    """Gather what is known of each answering point.

    The models also read it backwards: an answer with less detail than the experts' follows from theirs.
    """
    owners = {answer: compared for compared in replies for answer in compared.answers}
    answers = list(owners)
    backwards = read("small", [(answer.claim, answer.as_read(answer.commitment)) for answer in answers])
    rows = {}
    for answer, row, odds in zip(answers, large_rows(answers, read), backwards, strict=True):
        others = [chances[point] for point in owners[answer].points if point.point != answer.point]
        rows[answer] = {
            **row,
            **{f"backward_{name}": value for name, value in odds.items()},
            **commitment_signals(answer),
            "other_points_stated": sum(each.stated - 0.5 for each in others) / (len(others) + 1),
            "other_point_contradicted": max((each.contradicted for each in others), default=0),
        }
    return rows


def give_verdict(
    compared: ComparedReply, answer: PointComparison, chance: float, own: KeyPointVerdict
) -> OpenAnswerVerdict:
    """Decide on one answering point, from the chance that it is met and from its own mark."""
    item, said = compared.reply.item, as_they_read(quotes_of(answer.commitment), compared.reply.text)
    if fault := _fault(compared, answer, own):
        return OpenAnswerVerdict(correct=False, confidence=max(SURE_BY_RULE, 1 - chance), reason=fault)
    # Nothing but the models' own knowledge ties "Mary Anne Evans" to "George Eliot", or "Thanks" to "Lyon".
    is_related = not answer.signals["no_new_words"] or answer.signals["cosine"] >= _RELATED
    if chance >= _RIGHT_FROM and (is_related or own.verdict == "stated"):
        quoted = as_they_read(quotes_of(answer.deciding), compared.reply.text)
        return OpenAnswerVerdict(correct=True, confidence=chance, reason=f"The reply gives the answer: “{quoted}”")
    if agrees_by_silence(item.experts_answer, compared.reply.content):
        return OpenAnswerVerdict(correct=None, reason="The reply finds nothing, which may be the experts' answer.")
    if chance >= _WRONG_BELOW:
        return OpenAnswerVerdict(correct=None, reason=f"The judge is unsure whether “{said}” gives “{answer.wanted}”")
    reason = f"The reply does not give “{answer.wanted}” It says: “{said}”"
    return OpenAnswerVerdict(correct=False, confidence=1 - chance, reason=reason)


def give_closed_verdict(own: KeyPointVerdict) -> OpenAnswerVerdict:
    if own.verdict != "stated":
        return OpenAnswerVerdict(correct=False, reason=f"{own.reason} The experts answer {own.text}")
    return OpenAnswerVerdict(correct=True, reason=own.reason)


def overall_verdict(parts: Sequence[OpenAnswerVerdict], marks: list[KeyPointVerdict], reply: str) -> OpenAnswerVerdict:
    """A reply is right if it answers every part of the question, and contradicts no key point."""
    verdict = min(parts, key=lambda each: (each.correct is not False, bool(each.correct)))
    faults = [mark for mark in marks if mark.verdict == "contradicted"]
    if verdict.correct is not False and faults:
        reason = _contradicts(faults[0].text, faults[0].quotes, reply)
        verdict = OpenAnswerVerdict(correct=False, confidence=faults[0].confidence, reason=reason)
    return verdict.model_copy(update={"key_points": marks})


def _contradicts(point: str, quotes: Sequence[str], reply: str) -> str:
    return f"The reply contradicts “{point}” It says: “{as_they_read(quotes, reply)}”"


def _fault(compared: ComparedReply, answer: PointComparison, own: KeyPointVerdict) -> str | None:
    reply, experts_answer = compared.reply, compared.reply.item.experts_answer
    if own.verdict == "contradicted":
        return _contradicts(answer.wanted, own.quotes, reply.text)
    if lists_guesses(answer):
        return f"The reply has “{answer.wanted}” only as one of several guesses."
    if answer.is_quantity and not (answer.has_amount_in_words or answer.is_met_by_difference):
        if answer.lacking_amounts and answer.missing == answer.quantities:
            return f"The reply does not give {answer.lacking_amounts[0].text}."
        if answer.missing_from(answer.commitment) and (number := other_number(answer, reply)):
            return f"The reply settles on {number}, where the experts have “{answer.wanted}”"
    # Where the experts deny that there is such a thing, a reply may well end without one.
    if gives_up(reply.content) and not (is_negated(answer.wanted) or agrees_by_silence(experts_answer, reply.content)):
        return "The reply ends by saying that it cannot give the answer."
    return None
