"""Removes what typesetting and markup add to a text: ligatures, line breaks, hyphens and footnote marks."""

import re
import unicodedata

from markdown_it import MarkdownIt

from assure.core.folding import fold_case
from assure.documents.footnotes import without_notes

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\u00ad\u200b\u2060\ufeff\ue000-\uf8ff]")
_LEADER = re.compile(r"(?:[._] ?){5,}")
_BROKEN_WORD = re.compile(r"\b(\w+)(?:\u00ad\s*|-[ \t]*\r?\n\s*)(\w+)")
_BREAK = re.compile(r"\u00ad|-[ \t]*\r?\n")
_INLINE_MARKUP = re.compile(r"[*_`\[<\\&]")
_MARKDOWN = MarkdownIt()


def clean(source: str, vocabulary: frozenset[str] = frozenset()) -> str:
    """Return one line of plain text. A word broken over two lines loses its hyphen if `vocabulary` has it whole."""
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match.group()), without_notes(source))
    if _BREAK.search(text):
        text = _BROKEN_WORD.sub(lambda match: _rejoin(match, vocabulary), text)
    return " ".join(_LEADER.sub(" … ", _INVISIBLE.sub("", text)).split())


def _rejoin(match: re.Match[str], vocabulary: frozenset[str]) -> str:
    first, second = match.groups()
    is_compound = fold_case(first) in vocabulary and fold_case(second) in vocabulary
    is_one_word = fold_case(first + second) in vocabulary or (second.islower() and not is_compound)
    hyphen = "" if "\u00ad" in match.group() or (is_one_word and (first + second).isalpha()) else "-"
    return f"{first}{hyphen}{second}"


def whole_words(text: str) -> frozenset[str]:
    """Collect the words of a document that no line break has cut."""
    if not _BREAK.search(text):
        return frozenset()
    return frozenset(re.findall(r"\w+", fold_case(_BROKEN_WORD.sub(" ", text))))


def without_markup(markdown: str) -> str:
    if not _INLINE_MARKUP.search(markdown):
        return markdown
    tokens = _MARKDOWN.parseInline(markdown)[0].children or []
    breaks = {"softbreak": "\n", "hardbreak": "\n", "html_inline": " "}
    return "".join(breaks.get(token.type, token.content) for token in tokens)
