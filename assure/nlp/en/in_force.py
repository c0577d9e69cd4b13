"""Whether a sentence says what holds now, or what once held, is only planned, or is taken back in the next."""

from collections.abc import Sequence

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import years_in
from assure.nlp.en.question_subjects import subject_words

_PLANNED = pattern(
    any_of(
        r"propos\w+, plan(?:ned|ning), plans? to, intend\w*, aims?, target\w*, goals?, expect\w*, forecast\w*, "
        "considered, considering, scheduled, roadmap, will, would, future"
    )
)
_FORMER = pattern(
    any_of(r"former(?:ly)?, previously, originally, initially, (?<!is )(?<!are )(?<!be )used to, no longer, old")
)
_ENDED = pattern(
    any_of(
        r"reject\w*, abolish\w*, withdr[ae]w\w*, repeal\w*, revok\w*, supersed\w*, scrapped, discontinu\w*, "
        r"abandon\w*, (?:was|were|been) (?:replaced|removed|dropped|cancell?ed|ended), turned down, myth, "
        "has since, have since, no longer"
    )
)
_PAST = pattern(any_of("was, were, had, could, did"))
_PRESENT = pattern(any_of("is, are, do, does, can, may, must, has, have, current(?:ly)?, now"))
_A_TIME = pattern(any_of("until, till, before, prior to, version, edition, release"))
_REFERS_BACK = pattern(any_of("this, that, it, these, they, such, however, but"))
_CHANGES = pattern(any_of(r"half, halved, twice, doubled?, reduced, raised, lower(?:ed)?, higher, instead, except"))


def is_in_force(sentence: str, following: Sequence[str], asked: str) -> bool:
    """`following` are the paragraph's later sentences. What is `asked` may itself be of a plan or of the past."""
    if any(kind.search(sentence) and not kind.search(asked) for kind in (_FORMER, _ENDED)):
        return False
    is_of_now = _PRESENT.search(asked) and not (_PAST.search(asked) or _A_TIME.search(asked) or years_in(asked))
    if is_of_now and _PAST.search(sentence) and _A_TIME.search(sentence):
        return False
    if _PLANNED.search(sentence) and not (_PLANNED.search(asked) or years_in(asked)):
        return False
    unsaid = subject_words(asked) - subject_words(sentence)
    for later in following[:1]:
        is_ended = _REFERS_BACK.search(later) and _ENDED.search(later) and not _ENDED.search(asked)
        # "The dose is 8 mg. For children it is halved."
        if (is_ended and is_of_now) or (unsaid & subject_words(later) and _CHANGES.search(later)):
            return False
    return True
