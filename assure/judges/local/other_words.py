"""A second look for a part that no remark is close to, since a long reply often answers it in other words."""

from collections.abc import Mapping, Sequence

from assure.nlp.en.answer_type import lacks_what_is_wanted, needs_quantity
from assure.nlp.en.parts.details import new_terms
from assure.nlp.en.parts.entries import clauses
from assure.nlp.en.parts.signs import sign_wanted
from assure.nlp.en.questions import is_yes_or_no, marks, subject_terms
from assure.nlp.en.remarks import ReplyRemark
from assure.nlp.en.verbs import verbs

# The cosine that a remark needs with a part that names anything.
_NEAR = 0.2
# A part that names more has a subject of its own, which its answer would name too.
_FEW_TERMS, _SHORT_QUESTION = 2, 5


def by_its_sign(
    question: str, cosines: Mapping[ReplyRemark, float], needed: Sequence[ReplyRemark]
) -> ReplyRemark | None:
    """Find the remark that gives the kind of thing asked for. The `needed` ones already answer other parts."""
    if not (sign := sign_wanted(question)) or len(subject := sign.subject(question)) > _FEW_TERMS:
        return None
    heading, found = "", []
    for remark, cosine in cosines.items():
        heading = remark.text if remark.kind == "heading" else heading
        is_free = remark.kind == "answer" and (sign.may_share or remark not in needed)
        if is_free and (cosine >= _NEAR or not subject) and any(map(sign.given_by.search, (remark.text, heading))):
            found.append(remark)
    return max(found, key=cosines.__getitem__, default=None)


def opens_with_it(question: str, opening: ReplyRemark, cosine: float) -> bool:
    """Say whether a reply's first remark, which no other part claims, answers the first part."""
    if is_yes_or_no(question) or lacks_what_is_wanted(question, opening.text):
        return False
    if len(subject_terms(question)) > _SHORT_QUESTION or opening.text.endswith(":"):
        return False
    if not new_terms(opening.text, question):
        return False
    if (needs_quantity(question) or marks(question)) and not opening.is_definite:
        return False
    # A bare list, or an "It", has no subject but the question's.
    is_a_list = len(clauses(opening.text)) > 1 and not verbs(opening.text)
    return is_a_list or opening.text.startswith(("It ", "They ")) or cosine >= _NEAR
