"""Removing HTML, LaTeX and inline Markdown."""

import html
import re

from assure.nlp.mapped_text import MappedText
from assure.nlp.replies.model import Aside, set_aside

_BLOCK_TAGS = (
    "html head body main article section header footer div p ul ol dl dt dd blockquote pre hr table thead tbody tfoot "
    "caption figure figcaption details summary"
)
_INLINE_TAGS = "a b i u s em strong span code mark small big font abbr q sub sup del strike ins img time"
HTML_TAGS = frozenset(f"{_BLOCK_TAGS} {_INLINE_TAGS} br li tr td th h1 h2 h3 h4 h5 h6 script style title".split())
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"

_ATTRIBUTES = r"(?:\s+[\w:-]+(?:=(?:\"[^\"<>]*\"|'[^'<>]*'|[^\s<>]+))?){0,20}\s*/?"
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style|title)\b[^<>]*>.*?(?:</\1>|\Z)", re.I | re.S)
_HTML_ROW = re.compile(r"<tr\b[^<>]*>(?:(?!</?tr\b).)*+(?:</tr>)?\s*+", re.I | re.S)
_MARKDOWN_ROW = re.compile(r"^[ \t]*+\|.*", re.M)
_BREAK_IN_A_ROW = re.compile(r"</?(?:br|p|div|ul|ol|li)\b[^<>]{0,200}>|[\r\n]+", re.I)
_ROW_GROUP = re.compile(r"</?t(?:head|body|foot)\b[^<>]{0,200}>\s*+", re.I)


def _rewrites(*rules: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(find, re.I), put) for find, put in rules]


_HTML_BLOCKS = _rewrites(
    (rf"<t[dh]{_ATTRIBUTES}>", "| "),
    (r"</t[dh]>", " "),
    (rf"<tr{_ATTRIBUTES}>", "\n"),
    (r"</tr> *", "|"),
    (rf"<h[1-6]{_ATTRIBUTES}>\s*", "\n\n# "),
    (rf"<li{_ATTRIBUTES}>\s*(?:<p>)?", "\n- "),
    (rf"<br{_ATTRIBUTES}>|</li>", "\n"),
    (rf"</?(?:{'|'.join(_BLOCK_TAGS.split())}){_ATTRIBUTES}>|</h[1-6]>|<!doctype[^<>]*>|<\?xml[^<>]*>", "\n\n"),
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|\w{2,8});", re.I)
# A raised number is a power after "× 10", or after a 10 where it is too high to be a likely footnote.
_POWER = re.compile(
    rf"(?:(?P<times>(?:[×x*·]|\\times|\\cdot) ?)|(?<![\w.,]))10"
    rf"(?P<power>[⁻⁺]?[{SUPERSCRIPTS}]{{1,2}}|<sup>[-−+]?\d\d?</sup>|\^\{{[-−+]?\d\d?\}}|(?(times)\*\*-?\d\d?|(?!)))"
)
_PLAIN_DIGITS = str.maketrans(f"{SUPERSCRIPTS}⁻−", "0123456789--")
_BRACED = r"\{([^{}]{0,200})\}"
_LATEX = _rewrites(
    # Unlike two amounts in dollars, inline mathematics closes right after a sign and has no run of words.
    (r"(?<![\w\\$])\$(?=[^\s$])((?:\\\$|(?! [a-z]{2,} )[^$]){1,200}?)(?<![\s(\\/-])\$(?![\w$])", r"\1"),
    (r"\{([,.])\}", r"\1"),
    (r"(?<=\d)\\,(?=\d{3}\b)", ","),
    (r"_\{(\d)\}", r"\1"),
    (rf"\\(?:text(?:bf|rm|it)?|math(?:bf|rm|it)|mbox|operatorname){_BRACED}", r"\1"),
    (r"\\[dt]?frac\{(\d)\}\{(\d)\}", r"\1/\2"),
    (rf"\\[dt]?frac{_BRACED}{_BRACED}", r"(\1) / (\2)"),
    (r"\\(?:times|cdot)(?![a-z])", "×"),
    (r"\\div(?![a-z])", "/"),
    (r"\\(?:approx|sim)(?![a-z])", "≈"),
    (r"\\leq?(?![a-z])", "≤"),
    (r"\\geq?(?![a-z])", "≥"),
    (r"&(?=[=≈])|\\(?:begin|end)\{[a-z*]{1,12}\}|\\(?:left|right|displaystyle)\b|\\[\[\]()]|\$\$", ""),
    (r"\\q?quad\b|\\[,;:! \\]", " "),
)
_BOXED = re.compile(rf"\\(?:boxed|fbox){_BRACED}")
_INLINE = _rewrites(
    (r"~~[^~]{1,200}~~|<(del|strike)>[^<>]{1,300}</\1>", ""),
    (r"<sup>([23])</sup>", r"\1"),
    (rf"</?(?:{'|'.join(_INLINE_TAGS.split())}){_ATTRIBUTES}>", ""),
    (r"<([a-z][\w:-]{0,40})(?: [^<>]{0,200})?>([^<>]{0,1000})</\1(?: [^<>]{0,20})?>", r"\2"),
    (r"</[a-z][\w:-]{0,40}>|[\u200b-\u200d\ufeff]|`", ""),
    (r"(?<![\w*\\])\*(?=[^\s*])([^*]{1,300})(?<=[^\s\\])\*(?![\w*])", r"\1"),
    (r"\*{2,3}|__", ""),
    (r"(?<![\w*\\])\*(?=[^\s*])([^*]{1,300})(?<=[^\s\\])\*(?![\w*])", r"\1"),
    (r"(?<![\w\\])_([^_]{1,300})_(?!\w)", r"\1"),
    (r"\\([$%&#*_|.~<>+-])", r"\1"),
)
_SPACES = re.compile(r"\s{2,}|[^\S ]")


def html_as_markdown(text: MappedText, asides: list[Aside]) -> MappedText:
    """Rewrite HTML's paragraphs, headings, lists and tables as Markdown's."""
    if "<" not in text.text:
        return text
    text = set_aside(text, (match.span() for match in _UNSEEN.finditer(text.text)), "A browser hides it.", asides)
    text = text.sub(_ROW_GROUP, "")
    for rows in (_MARKDOWN_ROW, _HTML_ROW):
        breaks = (_BREAK_IN_A_ROW.finditer(text.text, *row.span()) for row in rows.finditer(text.text))
        text = text.edit((*match.span(), " ") for found in breaks for match in found)
    return _rewritten(text, _HTML_BLOCKS)


def with_plain_powers(text: MappedText) -> MappedText:
    """Write each power of ten as `10^6`, so that it is not taken for a citation mark."""
    powers = (
        (match, re.sub(r"[^-\d]", "", match["power"].translate(_PLAIN_DIGITS))) for match in _POWER.finditer(text.text)
    )
    return text.edit(
        (*match.span("power"), f"^{power}")
        for match, power in powers
        if match["times"] or "^" in match["power"] or power not in ("1", "2")
    )


def without_markup(text: MappedText) -> tuple[MappedText, tuple[str, ...]]:
    r"""Give the words of one line, and what it puts in `\boxed`."""
    boxed: list[str] = []
    if "\\" in text.text or "$" in text.text:
        text = _rewritten(text, _LATEX)
        boxed = [_rewritten(MappedText.of(box), _INLINE).text.strip() for box in _BOXED.findall(text.text)]
        text = text.sub(_BOXED, r"\1")
    text = _rewritten(text, _INLINE).sub(_ENTITY, lambda entity: html.unescape(entity.group()))
    return text.sub(_SPACES, " ").strip(), tuple(boxed)


def _rewritten(text: MappedText, rewrites: list[tuple[re.Pattern[str], str]]) -> MappedText:
    for find, put in rewrites:
        text = text.sub(find, put)
    return text
