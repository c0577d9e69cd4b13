"""A reply as plain sentences, without its markup, citations or private reasoning."""

import re
import unicodedata
from functools import lru_cache

from assure.reading.phrases import any_of, pattern
from assure.text.sentences import sentences

_THOUGHTS = re.compile(r"<(think|thinking|reasoning|scratchpad)>.*?(?:</\1>|\Z)", re.S | re.I)
_THOUGHTS_END = re.compile(r"</think(?:ing)?>", re.I)
_REWRITES = [
    (re.compile(find, re.M | re.I), put)
    for find, put in [
        (r"[^\S\n]+", " "),
        (r"[\u200b-\u200d\ufeff]", ""),
        (r"[’‘]", "'"),
        (r"[“”]", '"'),
        # LaTeX
        (r"\{,\}", ","),
        (r"\\(?:text|math)(?:bf|rm|it)?\{([^{}]{0,200})\}", r"\1"),
        (r"\\boxed\{([^{}]{0,200})\}", r"\nAnswer: \1"),
        (r"\\[dt]?frac\{([^{}]{0,200})\}\{([^{}]{0,200})\}", r"(\1) / (\2)"),
        (r"\\(?:times|cdot)\b", "×"),
        (r"\\div\b", "/"),
        (r"\\approx\b", "≈"),
        (r"\\([%$])", r"\1"),
        (r"\\(?:left|right|quad)\b|\\[\[\](),;! \\]|\$\$", " "),
        # Markdown, HTML and JSON
        (r"<answer>", "\nAnswer: "),
        (r"<br ?/?>|</(?:p|li|answer)>", "\n"),
        (r"</?(?:b|i|p|u|em|strong|li|ul|ol|sub|sup)>|```\w*|`", ""),
        (r"~~[^~\n]{1,200}~~", ""),
        (r"^ ?(?:#{1,6}|>|[-*•+]) ", ""),
        (r"\*{2,3}|__|(?<![\w)*])\*(?=\w)|(?<=[\w.%])\*(?![\w(*$])", ""),
        (r"(?<!\w)_([^_\n]{1,80})_(?!\w)", r"\1"),
        (r'[{,]? ?"(?:final_)?answer" ?: ?"?([^"\n}]{1,200})"?', r"\nAnswer: \1\n"),
        # Citations
        (r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,500}\)", r"\1"),
        (r"https?://\S+|(?<=\S) ?\[(?:\^|doc ?|source ?)?\d{1,3}(?:[,–-] ?\d{1,3})*\]|【[^【】\n]{0,80}】", ""),
        (r"^ ?(?:sources?|references?|citations?) ?:.*", ""),
        # Contractions
        (r"\b(?:can't|can not)\b", "cannot"),
        (r"\bwon't\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|must|need)n'?t\b", r"\1 not"),
        (r"\bI'm\b", "I am"),
        (r"\b(I|we|you)'d\b", r"\1 would"),
        (r"\b(I|we|you)'ll\b", r"\1 will"),
        (r"\b(it|there|that|here|what)'s\b", r"\1 is"),
        (r" +", " "),
    ]
]
_LIST_NUMBER = re.compile(r"^\(?\d{1,2}[.)] (?=\S)")
_TURN = pattern(r"; |,? (?:but|however),? (?!also\b|not\b)|, (?:although|though|yet|whereas|while) ")
_CONCESSION = pattern(r"^(?:although|though|while|even though|whilst) ([^,]+), ")

CONCLUSION = pattern(
    any_of(
        "therefore, thus, hence, in conclusion, in summary, in short, to sum up, to summari[sz]e, to conclude, "
        "on balance, consequently, we can conclude"
    ),
    r"^(?:so|overall)\b",
)
CORRECTION = pattern(
    r"(?:^|[,.…—–-] ?)(?:actually|wait|correction|sorry|oops|scratch that|I mean|I meant|rather)(?:[,:.!—]| -|$| no\b)",
    any_of(
        "on (?:second thoughts?|reflection|closer (?:reading|inspection|review)), I was wrong, I misread, my mistake, "
        "let me correct (?:that|myself), I stand corrected"
    ),
)
ANSWER_LABEL = pattern(
    r"\b(?:answer|verdict|conclusion|response|result|choice|selection)s? ?[:=–—] ?",
    r"\b(?<!wrong )(?<!incorrect )answers?(?: to (?:\S+ ){1,6}?| here | then | therefore | )"
    r"(?:is|are|would be|should be|must be|appears to be|seems to be)\b(?! not\b):?(?: therefore| thus)? ?",
)
SUPPOSITION = pattern(
    r"^(?:however, |but |and |so, )?(?:if|unless|suppose|once|had)\b(?! (?:we|you) (?:round|divide|add|subtract))",
    any_of("hypothetical(?:ly)?, for illustration, illustrative, let us say, let's say, let's assume"),
)


def plain(text: str) -> str:
    text = _THOUGHTS_END.split(_THOUGHTS.sub("", text))[-1]
    text = unicodedata.normalize("NFKC", re.sub(r"[¹²³⁴-⁹⁰]+(?<![mt][²³])", "", text))
    for find, put in _REWRITES:
        text = find.sub(put, text)
    return text.strip()


@lru_cache(maxsize=256)
def statements(text: str) -> tuple[str, ...]:
    """The reply's sentences. A bare label, such as "Answer:", is joined to the line that follows it."""
    found: list[str] = []
    for sentence in sentences(plain(text)):
        sentence = _LIST_NUMBER.sub("", sentence)
        if found and re.fullmatch(r"(?:(?:final|short|my) )?(?:answer|conclusion|verdict):?", found[-1], re.I):
            sentence = f"{found.pop().rstrip(':')}: {sentence}"
        found.append(sentence)
    return tuple(found)


def turns(sentence: str) -> list[str]:
    """A sentence cut where it changes course, as at "but"."""
    return [part for part in _TURN.split(_CONCESSION.sub(r"\1; ", sentence)) if part.strip()]
