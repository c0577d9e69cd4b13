"""A verdict's grounds in words that can be printed: with no Markdown, and with more than who gave it."""

import re
from collections.abc import Iterable

from assure.core.items import Item
from assure.core.scores import Score
from assure.report import wording
from assure.report.exhibits.markdown import plain, rows_in_words

KEY_IN_DOUBT = "The answer key for this question is in doubt."

_QUOTED = re.compile(r"(?s)(?<=“).*?(?=”)")
_MAY_BE_MARKDOWN = re.compile(r"[*_`#~\[\\|\n]|“(?:[-+>•]|\d+[.)]) ")


def readable(text: str, replies: Iterable[str] = ()) -> str:
    """Render its Markdown, that of its quotations too. A row from one of the `replies` gets its table's headings."""
    if not _MAY_BE_MARKDOWN.search(text):
        return text
    for reply in replies if "|" in text else ():
        for row, words in rows_in_words(reply).items():
            text = text.replace(row, f"{words};")
    text = _QUOTED.sub(lambda quoted: plain(quoted[0]).rstrip(";"), text)
    return " ".join(plain(text).split())


def in_quotes(markdown: str, length: int, reply: str = "") -> str:
    words = readable(f"“{markdown[: 20 * length]}”", [reply])[1:].removesuffix("”")
    return f"“{wording.clip(words, length)}”"


def is_a_reviewers(score: Score) -> bool:
    """Say whether its reason tells only whose label it has or follows. A reviewer who agrees leaves the reason."""
    return bool(score.reviewer and score.reviewer in score.reason)


def reviewers_note(score: Score) -> str:
    return score.reason.partition(f"Set by {score.reviewer}: ")[2]


def grounds_of(score: Score) -> str:
    """The evaluator's reason, or else that a reviewer found the fault, with any note."""
    if not is_a_reviewers(score):
        return score.reason
    label, note = score.label or "at fault", reviewers_note(score)
    found = f"gave the verdict “{label.replace('_', ' ')}”" if "_" in label else f"found it {label}"
    return f"The reviewer, {score.reviewer}, {found}" + (f": “{wording.clip(note, 300)}”" if note else ".")


def what_the_experts_say(item: Item) -> str:
    if item.unanswerable:
        return "The answer key says that the document gives no answer."
    if item.answers:
        return f"The answer key has {wording.expected_answer(item)}."
    return item.experts_answer and f"The experts’ answer: {in_quotes(item.experts_answer, 260)}"
