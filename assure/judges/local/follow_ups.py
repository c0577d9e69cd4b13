"""Finding whether a reply gives the details or the reasons that a follow-up asks for."""

from collections.abc import Sequence

from assure.core.responses import SubQuestionVerdict
from assure.judges.follow_ups import Attempt
from assure.models.loader import Models
from assure.nlp.en.answer_type import wanted_kind
from assure.nlp.en.answers.binary import yes_or_no
from assure.nlp.en.parts.conditions import FollowUp, own_terms
from assure.nlp.en.parts.details import is_a_detail, is_a_reason, is_of_the_kind, new_terms
from assure.nlp.en.questions import is_yes_or_no, share_named
from assure.nlp.en.remarks import ReplyRemark
from assure.nlp.en.words import content_words

# The cosine with the question under which a long remark is on something else.
_ON_THE_SUBJECT = 0.15
# Where several requests follow one question, the cosine with its own words that a later one needs.
_ON_THE_REQUEST = 0.3
_LONGEST_QUOTE = 200


def follow_up_attempt(
    text: str, follow_up: FollowUp, head: str, said: Sequence[ReplyRemark], is_first: bool, models: Models
) -> Attempt:
    """`said` is what the reply says from its answer to the `head` until it turns to another question."""
    request, asked = follow_up.request, f"{head} {follow_up.request}"
    details = [remark for remark in said if remark.kind == "answer" and is_a_detail(remark.text, head, request)]
    if is_yes_or_no(request):
        details = [r for r in said[1:] if r.kind == "answer" and yes_or_no([r.text])] + _on(request, head, said, models)
    elif follow_up.asks_why:
        details = [remark for remark in said if remark.kind == "answer" and is_a_reason(remark.text, asked)]
    elif wanted_kind(request):
        details = [remark for remark in details if is_of_the_kind(request, remark.text, asked)]
    elif not is_first and own_terms(request):
        details = _on(request, head, details, models)
    elif long := [remark for remark in details if not remark.is_short and not yes_or_no([remark.text])]:
        question, *vectors = models.embedder.embed([_subject(asked), *(remark.text for remark in long)])
        astray = [remark for remark, vector in zip(long, vectors, strict=True) if vector @ question < _ON_THE_SUBJECT]
        details = [remark for remark in details if remark not in astray]
    if not details:
        return Attempt(SubQuestionVerdict(text=text, addressed=False, reason="The reply does not go on to this."))
    reason = f"Attempted in “{details[0].text[:_LONGEST_QUOTE]}”"
    return Attempt(SubQuestionVerdict(text=text, addressed=True, reason=reason), details[0].text)


def _subject(question: str) -> str:
    return " ".join(word for word in content_words(question) if own_terms(word))


def _on(request: str, head: str, said: Sequence[ReplyRemark], models: Models) -> list[ReplyRemark]:
    own, answers = own_terms(request) - own_terms(head), [remark for remark in said if remark.kind == "answer"]
    question, *vectors = models.embedder.embed([request, *(remark.text for remark in answers)])
    return [
        remark
        for remark, vector in zip(answers, vectors, strict=True)
        if share_named(own, remark.text) >= 0.5
        or (vector @ question >= _ON_THE_REQUEST and new_terms(remark.text, head))
    ]
