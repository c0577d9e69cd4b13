"""A reply as plain sentences, without its markup, citations or private reasoning."""

import re
import unicodedata
from functools import lru_cache

from assure.nlp.en.phrases import any_of, pattern
from assure.nlp.en.quantities import SPELT_NUMBER
from assure.nlp.en.sentences import sentences

_THOUGHTS = re.compile(r"<(think|thinking|reasoning|scratchpad)>.*?(?:</\1>|\Z)", re.S | re.I)
_THOUGHTS_END = re.compile(r"</think(?:ing)?>", re.I)
_REWRITES = [
    (re.compile(find, re.M | re.I), put)
    for find, put in [
        (r"[^\S\n]+", " "),
        (r"[\u200b-\u200d\ufeff]", ""),
        (r"(?<=[^\n]{30}[\w,]) ?\n ?(?=(?-i:[a-z]{2}))", " "),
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
        # A contract's "thirty (30) days"
        (rf"\b(?:{SPELT_NUMBER}) \((\d+)\)", r"\1"),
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
_SPACED_THOUSANDS = pattern(r"(?<![\w.,])(?<!scope )\d{1,3}(?: \d{3})+(?![\d%]|,\d)")
_LIST_NUMBER = re.compile(r"^\(?(\d{1,2})[.)] (?=\S)")
_BARE_LABEL = pattern(r"(?:(?:final|short|my) )?(?:answer|conclusion|verdict):?")
_TURN = pattern(
    r"; |,? (?:but|however),? (?!also\b|not\b)|, (?:although|though|yet|whereas|while) |, (?=so |which is not )"
    r"| and (?=the (?:report|document|context|text) )"
)
_CONCESSION = pattern(r"^(?:although|though|while|even though|whilst|since|because) ([^,]+), ")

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
ECHO = pattern(
    r"\?\W*$|^(?:question|Q\d?) ?:|^(?:here|below) (?:is|are)\b.*:$",
    any_of("you (?:asked|ask|are asking|want to know), (?:the|your) question (?:is|asks|was)"),
    r"\b(?:determine|assess|evaluate|see|check|consider|question of|as to) (?:whether|if)\b",
    r"^(?:I will|let me|let's|let us) (?:\w+ )?(?:cover|address|discuss|explain|answer|look|go through)\b",
)
SUPPOSITION = pattern(
    r"^(?:however, |but |and |so, |for (?:example|instance), )?(?:if|unless|suppose|once|had)\b"
    r"(?! (?:we|you) (?:round|divide|add|subtract|mean)| (?:I (?:had|have|were) to|I must|pressed|forced)\b)",
    any_of("hypothetical(?:ly)?, for illustration, illustrative, let us say, let's say, let's assume"),
)


def plain(text: str) -> str:
    text = _THOUGHTS_END.split(_THOUGHTS.sub("", text))[-1]
    text = unicodedata.normalize("NFKC", re.sub(r"[¹²³⁴-⁹⁰]+(?<![mt][²³])", "", text))
    for find, put in _REWRITES:
        text = find.sub(put, text)
    text = _SPACED_THOUSANDS.sub(lambda number: number.group().replace(" ", ","), text)
    return text.strip()


def statements(text: str) -> list[str]:
    return [sentence for _, sentence in numbered_statements(text)]


@lru_cache(maxsize=16)
def numbered_statements(text: str) -> tuple[tuple[int | None, str], ...]:
    """The reply's sentences, each with its number in a list. A bare "Answer:" is joined to the line under it."""
    found: list[tuple[int | None, str]] = []
    for sentence in sentences(plain(text)):
        listed = _LIST_NUMBER.match(sentence)
        sentence = sentence[listed.end() if listed else 0 :]
        if found and _BARE_LABEL.fullmatch(found[-1][1]):
            sentence = f"{found.pop()[1].rstrip(':')}: {sentence}"
        found.append((int(listed[1]) if listed else None, sentence))
    return tuple(found)


def turns(sentence: str) -> list[str]:
    """A sentence cut where it changes course, as at "but"."""
    return [part for part in _TURN.split(_CONCESSION.sub(r"\1; ", sentence)) if part.strip()]
