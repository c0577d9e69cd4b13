"""A true-or-false question that a reply repeats before it answers."""

import re
from collections.abc import Sequence

from assure.nlp.en.phrases import pattern
from assure.nlp.en.prose import plain

_PAIR = r"(?:true ?(?:or|/) ?false|yes ?(?:or|/) ?no|[TY] ?/ ?[FN]|correct or incorrect|right or wrong)\b"
_LABEL = r"(?:statement|claim|assertion|proposition|question)"
_POSES = pattern(
    rf"^\W*(?:(?:{_LABEL}|you asked)\W+)?(?:{_PAIR} ?[:?,)–—-]|{_LABEL}(?: \d+)? ?[:–—-])", rf"\({_PAIR}\)|{_PAIR}\?"
)
_INSTRUCTION = pattern(
    rf"^.*(?:{_PAIR}|\b{_LABEL}|\btrue)\W*?[:?,.–—-] (?=.*\w)|^is it (?:true|correct) that |\W*{_PAIR}\W*$"
)
_VERDICT_AFTER = pattern(r"""(?:[:?→>=|–—(-]|\.{3}|\bis) ?(?:not )?(?:true|false|yes|no|(?:in)?correct)\W*$""")


def poses_question(sentence: str) -> bool:
    """Say whether a sentence only sets the question again: "True or false: it has a target."."""
    return bool(_POSES.search(sentence))


def without_echo(question: str, said: Sequence[str]) -> list[str]:
    """Take the question out of a reply, so that the verdict after it opens the reply."""
    words = re.findall(r"\w+", _INSTRUCTION.sub("", plain(question)))
    claim = pattern(r"\W+".join(words) + r"\b" if len(words) > 2 else "(?!)")
    kept = []
    for sentence in said:
        rest = claim.sub("", _POSES.sub("", sentence), count=1)
        if poses_question(sentence) and not claim.search(sentence) and len(rest.split()) > 2:
            # It is repeated in other words, of which only a verdict at the end counts.
            rest = verdict.group() if (verdict := _VERDICT_AFTER.search(rest)) else rest if ", " in rest else ""
        if re.search(r"\w", rest):
            kept.append(" ".join(rest.split()))
    return kept
