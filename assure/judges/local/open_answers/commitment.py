"""Whether a reply commits to the experts' answer, or only has its words somewhere."""

from assure.core.items import Item
from assure.core.responses import KeyPointVerdict
from assure.judges.local.open_answers.comparison import PointComparison
from assure.judges.local.open_answers.overlap import matched, offered_terms, share_matched
from assure.judges.local.open_answers.sentences import quotes_of
from assure.judges.protocol import Reply
from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.answers.numbers import stated_numbers
from assure.nlp.en.answers.reading import read_answer
from assure.nlp.en.key_points import bare_verdict, is_fragment
from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantity_matching import is_alike, is_same, written_quantities

_GUESSES = pattern(
    any_of(
        "(?:could|might|may) (?:be|have been), either, possibly, perhaps, maybe, probably, one of (?=[^.]* or ), "
        "candidates?, possibilities, guess(?:es)?, not (?:sure|certain), some (?:say|sources)"
    )
)
_SEVERAL = pattern(r"\bor\b", any_of("others?, candidates, possibilities, guesses"))


def lists_guesses(answer: PointComparison) -> bool:
    """Say whether the reply names the answer only as one of several possibilities."""
    naming = [text for text in answer.texts if matched(answer.new_terms, offered_terms(text)) == answer.new_terms]
    experts_hedge = _GUESSES.search(answer.wanted) or _SEVERAL.search(answer.wanted)
    return (
        bool(naming) and not experts_hedge and all(_GUESSES.search(text) and _SEVERAL.search(text) for text in naming)
    )


def other_number(answer: PointComparison, reply: Reply) -> str | None:
    """Return the number that the reply settles on, if it is of the answer's kind and the experts give no such one."""
    if len(answer.amounts) != 1 or not answer.is_quantity:
        return None
    known = written_quantities(f"{reply.item.experts_answer} {reply.item.question}")
    asked = Item(document="", question_id="", type="number", question=answer.question)
    for number in stated_numbers(asked, reply.content):
        for given in written_quantities(number):
            is_known = any(
                is_same(each, other, answer.question, answer.tolerance)
                for other in known
                for each in (given, *written_quantities(given.size))
            )
            if is_alike(given, answer.amounts[0]) and not is_known:
                return number
    return None


def mark_yes_or_no(point: PointComparison, reply: Reply) -> KeyPointVerdict | None:
    """Mark a point that is a bare Yes or No as a closed answer is marked, if the rules can read the reply."""
    if not (wanted := bare_verdict(point.point)):
        return None
    given = read_answer(Item(document="", question_id="", type="binary", question=point.question), reply.text).answer
    if given is None:
        return None
    return KeyPointVerdict(
        text=point.point,
        verdict="stated" if given == wanted else "contradicted",
        reason=f"The reply answers {given}.",
        quotes=quotes_of([each for each in point.sentences if given in yes_or_no([each.text])][:1] or point.commitment),
    )


def commitment_signals(answer: PointComparison) -> dict[str, float]:
    is_quantity = answer.is_quantity and not answer.is_met_by_difference
    is_committed = answer.is_met_by_difference or (is_quantity and not answer.missing_from(answer.commitment))
    return {
        "new_words_in_commitment": share_matched(answer.new_terms, answer.offered(answer.commitment)),
        "asked_quantity_missing": float(is_quantity and answer.missing == answer.quantities),
        "asked_quantity_committed": float(is_committed),
        "fragment": float(is_fragment(answer.wanted)),
    }
