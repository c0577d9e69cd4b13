"""Removing what is said around a claim: markup, citations and framing."""

import re

SOURCE = (
    r"(?:information|context|text|passages?|documents?|reports?|filings?|articles?|data|excerpts?|sources?|tables?"
    r"|statements?|materials?)"
)
LIST_MARK = re.compile(r"\s*(?:>\s*)*(?:[-*•–·◦▪+]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]|Step \d+[:.])\s+")

_PLACE = r"(?:pages?|pp?\.|passages?|sources?|sections?|para(?:graph)?s?\.?|tables?|notes?|ref\.?|doc(?:ument)?s?)"
_NUMBERS = r"\d[\d.]*(?:\s?(?:,|-|–|&|and|, and)\s?\d[\d.]*){0,8}"
_CITATION = re.compile(
    rf"""
    \s?\[\^?{_NUMBERS}\](?:\([^()\s]{{0,300}}\))?
    | \s?【[^】]{{0,80}}】
    | \s?[(\[](?:[^()\[\]]{{0,60}}[,;]\ |see\ |from\ )?{_PLACE}\ ?{_NUMBERS}
        (?:[,;&\ ]+(?:and\ )?{_PLACE}\ ?{_NUMBERS}){{0,6}}[)\]]
    | \s?[(\[](?:sources?:[^()\[\]]{{0,120}}|[^()\[\]]{{1,80}}\.(?:pdf|docx|md|txt|html))[)\]]
    | ,?\s(?:as\ (?:stated|shown|noted|mentioned|described)\ )?
        (?:on|in|see|per)\ (?:pages?|pp?\.|passages?)\ ?\d+(?:(?:-|–|\ and\ )\d+)?
    | (?<=[a-z.,])[¹²³⁴⁵⁶⁷⁸⁹]+(?=[.,]?$)
    """,
    re.I | re.X,
)
_FRAMING = re.compile(
    rf"""
    (?:
        (?:yes|no|sure|certainly|however|additionally|also|furthermore|moreover|overall|therefore|thus|so|hence
          |finally|lastly|specifically|notably|unfortunately|in\ (?:addition|summary|conclusion|short|contrast)
          |for\ (?:example|instance)|on\ the\ other\ hand|that\ said|meanwhile|similarly|consequently)\ ?[,:;–—]
      | (?:based\ on|according\ to|as\ per|from|as\ (?:stated|shown|noted|mentioned)\ in)\ (?:[^,]{{0,40}}\ )?
          (?:{SOURCE}|page)\b[^,]{{0,120}}(?:,\ \d{{4}})?,
      | (?:it(?:\ is|['’]s|\ should\ be)\ (?:also\ )?(?:worth|important\ to)?\ ?(?:not|mention)(?:e|ed|ing)?
          |please\ note|note|(?:we|I)\ can\ (?:see|conclude|infer|say))\ that
      | (?:the\ |this\ )?(?:provided\ |given\ )?{SOURCE}(?:\ \d+)?\ (?:also\ )?
          (?:states?|says?|notes?|mentions?|shows?|indicates?|explains?|reports?|confirms?)\ that
      | (?:final\ )?(?:answer|summary|conclusion|note):
    )\s+
    """,
    re.I | re.X,
)
_MARKUP = [
    (re.compile(r"\\(?:text|mathrm|mathbf|textbf|boxed)\{([^{}]*)\}"), r"\1"),
    (re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}"), r"(\1) / (\2)"),
    (re.compile(r"\\times"), "×"),
    (re.compile(r"\\approx"), "≈"),
    (re.compile(r"\\([$%&])"), r"\1"),
    (re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)"), r"\1"),
    (re.compile(r"(?<![\w*])\*(?=\w)([^*]{1,200})(?<=\S)\*(?![\w*])"), r"\1"),
    (re.compile(r"\*\*|__|`|^#+ |\\[\[\]()]|\\left|\\right|\$\$|<br ?/?>"), ""),
]


def plain(text: str) -> str:
    """The text without list marks, Markdown, LaTeX and citation markers."""
    mark = LIST_MARK.match(text)
    text = _CITATION.sub("", " ".join(text[mark.end() if mark else 0 :].split()))
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    return " ".join(text.split())


def without_framing(text: str) -> str:
    """The text without openings such as "However," and "According to the report,"."""
    start = 0
    while (framing := _FRAMING.match(text, start)) and framing.end() < len(text):
        start = framing.end()
    return text[start].upper() + text[start + 1 :] if start else text
